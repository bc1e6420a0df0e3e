"""Long ways, found by searching outward from where they lead, so that one search serves many."""

import heapq
import math
from collections.abc import Sequence
from typing import NamedTuple

from model.board.geometry import Square
from model.board.grid import Grid, closest, footprint
from model.board.pathfinding import Path

# In metres.
LONGEST_TRAIL, LONGEST_TO_A_LANDMARK = 200, 60
# In squares: the side of the patch that a landmark stands for, and how many searched ones are kept.
PATCH, KEPT_SQUARES = 4, 200_000


class Goal(NamedTuple):
    """To come within reach of a token, for a blow or else for a shot or a word."""

    square: Square
    size: int
    reach: int
    by_sight: bool = False

    def is_met(self, grid: Grid, here: Square, size: int) -> bool:
        a, b = closest(here, size, self.square, self.size)
        return grid.distance(a, b) <= self.reach and grid.is_clear(a, b, self.by_sight)


class Trails:
    """The ways to the nearest of several goals."""

    def __init__(self, walked: Grid, seen: Grid, goals: Sequence[Goal], longest: int = LONGEST_TRAIL) -> None:
        size = walked.size
        self._walked, self._unknown = walked, (2 * longest,)
        # Each square that was reached: its cost, the next one on the way, and the goal that it leads to.
        self._best = {
            square: (0, square, number)
            for number, goal in reversed(list(enumerate(goals)))
            for square in footprint((goal.square[0] - size, goal.square[1] - size), goal.size + size + 1)
            if walked.fits(square) and goal.is_met(seen, square, size)
        }
        self._frontier = sorted((0, square) for square in self._best)
        self._ways: dict[Square, tuple[int, Path]] = {}

    @property
    def searched(self) -> int:
        return len(self._best)

    def cost_from(self, start: Square) -> int | None:
        """In half metres. It does without `search`, which is three times slower for its tie-breaks."""
        best, frontier, exits, unknown = self._best, self._frontier, self._walked.exits, self._unknown
        while frontier and frontier[0][0] < best.get(start, unknown)[0]:
            cost, square = heapq.heappop(frontier)
            least, _, goal = best[square]
            for step, price in exits(square).items() if cost == least else ():
                if cost + price < best.get(step, unknown)[0]:
                    best[step] = (cost + price, square, goal)
                    heapq.heappush(frontier, (cost + price, step))
        return best[start][0] if start in best else None

    def from_(self, start: Square) -> tuple[int, Path] | None:
        """Which goal is nearest on foot, and the way to it."""
        if start not in self._ways and self.cost_from(start) is not None:
            path = [start]
            while (found := self._best[path[-1]])[0]:
                path.append(found[1])
            self._ways[start] = found[2], tuple(path[1:])
        return self._ways.get(start)


class Landmarks:
    """From afar, the way to a square near someone will do. It still serves once they have moved a little."""

    def __init__(self, walked: Grid) -> None:
        self._walked = walked
        self._landmarks: dict[Square, Square] = {}
        self._trails: dict[tuple[Square, int], Trails] = {}

    def _landmark(self, square: Square) -> Square:
        """The most central of the squares that are joined to this one within its patch."""
        if square not in self._landmarks:
            x, y = (at - at % PATCH for at in square)
            left, joined = set(footprint((x, y), PATCH)) - {square}, [square]
            for here in joined:
                joined += (steps := left.intersection(self._walked.exits(here)))
                left -= steps
            middle = (x + PATCH // 2, y + PATCH // 2)
            self._landmarks[square] = min(sorted(joined), key=lambda at: math.dist(at, middle))
        return self._landmarks[square]

    def _trails_to(self, square: Square, size: int) -> Trails:
        if (key := (self._landmark(square), size)) not in self._trails:
            if sum(trails.searched for trails in self._trails.values()) > KEPT_SQUARES:
                self._trails.clear()
            walked, goal = self._walked.sized(size), Goal(key[0], 1, 1)
            self._trails[key] = Trails(walked, self._walked, [goal], LONGEST_TO_A_LANDMARK)
        return self._trails[key]

    def way(self, start: Square, size: int, squares: Sequence[Square]) -> tuple[int, Path] | None:
        """Which of the squares is about the nearest on foot, and the way to its landmark."""
        best, least = None, 2 * LONGEST_TO_A_LANDMARK
        for apart, number in sorted((self._walked.distance(start, at), n) for n, at in enumerate(squares)):
            if 2 * (apart - PATCH - size) >= least:
                break
            trails = self._trails_to(squares[number], size)
            if (cost := trails.cost_from(start)) is not None and cost < least:
                best, least = (number, trails), cost
        way = best[1].from_(start) if best else None
        return (best[0], way[1]) if best and way else None
