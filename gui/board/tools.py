"""What the pointer does on the board. One gesture, from press to release, is at most one undo step."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF

from gui import theme
from gui.board.marks import Area, Caption, Mark, Trail
from gui.language import tr
from model.board.grid import Grid, Square, line
from model.board.placing import BlockSquares

if TYPE_CHECKING:
    from gui.board.view import BoardView

CLICK_SLOP = 5


class Gesture:
    def __init__(self, view: "BoardView", point: QPointF) -> None:
        self.view, self.pressed_at = view, point
        self.origin = self.square = view.camera.square_at(point)
        self.waypoints: list[Square] = []

    def move(self, point: QPointF) -> None:
        if (square := self.view.camera.square_at(point)) != self.square:
            previous, self.square = self.square, square
            self.entered(previous)

    def entered(self, previous: Square) -> None:
        self.view.show_preview(self.marks())

    def add_waypoint(self) -> None:
        self.waypoints.append(self.square)

    def marks(self) -> list[Mark] | None:
        return None

    def release(self) -> None:
        self.view.show_preview(None)


class Pan(Gesture):
    """With no movement, it is a click on the square."""

    def __init__(self, view: "BoardView", point: QPointF, clicks: bool = True) -> None:
        super().__init__(view, point)
        self._last, self._clicks, self._panning = point.toPoint(), clicks, False

    def move(self, point: QPointF) -> None:
        self._panning = self._panning or (point - self.pressed_at).manhattanLength() > CLICK_SLOP
        if self._panning:
            self.view.pan(point.toPoint() - self._last)
            self._last = point.toPoint()

    def release(self) -> None:
        if self._clicks and not self._panning:
            self.view.guide.click(self.origin)


class DragToken(Gesture):
    def __init__(self, view: "BoardView", point: QPointF, token: int, freely: bool) -> None:
        super().__init__(view, point)
        self._token, self._freely = token, freely
        view.document.select(token)

    def marks(self) -> list[Mark]:
        return self.view.guide.drag_marks(self._token, [*self.waypoints, self.square], self._freely)

    def release(self) -> None:
        super().release()
        if (self.waypoints or self.square != self.origin) and self.view.board.contains(self.square):
            self.view.guide.drop(self._token, [*self.waypoints, self.square], self._freely)


class Measure(Gesture):
    def marks(self) -> list[Mark]:
        squares = [self.origin, *self.waypoints, self.square]
        metres = Grid.of(self.view.document.state).length(squares)
        return [
            Area(squares, theme.WHITE, 0.18),
            Trail(squares, theme.WHITE, arrow=False),
            Caption(self.square, tr("{metres} m", metres=metres), theme.WHITE),
        ]

    def release(self) -> None:
        """The measure stays on the board until the next gesture."""


class PaintBlocks(Gesture):
    """Begun on a blocked square, it clears instead."""

    def __init__(self, view: "BoardView", point: QPointF) -> None:
        super().__init__(view, point)
        self._squares = {self.origin}
        self._blocking = self.origin not in view.board.blocked
        view.show_preview(self.marks())

    def entered(self, previous: Square) -> None:
        self._squares.update(line(previous, self.square))
        super().entered(previous)

    def marks(self) -> list[Mark]:
        on_board = set(filter(self.view.board.contains, self._squares))
        return [Area(on_board, theme.TABLE if self._blocking else theme.REACHABLE, 0.5)]

    def release(self) -> None:
        super().release()
        self.view.document.submit(BlockSquares(squares=frozenset(self._squares), blocked=self._blocking))
