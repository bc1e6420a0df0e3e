"""The map with all that lies in the fog taken out. A part that did not change stays the same object."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, groupby
from operator import and_
from typing import Any, NamedTuple

from model.board.barriers import Fixture
from model.board.board import Board, board_of
from model.board.cells import FINE, Cells
from model.board.decor import Decor, decor_on
from model.board.geometry import Segment, Square, length, part
from model.board.grid import LARGEST_BOARD
from model.board.lines import Lines
from model.board.walls import walls_on
from model.core.memo import by_identity
from model.core.state import Campaign
from model.maps.building import fixtures_of
from model.maps.fog import Knowledge, knowledge
from model.player_view.view import SeenTerrain

# In metres. A wall is known where the ground this far to one side of it is.
BESIDE = 0.1
# Fewer cells than this along a wall are only the corner of another.
LEAST_RUN = 3


class _Probes(NamedTuple):
    """The cells on either side of a wall, from one end to the other, and the same as a mask for each row."""

    pairs: list[tuple[Square, Square]]
    top: int
    masks: list[int]


@lru_cache(maxsize=1 << 13)
def _probes(wall: Segment) -> _Probes:
    (x, y), dx, dy, metres = wall[:2], wall[2] - wall[0], wall[3] - wall[1], length(wall) or 1
    count, aside = math.ceil(metres * FINE), BESIDE / metres

    def cell(n: int, side: int) -> Square:
        along = (n + 0.5) / count
        point = (x + dx * along - side * dy * aside, y + dy * along + side * dx * aside)
        return max(0, math.floor(point[0] * FINE)), max(0, math.floor(point[1] * FINE))

    pairs = [(cell(n, 1), cell(n, -1)) for n in range(count)]
    rows = [row for pair in (pairs[0], pairs[-1]) for _, row in pair]
    masks = [0] * (max(rows) - (top := min(rows)) + 1)
    for column, row in chain.from_iterable(pairs):
        masks[row - top] |= 1 << column
    return _Probes(pairs, top, masks)


@lru_cache(maxsize=1 << 13)
def _stretches(wall: Segment, known: tuple[int, ...]) -> tuple[Segment, ...]:
    pairs, top, _ = _probes(wall)
    seen = (any(y - top < len(known) and known[y - top] >> x & 1 for x, y in pair) for pair in pairs)
    found, start, count = [], 0, len(pairs)
    for is_seen, run in groupby(seen):
        end = start + len(list(run))
        if is_seen and end - start >= min(LEAST_RUN, count):
            found.append(part(wall, start / count * (start > 1), end / count if end < count - 1 else 1))
        start = end
    return tuple(found)


def _known_parts(wall: Segment, cells: Cells) -> tuple[Segment, ...]:
    """Nothing says how far it goes on."""
    _, top, masks = _probes(wall)
    known = tuple(map(and_, cells.rows[top : top + len(masks)], masks))
    return _stretches(wall, known) if any(known) else ()


@lru_cache(maxsize=2)
def _walls(walls: Lines, secret_doors: tuple[Segment, ...], explored: Cells | None) -> tuple[Segment, ...]:
    """Sorted, or a secret door would be told by its place in the list."""
    if explored is None:
        return tuple(sorted(walls.around((0, 0, LARGEST_BOARD, LARGEST_BOARD)).union(secret_doors)))
    near = walls.around(explored.bounds).union(secret_doors) if explored.bounds else ()
    return tuple(sorted(piece for wall in near for piece in _known_parts(wall, explored)))


def _fixtures(fixtures: Iterable[Fixture], known: Knowledge | None) -> Iterator[Fixture]:
    """A lock does not show. Out of sight a door is drawn shut, whatever has become of it."""
    for fixture in (fixture for fixture in fixtures if not fixture.secret):
        for bounds in _known_parts(fixture.bounds, known.explored) if known else (fixture.bounds,):
            watched = fixture.open and (known is None or bool(_known_parts(fixture.bounds, known.lit)))
            yield Fixture(fitting=fixture.fitting, bounds=bounds, open=watched)


def _board(board: Board, known: Knowledge | None) -> Board:
    is_known = known.knows if known else lambda _square: True
    return Board.model_construct(
        id=board.id,
        width=board.width,
        height=board.height,
        blocked=frozenset(filter(is_known, board.blocked)),
        difficult=frozenset(filter(is_known, board.difficult)),
        labels=tuple(label for label in board.labels if label.public and is_known(label.square)),
        scenery=board.scenery,
        backdrop=board.backdrop,
    )


def _decor(decor: Decor, known: Knowledge | None) -> Decor:
    """Never the notes."""
    if known is None:
        return Decor(decor.floors, decor.props, decor.strokes)
    explored = known.explored
    return Decor(
        tuple(floor for floor in decor.floors if explored.meets(floor.box)),
        tuple(prop for prop in decor.props if explored.meets(prop.box)),
        tuple(stroke for stroke in decor.strokes if any(map(explored.has, stroke.points))),
    )


@by_identity(2)
def seen_terrain(
    board: Board, walls: Lines, fixtures: tuple[Fixture, ...], known: Knowledge | None, *decor: Any
) -> SeenTerrain:
    secret_doors = tuple(fixture.bounds for fixture in fixtures if fixture.secret)
    seen_walls = _walls(walls, secret_doors, known.explored if known else None)
    return SeenTerrain(
        _board(board, known),
        seen_walls,
        tuple(_fixtures(fixtures, known)),
        _decor(Decor(*decor), known),
        known,
    )


def known_terrain(campaign: Campaign) -> SeenTerrain | None:
    board = board_of(campaign)
    if board.hidden:
        return None
    walls, decor = walls_on(campaign, board.id).lines, decor_on(campaign, board.id)
    return seen_terrain(board, walls, fixtures_of(campaign).all, knowledge(campaign), *decor)
