"""Where someone stands in a square: its centre, unless a wall is near. The square belongs to that side.

A passage narrower than a square may hold no centre, so the squares along its middle are given to it.
The inside of a pillar, or of a wall drawn as two faces, is no place to stand.
"""

import math
from collections.abc import Iterator
from functools import partial
from itertools import pairwise, product

from model.board.facing import neighbours
from model.board.geometry import (
    Point,
    Segment,
    Square,
    centre,
    ends,
    follows_the_grid,
    foot,
    gap,
    length,
    middle,
    square_of,
)
from model.board.lines import DENSEST, Index, Lines

# In metres: the room that is wanted around a standing point, and the least that will do.
COMFORT, TIGHT = 0.3, 0.15
# The widths of a passage that needs help. The first allows for rounding in a file.
NARROWEST, WIDEST = 0.58, 1.5
# How far from its centre a square's point may lie, and the least of a square that a passage can claim.
FARTHEST, LEAST_SHARE = 0.46, 0.06
# A closed outline thinner than this on average, and of no more sides, is solid.
THICKEST_SOLID, MOST_SIDES = 1.1, 120

_SHIFTS = sorted(
    product((0, -0.15, 0.15, -0.32, 0.32, -0.45, 0.45), repeat=2), key=lambda shift: math.hypot(*shift)
)

Span = tuple[float, float]


def _room(point: Point, walls: tuple[Segment, ...]) -> float:
    return min([gap(point, wall) for wall in walls])


def _face(one: Segment, other: Segment) -> bool:
    """Whether they are the two sides of a passage, within about 50°, rather than a corner."""
    turn = (one[2] - one[0]) * (other[3] - other[1]) - (one[3] - one[1]) * (other[2] - other[0])
    return abs(turn) < 0.8 * length(one) * length(other)


def _share(span: Span, start: int) -> float:
    return min(span[1], start + 1) - max(span[0], start)


def _passage_of(spans: list[Span], start: int) -> Span | None:
    """Of those whose middle lies in the square that starts there, the one that fills most of it."""
    own = (span for span in spans if start <= sum(span) / 2 < start + 1)
    return max(own, key=lambda span: _share(span, start) / (span[1] - span[0]), default=None)


