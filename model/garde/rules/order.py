"""Ordre: whoever has the most free points acts. That number is their rank.

Ties go to a die, thrown once a round. The order is sorted again after each action, so the same fighter
may go on. Passing leaves the order for the round, but the points kept can still pay to rush or engage.
The round ends when everyone has passed or has no points.
"""

from model.core.beats import Act
from model.core.draft import Draft
from model.core.messages import say
from model.garde.rules.action_points import lose_saving
from model.garde.state.fight import Fighter, Phase
from model.garde.state.scene import Scene

LOTS = 1_000_000


def throw_for_ties(draft: Draft, id: int) -> Fighter:
    return draft.edit(Fighter, id, tie_die=draft.die(6), tie_lot=draft.die(LOTS))


def precedence(fighter: Fighter) -> tuple[int, int, int]:
    return fighter.rank, fighter.tie_die, fighter.tie_lot


def is_in_order(fighter: Fighter) -> bool:
    return fighter.points > 0 and (not fighter.passed or fighter.rush > 0)


def by_rank(scene: Scene) -> list[Fighter]:
    return sorted(scene.fighters, key=precedence, reverse=True)


def turn_order(scene: Scene) -> list[Fighter]:
    """Those who may still act this round, the first to do so first."""
    return list(filter(is_in_order, by_rank(scene))) if scene.phase is Phase.PLAY else []


def whose_turn(scene: Scene) -> int | None:
    """Whoever's action is being resolved, or else the first of the order."""
    if waiting := scene.waiting:
        return waiting.actor
    first = max(filter(is_in_order, scene.fighters), key=precedence, default=None)
    return first.id if first and scene.phase is Phase.PLAY else None


def announce_pass(draft: Draft, id: int) -> None:
    with draft.beat(Act.STILL, say("beat.passes"), id):
        lose_saving(draft, id)
        draft.log("log.passes", who=Scene(draft).name(id), points=draft.get(Fighter, id).points)


def leave_order(draft: Draft, id: int) -> None:
    draft.edit(Fighter, id, passed=True, rush=0, just_arrived=False)
