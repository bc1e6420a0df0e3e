"""Paths over the grid as it is. `door_paths.py` finds those that need doors opened."""

import heapq
from bisect import bisect_right
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache
from itertools import accumulate, islice, pairwise
from math import inf
from typing import Any

from model.board.grid import Grid, Square

Path = tuple[Square, ...]
# A way to a square, in the order of preference: the estimate of its whole cost, a first tie-break, its cost
# so far, the square, a last tie-break, and the square before. A plain tuple, since millions are compared.
Visit = tuple[int, Any, int, Square, Any, Square]
# In metres. With no limit, a goal that is walled in would have the whole of a large board searched.
LONGEST_DETOUR = 40


def reachable(grid: Grid, walked: Sequence[Square], metres: int, barred: Collection[Square]) -> set[Square]:
    """Where a path that begins with `walked` can end, within `metres` in all."""
    return set(walking_costs(grid, walked, metres, barred))


def walking_costs(
    grid: Grid, walked: Sequence[Square], metres: int, barred: Collection[Square]
) -> dict[Square, int]:
    """The same squares, each with its cost in half metres."""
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
    return best if spent < most else {}


def search(
    grid: Grid,
    frontier: list[Visit],
    barred: Collection[Square],
    extend: Callable[[Visit, Square, int], Visit],
    came_from: dict[Square, Square],
    limit: float = inf,
) -> Iterator[Visit]:
    """Visits each square once, best first, and fills `came_from`. `extend` adds a step, given its price."""
    heapq.heapify(frontier)
    while frontier and frontier[0][0] <= limit:
        visit = heapq.heappop(frontier)
        if (square := visit[3]) not in came_from:
            came_from[square] = visit[5]
            yield visit
            for step, price in grid.exits(square).items():
                if step not in came_from and step not in barred:
                    heapq.heappush(frontier, extend(visit, step, price))


def traced(came_from: Mapping[Square, Square], square: Square) -> Path:
    """From that square back to where its search began, both included."""
    path = [square]
    while (previous := came_from[path[-1]]) != path[-1]:
        path.append(previous)
    return tuple(path)


def approach(
    grid: Grid,
    start: Square,
    goal: Square,
    barred: Collection[Square],
    arrived: Callable[[Square], bool],
    slack: int = 0,
    most: int | None = None,
) -> Path | None:
    """The cheapest way, without `start`, to a square that satisfies `arrived` within `slack` m of `goal`.

    Of equally cheap ways it takes the one that strays least from the straight line. It tries `most` squares.
    """
    (x, y), dx, dy = start, goal[0] - start[0], goal[1] - start[1]
    margin = 2 * slack + 1 if slack else 0
    detour = 2 * LONGEST_DETOUR * (3 if grid.barriers.solid else 1)
    limit = grid.half_metres(start, goal) * (2 if grid.board.difficult else 1) + detour

    @cache
    def left_and_astray(step: Square) -> tuple[int, int]:
        return max(0, grid.half_metres(step, goal) - margin), abs(dx * (step[1] - y) - dy * (step[0] - x))

    def extend(visit: Visit, step: Square, price: int) -> Visit:
        cost, (left, astray) = visit[2] + price, left_and_astray(step)
        return cost + left, visit[1] + astray, cost, step, 0, visit[3]

    came_from: dict[Square, Square] = {}
    for visit in islice(search(grid, [(0, 0, 0, start, 0, start)], barred, extend, came_from, limit), most):
        if arrived(visit[3]):
            return traced(came_from, visit[3])[-2::-1]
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
    halves = list(accumulate(map(grid.half_cost, (start, *path), path)))
    return tuple(path[: bisect_right(halves, 2 * metres + 1)])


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
