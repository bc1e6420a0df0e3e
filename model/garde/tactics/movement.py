"""Closing in, opening doors on the way, and backing off."""

from collections.abc import Sequence

from model.board.grid import Square, closest
from model.board.pathfinding import Path, reachable
from model.board.trails import Goal
from model.core.messages import Message, say
from model.fight.hazards import safe_square
from model.garde.commands import legal_actions
from model.garde.commands.act import Move
from model.garde.rules.movement import moves_for
from model.garde.tactics.profiles import Decision
from model.garde.tactics.situation import Situation


def _stop(now: Situation, id: int, start: Square, path: Path, taken: frozenset[Square]) -> Square | None:
    """As far as one move goes or, to get past allies or over rough ground, the first stop beyond it."""
    scene, grid = now.scene, now.scene.grid_for(id)
    stop, spent, here = None, 0, start
    for step in path:
        if (cost := grid.exits(here).get(step)) is None:
            break
        spent, here = spent + cost, step
        moves = moves_for(scene, spent // 2)
        if moves > 1 and (stop or legal_actions.move(scene, id, moves=moves).refusal):
            break
        if step not in taken:
            stop = step
    return stop


def _open_door(now: Situation, id: int, toward: Square) -> Decision | None:
    from model.maps.doors import SetFixture

    door = now.pathfinder.door_at_hand(now.tokens[id].square, now.sheets[id].size, toward)
    return (
        Decision(id, SetFixture(bounds=door, map=now.scene.map, open=True), say("why.door")) if door else None
    )


def go_to(now: Situation, id: int, goals: Sequence[Goal], reason: Message) -> Decision | None:
    """One move toward whichever goal is nearest on foot. No rule prices a door, so opening one is free."""
    offer = legal_actions.move(now.scene, id)
    if offer.refusal and not offer.save_up:
        return None
    here, size, (barred, taken) = now.tokens[id].square, now.sheets[id].size, now.obstructed(id)
    path, arrives = now.pathfinder.way_among(here, size, tuple(goals), barred, taken, now.rules.move_metres)
    if not path and not arrives:
        return None
    if not path or not now.grid.sized(size).can_step(here, path[0]):
        return _open_door(now, id, path[0] if path else goals[0].square)
    if offer.save_up:
        return Decision(id, offer.save_up, say("why.saves"))
    if stop := _stop(now, id, here, path, taken):
        return Decision(id, Move(fighter=id, waypoints=(stop,)), reason)
    # Someone stands in the doorway: it is opened from behind them.
    return _open_door(now, id, path[0]) if path[0] in taken else None


def back_off(now: Situation, id: int, target: int) -> Decision | None:
    """One move out of everyone's reach, if possible to where the target is still in one's own."""
    here, size, grid = now.square(id), now.sheets[id].size, now.grid
    if here is None:
        return None
    barred, taken = now.obstructed(id)
    near = [foe for foe in now.foes(id)[:3] if now.square(foe) and not now.profile(foe).arms.weapon.shoots]
    if not any(now.reaches(foe, id) for foe in near):
        return None
    blades = [now.goal(foe, foe) for foe in near]  # each one's own place and reach

    def room(square: Square) -> int:
        return min(grid.distance(*closest(square, size, b.square, b.size)) - b.reach for b in blades)

    squares = reachable(now.scene.grid_for(id), (here,), now.rules.move_metres, barred) - taken - {here}
    x, y = here
    ranked = sorted((-room(s), (s[0] - x) ** 2 + (s[1] - y) ** 2, s) for s in squares)
    if not (safe := [square for cramped, _, square in ranked if cramped < 0]):
        return None
    stop = next((square for square in safe if now.goal(id, target).is_met(grid, square, size)), safe[0])
    return Decision(id, Move(fighter=id, waypoints=(stop,)), say("why.backs_off"))


def leave_hazard(now: Situation, id: int) -> Decision | None:
    """Out of the fire by the shortest way or, with one move, to where the nearest foe is in reach."""
    foe, size = now.foes(id)[0], now.sheets[id].size

    def reaches(square: Square) -> bool:
        return bool(now.square(foe)) and now.goal(id, foe).is_met(now.grid, square, size)

    stop = safe_square(now.scene, id, now.rules.move_metres, reaches)
    if stop and legal_actions.move(now.scene, id).refusal:
        return None
    return Decision(id, Move(fighter=id, waypoints=(stop,)), say("why.leaves_hazard")) if stop else None
