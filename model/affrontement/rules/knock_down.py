"""Renverser: an attack of Force on someone adjacent. One success that lands leaves them prone.

A prone fighter can neither move nor charge until they stand up, which is a side cost.
"""

from model.affrontement.state.actions import Action
from model.affrontement.state.fight import Fighter, Scene
from model.affrontement.state.sheet import RuleState
from model.core.draft import Draft
from model.core.messages import Message, say


def apply(draft: Draft, fighter: Fighter) -> None:
    if target := Scene(draft).victim(fighter, Action.KNOCK_DOWN):
        draft.put(target.with_state(RuleState.PRONE))
        draft.log("log.knocked_down", who=target.name)


def prone_refusal(scene: Scene, id: int) -> Message | None:
    return say("refusal.prone", who=scene.name(id)) if scene.has(id, RuleState.PRONE) else None
