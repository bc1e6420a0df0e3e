"""Closing in, opening doors on the way, and backing off."""

from collections.abc import Sequence

from model.board.door_paths import Goal
from model.board.grid import Square, closest
from model.board.pathfinding import Path, reachable
from model.core.messages import Message, say
from model.garde.commands.act import Move, SaveUp
from model.garde.rules.action_points import may_save_for, price
from model.garde.rules.movement import move_refusals, moves_for
from model.garde.state.fight import Deed
from model.garde.tactics.profiles import Decision
from model.garde.tactics.situation import Situation
from model.maps.editing import SetFixture


def _stop(
    situation: Situation, id: int, start: Square, path: Path, taken: frozenset[Square]
) -> Square | None:
    """As far as one move goes or, to get past allies or over rough ground, the first stop beyond it."""
    scene, grid = situation.scene, situation.grid.sized(situation.sheets[id].size)
    stop, spent, here = None, 0, start
    for step in path:
        if (cost := grid.exits(here).get(step)) is None:
            break
        spent, here = spent + cost, step
        moves = moves_for(scene, spent // 2)
        if moves > 1 and (stop or any(move_refusals(scene, id, moves))):
            break
        if step not in taken:
            stop = step
    return stop


def go_to(situation: Situation, id: int, goals: Sequence[Goal], reason: Message) -> Decision | None:
    """One move toward whichever goal is nearest on foot. No rule prices a door, so opening one is free."""
    scene, (barred, taken) = situation.scene, situation.obstructed(id)
    here, size = situation.tokens[id].square, situation.sheets[id].size
    cost = price(scene, id, Deed.MOVE)
    affordable = cost.total <= situation.fighters[id].points
    if not affordable and not may_save_for(scene, id, cost):
        return None
    path, arrives = situation.pathfinder.way_among(
        here, size, tuple(goals), barred, taken, situation.rules.move_metres
    )
    if not path and not arrives:
        return None
    if not path or not situation.grid.sized(size).can_step(here, path[0]):
        door = situation.pathfinder.door_at_hand(here, size, path[0] if path else goals[0].square)
        return Decision(id, SetFixture(bounds=door, open=True), say("why.door")) if door else None
    if not affordable:
        return Decision(id, SaveUp(fighter=id, deed=Deed.MOVE), say("why.saves"))
    if stop := _stop(situation, id, here, path, taken):
        return Decision(id, Move(fighter=id, waypoints=(stop,)), reason)
    # Someone stands in the doorway: it is opened from behind them.
    door = situation.pathfinder.door_at_hand(here, size, path[0]) if path[0] in taken else None
    return Decision(id, SetFixture(bounds=door, open=True), say("why.door")) if door else None


def back_off(situation: Situation, id: int, target: int) -> Decision | None:
    """One move out of everyone's reach, if possible to where the target is still in one's own."""
    here, size, grid = situation.square(id), situation.sheets[id].size, situation.grid
    if here is None:
        return None
    barred, taken = situation.obstructed(id)
    near = [
        foe
        for foe in situation.foes(id)[:3]
        if situation.square(foe) and not situation.profile(foe).arms.weapon.shoots
    ]
    if not any(situation.reaches(foe, id) for foe in near):
        return None
    blades = [situation.goal(foe, foe) for foe in near]  # each one's own place and reach

    def room(square: Square) -> int:
        return min(grid.distance(*closest(square, size, b.square, b.size)) - b.reach for b in blades)

    squares = reachable(grid.sized(size), (here,), situation.rules.move_metres, barred) - taken - {here}
    x, y = here
    ranked = sorted((-room(s), (s[0] - x) ** 2 + (s[1] - y) ** 2, s) for s in squares)
    if not (safe := [square for cramped, _, square in ranked if cramped < 0]):
        return None
    stop = next((square for square in safe if situation.goal(id, target).is_met(grid, square, size)), safe[0])
    return Decision(id, Move(fighter=id, waypoints=(stop,)), say("why.backs_off"))
