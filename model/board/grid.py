"""Squares, distances and straight lines."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal, Self

from pydantic import Field

from model.board.facing import DIRECTIONS
from model.campaign import Entity, State
from model.options import Options

Square = tuple[int, int]
SMALLEST_BOARD = 4
LARGEST_BOARD = 500
FARTHEST_DRAWN = 40


class Board(Entity):
    kind = "board"
    width: int = Field(default=24, ge=SMALLEST_BOARD, le=LARGEST_BOARD)
    height: int = Field(default=12, ge=SMALLEST_BOARD, le=LARGEST_BOARD)
    blocked: frozenset[Square] = frozenset()
    # Entering one of these costs double. No distance changes.
    difficult: frozenset[Square] = frozenset()
    scenery: Literal["plain", "ship", "street"] = "plain"
    # With the board hidden, distances are the GM's call.
    hidden: bool = False

    def contains(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def is_open(self, square: Square) -> bool:
        return self.contains(square) and square not in self.blocked


class Token(Entity):
    """Has the id of its character."""

    kind = "token"
    square: Square
    facing: int = Field(default=0, ge=0, lt=len(DIRECTIONS))


def neighbours(square: Square) -> list[Square]:
    return [(square[0] + dx, square[1] + dy) for dx, dy in DIRECTIONS]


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


@dataclass(frozen=True)
class Grid:
    board: Board
    alternate_diagonals: bool = False
    # For a mover whom difficult ground does not slow.
    sure_footed: bool = False

    @classmethod
    def of(cls, state: State) -> Self:
        return cls(state.get(Board), state.get(Options).alternate_diagonals)

    def half_metres(self, a: Square, b: Square) -> int:
        """Counting diagonals as 1.5 m and rounding the whole path down is the 1-2-1 rule."""
        dx, dy = abs(a[0] - b[0]), abs(a[1] - b[1])
        return 2 * max(dx, dy) + (min(dx, dy) if self.alternate_diagonals else 0)

    def distance(self, a: Square, b: Square) -> int:
        return self.half_metres(a, b) // 2

    def length(self, squares: Sequence[Square]) -> int:
        """Metres along a path or through waypoints, from its first square."""
        return sum(self.half_metres(a, b) for a, b in pairwise(squares)) // 2

    def half_cost(self, a: Square, b: Square) -> int:
        """What one step takes out of a mover's allowance, in half metres."""
        slowed = b in self.board.difficult and not self.sure_footed
        return self.half_metres(a, b) * (2 if slowed else 1)

    def cost(self, path: Sequence[Square]) -> int:
        """The metres of movement that a path takes, from its first square."""
        return sum(self.half_cost(a, b) for a, b in pairwise(path)) // 2

    def unhindered(self) -> Self:
        return replace(self, sure_footed=True)

    def around(self, centre: Square, metres: int) -> list[Square]:
        """The squares within that distance, as far as is worth drawing."""
        span = range(-min(metres, FARTHEST_DRAWN), min(metres, FARTHEST_DRAWN) + 1)
        squares = ((centre[0] + dx, centre[1] + dy) for dx in span for dy in span)
        return [
            square
            for square in squares
            if self.board.contains(square) and self.distance(centre, square) <= metres
        ]

    def can_step(self, a: Square, b: Square) -> bool:
        """One step, which never cuts the corner of a blocked square."""
        blocked = self.board.blocked
        adjacent = max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1
        corner = a[0] != b[0] and a[1] != b[1] and ((a[0], b[1]) in blocked or (b[0], a[1]) in blocked)
        return adjacent and not corner and self.board.is_open(b)

    def hiding(self, a: Square, b: Square) -> list[Square]:
        """One looks and shoots over what stands right beside either end."""
        return [o for o in self.obstacles(a, b) if min(self.distance(o, a), self.distance(o, b)) > 1]

    def obstacles(self, a: Square, b: Square) -> list[Square]:
        """The blocked squares that the line between two centres goes through, from `a` on.

        Grazing a corner does not count, unless the line squeezes between two blocked squares.
        """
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
