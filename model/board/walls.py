"""A map's walls, stored in small batches: a stroke saves and files only the batches that it changes."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain

from model.board.geometry import Segment, length
from model.board.lines import NO_LINES, Lines
from model.board.parts import Bounds, MapPart, parts_on
from model.core.draft import Draft
from model.core.memo import by_identity
from model.core.state import State

MOST_WALLS = 100_000
# In metres. It bounds the index, which 100,000 walls across the whole board would not.
LONGEST_WALLS = 600_000
BATCH = 32


class Walls(MapPart):
    kind = "walls"

    segments: tuple[Bounds, ...] = ()


@dataclass(frozen=True, eq=False)
class MapWalls:
    """All those of one map."""

    batches: tuple[Walls, ...] = ()
    lines: Lines = NO_LINES
    count: int = 0
    metres: float = 0

    @cached_property
    def segments(self) -> tuple[Segment, ...]:
        return tuple(chain.from_iterable(batch.segments for batch in self.batches))

    @cached_property
    def _by_identity(self) -> dict[int, Walls]:
        return dict(zip(map(id, self.batches), self.batches, strict=True))

    def leading_to(self, batches: tuple[Walls, ...]) -> "MapWalls":
        before, after = self._by_identity, dict(zip(map(id, batches), batches, strict=True))
        if before.keys() == after.keys():
            return self
        added = [wall for key in after.keys() - before.keys() for wall in after[key].segments]
        removed = [wall for key in before.keys() - after.keys() for wall in before[key].segments]
        metres = self.metres + sum(map(length, added)) - sum(map(length, removed))
        return MapWalls(
            batches, self.lines.changed(added, removed), self.count + len(added) - len(removed), metres
        )


NO_WALLS = MapWalls()
# The latest of a few maps, from which the next are worked out.
_latest: dict[int, MapWalls] = {}


@by_identity(8)
def _gathered(batches: tuple[Walls, ...]) -> MapWalls:
    earlier = _latest.pop(batches[0].map, NO_WALLS)
    shares = not earlier._by_identity.keys().isdisjoint(map(id, batches))
    found = _latest[batches[0].map] = (earlier if shares else NO_WALLS).leading_to(batches)
    for map_id in list(_latest)[:-4]:
        _latest.pop(map_id, None)
    return found


def walls_on(state: State, map: int) -> MapWalls:
    batches = parts_on(state, Walls, map)
    return _gathered(batches) if batches else NO_WALLS


def add_walls(draft: Draft, map: int, segments: Sequence[Segment]) -> None:
    for start in range(0, len(segments), BATCH):
        draft.put(Walls(id=draft.new_id(), map=map, segments=tuple(segments[start : start + BATCH])))


@by_identity(4 * MOST_WALLS // BATCH)
def _members(batch: Walls) -> frozenset[Segment]:
    return frozenset(batch.segments)


def replace_walls(draft: Draft, map: int, pieces: Mapping[Segment, Iterable[Segment]]) -> None:
    """Each of those walls gives way to its pieces, if any."""
    walls = set(pieces)
    for batch in parts_on(draft, Walls, map) if pieces else ():
        if not walls.isdisjoint(_members(batch)):
            left = [piece for wall in batch.segments for piece in pieces.get(wall, (wall,))]
            if left:
                draft.put(batch.but(segments=left[: 2 * BATCH]))
            else:
                draft.remove(Walls, batch.id)
            add_walls(draft, map, left[2 * BATCH :])
