"""What travels with a character: the copies of gear on the sheet, and the cards."""

from collections import Counter
from collections.abc import Iterator

from model.affrontement.state.cards import Card, Decks
from model.affrontement.state.sheet import Character
from model.affrontement.state.traits import HIGHEST, Group
from model.core.draft import Draft
from model.core.resources import Gear
from model.core.state import BaseCharacter, State
from model.core.texts import NAME_LIMIT
from model.dice.decks import Deck
from model.exchange.contents import ImportedCharacter
from model.exchange.gear_matching import adopt

MOST_ITEMS = 50
MOST_CARDS = 200


def carried(state: State, id: int) -> list[Gear]:
    return [item.gear for item in state.get(Character, id).equipment]


def _is_named(gear: Gear) -> bool:
    return all(text.strip() and len(text) <= NAME_LIMIT for _, text in gear.name)


def _is_in_its_deck(card: Card) -> bool:
    return card.fits_its_deck and card.turns_left >= 0


def faults(newcomer: ImportedCharacter) -> Iterator[str]:
    sheet = newcomer.sheet
    assert isinstance(sheet, Character)
    sound = {
        "arms": len(sheet.arms) <= MOST_ITEMS and all(_is_named(arm.gear) for arm in sheet.arms),
        "pieces": len(sheet.pieces) <= MOST_ITEMS and all(_is_named(piece.gear) for piece in sheet.pieces),
        "cards": len(sheet.cards) <= MOST_CARDS and all(map(_is_in_its_deck, sheet.cards)),
        "gifts": max(Counter(sheet.gifts).values(), default=0) <= HIGHEST,
        "noted_gifts": len(sheet.noted_gifts) <= MOST_ITEMS,
        "ranking": sorted(sheet.ranking) == sorted(Group),
    }
    return (field for field, is_sound in sound.items() if not is_sound)


def _taken_from_its_deck(draft: Draft, card: Card) -> Card:
    """Takes an imported card out of the deck, so that discarding it adds none. Its effect is not replayed."""
    decks = draft.get(Decks)
    deck = decks.of(card.pile)
    for replenish in (Deck.reshuffled, Deck.with_fresh_copy):
        if not deck.size or (card.face and not deck.unseen.get(card.face)):
            deck = replenish(deck)
    deck = deck.dealing_one()
    draft.put(decks.replacing(card.pile, deck.identifying(card.face) if card.face else deck))
    return card.but(id=draft.new_id(), fresh=False)


def admit(draft: Draft, newcomer: ImportedCharacter) -> BaseCharacter:
    sheet = newcomer.sheet
    assert isinstance(sheet, Character)
    return sheet.but(
        arms=[arm.but(id=draft.new_id(), gear=adopt(draft, arm.gear)) for arm in sheet.arms],
        pieces=[piece.but(id=draft.new_id(), gear=adopt(draft, piece.gear)) for piece in sheet.pieces],
        cards=[_taken_from_its_deck(draft, card) for card in sheet.cards],
    )
