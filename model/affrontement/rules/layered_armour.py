"""Deux armures: worn together, they give the cards of the better one.

The other adds 1 Usure if their totals differ by 2 or 3, and 1 Usure and 1 Protection if by 4 or more.
"""

from collections.abc import Iterable

from model.affrontement.state.cards import Share
from model.affrontement.state.gear import Piece


def shares(armours: Iterable[Piece]) -> list[Share]:
    """The better first. A third armour, which only the GM can force on someone, adds nothing."""
    ranked = sorted(armours, key=lambda piece: (piece.gear.cards, piece.gear.protection), reverse=True)
    found = [Share(piece, piece.gear.protection, piece.gear.wear) for piece in ranked[:1]]
    for piece in ranked[1:]:
        gap = ranked[0].gear.cards - piece.gear.cards if piece is ranked[1] else 0
        found.append(Share(piece, protection=int(gap >= 4), wear=int(gap >= 2)))
    return found
