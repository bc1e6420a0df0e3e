"""Segments in metres, from the board's top left corner. Touching counts as crossing, so joints never leak."""

import math
from collections.abc import Iterator
from itertools import pairwise

Square = tuple[int, int]
Point = tuple[float, float]
Segment = tuple[float, float, float, float]
Extent = tuple[int, int, int, int]  # left, top, right, bottom
HAIR = 1e-9


def centre(square: Square) -> Point:
    return square[0] + 0.5, square[1] + 0.5


def length(segment: Segment) -> float:
    return math.hypot(segment[2] - segment[0], segment[3] - segment[1])


def squares_touched(segment: Segment, margin: float = HAIR) -> Iterator[Square]:
    x1, y1, x2, y2 = segment if segment[0] <= segment[2] else (*segment[2:], *segment[:2])
    slope = (y2 - y1) / (x2 - x1) if x2 - x1 > HAIR else None
    for x in range(math.floor(x1 - margin), math.floor(x2 + margin) + 1):
        top, bottom = y1, y2
        if slope is not None:
            top, bottom = y1 + slope * (max(x1, x - margin) - x1), y1 + slope * (min(x2, x + 1 + margin) - x1)
        for y in range(math.floor(min(top, bottom) - margin), math.floor(max(top, bottom) + margin) + 1):
            yield x, y


def crossing(ray: Segment, wall: Segment) -> float | None:
    """How far along the ray, from 0 to 1, it first meets the wall."""
    x, y, dx, dy = ray[0], ray[1], ray[2] - ray[0], ray[3] - ray[1]
    ax, ay, ex, ey = wall[0] - x, wall[1] - y, wall[2] - wall[0], wall[3] - wall[1]
    turn, aside = dx * ey - dy * ex, ax * dy - ay * dx
    if abs(turn) > HAIR:
        along = (ax * ey - ay * ex) / turn
        return along if -HAIR <= along <= 1 + HAIR and -HAIR <= aside / turn <= 1 + HAIR else None
    if abs(aside) > HAIR or not (span := dx * dx + dy * dy):
        return None
    near, far = sorted(((ax * dx + ay * dy) / span, ((ax + ex) * dx + (ay + ey) * dy) / span))
    return max(0, near) if near <= 1 + HAIR and far >= -HAIR else None


def foot(point: Point, segment: Segment) -> Point:
    """The point of the segment that is nearest."""
    x, y, x2, y2 = segment
    dx, dy = x2 - x, y2 - y
    along = ((point[0] - x) * dx + (point[1] - y) * dy) / (dx * dx + dy * dy or 1)
    return (x, y) if along <= 0 else (x2, y2) if along >= 1 else (x + along * dx, y + along * dy)


def gap(point: Point, segment: Segment) -> float:
    return math.dist(point, foot(point, segment))


def ends(segment: Segment) -> tuple[Point, Point]:
    return segment[:2], segment[2:]


def middle(segment: Segment) -> Point:
    return (segment[0] + segment[2]) / 2, (segment[1] + segment[3]) / 2


def square_of(point: Point) -> Square:
    return math.floor(point[0]), math.floor(point[1])


def follows_the_grid(segment: Segment) -> bool:
    x1, y1, x2, y2 = segment
    return (x1 == x2 or y1 == y2) and not (x1 % 1 or y1 % 1 or x2 % 1 or y2 % 1)


def outline(box: Segment) -> list[Segment]:
    left, top, right, bottom = box
    corners = ((left, top), (right, top), (right, bottom), (left, bottom), (left, top))
    return [(*start, *end) for start, end in pairwise(corners)]


def part(segment: Segment, start: float, end: float) -> Segment:
    x1, y1, x2, y2 = segment
    first = (x1, y1) if start <= 0 else (x1 + (x2 - x1) * start, y1 + (y2 - y1) * start)
    last = (x2, y2) if end >= 1 else (x1 + (x2 - x1) * end, y1 + (y2 - y1) * end)
    return (*first, *last)


def _inside(segment: Segment, box: Segment) -> tuple[float, float] | None:
    start, end = 0.0, 1.0
    for axis in (0, 1):
        origin, run = segment[axis], segment[axis + 2] - segment[axis]
        if run:
            enters, leaves = sorted(((box[axis] - origin) / run, (box[axis + 2] - origin) / run))
            start, end = max(start, enters), min(end, leaves)
        elif not box[axis] - HAIR <= origin <= box[axis + 2] + HAIR:
            return None
    return (start, end) if (end - start) * length(segment) > 1e-6 else None


def clipped(segment: Segment, width: float, height: float) -> Segment | None:
    """The part of a segment that lies on a board of that size, if it has any length."""
    span = _inside(segment, (0, 0, width, height))
    if span is None:
        return None
    x1, y1, x2, y2 = part(segment, *span)
    return (min(width, max(0, x1)), min(height, max(0, y1)), min(width, max(0, x2)), min(height, max(0, y2)))


def part_in(segment: Segment, box: Segment) -> Segment | None:
    span = _inside(segment, box)
    return span and part(segment, *span)


def _around(segment: Segment, span: tuple[float, float] | None) -> list[Segment]:
    if span is None:
        return [segment]
    ends = (part(segment, 0, span[0]), part(segment, span[1], 1))
    return [end for end in ends if length(end) > 1e-6]


def outside(segment: Segment, box: Segment) -> list[Segment]:
    """What is left of a segment once a box, given by two corners, is cut out."""
    return _around(segment, _inside(segment, box))


def opened(wall: Segment, opening: Segment, tolerance: float = 0.12) -> list[Segment]:
    """What is left of a wall once an opening drawn along it is cut out."""
    x, y, dx, dy, span = wall[0], wall[1], wall[2] - wall[0], wall[3] - wall[1], length(wall)
    ends = (opening[:2], opening[2:])
    if not span or any(abs((px - x) * dy - (py - y) * dx) / span > tolerance for px, py in ends):
        return [wall]
    start, end = sorted(((px - x) * dx + (py - y) * dy) / span**2 for px, py in ends)
    return _around(wall, (max(0, start), min(1, end)) if start < 1 and end > 0 else None)
