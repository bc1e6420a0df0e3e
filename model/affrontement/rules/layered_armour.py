"""What two armours give when they are worn together."""

from dataclasses import dataclass

from model.affrontement.state.defence import Defence, Share, defence_of
from model.affrontement.state.gear import Piece, Protection
from model.affrontement.state.sheet import Character


def defence_in(*worn: Protection) -> Defence:
    """The deck of someone who wears these and nothing else."""
    pieces = tuple(Piece(id=id, gear=gear) for id, gear in enumerate(worn))
    return defence_of(Character(name="-", side=0, pieces=pieces))


def _lowest(*caps: int | None) -> int | None:
    return min((cap for cap in caps if cap is not None), default=None)


@dataclass(frozen=True)
class LayeredArmour:
    deck: Defence
    better: Share
    lesser: Share  # its cards are the bonus

    @property
    def totals(self) -> tuple[int, int]:
        better, lesser = self.better.piece.gear, self.lesser.piece.gear
        return better.protection + better.wear, lesser.protection + lesser.wear

    @property
    def gap(self) -> int:
        return self.totals[0] - self.totals[1]

    @property
    def max_dexterity(self) -> int | None:
        return _lowest(*(share.piece.gear.max_dexterity for share in self.deck.shares))

    @property
    def max_perception(self) -> int | None:
        return _lowest(*(share.piece.gear.max_perception for share in self.deck.shares))


def composite(first: Protection, second: Protection) -> LayeredArmour:
    """Read from the deck itself, so that it cannot disagree with a fight."""
    deck = defence_in(first, second)
    better, lesser = sorted(deck.shares, key=lambda share: share.protection + share.wear, reverse=True)
    return LayeredArmour(deck, better, lesser)
