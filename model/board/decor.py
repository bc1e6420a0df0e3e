"""Floors, props, pen strokes and notes. Props count in the rules, and water is difficult ground."""

import math
from collections.abc import Iterable, Iterator, Sequence
from enum import auto
from itertools import dropwhile, product
from typing import Annotated, NamedTuple

from pydantic import Field

from model.board.geometry import Extent, Point, Square
from model.board.parts import LARGEST_BOARD, Coordinate, MapPart, parts_on
from model.core.messages import GameTerm
from model.core.state import State
from model.core.texts import Text

MOST_OF_A_KIND = 5000  # on one map
MOST_PEN_POINTS = 2000

Whole = Annotated[int, Field(ge=0, le=LARGEST_BOARD)]


class Material(GameTerm, prefix="material"):
    PLANKS = auto()
    FLAGSTONES = auto()
    COBBLES = auto()
    GRASS = auto()
    EARTH = auto()
    WATER = auto()


class Floor(MapPart):
    """A later one lies over an earlier."""

    kind = "floor"

    material: Material
    box: tuple[Whole, Whole, Whole, Whole]


class PropRole(GameTerm, prefix="prop_role"):
    OBSTACLE = auto()
    LOW_COVER = auto()
    DIFFICULT = auto()
    NOTHING = auto()


class PropKind(GameTerm, prefix="prop"):
    LONG_TABLE = auto()
    TABLE = auto()
    ROUND_TABLE = auto()
    BENCH = auto()
    CHAIR = auto()
    BAR = auto()
    HEARTH = auto()
    RUG = auto()
    STAIRS = auto()
    BED = auto()
    SHELVES = auto()
    CHEST = auto()
    BARREL = auto()
    CRATE = auto()
    SACKS = auto()
    CART = auto()
    STALL = auto()
    WELL = auto()
    TREE = auto()
    BUSH = auto()
    LOG = auto()
    ROCK = auto()
    BOULDER = auto()
    CAMPFIRE = auto()
    PILLAR = auto()
    STATUE = auto()
    ALTAR = auto()
    TOMB = auto()
    BRAZIER = auto()
    RUBBLE = auto()
    MAST = auto()
    CANNON = auto()
    HATCH = auto()


class PropSpec(NamedTuple):
    width: int
    depth: int
    role: PropRole


_OBSTACLE, _LOW, _DIFFICULT, _NOTHING = PropRole
PROPS = {
    PropKind.LONG_TABLE: PropSpec(3, 1, _LOW),
    PropKind.TABLE: PropSpec(2, 1, _LOW),
    PropKind.ROUND_TABLE: PropSpec(1, 1, _LOW),
    PropKind.BENCH: PropSpec(3, 1, _DIFFICULT),
    PropKind.CHAIR: PropSpec(1, 1, _NOTHING),
    PropKind.BAR: PropSpec(4, 1, _LOW),
    PropKind.HEARTH: PropSpec(3, 1, _OBSTACLE),
    PropKind.RUG: PropSpec(4, 3, _NOTHING),
    PropKind.STAIRS: PropSpec(3, 2, _DIFFICULT),
    PropKind.BED: PropSpec(2, 1, _DIFFICULT),
    PropKind.SHELVES: PropSpec(2, 1, _OBSTACLE),
    PropKind.CHEST: PropSpec(1, 1, _LOW),
    PropKind.BARREL: PropSpec(1, 1, _OBSTACLE),
    PropKind.CRATE: PropSpec(1, 1, _OBSTACLE),
    PropKind.SACKS: PropSpec(1, 1, _LOW),
    PropKind.CART: PropSpec(3, 2, _OBSTACLE),
    PropKind.STALL: PropSpec(3, 2, _OBSTACLE),
    PropKind.WELL: PropSpec(2, 2, _OBSTACLE),
    PropKind.TREE: PropSpec(2, 2, _OBSTACLE),
    PropKind.BUSH: PropSpec(1, 1, _DIFFICULT),
    PropKind.LOG: PropSpec(3, 1, _LOW),
    PropKind.ROCK: PropSpec(1, 1, _OBSTACLE),
    PropKind.BOULDER: PropSpec(2, 2, _OBSTACLE),
    PropKind.CAMPFIRE: PropSpec(1, 1, _DIFFICULT),
    PropKind.PILLAR: PropSpec(1, 1, _OBSTACLE),
    PropKind.STATUE: PropSpec(1, 1, _OBSTACLE),
    PropKind.ALTAR: PropSpec(2, 1, _LOW),
    PropKind.TOMB: PropSpec(2, 1, _LOW),
    PropKind.BRAZIER: PropSpec(1, 1, _OBSTACLE),
    PropKind.RUBBLE: PropSpec(1, 1, _DIFFICULT),
    PropKind.MAST: PropSpec(1, 1, _OBSTACLE),
    PropKind.CANNON: PropSpec(2, 1, _LOW),
    PropKind.HATCH: PropSpec(2, 2, _NOTHING),
}


