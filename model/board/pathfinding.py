"""Paths over the grid."""

import heapq
from collections.abc import Callable, Collection, Sequence
from itertools import pairwise

from model.board.grid import Grid, Square

Path = tuple[Square, ...]
# In metres. With no limit, a goal that is walled in would have the whole of a large board searched.
LONGEST_DETOUR = 40


def reachable(grid: Grid, walked: Sequence[Square], metres: int, barred: Collection[Square]) -> set[Square]:
    """Where a path that begins with `walked` can end, within `metres` in all."""
    spent = sum(grid.half_cost(a, b) for a, b in pairwise(walked))
    most = 2 * metres + 2
    frontier, best = [(spent, walked[-1])], {walked[-1]: spent}
    while frontier:
        cost, square = heapq.heappop(frontier)
        if cost > best[square]:
            continue
        for step, price in grid.exits(square).items():
            if cost + price < best.get(step, most) and step not in barred:
                best[step] = cost + price
                heapq.heappush(frontier, (cost + price, step))
    return set(best) if spent < most else set()


def approach(
    grid: Grid,
    start: Square,
    goal: Square,
    barred: Collection[Square],
    arrived: Callable[[Square], bool],
    slack: int = 0,
) -> Path | None:
    """The cheapest way, without `start`, to a square that satisfies `arrived` within `slack` m of `goal`.

    Of equally cheap ways it takes the one that strays least from the straight line.
    """
    dx, dy = goal[0] - start[0], goal[1] - start[1]
    margin = 2 * slack + 1 if slack else 0
    limit = grid.half_metres(start, goal) * (2 if grid.board.difficult else 1) + 2 * LONGEST_DETOUR * (
        3 if grid.barriers.solid else 1
    )
    frontier = [(0, 0, 0, start, start)]
    came_from: dict[Square, Square] = {}
    while frontier and frontier[0][0] <= limit:
        _, strayed, cost, square, previous = heapq.heappop(frontier)
        if square in came_from:
            continue
        came_from[square] = previous
        if arrived(square):
            path = []
            while square != start:
                path.append(square)
                square = came_from[square]
            return tuple(reversed(path))
        for step, price in grid.exits(square).items():
            if step not in came_from and step not in barred:
                total = cost + price
                estimate = total + max(0, grid.half_metres(step, goal) - margin)
                astray = abs(dx * (step[1] - start[1]) - dy * (step[0] - start[0]))
                heapq.heappush(frontier, (estimate, strayed + astray, total, step, square))
    return None


def route(grid: Grid, start: Square, waypoints: Sequence[Square], barred: Collection[Square]) -> Path | None:
    """The cheapest way through each waypoint in turn, without `start`."""
    path: Path = ()
    for origin, goal in pairwise((start, *waypoints)):
        if goal != origin and (goal in barred or not grid.board.is_open(goal)):
            return None
        leg = approach(grid, origin, goal, barred, goal.__eq__)
        if leg is None:
            return None
        path += leg
    return path


def within(grid: Grid, start: Square, path: Sequence[Square], metres: int) -> Path:
    """As much of the path as that many metres pay for."""
    kept = list(path)
    while kept and grid.cost((start, *kept)) > metres:
        kept.pop()
    return tuple(kept)


def walk(
    grid: Grid, start: Square, path: Sequence[Square], barred: Collection[Square], taken: Collection[Square]
) -> Path:
    """What is really walked: up to the first obstacle, then back to the last square that nobody has taken."""
    walked: list[Square] = []
    for previous, square in pairwise((start, *path)):
        if square in barred or not grid.can_step(previous, square):
            break
        walked.append(square)
    while walked and walked[-1] in taken:
        walked.pop()
    return tuple(walked)
