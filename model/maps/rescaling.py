"""Aligning, rescaling and changing the picture of the map on the table."""

import math
from dataclasses import dataclass
from functools import cache
from itertools import product
from operator import itemgetter

from pydantic import FiniteFloat, PositiveInt

from model.board.alignment import SLIVER, Lattice, board_under, same_shape, squares_for
from model.board.areas import areas_on
from model.board.board import Backdrop, Board, Token, board_of, tokens_on
from model.board.cells import FINE, Cells
from model.board.decor import decor_on
from model.board.geometry import Point, Segment, Square, clipped, middle
from model.board.grid import LARGEST_BOARD
from model.board.walls import MOST_WALLS, Walls, add_walls
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.fight.scene import BaseFight, BaseFighter
from model.maps.building import fixtures_of, walls_of, within_limits
from model.maps.encounters import Encounter
from model.maps.fog import explored_cells, set_explored
from model.maps.ground import heaps_on
from model.maps.placing import put_back
from model.rulesets.registry import ruleset

SMALLEST_CELL, LARGEST_CELL = 0.1, 50


@dataclass(frozen=True)
class _Axis:
    """Converts old metres to new ones along one side of the map, which now has `size` squares."""

    factor: float
    shift: float
    size: int

    def metres(self, old: float) -> float:
        """A wall along the picture's edge stays, even where a sliver of the picture is cropped."""
        new = round(old * self.factor + self.shift, 6)
        inside = max(0, min(self.size, new))
        return inside if abs(new - inside) <= 2 * SLIVER else new

    def square(self, old: int) -> int:
        return max(0, min(self.size - 1, math.floor(self.metres(old + 0.5))))

    def inside(self, old: float) -> float:
        return max(0, min(self.size, self.metres(old)))

    def sources(self, fine: int = 1) -> list[int]:
        """For each new square, or each of that many cells a metre, the old one under its centre."""
        return [math.floor((new + 0.5 - self.shift * fine) / self.factor) for new in range(self.size * fine)]


@dataclass(frozen=True)
class _Stretch:
    x: _Axis
    y: _Axis

    def square(self, old: Square) -> Square:
        return self.x.square(old[0]), self.y.square(old[1])

    def segment(self, old: Segment) -> Segment | None:
        x, y = self.x.metres, self.y.metres
        return clipped((x(old[0]), y(old[1]), x(old[2]), y(old[3])), self.x.size, self.y.size)

    def area(self, old: frozenset[Square]) -> frozenset[Square]:
        pairs = product(enumerate(self.x.sources()), enumerate(self.y.sources())) if old else ()
        return frozenset((x, y) for (x, i), (y, j) in pairs if (i, j) in old)

    def cells(self, old: Cells) -> Cells:
        width = old.width * FINE
        pick = itemgetter(*(x if 0 <= x < width else width for x in reversed(self.x.sources(FINE))))
        stretched = cache(lambda row: int("".join(pick(f"{row:0{width + 1}b}"[::-1])), 2))
        rows = (old.rows[y] if 0 <= y < len(old.rows) else 0 for y in self.y.sources(FINE))
        return Cells(self.x.size, tuple(map(stretched, rows)))

    def point(self, old: Point) -> Point:
        return self.x.inside(old[0]), self.y.inside(old[1])

    def token(self, old: Token) -> Token:
        return old.but(square=self.square(old.square))


def _move_lines(draft: Draft, stretch: _Stretch) -> None:
    walls, fixtures = walls_of(draft), fixtures_of(draft)
    segments = [moved for wall in walls.segments if (moved := stretch.segment(wall))]
    fitted = [old.but(bounds=moved) for old in fixtures.all if (moved := stretch.segment(old.bounds))]
    if not within_limits([*segments, *(fixture.bounds for fixture in fitted)]):
        raise InvalidCommand(say("error.too_many_walls", most=MOST_WALLS))
    for batch in walls.batches:
        draft.remove(Walls, batch.id)
    add_walls(draft, fixtures.id, segments)
    if fixtures.all:
        draft.put(fixtures.but(all=fitted))


def _move_decor(draft: Draft, stretch: _Stretch) -> None:
    """A prop keeps its size."""
    board = board_of(draft)
    decor = decor_on(draft, board.id)
    for floor in decor.floors:
        draft.put(
            floor.but(box=tuple(map(round, (*stretch.point(floor.box[:2]), *stretch.point(floor.box[2:])))))
        )
    for prop in decor.props:
        draft.put(prop.around(stretch.point(middle(prop.box)), board.size))
    for stroke in decor.strokes:
        draft.put(stroke.but(points=tuple(map(stretch.point, stroke.points))))
    for note in decor.notes:
        draft.put(note.but(square=stretch.square(note.square)))


