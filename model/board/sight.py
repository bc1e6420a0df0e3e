"""What can be seen from where someone stands: the squares, and the outline of the ground.

Each quarter of the view is swept outward, a row at a time, keeping the ranges of slope not yet shaded.
Only the squares in those ranges are looked at, so the work follows what is seen and not the size of the map.
In a quarter, `u` is ahead and `v` sideways.
"""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import chain, groupby, pairwise, repeat

from model.board.barriers import Barriers
from model.board.cells import Cells
from model.board.geometry import HAIR, Point, Segment, Square

Slopes = tuple[float, float]
# A wall as seen from the eye: at the slope s, 1 / u is a + b × s.
Face = tuple[float, float]
_WHOLE_QUARTER = (-1 - 1e-6, 1 + 1e-6)
# The slopes of the corners of a round horizon.
_HORIZON = [math.tan(math.pi / 4 * n / 6) for n in range(-6, 7)]


def _shaded(lit: list[Slopes], u1: float, v1: float, u2: float, v2: float, depth: float) -> list[Slopes]:
    """Takes out what a wall hides, as far as `depth`. It has u1 ≤ u2."""
    if u1 > depth + HAIR or u2 < HAIR:
        return lit
    if u1 < HAIR:
        u1, v1 = HAIR, v1 + (v2 - v1) * (HAIR - u1) / (u2 - u1)
    if u2 > depth + HAIR:
        u2, v2 = depth, v1 + (v2 - v1) * (depth - u1) / (u2 - u1)
    low, high = v1 / u1, v2 / u2
    low, high = (low - HAIR, high + HAIR) if low < high else (high - HAIR, low + HAIR)
    left = []
    for start, end in lit:
        if start < low:
            left.append((start, min(end, low)))
        if end > high:
            left.append((max(start, high), end))
    return left


class _Nearest:
    """The nearest wall at each slope of a quarter: `faces[n]` from `slopes[n]` to the next."""

    def __init__(self, slopes: list[float], faces: list[Face]) -> None:
        self.slopes, self.faces = slopes, faces

    def add(self, u1: float, v1: float, u2: float, v2: float) -> None:
        if u2 < HAIR:
            return
        turn = u1 * v2 - u2 * v1
        low, high = sorted((v1 / u1 if u1 > HAIR else -math.copysign(2 + abs(v2 / u2), turn), v2 / u2))
        if abs(turn) > HAIR:
            self._cover(low - HAIR, high + HAIR, ((v2 - v1) / turn, (u1 - u2) / turn))
        elif u1 > HAIR:  # seen edge on
            self._cover(low - HAIR, high + HAIR, (1 / u1, 0))

    def _cover(self, low: float, high: float, face: Face) -> None:
        slopes, faces = self.slopes, self.faces
        first, last = max(0, bisect_right(slopes, low) - 1), min(len(faces), bisect_left(slopes, high))
        pieces: list[tuple[float, Face]] = []
        for n in range(first, last):
            old, start, end = faces[n], max(slopes[n], low), min(slopes[n + 1], high)
            a, b = face[0] - old[0], face[1] - old[1]
            leads = a + b * start > HAIR, a + b * end > HAIR
            if not any(leads):
                pieces.append((slopes[n], old))
                continue
            if not all(leads):
                meeting = max(start, min(end, -a / b))
                start, end = (start, meeting) if leads[0] else (meeting, end)
            if start > slopes[n]:
                pieces.append((slopes[n], old))
            if not pieces or pieces[-1][1] is not face:
                pieces.append((start, face))
            if end < slopes[n + 1]:
                pieces.append((end, old))
        if pieces:
            slopes[first:last], faces[first:last] = [s for s, _ in pieces], [f for _, f in pieces]

    def shows(self, u: float, v: float) -> bool:
        a, b = self.faces[max(0, min(len(self.faces), bisect_right(self.slopes, v / u)) - 1)]
        return a * u + b * v < 1 - HAIR


