"""Ways over the terrain, as if nobody stood on it, and through the doors that would have to be opened."""

import heapq
from collections.abc import Callable, Collection, Sequence
from itertools import pairwise
from typing import NamedTuple

from model.board.barriers import Fitting, Fixture, Fixtures, Walls, barriers_of
from model.board.geometry import gap
from model.board.grid import Grid, Square, closest, footprint, line
from model.board.pathfinding import Path, approach
from model.core.memo import by_identity
from model.core.state import State

KEPT_WAYS = 20_000
KEPT_TRAILS = 8
# How many squares are tried: on foot, for a line of fire, and for one to someone near but walled off.
SEARCH, GLANCE, LONG_LOOK = 300, 80, 300
# In metres: what counts as near, and beyond what nobody looks about for a line of fire.
NEAR, FAR = 15, 30
LONGEST_TRAIL = 200


class Goal(NamedTuple):
    """To come within reach of a token, for a blow or else for a shot or a word."""

    square: Square
    size: int
    reach: int
    by_sight: bool = False

    def is_met(self, grid: Grid, here: Square, size: int) -> bool:
        a, b = closest(here, size, self.square, self.size)
        return grid.distance(a, b) <= self.reach and not (grid.hiding if self.by_sight else grid.obstacles)(
            a, b
        )


def bounded(
    grid: Grid,
    start: Square,
    toward: Square,
    barred: Collection[Square],
    arrived: Callable[[Square], bool],
    slack: int,
    most: int,
) -> tuple[Path | None, list[Square]]:
    """`approach`, given up after `most` squares. It also says which were tried."""
    tried: list[Square] = []

    def ends(square: Square) -> bool:
        tried.append(square)
        return len(tried) > most or arrived(square)

    path = approach(grid, start, toward, barred, ends, slack)
    return (path if len(tried) <= most else None), tried


class Trails:
    """The long ways to the nearest of several goals: one search, outward from them, serves a whole side."""

    def __init__(self, walked: Grid, seen: Grid, goals: Sequence[Goal]) -> None:
        self._grid, size = walked, walked.size
        self._onward: dict[Square, tuple[Square, int]] = {}
        self._frontier = [
            (0, square, square, number)
            for number, goal in enumerate(goals)
            for square in footprint((goal.square[0] - size, goal.square[1] - size), goal.size + size + 1)
            if walked.fits(square) and goal.is_met(seen, square, size)
        ]
        heapq.heapify(self._frontier)

    def from_(self, start: Square) -> tuple[int, Path] | None:
        """Which goal is nearest on foot, and the way to it."""
        frontier, onward = self._frontier, self._onward
        while start not in onward and frontier and frontier[0][0] <= 2 * LONGEST_TRAIL:
            cost, square, following, number = heapq.heappop(frontier)
            if square not in onward:
                onward[square] = following, number
                for step, price in self._grid.exits(square).items():
                    if step not in onward:
                        heapq.heappush(frontier, (cost + price, step, square, number))
        if start not in onward:
            return None
        path = [start]
        while (following := onward[path[-1]][0]) != path[-1]:
            path.append(following)
        return onward[start][1], tuple(path[1:])


class Terrain:
    """One for each `Grid`, so a way found in one turn serves in the next, and in the next simulated fight."""

    def __init__(self, grid: Grid, walls: Walls | None, fixtures: Fixtures | None) -> None:
        self.grid = self.ajar = grid
        self.doors = [
            f for f in (fixtures.all if fixtures else ()) if f.fitting is Fitting.DOOR and not f.open
        ]
        if fixtures and self.doors:
            others = fixtures.but(all=[f for f in fixtures.all if f.fitting is not Fitting.DOOR])
            self.ajar = Grid(grid.board, grid.alternate_diagonals, barriers_of(walls, others))
        self._trails: dict[tuple[int, tuple[Goal, ...]], Trails] = {}
        self._ways: dict[tuple[Square, int, Goal], Path | None] = {}

    def way(self, start: Square, size: int, goal: Goal) -> Path | None:
        """None if there is no short one, which is when `trails` serve."""
        if (key := (start, size, goal)) not in self._ways:
            if len(self._ways) > KEPT_WAYS:
                self._ways.clear()
            found = () if goal.is_met(self.grid, start, size) else self._search(start, size, goal)
            self._ways[key] = found
        return self._ways[key]

    def _search(self, start: Square, size: int, goal: Goal) -> Path | None:
        grid = self.ajar.sized(size)

        def arrived(square: Square) -> bool:
            return goal.is_met(self.grid, square, size)

        if goal.by_sight:
            on_foot = self.way(start, size, goal._replace(reach=1, by_sight=False))
            distance = grid.distance(start, goal.square)
            most = 0 if distance > FAR else GLANCE if on_foot or distance > NEAR else LONG_LOOK
            found, _ = bounded(grid, start, goal.square, (), arrived, min(goal.reach, distance), most)
            return found or up_to(on_foot or (), arrived)
        straight = up_to(line(start, goal.square), arrived)
        if straight and all(
            grid.exits(a).get(b) == grid.half_metres(a, b) for a, b in pairwise((start, *straight))
        ):
            return straight
        return bounded(grid, start, goal.square, (), arrived, goal.reach + max(size, goal.size) - 1, SEARCH)[
            0
        ]

    def trails(self, size: int, goals: tuple[Goal, ...]) -> Trails:
        if (size, goals) not in self._trails:
            if len(self._trails) >= KEPT_TRAILS:
                self._trails.clear()
            self._trails[size, goals] = Trails(self.ajar.sized(size), self.grid, goals)
        return self._trails[size, goals]

    def door_across(self, start: Square, size: int, way: Path) -> Fixture | None:
        """The closed door that bars the first step."""
        if not way or not self.doors or self.grid.sized(size).can_step(start, way[0]):
            return None
        middle = ((start[0] + way[0][0] + size) / 2, (start[1] + way[0][1] + size) / 2)
        return min(self.doors, key=lambda door: gap(middle, door.bounds))


def up_to(path: Sequence[Square], arrived: Callable[[Square], bool]) -> Path | None:
    return next((tuple(path[:steps]) for steps, square in enumerate(path, 1) if arrived(square)), None)


_terrain = by_identity(2)(Terrain)


def terrain_of(state: State) -> Terrain:
    grid = Grid.of(state)
    return _terrain(grid, state.find(Walls, grid.board.id), state.find(Fixtures, grid.board.id))
