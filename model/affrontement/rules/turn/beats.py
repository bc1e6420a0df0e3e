"""The beat that tells one fighter's action. The rules that it sets off add their own results to it."""

from contextlib import AbstractContextManager, nullcontext

from model.affrontement.rules.turn.turn_preview import TurnPreview
from model.affrontement.state.actions import Action, Span
from model.affrontement.state.fight import Fighter, Scene
from model.core.beats import Act, Verdict
from model.core.draft import Draft
from model.core.messages import say

_ACTS: dict[Span | None, Act] = {
    Span.CONTACT: Act.SWING,
    Span.WEAPON: Act.SWING,
    Span.SHOT: Act.SHOT,
    Span.SIGHT: Act.CALL,
    Span.RUN: Act.CHARGE,
}
_SHOUTS = (Action.RALLY, Action.DAUNT)


def _verdict(result: TurnPreview, fighter: Fighter) -> Verdict:
    if not fighter.allocation.main:
        return Verdict.MISSED
    if fighter.id in result.misses:
        return Verdict.IN_VAIN
    if not result.landed(fighter):
        return Verdict.PARRIED
    if fighter.announcement.spec.is_attack:
        return Verdict.STRUCK
    return {Action.CHARGE: Verdict.BANKED, Action.FREE: Verdict.SUCCESSES}.get(
        fighter.announcement.action, Verdict.HIT
    )


def beat_for(draft: Draft, result: TurnPreview, fighter: Fighter) -> AbstractContextManager[None]:
    """Someone who put nothing into their action is told by what they did instead."""
    if not draft.is_told:
        return nullcontext()
    scene, id, announcement, spent = Scene(draft), fighter.id, fighter.announcement, fighter.allocation
    action, target, lost = announcement.action, scene.target(fighter), result.lost_counters.get(id, ())
    if action is Action.GRAPPLE and target and fighter.holds == target:
        return draft.beat(Act.STILL, say("beat.holds"), id, target)
    if not spent.main and action is not Action.CHARGE:
        if parried := [other for other, count in spent.counters.items() if count and other not in lost]:
            return draft.beat(
                Act.STILL, say("beat.parries"), id, max(parried, key=spent.counters.__getitem__)
            )
        if action is not Action.FLEE and (id in result.walks or spent.metres):
            return draft.beat(Act.STILL, say("beat.moves"), id)
    if announcement.spec.span and target is None:
        return draft.beat(Act.STILL, say("beat.lost_target"), id)
    verb = say(f"beat.{action}")
    if not announcement.spec.has_main:
        return draft.beat(Act.STILL, verb, id, target if announcement.spec.span else None)
    return draft.beat(
        Act.CALL if action in _SHOUTS else _ACTS.get(announcement.spec.span, Act.STILL),
        verb,
        id,
        target,
        verdict=_verdict(result, fighter),
        count=result.landed(fighter),
        words=announcement.intention,
        reason=result.misses.get(id),
    )
