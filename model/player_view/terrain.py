"""The map with all that lies in the fog taken out. A part that did not change stays the same object."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import itemgetter

from model.board.barriers import Fixture
from model.board.geometry import Segment, Square, clipped, squares_touched
from model.board.grid import Board, board_of
from model.core.memo import by_identity
from model.core.state import Campaign
from model.maps.editing import fixtures_of, walls_of
from model.maps.fog import REMEMBERED, VISIBLE, knowledge
from model.player_view.view import SeenTerrain

_EXPLORED = bytes.maketrans(bytes([VISIBLE]), bytes([REMEMBERED]))


@lru_cache(maxsize=4)
def _same(mask: bytes | None) -> bytes | None:
    """Returns the first of equal masks, so that caches by identity find it again."""
    return mask


def _squares(segment: Segment, width: int, height: int) -> list[Square]:
    return [(x, y) for x, y in squares_touched(segment) if 0 <= x < width and 0 <= y < height]


@lru_cache(maxsize=1 << 15)
def _cut(segment: Segment, width: int, height: int, known: tuple[int, ...]) -> tuple[Segment, ...]:
    """The parts of walls over `known` squares, so that nothing says how far a wall goes on."""
    x1, y1, x2, y2 = segment
    pieces = []
    for (x, y), is_known in zip(_squares(segment, width, height), known, strict=False):
        if is_known and (piece := clipped((x1 - x, y1 - y, x2 - x, y2 - y), 1, 1)):
            ends = (piece[0] + x, piece[1] + y), (piece[2] + x, piece[3] + y)
            pieces.append((math.dist((x1, y1), ends[0]), math.dist((x1, y1), ends[1]), *ends))
    stretches: list[Segment] = []
    reached = -1.0
    for start, end, first, last in sorted(pieces):
        if start <= reached + 1e-6:
            first = stretches.pop()[:2]
        stretches.append((round(first[0], 4), round(first[1], 4), round(last[0], 4), round(last[1], 4)))
        reached = end
    return tuple(stretches)


def _reader(segment: Segment, width: int, height: int) -> Callable[[bytes], tuple[int, ...]]:
    """Reads a mask under the segment. The first square comes twice, or a lone one would give no tuple."""
    places = [y * width + x for x, y in _squares(segment, width, height)]
    return itemgetter(*places, places[0]) if places else lambda _mask: ()


@by_identity(4)
def _readers(lines: Sequence[Segment | Fixture], size: Square) -> list[Callable[[bytes], tuple[int, ...]]]:
    return [_reader(line.bounds if isinstance(line, Fixture) else line, *size) for line in lines]


@lru_cache(maxsize=4)
def _size(width: int, height: int) -> Square:
    return width, height


@by_identity(2)
def _walls(walls: tuple[Segment, ...], size: Square, explored: bytes) -> tuple[Segment, ...]:
    found: list[Segment] = []
    for wall, read in zip(walls, _readers(walls, size), strict=True):
        if any(known := read(explored)):
            found += (wall,) if all(known) else _cut(wall, *size, known)
    return tuple(found)


@by_identity(2)
def _fixtures(fixtures: tuple[Fixture, ...], size: Square, mask: bytes) -> tuple[Fixture, ...]:
    """Out of sight a door is drawn shut, whatever has become of it."""
    found: list[Fixture] = []
    for fixture, read in zip(fixtures, _readers(fixtures, size), strict=True):
        if any(known := read(mask)):
            watched = _cut(fixture.bounds, *size, tuple(square == VISIBLE for square in known))
            found += (
                Fixture(fitting=fixture.fitting, bounds=bounds, open=fixture.open and bool(watched))
                for bounds in _cut(fixture.bounds, *size, known)
            )
    return tuple(found)


@by_identity(2)
def _board(board: Board, explored: bytes | None) -> Board:
    def is_known(square: Square) -> bool:
        return explored is None or (
            board.contains(square) and explored[square[1] * board.width + square[0]] > 0
        )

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


@by_identity(2)
def _secret_doors(fixtures: tuple[Fixture, ...]) -> tuple[Segment, ...]:
    return _same_segments(tuple(fixture.bounds for fixture in fixtures if fixture.secret))


@lru_cache(maxsize=2)
def _same_segments(segments: tuple[Segment, ...]) -> tuple[Segment, ...]:
    return segments


@by_identity(2)
def _walled_up(walls: tuple[Segment, ...], secret_doors: tuple[Segment, ...]) -> tuple[Segment, ...]:
    """Sorted, or a secret door would be told by its place in the list."""
    return tuple(sorted((*walls, *secret_doors)))


@by_identity(2)
def _in_plain_sight(fixtures: tuple[Fixture, ...]) -> tuple[Fixture, ...]:
    """A lock does not show either."""
    return tuple(Fixture(fitting=f.fitting, bounds=f.bounds, open=f.open) for f in fixtures if not f.secret)


def known_terrain(campaign: Campaign) -> SeenTerrain | None:
    board = board_of(campaign)
    if board.hidden:
        return None
    fixtures, mask = fixtures_of(campaign).all, _same(knowledge(campaign))
    walls, fixtures = (
        _walled_up(walls_of(campaign).segments, _secret_doors(fixtures)),
        _in_plain_sight(fixtures),
    )
    if mask is None:
        return SeenTerrain(_board(board, None), walls, fixtures, None)
    explored, size = _same(mask.translate(_EXPLORED)) or b"", _size(board.width, board.height)
    return SeenTerrain(
        _board(board, explored), _walls(walls, size, explored), _fixtures(fixtures, size, mask), mask
    )
