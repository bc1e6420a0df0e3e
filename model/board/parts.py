"""What is drawn on a map piece by piece, so that an undo step holds only the piece."""

from collections import defaultdict
from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import Field

from model.core.state import Entity, Memo, State

LARGEST_BOARD = 500

Coordinate = Annotated[float, Field(allow_inf_nan=False, ge=0, le=LARGEST_BOARD)]
Bounds = tuple[Coordinate, Coordinate, Coordinate, Coordinate]


class MapPart(Entity):
    map: int = 0


P = TypeVar("P", bound=MapPart)


def parts_on(state: State, kind: type[P], map: int) -> tuple[P, ...]:
    """Oldest first. It is the same object for as long as none of that kind changes."""
    by_map: dict[int, tuple[P, ...]] = state.kept(_by_map(kind))
    if not by_map:
        found = defaultdict[int, list[P]](list)
        for part in state.all(kind):
            found[part.map].append(part)
        by_map.update({id: tuple(parts) for id, parts in found.items()})
    return by_map.get(map, ())


@cache
def _by_map(kind: type[MapPart]) -> Memo[dict[int, Any]]:
    return Memo(dict, kind)
