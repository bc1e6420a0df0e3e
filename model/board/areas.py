"""Zones: the squares that a shape covers, and those left on a map as fire, smoke or difficult ground."""

import math
from enum import auto

from pydantic import Field

from model.board.geometry import Square
from model.board.grid import Grid, line
from model.core.conditions import MOST_ROUNDS, Condition, Harm
from model.core.frozen import Frozen
from model.core.messages import GameTerm, InvalidCommand, say
from model.core.state import Entity, State
from model.core.texts import Title

LONGEST_AREA = 50  # metres
HALF_CONE = math.radians(30)


class Shape(GameTerm, prefix="shape"):
    CIRCLE = auto()
    CONE = auto()
    LINE = auto()
    RECTANGLE = auto()


class Outline(Frozen):
    """As dragged, from the square where it starts."""

    shape: Shape
    start: Square
    end: Square

    @property
    def metres(self) -> float:
        """A circle's radius, or else the length, to the far edge of the last square."""
        return math.dist(self.start, self.end) + (1 if self.shape is Shape.LINE else 0.5)

    def _covers(self, square: Square) -> bool:
        if self.shape is Shape.RECTANGLE:
            return all(
                min(a, b) <= c <= max(a, b) for a, b, c in zip(self.start, self.end, square, strict=True)
            )
        if math.dist(self.start, square) > self.metres:
            return False
        if self.shape is Shape.CIRCLE:
            return True
        aim, at = (math.atan2(y - self.start[1], x - self.start[0]) for x, y in (self.end, square))
        return square != self.start and abs(math.remainder(at - aim, math.tau)) <= HALF_CONE

    def squares(self, grid: Grid) -> frozenset[Square]:
        """Walls and closed doors stop it."""
        reach = math.ceil(self.metres)
        if reach > LONGEST_AREA + 1:
            raise InvalidCommand(say("error.area_too_large", most=LONGEST_AREA))
        if not grid.board.contains(self.start):
            raise InvalidCommand(say("error.off_board"))
        seen = grid.seen_from(self.start, reach)
        if self.shape is Shape.LINE:
            return seen.intersection((self.start, *line(self.start, self.end)))
        return frozenset(filter(self._covers, seen))


class Hazard(GameTerm, prefix="hazard"):
    FIRE = auto()
    SMOKE = auto()
    DIFFICULT = auto()


class LastingArea(Entity):
    """Whoever stands in it has its `condition`. With no `rounds`, it stays until it is removed."""

    kind = "area"
    map: int
    squares: frozenset[Square]
    hazard: Hazard
    rounds: int | None = Field(default=None, ge=1, le=MOST_ROUNDS)
    condition: Condition | None = None


def areas_on(state: State, map: int) -> list[LastingArea]:
    return [area for area in state.all(LastingArea) if area.map == map]


class AreaEffect(Entity):
    """The campaign keeps the last, to offer it again."""

    kind = "area_effect"
    name: Title | None = None
    harm: Harm | None = None
    condition: Condition | None = None
    hazard: Hazard | None = None
    rounds: int | None = Field(default=None, ge=1, le=MOST_ROUNDS)
