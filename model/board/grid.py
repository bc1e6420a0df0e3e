"""Distances, steps and straight lines on a board."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from model.board.barriers import Barriers, Fixture, Fixtures, barriers_of
from model.board.board import Board, board_of
from model.board.decor import Decor, Floor, Prop, PropRole, flooded, taken_by
from model.board.facing import DIRECTIONS
from model.board.geometry import Point, Segment, outline
from model.board.geometry import Square as Square
from model.board.lines import NO_LINES, Index, Lines, meets_any, met
from model.board.parts import LARGEST_BOARD as LARGEST_BOARD
from model.board.parts import parts_on
from model.board.sight import View
from model.board.walls import Walls, walls_on
from model.core.memo import by_identity
from model.core.options import Options
from model.core.state import State

# A blocked square, or a wall.
Obstacle = Square | Segment
FARTHEST_DRAWN = 40
KEPT_VIEWS = 64
KEPT_LINES = 20_000


def footprint(square: Square, size: int) -> list[Square]:
    return [(square[0] + dx, square[1] + dy) for dx in range(size) for dy in range(size)]


def closest(here: Square, size: int, there: Square, other_size: int) -> tuple[Square, Square]:
    """The squares of two tokens that are nearest each other. Reach and sight are measured between them."""
    if size == other_size == 1:
        return here, there
    x, y = (max(here[axis], min(here[axis] + size - 1, there[axis])) for axis in (0, 1))
    i, j = (max(there[axis], min(there[axis] + other_size - 1, near)) for axis, near in enumerate((x, y)))
    return (x, y), (i, j)


def line(start: Square, end: Square, steps: int | None = None) -> list[Square]:
    """The squares walked from `start`, left out, straight to `end`; or that many steps along the way."""
    dx, dy = end[0] - start[0], end[1] - start[1]
    span = max(abs(dx), abs(dy))
    if not span:
        return []
    return [
        (start[0] + (2 * dx * n + span) // (2 * span), start[1] + (2 * dy * n + span) // (2 * span))
        for n in range(1, (span if steps is None else steps) + 1)
    ]


@dataclass(frozen=True, eq=False)
class Grid:
    """One for each state of the terrain, so what it works out is kept from one command to the next.

    Its `board` counts the squares that props block, or that they or water make difficult.
    """

    board: Board
    alternate_diagonals: bool = False
    barriers: Barriers = field(default_factory=Barriers)
    # About the mover: not slowed by difficult ground; large; charging or pushed, so unable to climb.
    sure_footed: bool = False
    size: int = 1
    climbs: bool = True
    # Difficult ground that is no part of the map, such as bodies, and the same grid without it.
    clutter: frozenset[Square] = frozenset()
    uncluttered: "Grid | None" = None
    _exits: dict[Square, dict[Square, int]] = field(default_factory=dict, init=False)
    _views: dict[tuple[Square, int], View] = field(default_factory=dict, init=False)
    _lines: dict[tuple[Square, Square, bool], bool] = field(default_factory=dict, init=False)
    _variants: dict[tuple[bool, int, bool], "Grid"] = field(default_factory=dict, init=False)
    _cluttered: dict[frozenset[Square], "Grid"] = field(default_factory=dict, init=False)

    @staticmethod
    def of(state: State, map: int | None = None) -> "Grid":
        board = board_of(state, map)
        walls = walls_on(state, board.id).lines if state.first(Walls) else NO_LINES
        props = parts_on(state, Prop, board.id) if state.first(Prop) else ()
        floors = parts_on(state, Floor, board.id) if state.first(Floor) else ()
        diagonals = state.get(Options).alternate_diagonals
        return _grid(board, diagonals, walls, state.find(Fixtures, board.id), floors, props)

    @staticmethod
    def furnished(
        board: Board, alternate: bool, walls: Lines, fixtures: Sequence[Fixture], decor: Decor
    ) -> "Grid":
        props = decor.props
        blocked, difficult = (
            taken_by(props, PropRole.OBSTACLE),
            taken_by(props, PropRole.DIFFICULT) | flooded(decor.floors),
        )
        if blocked or difficult:
            board = board.but(blocked=board.blocked | blocked, difficult=board.difficult | difficult)
        low = (side for prop in props if prop.role is PropRole.LOW_COVER for side in outline(prop.box))
        return _shared(board, alternate, barriers_of(walls, tuple(fixtures), tuple(low)))

    def opened(self, opens: Callable[[Fixture], bool]) -> "Grid":
        return _shared(self.board, self.alternate_diagonals, self.barriers.opened(opens))

    def point(self, square: Square) -> Point:
        """Where someone stands in it."""
        return self.barriers.standing.at(square)

    def _variant(self, sure_footed: bool, size: int, climbs: bool) -> "Grid":
        key = (sure_footed, size, climbs)
        if key == (self.sure_footed, self.size, self.climbs):
            return self
        if self.uncluttered:
            return self.uncluttered._variant(*key).cluttered(self.clutter)
        if key not in self._variants:
            self._variants[key] = replace(self, sure_footed=sure_footed, size=size, climbs=climbs)
        return self._variants[key]

    def cluttered(self, squares: frozenset[Square]) -> "Grid":
        if not squares or self.sure_footed:
            return self
        if squares not in self._cluttered:
            if len(self._cluttered) > KEPT_VIEWS:
                self._cluttered.clear()
            self._cluttered[squares] = replace(self, clutter=squares, uncluttered=self)
        return self._cluttered[squares]

    def unhindered(self) -> "Grid":
        return self._variant(True, self.size, self.climbs)

    def sized(self, size: int) -> "Grid":
        return self._variant(self.sure_footed, size, self.climbs)

    def headlong(self) -> "Grid":
        return self._variant(self.sure_footed, self.size, False)

    def half_metres(self, a: Square, b: Square) -> int:
        """Counting diagonals as 1.5 m and rounding the whole path down is the 1-2-1 rule."""
        dx, dy = abs(a[0] - b[0]), abs(a[1] - b[1])
        return 2 * max(dx, dy) + (min(dx, dy) if self.alternate_diagonals else 0)

    def distance(self, a: Square, b: Square) -> int:
        if self.alternate_diagonals:
            return self.half_metres(a, b) // 2
        dx, dy = abs(a[0] - b[0]), abs(a[1] - b[1])
        return dx if dx > dy else dy

    def length(self, squares: Sequence[Square]) -> int:
        """Metres along a path or through waypoints, from its first square."""
        return sum(self.half_metres(a, b) for a, b in pairwise(squares)) // 2

    def half_cost(self, a: Square, b: Square) -> int:
        """What one step takes out of a mover's allowance, in half metres."""
        slowed = (b in self.board.difficult or b in self.clutter) and not self.sure_footed
        return self.half_metres(a, b) * (2 if slowed or self.barriers.slowing.bar(a, b) else 1)

    def cost(self, path: Sequence[Square]) -> int:
        """The metres of movement that a path takes, from its first square."""
        return sum(map(self.half_cost, path, path[1:])) // 2

    def around(self, centre: Square, metres: int) -> list[Square]:
        """The squares within that distance, up to `FARTHEST_DRAWN` metres."""
        span = range(-min(metres, FARTHEST_DRAWN), min(metres, FARTHEST_DRAWN) + 1)
        squares = ((centre[0] + dx, centre[1] + dy) for dx in span for dy in span)
        return [
            square
            for square in squares
            if self.board.contains(square) and self.distance(centre, square) <= metres
        ]

    def _steps(self, square: Square) -> dict[Square, int]:
        """For a mover of one square. A step never cuts the corner of a wall or of a blocked square."""
        (x, y), board, barriers, found = square, self.board, self.barriers, {}
        blocked, width, height = board.blocked, board.width, board.height
        plain = not (board.difficult or barriers.low or self.alternate_diagonals)
        for dx, dy in barriers.steps.ways_from(square) if barriers.solid else DIRECTIONS:
            i, j = step = (x + dx, y + dy)
            if not (0 <= i < width and 0 <= j < height):
                continue
            if blocked and (step in blocked or (dx and dy and ((x, j) in blocked or (i, y) in blocked))):
                continue
            if self.climbs or not self.barriers.slowing.bar(square, step):
                found[step] = 2 if plain else self.half_cost(square, step)
        return found

    def fits(self, square: Square) -> bool:
        """Whether the mover can stand there: a large one needs no wall between its squares."""
        if self.size == 1:
            return self.board.is_open(square)
        under, straight = footprint(square, self.size), self.barriers.steps.goes_straight
        pairs = ((a, b) for a in under for b in under if (b[0] - a[0], b[1] - a[1]) in ((1, 0), (0, 1)))
        small = self.sized(1)
        return self.board.is_open(square) and all(small.can_step(a, b) and straight(a, b) for a, b in pairs)

    def exits(self, square: Square) -> dict[Square, int]:
        """Each step that can be taken from there, with its cost in half metres."""
        if (found := self._exits.get(square)) is None:
            found = self._exits[square] = self._find_exits(square)
        return found

    def _find_exits(self, square: Square) -> dict[Square, int]:
        if self.uncluttered:
            plain = self.uncluttered.exits(square)
            return plain if self.clutter.isdisjoint(plain) else {s: self.half_cost(square, s) for s in plain}
        found = self._steps(square)
        if self.size == 1:
            return found
        for x, y in footprint(square, self.size)[1:]:
            dx, dy, along = x - square[0], y - square[1], self._steps((x, y))
            found = {(i, j): cost for (i, j), cost in found.items() if (i + dx, j + dy) in along}
        return {s: cost for s, cost in found.items() if self.fits(s)}

    def can_step(self, a: Square, b: Square) -> bool:
        return b in self.exits(a)

    def view_from(self, eye: Square, metres: int) -> View:
        """Only walls and closed doors hide anything."""
        if (eye, metres) not in self._views:
            if len(self._views) > KEPT_VIEWS:
                self._views.clear()
            self._views[eye, metres] = View(self.barriers, eye, metres, self.board.size)
        return self._views[eye, metres]

    def seen_from(self, eye: Square, metres: int) -> frozenset[Square]:
        return self.view_from(eye, metres).squares

    def carried_to(self, origin: Square, metres: int, shot: bool) -> list[Square]:
        """The squares that a blow or a shot from there can reach, as far as is worth drawing."""
        seen = self.seen_from(origin, min(metres, FARTHEST_DRAWN))
        squares = [square for square in seen if self.distance(origin, square) <= metres]
        if not shot:
            return [square for square in squares if self.is_clear(origin, square)]
        if seen.isdisjoint(self.board.blocked):
            return squares
        return [square for square in squares if not self._screening(origin, square)]

    def _screening(self, a: Square, b: Square) -> list[Square]:
        """The blocked squares that hide the target. One right beside either end can be seen over."""
        return [o for o in self.blocked_between(a, b) if min(self.distance(o, a), self.distance(o, b)) > 1]

    def _between(self, a: Square, b: Square, shot: bool) -> tuple[list[Square], Index, Segment]:
        """The squares that stop the line, the walls that would, and the line."""
        squares = self._screening(a, b) if shot else self.blocked_between(a, b)
        walls = self.barriers.opaque if shot else self.barriers.solid
        return squares, walls, (*self.point(a), *self.point(b))

    def is_clear(self, a: Square, b: Square, shot: bool = False) -> bool:
        """For a blow, or else for sight and shots."""
        if (found := self._lines.get((a, b, shot))) is None:
            if len(self._lines) > KEPT_LINES:
                self._lines.clear()
            squares, walls, ray = self._between(a, b, shot)
            found = self._lines[a, b, shot] = not squares and not meets_any(walls, ray)
        return found

    def obstacles(self, a: Square, b: Square, shot: bool = False) -> list[Obstacle]:
        """All that keeps the line from being clear."""
        squares, walls, ray = self._between(a, b, shot)
        return [*squares, *(wall for _, wall in met(walls, ray))]

    def blocked_between(self, a: Square, b: Square) -> list[Square]:
        """The blocked squares that the line between two centres goes through, from `a` on.

        Grazing a corner does not count, unless the line squeezes between two blocked squares.
        """
        if not self.board.blocked:
            return []
        dx, dy = abs(b[0] - a[0]), abs(b[1] - a[1])
        step_x, step_y = (1 if b[0] > a[0] else -1), (1 if b[1] > a[1] else -1)
        (x, y), found, blocked = a, [], self.board.blocked
        while (x, y) != b:
            lead = (1 + 2 * abs(x - a[0])) * dy - (1 + 2 * abs(y - a[1])) * dx
            if lead == 0 and (x + step_x, y) in blocked and (x, y + step_y) in blocked:
                found.append((x + step_x, y))
            x, y = x + (step_x if lead <= 0 else 0), y + (step_y if lead >= 0 else 0)
            if (x, y) != b and (x, y) in blocked:
                found.append((x, y))
        return found


@by_identity(16)
def _shared(board: Board, alternate: bool, barriers: Barriers) -> Grid:
    return Grid(board, alternate, barriers)


@by_identity(4)
def _grid(
    board: Board,
    alternate: bool,
    walls: Lines,
    fixtures: Fixtures | None,
    floors: tuple[Floor, ...],
    props: tuple[Prop, ...],
) -> Grid:
    return Grid.furnished(board, alternate, walls, fixtures.all if fixtures else (), Decor(floors, props))
