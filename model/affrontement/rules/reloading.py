"""Recharger: after a shot, a pistole, mousquet or arbalète takes a whole turn to reload.

The gift Franc-tireur takes that turn off, so the weapon is always ready.
"""

from model.affrontement.rules.gifts import tell_gift
from model.affrontement.state.actions import Action
from model.affrontement.state.gear import Arm
from model.affrontement.state.sheet import Character
from model.affrontement.state.traits import Gift
from model.core.draft import Draft
from model.core.messages import Message, say


def can_fire(character: Character, arm: Arm) -> bool:
    return arm.loaded or Gift.SHARPSHOOTER in character.gifts


def refusal(character: Character, arm: Arm, action: Action) -> Message | None:
    reloads = action is Action.RELOAD
    if reloads != can_fire(character, arm):
        return None
    return say("refusal.loaded" if reloads else "refusal.unloaded", weapon=arm.gear.name.message)


def reload(draft: Draft, character: Character, arm: Arm) -> None:
    draft.put(character.with_item(arm.id, loaded=True))
    draft.log("log.reloaded", who=character.name, item=arm.gear.name.message)


def discharge(draft: Draft, character: Character, arm: Arm) -> None:
    if Gift.SHARPSHOOTER in character.gifts:
        tell_gift(draft, character.id, Gift.SHARPSHOOTER)
        reload(draft, character, arm)
    else:
        draft.put(character.with_item(arm.id, loaded=False))
