"""Segments filed by place. Changing a few costs little, however many there are."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import product

from model.board.geometry import (
    Segment,
    Square,
    crossing,
    ends,
    follows_the_grid,
    foot,
    part_in,
    square_of,
    squares_touched,
)
from model.board.parts import LARGEST_BOARD
from model.core.frozen import EMPTY

# In metres: the side of a block, and how near a square a segment must come to be filed under it.
BLOCK = 8
NEAR = 0.25
# In metres. Nothing gets through a narrower gap.
NARROWEST_GAP = 0.15
# Past this many in one square, gaps are not looked for: it would take the square of that.
DENSEST = 60


def _blocks_of(segment: Segment) -> Iterator[Square]:
    x1, y1, x2, y2 = segment
    return squares_touched((x1 / BLOCK, y1 / BLOCK, x2 / BLOCK, y2 / BLOCK), NEAR / BLOCK)


class _Block:
    def __init__(self, place: Square, segments: tuple[Segment, ...]) -> None:
        self.place, self.segments = place, segments

    @cached_property
    def by_square(self) -> dict[Square, tuple[Segment, ...]]:
        x, y = self.place[0] * BLOCK, self.place[1] * BLOCK
        found, box = defaultdict[Square, list[Segment]](list), (x - 1, y - 1, x + BLOCK + 1, y + BLOCK + 1)
        for segment in dict.fromkeys(self.segments):
            for square in squares_touched(part_in(segment, box) or segment, NEAR):
                found[square].append(segment)
        return {square: tuple(segments) for square, segments in found.items()}


class Lines:
    def __init__(self, blocks: Mapping[Square, _Block] = EMPTY) -> None:
        self._blocks = blocks

    def __bool__(self) -> bool:
        return bool(self._blocks)

    def changed(self, added: Iterable[Segment], removed: Iterable[Segment] = ()) -> "Lines":
        """A copy, which shares the blocks that they do not touch."""
        changes = defaultdict[Square, Counter[Segment]](Counter)
        for count, segments in ((1, added), (-1, removed)):
            for segment in segments:
                for place in _blocks_of(segment):
                    changes[place][segment] += count
        blocks = dict(self._blocks)
        for place, counts in changes.items():
            if any(counts.values()):
                counts.update(blocks.pop(place).segments if place in blocks else ())
                if kept := tuple(counts.elements()):
                    blocks[place] = _Block(place, kept)
        return Lines(blocks)

    def near(self, square: Square) -> tuple[Segment, ...]:
        block = self._blocks.get((square[0] // BLOCK, square[1] // BLOCK))
        return block.by_square.get(square, ()) if block else ()

    def blocks_in(self, box: Segment) -> list[tuple[Segment, ...]]:
        """The segments of each block that the box touches."""
        left, top, right, bottom = (math.floor(max(-1, min(LARGEST_BOARD, side)) / BLOCK) for side in box)
        blocks = map(self._blocks.get, product(range(left, right + 1), range(top, bottom + 1)))
        return [block.segments for block in blocks if block]

    def around(self, box: Segment) -> set[Segment]:
        """Those in the box, and some more."""
        return set[Segment]().union(*self.blocks_in(box))


NO_LINES = Lines()


class Index(dict[Square, tuple[Segment, ...]]):
    """The segments near each square, looked up when first needed. A `sealed` one also bridges their gaps."""

    def __init__(self, *sources: Lines, sealed: bool = False) -> None:
        self._sources, self._sealed = list(filter(None, sources)), sealed
        self._bridges: dict[tuple[float, float], list[Segment]] = {}

    def __bool__(self) -> bool:
        return bool(self._sources)

    def _drawn(self, square: Square) -> tuple[Segment, ...]:
        found: tuple[Segment, ...] = ()
        for lines in self._sources:
            found += lines.near(square)
        return found

    def _bridges_from(self, end: tuple[float, float]) -> list[Segment]:
        if end not in self._bridges:
            near = self._drawn(square_of(end))
            joined = {other for wall in near if end in ends(wall) for other in ends(wall)}
            feet = {foot(end, wall) for wall in near} - joined if len(near) <= DENSEST else ()
            self._bridges[end] = sorted(
                (*end, *at) for at in feet if 1e-9 < math.dist(end, at) < NARROWEST_GAP
            )
        return self._bridges[end]

    def __missing__(self, square: Square) -> tuple[Segment, ...]:
        found = self._drawn(square)
        if self._sealed and 1 < len(found) <= DENSEST and not all(map(follows_the_grid, found)):
            x, y, reach = square[0] + 0.5, square[1] + 0.5, 0.5 + NEAR
            tips = {
                end for wall in found for end in ends(wall) if max(abs(end[0] - x), abs(end[1] - y)) <= reach
            }
            found += tuple(bridge for end in sorted(tips) for bridge in self._bridges_from(end))
        self[square] = found
        return found


def meets_any(index: Index, ray: Segment) -> bool:
    near = (segment for square in squares_touched(ray) for segment in index[square])
    return bool(index) and any(crossing(ray, wall) is not None for wall in near)


def met(index: Index, ray: Segment) -> list[tuple[float, Segment]]:
    """The segments that the ray crosses, nearest first, each with how far along the ray it lies."""
    if not index:
        return []
    near = {segment for square in squares_touched(ray) for segment in index[square]}
    return sorted((along, wall) for wall in near if (along := crossing(ray, wall)) is not None)
