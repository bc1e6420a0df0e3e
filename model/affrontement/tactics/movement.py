"""The few metres that a fighter walks in one turn, among the others."""

from model.affrontement.tactics.situation import Participant, Situation
from model.board.door_paths import NEAR
from model.board.grid import Square
from model.board.pathfinding import Path, approach, route, walk, within
from model.board.trails import Goal

# How many squares are tried for a way round those who stand in between.
SIDESTEPS = 60


def _ending_free(situation: Situation, me: Participant, path: Path) -> Path:
    while path and not situation.is_free(me, path[-1]):
        path = path[:-1]
    return path


def _way(situation: Situation, me: Participant, start: Square, goal: Goal) -> Path | None:
    """From afar, the side's trail to an enemy near the goal is as good as one of its own."""
    if not situation.march(me, [goal.square]):
        way = situation.way(start, me.size, goal)
        if way is not None:
            return way
    shared = situation.trail(me)
    if shared and shared[1] and situation.grid.distance(shared[0].square or start, goal.square) <= NEAR:
        return shared[1]
    own = situation.pathfinder.trails(me.size, (goal._replace(reach=1, by_sight=False),)).from_(start)
    return own[1] if own else None


def toward(situation: Situation, me: Participant, goal: Goal, metres: int) -> Path:
    """As far as `metres` go. It stops at a closed door, which is opened at the next Annonce."""
    start = me.square
    if start is None or metres <= 0 or not (way := _way(situation, me, start, goal)):
        return ()
    grid, barred = situation.scene.grid_for(me.id), situation.barred(me)
    ahead = walk(grid, start, way[: metres + 2], (), ())
    path = within(grid, start, ahead, metres)
    if not path or (barred.isdisjoint(path) and situation.is_free(me, path[-1])):
        return path
    last_leg = len(ahead) == len(way)
    aim = goal.square if last_leg and not goal.by_sight else ahead[-1]

    tried: list[Square] = []

    def arrived(square: Square) -> bool:
        tried.append(square)
        there = goal.is_met(situation.grid, square, me.size) or (not last_leg and square == aim)
        return there and situation.is_free(me, square)

    slack = goal.reach if aim == goal.square else 0
    around = approach(grid, start, aim, barred, arrived, slack, SIDESTEPS + 1)
    if around is None or len(tried) > SIDESTEPS:
        free = (square for square in tried if situation.is_free(me, square))
        closest = min(free, key=lambda square: grid.distance(square, aim), default=start)
        around = route(grid, start, (closest,), barred) or ()
    return _ending_free(situation, me, within(grid, start, around, metres))


def away(situation: Situation, me: Participant, metres: int, keeping: Goal | None = None) -> Path:
    """Step by step from the nearest enemies, for as long as that gains ground and keeps a line of fire."""
    start, threats = me.square, [foe.square for foe in situation.nearest(me, 3) if foe.square]
    if start is None or not threats:
        return ()
    grid, barred, path = situation.scene.grid_for(me.id), situation.barred(me), [start]

    def safety(square: Square) -> int:
        return min((square[0] - x) ** 2 + (square[1] - y) ** 2 for x, y in threats)

    while len(path) <= metres:
        steps = sorted(
            (step for step in grid.exits(path[-1]) if step not in barred), key=safety, reverse=True
        )
        fit = (step for step in steps if not keeping or keeping.is_met(situation.grid, step, me.size))
        if (step := next(fit, None)) is None or safety(step) <= safety(path[-1]):
            break
        path.append(step)
    return _ending_free(situation, me, within(grid, start, path[1:], metres))
