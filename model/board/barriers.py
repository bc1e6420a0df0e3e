"""Walls, doors, windows and low cover, indexed by square."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated

from pydantic import Field

from model.board.geometry import Segment, Square, crossing, gap, squares_touched
from model.campaign import Entity
from model.frozen import EMPTY, Frozen
from model.memo import by_identity

MOST_WALLS = 100_000
# In metres. It bounds the index, which 100,000 walls across the whole board would not.
LONGEST_WALLS = 600_000
# A diagonal step keeps this far from the end of a wall, so a corner drawn a little short is still a corner.
CLEARANCE = 0.15
Index = Mapping[Square, tuple[Segment, ...]]
Coordinate = Annotated[float, Field(allow_inf_nan=False, ge=0, le=500)]
Bounds = tuple[Coordinate, Coordinate, Coordinate, Coordinate]


class Walls(Entity):
    """Has the id of its map. It is apart from the rest, so that opening a door saves no wall again."""

    kind = "walls"
    segments: tuple[Bounds, ...] = ()


class Fitting(StrEnum):
    DOOR = auto()
    WINDOW = auto()  # stops steps and blows, but neither sight nor shots
    LOW_COVER = auto()  # is climbed over at double cost


class Fixture(Frozen):
    fitting: Fitting
    bounds: Bounds
    open: bool = False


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
    """What the ray meets, nearest first, with how far along it."""
    if not index:
        return []
    near = {segment for square in squares_touched(ray) for segment in index.get(square, ())}
    return sorted((along, wall) for wall in near if (along := crossing(ray, wall)) is not None)


def bars_step(index: Index, a: Square, b: Square) -> bool:
    if a not in index and b not in index:
        return False
    step, diagonal = (a[0] + 0.5, a[1] + 0.5, b[0] + 0.5, b[1] + 0.5), a[0] != b[0] and a[1] != b[1]
    for wall in {*index.get(a, ()), *index.get(b, ())}:
        if crossing(step, wall) is not None:
            return True
        if diagonal and gap((max(a[0], b[0]), max(a[1], b[1])), wall) < CLEARANCE:
            return True
    return False


@dataclass(frozen=True, eq=False)
class Barriers:
    walls: Index = EMPTY
    opaque: Index = EMPTY  # walls and closed doors
    solid: Index = EMPTY  # and windows
    windows: Index = EMPTY
    low: Index = EMPTY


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