class StandingPoints(dict[Square, Point | None]):
    """None for a centre. Doors count as shut, so that closing one moves nobody."""

    def __init__(self, walls: Lines, fittings: Lines) -> None:
        self.index, self._walls = Index(walls, fittings), walls
        self._solids: dict[Segment, list[Segment]] = {}

    def at(self, square: Square) -> Point:
        return self[square] or (square[0] + 0.5, square[1] + 0.5)

    def is_askew(self, square: Square) -> bool:
        walls = self.index[square]
        return bool(walls) and not all(map(follows_the_grid, walls))

    def __missing__(self, square: Square) -> Point | None:
        walls, found = self.index[square], None
        if (
            self.is_askew(square)
            and len(walls) <= 4 * DENSEST
            and _room(centre(square), walls) < 0.5 - LEAST_SHARE
        ):
            narrow = list(self._in_passages(square))
            found = next((point for point in narrow if _room(point, walls) >= COMFORT - 0.05), None)
            found = found or min(self._at_bends(square), key=partial(math.dist, centre(square)), default=None)
            found = (
                found
                or max(narrow, key=partial(_room, walls=walls), default=None)
                or self._roomy(square, walls)
            )
        self[square] = found = None if found == centre(square) else found
        return found

    def _roomy(self, square: Square, walls: tuple[Segment, ...]) -> Point:
        (x, y), best, most = centre(square), centre(square), -1.0
        for dx, dy in _SHIFTS:
            if (room := _room(point := (x + dx, y + dy), walls)) > most + 1e-6:
                room = min(room, TIGHT - 0.01) if self._is_in_solid(point, walls) else room
                if room >= COMFORT:
                    return point
                if room > most + 1e-6:
                    best, most = point, room
        return best

    def _in_passages(self, square: Square) -> Iterator[Point]:
        for axis in (0, 1):
            start, level = square[axis], square[1 - axis] + 0.5

            def point(along: float, axis: int = axis, level: float = level) -> Point:
                return (level, along) if axis else (along, level)

            row = ((square[0], at) if axis else (at, square[1]) for at in range(start - 2, start + 3))
            walls, other = {wall for near in row for wall in self.index[near]}, 1 - axis
            crossed = sorted(
                (w[axis] + (level - w[other]) * (w[axis + 2] - w[axis]) / (w[other + 2] - w[other]), w)
                for w in walls
                if (w[other] - level) * (w[other + 2] - level) <= 0 and w[other] != w[other + 2]
            )
            if len(crossed) < 2:
                continue
            spans = [
                (low, high)
                for (low, one), (high, facing) in pairwise(crossed)
                if NARROWEST <= high - low < WIDEST
                and _face(one, facing)
                and self._is_a_passage(point((low + high) / 2))
            ]
            # Of two passages in one square, one has to make do with the next.
            ousted = (span for span in spans if span != _passage_of(spans, math.floor(sum(span) / 2)))
            span = _passage_of(spans, start) or next(
                (s for s in ousted if _share(s, start) >= LEAST_SHARE), None
            )
            if span:
                half, play = sum(span) / 2, max(0, (span[1] - span[0]) / 2 - FARTHEST)
                for place in (max(half - play, min(half + play, start + 0.5)), half):
                    yield point(round(max(start + 0.5 - FARTHEST, min(start + 0.5 + FARTHEST, place)), 4))

    def _at_bends(self, square: Square) -> list[Point]:
        """Halfway between a corner and the wall that faces it."""
        (x, y), found = centre(square), []
        tips = {
            tip
            for wall in self.index[square]
            for tip in ends(wall)
            if max(abs(tip[0] - x), abs(tip[1] - y)) < 1
        }
        walls = {wall for near in (square, *neighbours(square)) for wall in self.index[near]} if tips else ()
        for tip, wall in product(tips, walls) if 1 < len(walls) <= DENSEST else ():
            across = (*tip, *foot(tip, wall))
            if (
                not NARROWEST <= (width := length(across)) < 1.1
                or square_of(point := middle(across)) != square
            ):
                continue
            if _room(point, self.index[square]) > width / 2 - 0.02 and self._is_a_passage(point):
                found.append((round(point[0], 4), round(point[1], 4)))
        return sorted(found)

    def _is_a_passage(self, point: Point) -> bool:
        walls = self.index[square_of(point)]
        return not walls or (
            _room(point, walls) >= NARROWEST / 2 - 0.05 and not self._is_in_solid(point, walls)
        )

    def _is_in_solid(self, point: Point, walls: tuple[Segment, ...]) -> bool:
        x, y = point
        return any(
            sum(
                (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1) for x1, y1, x2, y2 in sides
            )
            % 2
            for sides in map(self._solid_of, walls)
        )

    def _solid_of(self, wall: Segment) -> list[Segment]:
        """The sides of the solid that this wall bounds, if it does."""
        if wall not in self._solids:
            sides, corners = [wall], list(ends(wall))
            while corners[-1] != corners[0] and len(sides) < MOST_SIDES:
                tip = corners[-1]
                onward = [w for w in self._walls.near(square_of(tip)) if tip in ends(w) and w != sides[-1]]
                if len(onward) != 1:
                    break
                sides += onward
                corners.append(onward[0][2:] if onward[0][:2] == tip else onward[0][:2])
            area = abs(sum(a[0] * b[1] - a[1] * b[0] for a, b in pairwise(corners)))
            closed = corners[-1] == corners[0] and wall in self._walls.near(square_of(corners[0]))
            solid = closed and area < THICKEST_SOLID * sum(map(length, sides))
            self._solids |= dict.fromkeys(sides, sides) if solid else {wall: []}
        return self._solids[wall]
