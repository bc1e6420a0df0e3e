"""Whether walls bar the step from one square to the next.

A step goes straight between the standing points and never cuts a corner. Where that leaves no way, as at a
narrow door that is off the grid, it may bend round the end of a wall, within its two squares.
"""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice, product

from model.board.facing import DIRECTIONS
from model.board.geometry import Point, Segment, Square, crossing, ends, gap
from model.board.lines import Index
from model.board.standing import StandingPoints

# In metres: how far a step keeps from the end of a wall, and how wide it swings to go round one.
CLEARANCE, SWING = 0.15, 0.2
# How far out of its squares a bent step may go, and the most turning points that are tried.
OVERHANG, MOST_TURNS = 0.1, 16

WAYS = {direction: way for way, direction in enumerate(DIRECTIONS)}
# The bit, after those of the directions, of a square that has a line off the grid near it.
ASKEW = 1 << len(DIRECTIONS)
_LOOKS = [(direction, 1 << way, 1 << (way ^ 4)) for direction, way in WAYS.items()]


def _is_clear(start: Point, end: Point, walls: Iterable[Segment]) -> bool:
    path, (left, right), (top, bottom) = (
        (*start, *end),
        sorted((start[0], end[0])),
        sorted((start[1], end[1])),
    )
    for wall in walls:
        if crossing(path, wall) is not None:
            return False
        for x, y in (wall[:2], wall[2:]):
            near = left - CLEARANCE < x < right + CLEARANCE and top - CLEARANCE < y < bottom + CLEARANCE
            if near and gap((x, y), path) < CLEARANCE:
                return False
    return True


@lru_cache(maxsize=4096)
def _ways_cut(x1: float, y1: float, x2: float, y2: float) -> int:
    """The directions that a wall bars from a square's centre. Most walls give the same few answers."""
    wall, cut = (x1, y1, x2, y2), 0
    tips = [end for end in ends(wall) if max(map(abs, end)) < 0.5 + CLEARANCE]
    for way, (dx, dy) in enumerate(DIRECTIONS):
        half = (0, 0, dx / 2, dy / 2)
        if crossing(half, wall) is not None or any(gap(tip, half) < CLEARANCE for tip in tips):
            cut |= 1 << way
    return cut


class Cuts(dict[Square, int]):
    """For each square, a bit for each direction in which something lies between its centre and edge."""

    def __init__(self, index: Index, standing: StandingPoints | None = None) -> None:
        self._index, self._standing = index, standing

    def __missing__(self, square: Square) -> int:
        x, y, cut = square[0] + 0.5, square[1] + 0.5, 0
        for x1, y1, x2, y2 in self._index[square]:
            cut |= _ways_cut(x1 - x, y1 - y, x2 - x, y2 - y)
        if self._standing is not None and self._standing.is_askew(square):
            cut |= ASKEW
        self[square] = cut
        return cut

    def bar(self, a: Square, b: Square) -> bool:
        way = WAYS.get((b[0] - a[0], b[1] - a[1]))
        return way is not None and bool(self[a] >> way & 1 or self[b] >> (way ^ 4) & 1)


def _turning_points(start: Point, end: Point, box: Segment, walls: frozenset[Segment]) -> Iterator[Point]:
    """Beside each end or corner that could be walked round. A wall that goes on across the way has none."""
    onward, dx, dy = defaultdict[Point, list[Point]](list), end[0] - start[0], end[1] - start[1]
    for wall in sorted(walls):
        for tip, other in (ends(wall), ends(wall)[::-1]):
            if (
                box[0] - SWING * 2 < tip[0] < box[2] + SWING * 2
                and box[1] - SWING * 2 < tip[1] < box[3] + SWING * 2
            ):
                far = math.dist(tip, other)
                onward[tip].append(((other[0] - tip[0]) / far, (other[1] - tip[1]) / far))
    for (x, y), ways in onward.items():
        sides = [dx * v - dy * u for u, v in ways]
        if min(sides) > -1e-6 or max(sides) < 1e-6:
            for (u, v), side in product(ways, (1, -1)):
                turn = (x - SWING * (u + side * v), y - SWING * (v - side * u))
                if box[0] <= turn[0] <= box[2] and box[1] <= turn[1] <= box[3]:
                    yield turn


@lru_cache(maxsize=1 << 14)
def _bends(start: Point, end: Point, box: Segment, walls: frozenset[Segment]) -> bool:
    turns = islice(_turning_points(start, end, box, walls), MOST_TURNS)
    left, reached = [turn for turn in turns if all(gap(turn, wall) >= CLEARANCE for wall in walls)], [start]
    for here in reached:
        if here != start and _is_clear(here, end, walls):
            return True
        reached += (found := [turn for turn in left if _is_clear(here, turn, walls)])
        left = [turn for turn in left if turn not in found]
    return False


class Steps:
    def __init__(self, solid: Index, standing: StandingPoints) -> None:
        self._solid, self._standing, self._cuts = solid, standing, Cuts(solid, standing)
        self._askew: dict[tuple[Square, Square], bool] = {}

    def _near(self, a: Square, b: Square) -> frozenset[Segment]:
        solid = self._solid
        return frozenset((*solid[a], *solid[b], *solid[a[0], b[1]], *solid[b[0], a[1]]))

    def goes_straight(self, a: Square, b: Square) -> bool:
        standing = self._standing
        if not (standing[a] or standing[b]):
            return not self._cuts.bar(a, b)
        return _is_clear(standing.at(a), standing.at(b), self._near(a, b))

    def _goes_bent(self, a: Square, b: Square) -> bool:
        walls, at = self._near(a, b), self._standing.at
        top, bottom = sorted((a[1], b[1]))
        if not _bends(
            at(a), at(b), (a[0] - OVERHANG, top - OVERHANG, b[0] + 1 + OVERHANG, bottom + 1 + OVERHANG), walls
        ):
            return False
        flanks = ((a[0], b[1]), (b[0], a[1])) if a[0] != b[0] and a[1] != b[1] else ()
        return not any(self.goes_straight(a, flank) and self.goes_straight(flank, b) for flank in flanks)

    def _allow_askew(self, a: Square, b: Square) -> bool:
        if (found := self._askew.get(pair := (a, b) if a < b else (b, a))) is None:
            found = self._askew[pair] = self.goes_straight(*pair) or self._goes_bent(*pair)
        return found

    def ways_from(self, square: Square) -> list[Square]:
        """The directions that are open."""
        (x, y), cuts, standing, found = square, self._cuts, self._standing, []
        own = cuts[square]
        for direction, out, back in _LOOKS:
            other = cuts[step := (x + direction[0], y + direction[1])]
            is_open = not (own & out or other & back)
            if (own | other) & ASKEW and (not is_open or standing[square] or standing[step]):
                is_open = self._allow_askew(square, step)
            if is_open:
                found.append(direction)
        return found
