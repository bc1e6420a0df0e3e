"""Repos: Endurance, Volonté and Perturbations come back, and armour is repaired. Blessures need healing.

The text is silent on rest between fights, so this rule is ours.
"""

from collections.abc import Collection

from model.affrontement.rules import dropped_items
from model.affrontement.rules.card_effects import discard
from model.affrontement.state.cards import HELD_PILES, Pile
from model.affrontement.state.fight import Scene
from model.affrontement.state.gear import Carry
from model.affrontement.state.sheet import Character, RuleState
from model.core.draft import Draft


def heal(draft: Draft, id: int, piles: Collection[Pile]) -> None:
    character = draft.edit(Character, id, fallen=False) if Pile.WOUNDS in piles else draft.get(Character, id)
    cards = [card for card in character.cards if card.pile in piles]
    for card in cards:
        discard(draft, id, card)
    if cards:
        draft.log("log.healed", who=character.name, count=len(cards))


def rest(draft: Draft, id: int, heals: bool) -> None:
    heal(draft, id, HELD_PILES if heals else (Pile.DISTURBANCES,))
    character = draft.edit(Character, id, endurance_spent=0, willpower_spent=0)
    for piece in character.pieces:
        character = character.with_item(piece.id, worn=0)
    if not Scene(draft).in_fight(id) and not Scene(draft).is_out(id):
        for item in character.equipment:
            character = dropped_items.recovered(character, item) if item.carry is Carry.DROPPED else character
        arms = [arm.but(loaded=True) for arm in character.arms]
        character = character.but(arms=arms, states=character.states & {RuleState.INSENSIBLE})
    draft.put(character)


def return_cards_of_the_fallen(draft: Draft, ids: Collection[int]) -> None:
    """After a fight, or a dungeon's bodies would hold whole decks. The heroes keep theirs."""
    scene = Scene(draft)
    for id in (id for id in ids if scene.is_out(id) and scene.side(id) != draft.heroes):
        for card in draft.edit(Character, id, fallen=True).cards:
            discard(draft, id, card)
