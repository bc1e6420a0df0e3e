"""Drawing on the map that is on the table. Each command is one whole gesture."""

from collections.abc import Sequence
from itertools import pairwise

from pydantic import FiniteFloat

from model.board.barriers import Fitting
from model.board.board import Board, MapLabel, board_of
from model.board.cells import Cells
from model.board.decor import PenStroke, decor_on, squares_in
from model.board.geometry import Point, Segment, Square, clipped, outside, squares_touched
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say, term
from model.fight.names import checked_name
from model.maps.building import cut_lines, draw_lines, walls_in
from model.maps.fog import Veil, explored_cells, fog_of, set_explored
from model.maps.placing import occupied


def _on_board(board: Board, points: Sequence[Point]) -> list[Segment]:
    pieces = (clipped((*start, *end), board.width, board.height) for start, end in pairwise(points))
    return [piece for piece in pieces if piece]


class DrawLine(Command):
    """Walls or, with a `fitting`, doors, windows or low cover."""

    points: tuple[tuple[FiniteFloat, FiniteFloat], ...]
    fitting: Fitting | None = None

    def run(self, draft: Draft) -> Message:
        draw_lines(draft, _on_board(board_of(draft), self.points), self.fitting)
        return say("step.draw", what=term(self.fitting) if self.fitting else say("term.wall"))


def _touches(stroke: PenStroke, squares: frozenset[Square]) -> bool:
    return any(not squares.isdisjoint(squares_touched((*a, *b))) for a, b in pairwise(stroke.points))


class Erase(Command):
    """Rubs out everything in these squares: the pieces of wall that touch them, and all but the floor."""

    squares: frozenset[Square]

    def _remains(self, wall: Segment) -> list[Segment]:
        pieces = [wall]
        for x, y in sorted(self.squares.intersection(squares_touched(wall))):
            pieces = [left for piece in pieces for left in outside(piece, (x, y, x + 1, y + 1))]
        return pieces

    def run(self, draft: Draft) -> Message:
        board = board_of(draft)
        cut_lines(draft, self._remains, walls_in(draft, self.squares))
        decor, rubbed = decor_on(draft, board.id), self.squares
        for part in (
            *(prop for prop in decor.props if not rubbed.isdisjoint(squares_in(prop.box))),
            *(stroke for stroke in decor.strokes if _touches(stroke, rubbed)),
            *(note for note in decor.notes if note.square in rubbed),
        ):
            draft.remove(type(part), part.id)
        labels = [label for label in board.labels if label.square not in self.squares]
        draft.put(
            board.but(
                blocked=board.blocked - self.squares, difficult=board.difficult - self.squares, labels=labels
            )
        )
        return say("step.erase")


class EraseLine(Command):
    """Takes away one wall or fixture, whole."""

    bounds: Segment

    def run(self, draft: Draft) -> Message:
        cut_lines(draft, lambda wall: [] if wall == self.bounds else [wall], [self.bounds])
        return say("step.erase")


class WriteLabel(Command):
    """With no text, it removes the label of that square."""

    square: Square
    text: str
    public: bool = False

    def run(self, draft: Draft) -> Message:
        board = board_of(draft)
        if not board.contains(self.square):
            raise InvalidCommand(say("error.off_board"))
        labels = [label for label in board.labels if label.square != self.square]
        if self.text.strip():
            labels.append(MapLabel(square=self.square, text=checked_name(self.text), public=self.public))
        draft.put(board.but(labels=labels))
        return say("step.label")


class SetFog(Command):
    """Changes whichever is given. `forget` covers the whole map again."""

    veil: Veil | None = None
    sight_metres: int | None = None
    forget: bool = False

    def run(self, draft: Draft) -> Message:
        changes = self.model_dump(exclude={"forget"}, exclude_none=True)
        draft.put(fog_of(draft).but(**changes, **{"explored": ""} if self.forget else {}))
        return say("step.fog")


class PaintFog(Command):
    """On a map that has no fog, it turns on the fog that is lifted by hand."""

    squares: frozenset[Square]
    revealed: bool = True

    def run(self, draft: Draft) -> Message:
        board, fog = board_of(draft), fog_of(draft)
        if fog.veil is Veil.OFF:
            draft.put(fog.but(veil=Veil.HAND, explored=""))
            if not self.revealed:
                set_explored(draft, Cells.of(squares_in((0, 0, *board.size)), board.size))
        known, painted = explored_cells(draft), Cells.of(filter(board.contains, self.squares), board.size)
        set_explored(draft, known | painted if self.revealed else known - painted)
        return say("step.fog")


class BlockSquares(Command):
    squares: frozenset[Square]
    blocked: bool = True

    def run(self, draft: Draft) -> Message:
        board = board_of(draft)
        if not self.blocked:
            draft.put(board.but(blocked=board.blocked - self.squares))
            return say("step.unblock")
        draft.put(
            board.but(blocked=board.blocked | set(filter(board.contains, self.squares)) - occupied(draft))
        )
        return say("step.block")


class RoughenSquares(Command):
    squares: frozenset[Square]
    difficult: bool = True

    def run(self, draft: Draft) -> Message:
        board = board_of(draft)
        if not self.difficult:
            draft.put(board.but(difficult=board.difficult - self.squares))
            return say("step.unblock")
        draft.put(board.but(difficult=board.difficult.union(filter(board.contains, self.squares))))
        return say("step.roughen")
