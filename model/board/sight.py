"""Every square whose centre can be seen from the centre of another.

Each quarter of the view is swept outward, a row at a time, keeping the ranges of slope not yet shaded.
Only the squares in those ranges are looked at, so the work follows what is seen and not the size of the map.
"""

import math
from collections.abc import Iterator
from itertools import chain, repeat

from model.board.barriers import Index
from model.board.geometry import HAIR, Segment, Square

Slopes = tuple[float, float]
_WHOLE_QUARTER = (-1 - 1e-6, 1 + 1e-6)


def _shaded(lit: list[Slopes], u1: float, v1: float, u2: float, v2: float, depth: int) -> list[Slopes]:
    """Takes out what a wall hides, as far as `depth`. `u` is ahead, with u1 ≤ u2, and `v` sideways."""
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


def _quarter(index: Index, eye: Square, axis: int, way: int, depth: int, size: Square) -> Iterator[Square]:
    other = 1 - axis
    ahead, aside = eye[axis] + 0.5, eye[other] + 0.5
    first, last = -eye[other], size[other] - 1 - eye[other]
    lit, met_already = [_WHOLE_QUARTER], set[Segment]()
    unfinished: list[Segment] = []

    def row(step: int, start: int, end: int) -> Iterator[Square]:
        sideways = range(eye[other] + start, eye[other] + end + 1)
        level = repeat(eye[axis] + way * step)
        return zip(sideways, level, strict=False) if axis else zip(level, sideways, strict=False)

    for step in range(min(depth, eye[axis] if way < 0 else size[axis] - 1 - eye[axis]) + 1):
        for low, high in lit:
            start, end = low * step - abs(low) / 2, high * step + abs(high) / 2
            for walls in filter(
                None, map(index.get, row(step, math.floor(start + 0.5), math.ceil(end - 0.5)))
            ):
                for wall in walls:
                    if wall not in met_already:
                        met_already.add(wall)
                        u1, u2 = way * (wall[axis] - ahead), way * (wall[axis + 2] - ahead)
                        v1, v2 = wall[other] - aside, wall[other + 2] - aside
                        unfinished.append((u1, v1, u2, v2) if u1 <= u2 else (u2, v2, u1, v1))
        if not step:
            continue
        for wall in unfinished:
            lit = _shaded(lit, *wall, step)
        unfinished = [wall for wall in unfinished if wall[2] > step]
        if not lit:
            return
        for low, high in lit:
            yield from row(step, max(first, math.ceil(low * step)), min(last, math.floor(high * step)))


def field_of_view(opaque: Index, eye: Square, metres: int, size: Square) -> frozenset[Square]:
    quarters = (_quarter(opaque, eye, axis, way, metres, size) for axis in (0, 1) for way in (1, -1))
    return frozenset(chain((eye,), *quarters))
