"""The consequences of a command, whichever it was."""

from model.core.draft import Draft
from model.core.messages import say
from model.garde.rules.attack import break_off
from model.garde.rules.rounds import disentangle
from model.garde.rules.wielding import tidy_ground
from model.garde.state.fight import Engagement, Fight, Fighter, Phase
from model.garde.state.scene import Scene
from model.garde.state.sheet import Character


def _note_changes(draft: Draft) -> None:
    for key, after in draft.changes().items():
        before = draft.before.at(key)
        if not isinstance(before, Character) or not isinstance(after, Character):
            continue
        if after.is_out and not before.is_out:
            draft.log(
                "log.out",
                who=after.name,
                state=say("fall.dying") if after.is_dying else say("fall.unconscious"),
            )
            draft.put(after.but(guard_filled=0))
            if draft.find(Fighter, after.id):
                disentangle(draft, after.id)
                draft.edit(Fighter, after.id, points=0, rush=0, prepared=0, saving=None)
        elif before.is_out and not after.is_out:
            draft.log("log.back_up", who=after.name)
        elif after.guard_broken and not before.guard_broken:
            draft.log("log.guard_broken", who=after.name)


def _trim_opening_guards(draft: Draft) -> None:
    """A guard chosen for the opening shrinks with the points that were to pay for it."""
    scene, before = Scene(draft), Scene(draft.before)
    for fighter in scene.fighters:
        points = scene.action_points(fighter.id)
        too_dear = (fighter.guard_points or 0) > points
        if too_dear and before.in_fight(fighter.id) and points < before.action_points(fighter.id):
            draft.put(fighter.but(guard_points=points))


def cannot_pay(scene: Scene, id: int) -> bool:
    return scene.fighter(id).points < scene.weapon(id).inertia


def may_hold_over(scene: Scene, engagement: Engagement) -> bool:
    """Under the option, an engagement for which neither can pay lasts one more round."""
    both_spent = all(cannot_pay(scene, id) for id in engagement.pair)
    return scene.rules.engagement_lasts and both_spent and not engagement.held_over


def is_hopeless(scene: Scene, engagement: Engagement) -> bool:
    """When only the gap in rank is too dear, the higher fighter can still close it by preparing."""
    return any(cannot_pay(scene, id) for id in engagement.pair) and not may_hold_over(scene, engagement)


def _break_what_cannot_go_on(draft: Draft) -> None:
    """At the pair's turn, or when the round has nobody left to act."""
    scene, engagements = Scene(draft), draft.all(Engagement)
    actor = scene.actor if engagements else None
    for engagement in engagements:
        if scene.waiting:
            return
        round_over = actor is None and not may_hold_over(scene, engagement)
        if round_over or (actor in engagement.pair and is_hopeless(scene, engagement)):
            break_off(draft, engagement)
            actor = scene.actor


def _forget_reasons(draft: Draft) -> None:
    before, after = draft.before.find(Fight), draft.find(Fight)
    if not (before and after and before.reasons and after.reasons):
        return
    if after.reasons[-1] is before.reasons[-1] and draft.changes():
        draft.put(after.but(reasons=()))


def settle(draft: Draft) -> None:
    _note_changes(draft)
    tidy_ground(draft)
    if (phase := Scene(draft).phase) is Phase.OPENING:
        _trim_opening_guards(draft)
    elif phase is Phase.PLAY:
        _break_what_cannot_go_on(draft)
    _forget_reasons(draft)
