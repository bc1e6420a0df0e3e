"""Ends a Narration once its cards are drawn: pushes, then states, what the turn cost, and conditions."""

from model.affrontement.rules import (
    appraisal,
    blows,
    endurance,
    grapple,
    knock_down,
    movement,
    panache,
    shove,
)
from model.affrontement.state.fight import Fight, Phase, Scene
from model.affrontement.state.pending_draws import PendingDraws
from model.core.draft import Draft
from model.fight.durations import end_round


def finish_narration(draft: Draft) -> None:
    scene = Scene(draft)
    if scene.phase is not Phase.NARRATE or draft.get(Fight).concluded or draft.get(PendingDraws).next:
        return
    for fighter in scene.fighters:
        grapple.release_unless_kept(draft, fighter)
        panache.expire(draft, fighter)
    order = movement.moving_order(scene)
    shoved = {moved for fighter in order if (moved := shove.apply(draft, fighter))}
    for fighter in order:
        grapple.break_free(draft, fighter)
    for fighter in order:
        panache.apply(draft, fighter)
        knock_down.apply(draft, fighter)
        appraisal.apply(draft, fighter)
        grapple.seize(draft, fighter, shoved)
    for fighter in order:
        endurance.pay_for_turn(draft, fighter)
    end_round(draft, scene, blows.inflict)
    draft.edit(Fight, concluded=True)