class _Quarter:
    def __init__(self, eye: Point, axis: int, way: int) -> None:
        self.axis, self.way, self.ahead, self.aside = axis, way, eye[axis], eye[1 - axis]
        self.walls: list[Segment] = []

    def _row(self, level: int, low: float, high: float) -> Iterator[Square]:
        sideways, levels = range(int(low), int(high) + 1), repeat(level)
        return zip(sideways, levels, strict=False) if self.axis else zip(levels, sideways, strict=False)

    def sweep(self, barriers: Barriers, rows: int, size: Square, walled: set[Square]) -> Iterator[Square]:
        """The squares whose centres are seen. Those with a wall in them that it comes to go into `walled`."""
        axis, other, way, ahead, aside = self.axis, 1 - self.axis, self.way, self.ahead, self.aside
        lit, met_already, unfinished = [_WHOLE_QUARTER], set[Segment](), list[Segment]()
        first, widest, any_line = math.floor(ahead), size[other] - 1, barriers.standing.index
        for level in range(
            first, first + way * (1 + min(rows, first if way < 0 else size[axis] - 1 - first)), way
        ):
            depth = way * (level + 0.5 - ahead)
            for low, high in lit if any_line else ():
                start, end = aside + low * depth - abs(low) / 2, aside + high * depth + abs(high) / 2
                for square in filter(any_line.__getitem__, self._row(level, max(0, start), min(widest, end))):
                    walled.add(square)
                    for wall in barriers.opaque[square]:
                        if wall not in met_already:
                            met_already.add(wall)
                            u1, u2 = way * (wall[axis] - ahead), way * (wall[axis + 2] - ahead)
                            v1, v2 = wall[other] - aside, wall[other + 2] - aside
                            self.walls.append((u1, v1, u2, v2) if u1 <= u2 else (u2, v2, u1, v1))
                            unfinished.append(self.walls[-1])
            if level == first:
                continue
            for wall in unfinished:
                lit = _shaded(lit, *wall, depth)
            unfinished = [wall for wall in unfinished if wall[2] > depth]
            if not lit:
                return
            for low, high in lit:
                start, end = math.ceil(aside + low * depth - 0.5), math.floor(aside + high * depth - 0.5)
                yield from self._row(level, max(0, start), min(widest, end))

    @cached_property
    def nearest(self) -> _Nearest:
        found = _Nearest([-1, 1], [(0, 0)])
        for wall in self.walls:
            found.add(*wall)
        return found

    def shows(self, point: Point) -> bool | None:
        """None for a point of another quarter."""
        u, v = self.way * (point[self.axis] - self.ahead), point[1 - self.axis] - self.aside
        return self.nearest.shows(u, v) if u > 0 and abs(v) <= u else None

    def outline(self, radius: float) -> Iterator[Point]:
        nearest = _Nearest(list(self.nearest.slopes), list(self.nearest.faces))
        rim = [(u := radius / math.hypot(1, slope), u * slope) for slope in _HORIZON]
        for ends in pairwise(rim):
            nearest.add(*min(ends), *max(ends))
        for (a, b), slopes in zip(nearest.faces, pairwise(nearest.slopes), strict=True):
            for slope in slopes if slopes[1] - slopes[0] > 1e-6 else ():
                u = 1 / (a + b * slope)
                ahead, aside = round(self.ahead + self.way * u, 3), round(self.aside + u * slope, 3)
                yield (aside, ahead) if self.axis else (ahead, aside)


class View:
    """`squares` are those within that many of the eye's whose standing points are seen."""

    def __init__(self, barriers: Barriers, eye: Square, metres: int, size: Square) -> None:
        standing, walled = barriers.standing, set[Square]()
        self.eye, self.radius, self._size, self._standing = standing.at(eye), metres + 0.5, size, standing
        self._quarters = [_Quarter(self.eye, *heading) for heading in ((0, 1), (1, 1), (0, -1), (1, -1))]
        seen = set(chain(*(quarter.sweep(barriers, metres, size, walled) for quarter in self._quarters)))
        for square in filter(standing.__getitem__, walled):
            point = standing.at(square)
            (seen.add if any(quarter.shows(point) for quarter in self._quarters) else seen.discard)(square)
        if standing[eye] or walled:
            seen = {(x, y) for x, y in seen if abs(x - eye[0]) <= metres >= abs(y - eye[1])}
        self.squares = frozenset((eye, *seen))

    def within_horizon(self, square: Square) -> bool:
        """Whether it is seen under fog, where sight ends in a circle."""
        return square in self.squares and math.dist(self._standing.at(square), self.eye) <= self.radius

    @cached_property
    def outline(self) -> tuple[Point, ...]:
        """The polygon of the ground in sight."""
        parts = (list(quarter.outline(self.radius)) for quarter in self._quarters)
        points = chain(*(part[::turn] for part, turn in zip(parts, (1, -1, -1, 1), strict=True)))
        return tuple(point for point, _ in groupby(points))

    @cached_property
    def cells(self) -> Cells:
        return Cells.inside(self.outline, self._size)