def squares_in(box: Extent) -> Iterator[Square]:
    return product(range(box[0], box[2]), range(box[1], box[3]))


class Prop(MapPart):
    """`square` is its top left one, and `turns` are quarters, clockwise."""

    kind = "prop"

    what: PropKind
    square: tuple[Whole, Whole]
    turns: int = Field(default=0, ge=0, le=3)

    @property
    def role(self) -> PropRole:
        return PROPS[self.what].role

    @property
    def lies_flat(self) -> bool:
        return self.what in (PropKind.RUG, PropKind.HATCH)

    @property
    def size(self) -> Square:
        width, depth, _ = PROPS[self.what]
        return (depth, width) if self.turns % 2 else (width, depth)

    @property
    def box(self) -> Extent:
        return (*self.square, self.square[0] + self.size[0], self.square[1] + self.size[1])

    def around(self, point: Point, size: Square) -> "Prop":
        """Centred as nearly there as a board of that size allows."""
        x, y = (
            max(0, min(size[n] - self.size[n], math.floor(point[n] - self.size[n] / 2 + 0.5))) for n in (0, 1)
        )
        return self.but(square=(x, y))


class Ink(GameTerm, prefix="ink"):
    WHITE = auto()
    BLACK = auto()
    RED = auto()
    YELLOW = auto()
    BLUE = auto()


class PenStroke(MapPart):
    kind = "pen_stroke"

    ink: Ink
    points: tuple[tuple[Coordinate, Coordinate], ...] = Field(min_length=2, max_length=MOST_PEN_POINTS)


class MapNote(MapPart):
    """The GM's alone."""

    kind = "map_note"

    square: tuple[Whole, Whole]
    text: Text


DECOR = (Floor, Prop, PenStroke, MapNote)


class Decor(NamedTuple):
    floors: tuple[Floor, ...] = ()
    props: tuple[Prop, ...] = ()
    strokes: tuple[PenStroke, ...] = ()
    notes: tuple[MapNote, ...] = ()


def decor_on(state: State, map: int) -> Decor:
    return Decor(
        parts_on(state, Floor, map),
        parts_on(state, Prop, map),
        parts_on(state, PenStroke, map),
        parts_on(state, MapNote, map),
    )


def props_at(props: Iterable[Prop], square: Square) -> list[Prop]:
    """The topmost first."""
    return [prop for prop in stacked(props)[::-1] if square in squares_in(prop.box)]


def stacked(props: Iterable[Prop]) -> list[Prop]:
    """From the lowest."""
    return sorted(props, key=lambda prop: not prop.lies_flat)


def flooded(floors: Sequence[Floor]) -> set[Square]:
    water = set[Square]()
    for floor in dropwhile(lambda floor: floor.material is not Material.WATER, floors):
        (water.update if floor.material is Material.WATER else water.difference_update)(squares_in(floor.box))
    return water


def taken_by(props: Iterable[Prop], role: PropRole) -> frozenset[Square]:
    return frozenset(square for prop in props if prop.role is role for square in squares_in(prop.box))
