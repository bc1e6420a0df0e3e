"""Ends a Narration once its cards are drawn: pushes, then states, what the turn cost, and conditions."""

from collections.abc import Iterable, Iterator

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
from model.affrontement.state.fight import Fight, Fighter, Phase, Scene
from model.affrontement.state.pending_draws import PendingDraws
from model.core.draft import Draft
from model.fight.durations import end_round


def finish_narration(draft: Draft) -> None:
    scene = Scene(draft)
    if scene.phase is not Phase.NARRATE or draft.get(Fight).concluded or draft.get(PendingDraws).next:
        return

    def in_turn(fighters: Iterable[Fighter]) -> Iterator[Fighter]:
        """What is done for each goes into their beat."""
        for fighter in fighters:
            with draft.sequel(fighter.id if fighter.acting else None):
                yield fighter

    for fighter in in_turn(f for f in scene.fighters if f.holds or f.panache):
        grapple.release_unless_kept(draft, fighter)
        panache.expire(draft, fighter)
    order = movement.moving_order(scene)
    landed = [fighter for fighter in order if fighter.landed]
    shoved = {moved for fighter in in_turn(landed) if (moved := shove.apply(draft, fighter))}
    for fighter in in_turn(f for f in order if grapple.holders_to_beat(scene, f)):
        grapple.break_free(draft, fighter)
    for fighter in in_turn(landed):
        panache.apply(draft, fighter)
        knock_down.apply(draft, fighter)
        appraisal.apply(draft, fighter)
        grapple.seize(draft, fighter, shoved)
    for fighter in in_turn(order):
        endurance.pay_for_turn(draft, fighter)
    end_round(draft, scene, blows.inflict)
    draft.edit(Fight, concluded=True)