def _move_tokens(draft: Draft, stretch: _Stretch) -> None:
    id = board_of(draft).id
    put_back(draft, map(stretch.token, tokens_on(draft)))
    for encounter in draft.all(Encounter):
        draft.put(encounter.but(places=[stretch.token(t) if t.map == id else t for t in encounter.places]))
    for heap in heaps_on(draft, id):
        draft.put(heap.but(square=stretch.square(heap.square)))
    for area in areas_on(draft, id):
        draft.put(area.but(squares=stretch.area(area.squares)))


def _stretch(draft: Draft, x: _Axis, y: _Axis, **changes: object) -> None:
    """Stretches the map, with everything that is on it."""
    if max(x.size, y.size) > LARGEST_BOARD:
        raise InvalidCommand(say("error.map_too_large", width=x.size, height=y.size, most=LARGEST_BOARD))
    board, explored, stretch = board_of(draft), explored_cells(draft), _Stretch(x, y)
    draft.put(
        board.but(
            width=x.size,
            height=y.size,
            blocked=stretch.area(board.blocked),
            difficult=stretch.area(board.difficult),
            labels=[label.but(square=stretch.square(label.square)) for label in board.labels],
            places=list(map(stretch.token, board.places)),
            **changes,
        )
    )
    if explored.bounds:
        set_explored(draft, stretch.cells(explored))
    _move_lines(draft, stretch)
    _move_decor(draft, stretch)
    _move_tokens(draft, stretch)
    if ruleset(draft.rules).scene(draft).map != board.id:
        return
    for fighter in draft.all(BaseFighter):
        draft.put(fighter.displaced(stretch.square))
    if fight := draft.find(BaseFight):
        draft.put(fight.displaced(stretch.square))


def _backdrop(board: Board) -> Backdrop:
    if board.backdrop is None:
        raise InvalidCommand(say("error.gone"))
    return board.backdrop


class AlignPicture(Command):
    """The board takes the picture's size. Unless it moves `alone`, what was drawn on it follows it."""

    lattice: Lattice
    alone: bool = False

    def run(self, draft: Draft) -> Message:
        board = board_of(draft)
        old = _backdrop(board)
        new = self.lattice.backdrop(old.picture, old.pixels, board.cell_metres)
        (width, height), across, down = board_under(new), new.width / old.width, new.height / old.height
        x = _Axis(across, new.left - old.left * across, width)
        y = _Axis(down, new.top - old.top * down, height)
        if self.alone:
            x, y = _Axis(1, 0, max(width, board.width)), _Axis(1, 0, max(height, board.height))
        _stretch(draft, x, y, backdrop=new)
        return say("step.align")


class RescaleMap(Command):
    """Sets what one cell of the imported map measures. The board's squares stay 1 m."""

    cell_metres: FiniteFloat

    def run(self, draft: Draft) -> Message:
        if not SMALLEST_CELL <= self.cell_metres <= LARGEST_CELL:
            raise InvalidCommand(say("error.cell_size"))
        board = board_of(draft)
        factor, backdrop = self.cell_metres / board.cell_metres, board.backdrop
        if backdrop:
            lengths = {name: getattr(backdrop, name) * factor for name in ("left", "top", "width", "height")}
            backdrop = backdrop.but(**lengths)
        # To the nearest square, so that going back to the first scale gives the first size.
        x, y = (_Axis(factor, 0, squares_for(side * factor, 0.499)) for side in (board.width, board.height))
        _stretch(draft, x, y, backdrop=backdrop, cell_metres=self.cell_metres)
        return say("step.rescale")


class SetPicture(Command):
    """Changes the map's picture. One of the same shape keeps its alignment; any other is fitted in."""

    picture: str
    pixels: tuple[PositiveInt, PositiveInt]

    def fits(self, board: Board) -> bool:
        place = board.backdrop or board
        return same_shape(self.pixels, (place.width, place.height))

    def run(self, draft: Draft) -> Message:
        board = board_of(draft)
        pitch = max(self.pixels[0] / board.width, self.pixels[1] / board.height)
        backdrop = Lattice(across=pitch, down=pitch).backdrop(self.picture, self.pixels)
        if self.fits(board):
            place = board.backdrop or backdrop.but(width=board.width, height=board.height)
            backdrop = place.but(picture=self.picture, pixels=self.pixels)
        draft.put(board.but(backdrop=backdrop))
        return say("step.set_picture")


class RemovePicture(Command):
    def run(self, draft: Draft) -> Message:
        draft.put(board_of(draft).but(backdrop=None))
        return say("step.remove_picture")
