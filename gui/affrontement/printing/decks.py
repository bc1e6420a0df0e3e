"""The three decks, as cards to cut out."""

from heapq import nlargest

from gui.affrontement.explain import card_effect, card_picture
from gui.printing.cards import CutOut
from gui.text.wording import word
from model.affrontement.rules.defence import OPENINGS, defence_of
from model.affrontement.state.cards import MAKE_UP, Face, Pile
from model.affrontement.state.sheet import Character
from model.core.state import State

# Each fighter makes a Défense deck from a common stock: at the least, that of four in half a brigandine.
LEAST_STOCK = {Face.OPENING: 4 * OPENINGS, Face.PROTECTION: 12, Face.WEAR: 12}
MOST_DECKS = 8


def defence_stock(state: State) -> dict[str, int]:
    """Enough for any `MOST_DECKS` of the campaign's characters, repaired. The unprotected draw no card."""
    decks = [deck for deck in map(defence_of, state.all(Character)) if deck.protects or deck.worn]
    needs = {
        Face.OPENING: [deck.opening for deck in decks],
        Face.PROTECTION: [deck.protection for deck in decks],
        Face.WEAR: [deck.wear + deck.worn for deck in decks],
    }
    return {face: max(least, sum(nlargest(MOST_DECKS, needs[face]))) for face, least in LEAST_STOCK.items()}


def cut_outs(state: State) -> list[CutOut]:
    return [
        CutOut(card_picture(pile, face), word(pile), card_effect(Face(face)))
        for pile, counts in {**MAKE_UP, Pile.DEFENCE: defence_stock(state)}.items()
        for face, count in counts.items()
        for _ in range(count)
    ]
