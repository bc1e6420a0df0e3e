"""Makes sense of the portals of a map file: which are one, which are windows, and which walls they cut."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import count

from model.board.barriers import Barriers, Fitting, Fixture
from model.board.board import Board
from model.board.facing import neighbours
from model.board.geometry import (
    Point,
    Segment,
    Square,
    ends,
    gap,
    length,
    middle,
    opened,
    square_of,
    squares_touched,
)
from model.board.grid import Grid
from model.board.lines import DENSEST, NO_LINES, meets_any

# In cells: how far apart two things that lie on each other may be, and the least overlap that is no slip.
ASIDE, LEAST_CUT = 0.14, 0.25
# In squares. Anything larger is the open air.
LARGEST_ROOM = 3000


def _lies_on(short: Segment, long: Segment) -> bool:
    return (
        sum(map(length, opened(short, long, 1.5 * ASIDE))) < length(short) / 2
        and gap(middle(short), long) < 2 * ASIDE
    )


def unstacked(portals: Sequence[Fixture]) -> list[Fixture]:
    """Of those that lie on each other, a closed one is kept rather than its frame, and else the longest."""
    kept, by_square = list[Fixture](), defaultdict[Square, list[Segment]](list)
    for portal in sorted(portals, key=lambda portal: (portal.open, -length(portal.bounds))):
        squares = list(squares_touched(portal.bounds, 2 * ASIDE))
        near = {other for square in squares for other in by_square[square][:DENSEST]}
        if not any(_lies_on(*sorted((portal.bounds, other), key=length)) for other in near):
            kept.append(portal)
            for square in squares:
                by_square[square].append(portal.bounds)
    chosen = set(kept)
    return [portal for portal in dict.fromkeys(portals) if portal in chosen]


def cut_by(walls: Sequence[Segment], portals: Sequence[Fixture]) -> list[Segment]:
    openings, left = NO_LINES.changed(portal.bounds for portal in portals), list[Segment]()
    for wall in walls:
        pieces = [wall]
        near = (
            (o for square in squares_touched(wall) for o in openings.near(square)[:DENSEST])
            if portals
            else ()
        )
        for opening in sorted(set(near)):
            pieces = [piece for whole in pieces for piece in _without(whole, opening)]
        left += pieces
    return left


def _without(wall: Segment, opening: Segment) -> list[Segment]:
    if all(gap(end, opening) < ASIDE for end in ends(wall)) and length(wall) > 2 * ASIDE:
        return []
    pieces = opened(wall, opening, ASIDE)
    return (
        pieces if length(wall) - sum(map(length, pieces)) >= min(LEAST_CUT, length(opening) / 2) else [wall]
    )


class _Rooms:
    """What is left joined once every portal is shut. The open air is 0."""

    def __init__(self, grid: Grid) -> None:
        self._grid, self._numbers, self._next = grid, dict[Square, int](), count(1)

    def _of_square(self, start: Square) -> int:
        if start not in self._numbers:
            found, frontier, number = {start}, [start], next(self._next)
            for square in frontier:
                steps = self._grid.exits(square).keys() - found
                if len(found) > LARGEST_ROOM or self._numbers.get(square) == 0 or self._is_open_edge(square):
                    number = 0
                    break
                found |= steps
                frontier += steps
            self._numbers |= dict.fromkeys(found, number)
        return self._numbers[start]

    def _is_open_edge(self, square: Square) -> bool:
        grid, (x, y) = self._grid, square
        beyond = (s for s in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)) if not grid.board.contains(s))
        return any(not meets_any(grid.barriers.solid, (*grid.point(square), *grid.point(s))) for s in beyond)

    def _at(self, point: Point) -> int:
        grid, here = self._grid, square_of(point)
        near = filter(grid.board.contains, (here, *neighbours(here)))
        joined = (s for s in near if not meets_any(grid.barriers.solid, (*point, *grid.point(s))))
        return next(map(self._of_square, joined), 0)

    def beside(self, portal: Segment) -> tuple[int, int]:
        (x, y), scale = middle(portal), 0.2 / length(portal)
        dx, dy = (portal[1] - portal[3]) * scale, (portal[2] - portal[0]) * scale
        return self._at((x + dx, y + dy)), self._at((x - dx, y - dy))


def with_windows(walls: Sequence[Segment], portals: Sequence[Fixture], size: Square) -> list[Fixture]:
    """One that is not closed is a window, unless a room has no other way in: then it is an open door."""
    if not any(portal.open for portal in portals):
        return list(portals)
    barriers = Barriers(NO_LINES.changed(walls), [portal.but(open=False) for portal in portals])
    rooms = _Rooms(Grid(Board(width=size[0], height=size[1]), barriers=barriers))
    sides = {portal: rooms.beside(portal.bounds) for portal in portals}
    ways_in = Counter(room for pair in sides.values() for room in set(pair))
    with_a_door = {room for portal, pair in sides.items() if not portal.open for room in pair}

    def is_a_way_in(first: int, second: int) -> bool:
        doorless = [room for room in (first, second) if room and room not in with_a_door]
        return first != second and any(ways_in[room] == 1 or (first and second) for room in doorless)

    return [
        Fixture(fitting=Fitting.WINDOW, bounds=p.bounds) if p.open and not is_a_way_in(*sides[p]) else p
        for p in portals
    ]
