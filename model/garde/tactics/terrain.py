"""Lines and ways over one state of the map, remembered for as long as it lasts."""

import heapq
from functools import lru_cache
from typing import NamedTuple

from model.board.barriers import Fitting, Fixtures, Walls, barriers_of
from model.board.cover import shelter
from model.board.geometry import Segment, Square, centre, gap
from model.board.grid import Grid, closest, footprint
from model.board.pathfinding import Path
from model.core.memo import by_identity
from model.garde.scene import COVER_MALUS

# In metres, from the centre of a square to a door that can be opened from it.
ARMS_LENGTH = 1.5
# In squares looked at: enough to go round a crowd, and to go round walls.
SHORT_SEARCH, LONG_SEARCH = 40, 4000
# In metres: from this near and in plain view, only other fighters can be in the way.
CROWD = 4
# In half metres: the detour that is worth making to avoid a step longer than one move.
AWKWARD = 20


class Mover(NamedTuple):
    square: Square
    size: int
    reach: int
    shoots: bool


# A token's square and size.
Goal = tuple[Square, int]


class Terrain:
    def __init__(self, grid: Grid, walls: Walls | None, fixtures: Fixtures | None) -> None:
        self.grid = self._opened = grid
        fitted = fixtures.all if fixtures else ()
        self._doors = {f.bounds for f in fitted if f.fitting is Fitting.DOOR and not f.open}
        if fixtures and self._doors:
            others = fixtures.but(all=[f for f in fitted if f.fitting is not Fitting.DOOR])
            self._opened = Grid(grid.board, grid.alternate_diagonals, barriers_of(walls, others))
        self._between = lru_cache(maxsize=1 << 14)(self._in_the_way)
        self.cover = lru_cache(maxsize=1 << 12)(self._cover)
        self.way = lru_cache(maxsize=1 << 10)(self._way)

    def _in_the_way(self, here: Square, there: Square, shoots: bool) -> list[Square | Segment]:
        return (self.grid.hiding if shoots else self.grid.obstacles)(here, there)

    def _cover(self, here: Square, there: Square) -> int:
        sheltered = shelter(self.grid, here, there)
        return COVER_MALUS[sheltered.cover] if sheltered else 0

    def carries(self, mover: Mover, square: Square, goal: Goal, opening_doors: bool = False) -> bool:
        """Whether a blow from that square would reach the goal."""
        here, there = closest(square, mover.size, *goal)
        if self.grid.distance(here, there) > mover.reach:
            return False
        found = self._between(here, there, mover.shoots)
        return not found or (
            opening_doors and all(o in self._doors and gap(centre(here), o) <= ARMS_LENGTH for o in found)
        )

    def door_toward(self, mover: Mover, square: Square) -> Segment | None:
        """Of the closed doors at hand, the nearest to that square."""
        under = [centre(s) for s in footprint(mover.square, mover.size)]
        near = [door for door in sorted(self._doors) if any(gap(c, door) <= ARMS_LENGTH for c in under)]
        return min(near, key=lambda door: gap(centre(square), door), default=None)

    def _way(
        self,
        mover: Mover,
        goals: tuple[Goal, ...],
        barred: frozenset[Square],
        taken: frozenset[Square],
        metres: int,
    ) -> tuple[Path, bool]:
        """Through closed doors if need be, to where one of the goals is in reach; and whether it gets there.

        Otherwise it leads as near as was found.
        """
        exits, start = self._opened.sized(mover.size).exits, mover.square
        slack = mover.reach + max(mover.size, *(size for _, size in goals)) - 1
        # A shooter looks for a line on the way to the target, and not in every direction.
        ahead = min(slack, 2) if mover.shoots else slack
        centres = [square for square, _ in goals]

        def remoteness(x: int, y: int) -> tuple[int, int]:
            return min([(max(abs(x - i), abs(y - j)), (x - i) ** 2 + (y - j) ** 2) for i, j in centres])

        nearest, nearest_by = start, remoteness(*start)
        patience = SHORT_SEARCH + 3 * nearest_by[0]
        frontier, spent, came_from = [(0, nearest_by, 0, start)], {start: 0}, {start: start}
        arrived, looked = False, 0
        while frontier and looked < LONG_SEARCH and not arrived:
            _, far, cost, square = heapq.heappop(frontier)
            if cost > spent[square]:
                continue
            if square == start or square not in taken:
                arrived = far[0] <= slack and any(self.carries(mover, square, goal, True) for goal in goals)
                if arrived or far[0] < nearest_by[0]:
                    nearest, nearest_by = square, far
            looked += 1
            if looked == patience and any(
                self.carries(mover._replace(reach=CROWD), nearest, g) for g in goals
            ):
                break
            for step, price in () if arrived else exits(square).items():
                # A move cannot end on someone, nor in the middle of a step: a way around is preferred.
                total = cost + price + (step in taken) + (AWKWARD if price > 2 * metres + 1 else 0)
                if total < spent.get(step, total + 1) and step not in barred:
                    spent[step], came_from[step], far = total, square, remoteness(*step)
                    heapq.heappush(frontier, (total + 2 * max(0, far[0] - ahead), far, total, step))
        path = []
        while nearest != start:
            path.append(nearest)
            nearest = came_from[nearest]
        return tuple(reversed(path)), arrived


terrain_of = by_identity(4)(Terrain)
