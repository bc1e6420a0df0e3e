"""Étreindre: seizing an opponent, keeping the hold, and breaking free.

The roll is Force + Bagarre against someone adjacent, at difficulty 6. It is an attack, so it can be
countered. If more successes land than the target has Force, the target is immobilised from next turn, and
cannot move, attack, push, aim or counter. One who was moving off is pulled back beside the holder.

The holder keeps the hold by announcing Étreindre again. It ends if they do anything else, are prone, dazed
or out, or if either of the two is moved. To break free, Astuce + Dextérité, at difficulty 6, must beat the
holder's roll. Like every action's, these pools and spans are rows of `SPECS` in `state/actions.py`.
"""

from collections.abc import Collection

from model.affrontement.rules.tokens import move_token
from model.affrontement.state.actions import Action
from model.affrontement.state.fight import Announcement, Fighter, Scene
from model.affrontement.state.sheet import Character, RuleState
from model.affrontement.state.traits import Trait
from model.board.grid import line
from model.board.pathfinding import walk
from model.core.beats import Verdict
from model.core.draft import Draft
from model.core.messages import Message, say

# What someone held cannot announce, in addition to every attack.
_NEEDS_FREEDOM = (Action.PUSH, Action.CHARGE, Action.DEFEND, Action.MOVE, Action.FLEE, Action.AIM)


def holders(scene: Scene, id: int) -> list[Fighter]:
    return [fighter for fighter in scene.fighters if fighter.holds == id]


def is_immobilised(scene: Scene, id: int) -> bool:
    """By a hold, or because the GM says so."""
    return scene.has(id, RuleState.IMMOBILISED) or bool(holders(scene, id))


def held_refusal(scene: Scene, id: int) -> Message | None:
    return say("refusal.immobilised", who=scene.name(id)) if is_immobilised(scene, id) else None


def refusal(scene: Scene, id: int, announcement: Announcement) -> Message | None:
    if announcement.spec.is_attack or announcement.action in _NEEDS_FREEDOM:
        return held_refusal(scene, id)
    if announcement.action is Action.BREAK_FREE and not holders(scene, id):
        return say("refusal.not_held", who=scene.name(id))
    return None


def has_fixed_difficulty(action: Action) -> bool:
    """The board proposes no modifier, since the source text sets the difficulty at 6."""
    return action is Action.GRAPPLE


def keeps_hold(fighter: Fighter, action: Action, target: int | None) -> bool:
    """Keeping a hold needs neither reach nor successes."""
    return action is Action.GRAPPLE and fighter.holds == target


def strength_to_beat(scene: Scene, fighter: Fighter) -> int:
    """What the successes must exceed. It is 0 unless the fighter is trying for a new hold."""
    target = scene.target(fighter)
    if fighter.announcement.action is not Action.GRAPPLE or target is None or target == fighter.holds:
        return 0
    return scene.character(target).rating(Trait.STRENGTH)


def seize(draft: Draft, fighter: Fighter, shoved: Collection[int]) -> None:
    """It fails if either of the two is among those `shoved` this turn."""
    scene, id = Scene(draft), fighter.id
    if fighter.holds is not None or not (target := scene.victim(fighter, Action.GRAPPLE)):
        return
    draft.judge(Verdict.SLIPPED)
    if id in shoved or target.id in shoved:
        draft.log("log.hold_jolted", who=scene.name(id), target=target.name)
    elif fighter.landed <= (strength := strength_to_beat(scene, fighter)):
        draft.log("log.not_held", who=target.name, strength=strength)
    else:
        _pull_close(draft, id, target.id)
        draft.edit(Fighter, id, holds=target.id)
        draft.judge(Verdict.HELD)
        draft.log("log.held", who=scene.name(id), target=target.name)


def _pull_close(draft: Draft, holder: int, held: int) -> None:
    """A target who stepped away this turn is still seized, and is brought back next to the holder."""
    scene = Scene(draft)
    here, there, taken = scene.square(holder), scene.square(held), scene.taken(held)
    if here and there and (path := walk(scene.grid_for(held), there, line(there, here), (), taken)):
        move_token(draft, held, path)
        end_holds(draft, held)


def holders_to_beat(scene: Scene, fighter: Fighter) -> list[Fighter]:
    return holders(scene, fighter.id) if fighter.announcement.action is Action.BREAK_FREE else []


def grip(holder: Fighter) -> int:
    return holder.roll.successes if holder.roll else 0


def break_free(draft: Draft, fighter: Fighter) -> None:
    scene = Scene(draft)
    for holder in holders_to_beat(scene, fighter):
        who, successes = scene.name(fighter.id), fighter.landed
        draft.judge(Verdict.FREED if successes > grip(holder) else Verdict.IN_VAIN)
        if successes > grip(holder):
            draft.edit(Fighter, holder.id, holds=None)
            draft.log("log.broke_free", who=who, successes=successes, grip=grip(holder))
        else:
            draft.log("log.still_held", who=who, successes=successes, grip=grip(holder))


def release(draft: Draft, holder: Fighter) -> None:
    if held := draft.find(Character, holder.holds):
        draft.log("log.released", who=Scene(draft).name(holder.id), target=held.name)
    draft.edit(Fighter, holder.id, holds=None)


def release_unless_kept(draft: Draft, fighter: Fighter) -> None:
    action, target = fighter.announcement.action, Scene(draft).target(fighter)
    if fighter.holds is not None and not (fighter.acting and keeps_hold(fighter, action, target)):
        release(draft, fighter)


def release_if_unable(draft: Draft) -> None:
    scene = Scene(draft)
    for holder in scene.fighters:
        if holder.holds is not None and (
            scene.has(holder.id, RuleState.PRONE) or not scene.is_fit(holder.id)
        ):
            release(draft, holder)


def end_holds(draft: Draft, moved: int) -> None:
    """Those that someone who was moved had or was in."""
    for fighter in draft.all(Fighter):
        if fighter.holds is not None and moved in (fighter.id, fighter.holds):
            release(draft, fighter)
