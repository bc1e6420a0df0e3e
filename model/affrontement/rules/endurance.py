"""Endurance: a character has Vigueur × 3, and 1 more for each rank of Endurant (`Character.max_endurance`).

Each turn of fighting costs 1. Below 0, it also costs 1 Volonté. Passing a turn restores it in full, or to 1
if it was below 0.
"""

from model.affrontement.rules import willpower
from model.affrontement.state.actions import Action
from model.affrontement.state.fight import Fighter
from model.affrontement.state.sheet import Character
from model.core.draft import Draft
from model.core.messages import Message, say


def is_exhausted(character: Character) -> bool:
    return character.endurance < 0


def caution(character: Character, action: Action) -> Message | None:
    if action is Action.PASS or not is_exhausted(character):
        return None
    return say("caution.exhausted" if character.willpower else "caution.will_panic", who=character.name)


def pay_for_turn(draft: Draft, fighter: Fighter) -> None:
    character = draft.get(Character, fighter.id)
    if fighter.announcement.action is Action.PASS:
        spent = max(0, character.max_endurance - 1) if is_exhausted(character) else 0
        rested = draft.put(character.but(endurance_spent=spent))
        draft.log("log.rested", who=character.name, endurance=rested.endurance)
        return
    if is_exhausted(character):
        character = willpower.pay_or_panic(draft, character)
    draft.put(character.but(endurance_spent=character.endurance_spent + 1))
