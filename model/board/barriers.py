"""Walls, doors, windows and low cover, indexed by square."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import auto
from functools import cached_property, lru_cache
from typing import Annotated

from pydantic import Field

from model.board.facing import DIRECTIONS
from model.board.geometry import Segment, Square, crossing, gap, squares_touched
from model.core.frozen import EMPTY, Frozen
from model.core.memo import by_identity
from model.core.messages import GameTerm
from model.core.state import Entity

MOST_WALLS = 100_000
# In metres. It bounds the index, which 100,000 walls across the whole board would not.
LONGEST_WALLS = 600_000
# A diagonal step keeps this far from the end of a wall, so a corner drawn a little short is still a corner.
CLEARANCE = 0.15
WAYS = {direction: way for way, direction in enumerate(DIRECTIONS)}
Index = Mapping[Square, tuple[Segment, ...]]
Coordinate = Annotated[float, Field(allow_inf_nan=False, ge=0, le=500)]
Bounds = tuple[Coordinate, Coordinate, Coordinate, Coordinate]


class Walls(Entity):
    """Has the id of its map. It is apart from the rest, so that opening a door saves no wall again."""

    kind = "walls"
    segments: tuple[Bounds, ...] = ()


class Fitting(GameTerm, prefix="fitting"):
    DOOR = auto()
    WINDOW = auto()  # stops steps and blows, but neither sight nor shots
    LOW_COVER = auto()  # is climbed over at double cost


class Fixture(Frozen):
    fitting: Fitting
    bounds: Bounds
    open: bool = False
    locked: bool = False
    secret: bool = False  # plain wall to the players

    @property
    def gives_way(self) -> bool:
        """Whether it is a closed door that anyone could open."""
        return self.fitting is Fitting.DOOR and not (self.open or self.locked or self.secret)


class Fixtures(Entity):
    """Has the id of its map."""

    kind = "fixtures"
    all: tuple[Fixture, ...] = ()


def indexed(segments: Iterable[Segment], onto: Index = EMPTY) -> Index:
    added = defaultdict[Square, list[Segment]](list)
    for segment in segments:
        for square in squares_touched(segment, CLEARANCE):
            added[square].append(segment)
    if not added:
        return onto
    return {**onto, **{square: (*onto.get(square, ()), *found) for square, found in added.items()}}


def met(index: Index, ray: Segment) -> list[tuple[float, Segment]]:
    """The segments that the ray crosses, nearest first, each with how far along the ray it lies."""
    if not index:
        return []
    near = {segment for square in squares_touched(ray) for segment in index.get(square, ())}
    return sorted((along, wall) for wall in near if (along := crossing(ray, wall)) is not None)


@lru_cache(maxsize=4096)
def _ways_cut(x1: float, y1: float, x2: float, y2: float) -> int:
    """The directions that a wall bars from a square's centre. Most walls give the same few answers."""
    wall, cut = (x1, y1, x2, y2), 0
    for way, (dx, dy) in enumerate(DIRECTIONS):
        edge = (dx / 2, dy / 2)
        if crossing((0, 0, *edge), wall) is not None or (dx and dy and gap(edge, wall) < CLEARANCE):
            cut |= 1 << way
    return cut


class Cuts(dict[Square, int]):
    """For each square, a bit for each direction in which something lies between its centre and edge."""

    def __init__(self, index: Index) -> None:
        self._index = index

    def __missing__(self, square: Square) -> int:
        x, y, cut = square[0] + 0.5, square[1] + 0.5, 0
        for x1, y1, x2, y2 in self._index.get(square, ()):
            cut |= _ways_cut(x1 - x, y1 - y, x2 - x, y2 - y)
        self[square] = cut
        return cut

    def bar(self, a: Square, b: Square) -> bool:
        way = WAYS.get((b[0] - a[0], b[1] - a[1]))
        return way is not None and bool(self[a] >> way & 1 or self[b] >> (way ^ 4) & 1)


@dataclass(frozen=True, eq=False)
class Barriers:
    walls: Index = EMPTY
    opaque: Index = EMPTY  # walls and closed doors
    solid: Index = EMPTY  # and windows
    windows: Index = EMPTY
    low: Index = EMPTY

    @cached_property
    def stopping(self) -> Cuts:
        return Cuts(self.solid)

    @cached_property
    def slowing(self) -> Cuts:
        return Cuts(self.low)


@by_identity(4)
def _wall_index(walls: Walls | None) -> Index:
    return indexed(walls.segments if walls else ())


@by_identity(4)
def barriers_of(walls: Walls | None, fixtures: Fixtures | None) -> Barriers:
    def shut(fitting: Fitting) -> list[Segment]:
        return [f.bounds for f in (fixtures.all if fixtures else ()) if f.fitting is fitting and not f.open]

    opaque, windows = indexed(shut(Fitting.DOOR), _wall_index(walls)), shut(Fitting.WINDOW)
    return Barriers(
        _wall_index(walls),
        opaque,
        indexed(windows, opaque),
        indexed(windows),
        indexed(shut(Fitting.LOW_COVER)),
    )
