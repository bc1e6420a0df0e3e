"""What is drawn on a map piece by piece, so that an undo step holds only the piece."""

from collections import defaultdict
from typing import Annotated, Any, TypeVar

from pydantic import Field

from model.core.memo import by_identity
from model.core.state import Entity, State

LARGEST_BOARD = 500

Coordinate = Annotated[float, Field(allow_inf_nan=False, ge=0, le=LARGEST_BOARD)]
Bounds = tuple[Coordinate, Coordinate, Coordinate, Coordinate]


class MapPart(Entity):
    map: int = 0


P = TypeVar("P", bound=MapPart)


def parts_on(state: State, kind: type[P], map: int) -> tuple[P, ...]:
    """Oldest first. It is the same object for as long as none of that kind changes."""
    if (tables := state.unchanging(kind)) is None:
        return tuple(part for part in state.all(kind) if part.map == map)
    found: tuple[P, ...] = _by_map(tables[0]).get(map, ())
    return found


@by_identity(16)
def _by_map(table: Any) -> dict[int, Any]:
    found = defaultdict[int, list[MapPart]](list)
    for id in sorted(table):
        found[table[id].map].append(table[id])
    return {map: tuple(parts) for map, parts in found.items()}
