"""What stands in for a hidden board: the fighters in sight, side facing side."""

from math import hypot

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.board.boardless import line_up, paint_in_line, square_in, token_size
from gui.board.camera import Camera
from gui.board.marks import paint_trail, trail_of
from gui.board.tokens import TokenLook
from gui.players.magnifier import Magnifier
from gui.widgets import theme
from model.player_view.view import Play

TOKEN_PIXELS = 90  # at most


class BoardlessView(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.magnifier = Magnifier(self)
        self.figures: dict[int, TokenLook] = {}
        self._play = Play()

    def show_view(self, play: Play, figures: dict[int, TokenLook]) -> None:
        self._play, self.figures = play, figures
        self.update()

    def _cells(self) -> dict[int, QRectF]:
        return line_up(self.figures, self.magnifier.rect.adjusted(10, 10, -10, -24), 180)

    def places(self) -> dict[int, QRectF]:
        """In the window."""
        return {id: self.magnifier.in_window(square_in(cell)) for id, cell in self._cells().items()}

    def paintEvent(self, event: QPaintEvent) -> None:
        cells = self._cells()
        with self.magnifier.painting(event.rect()) as painter:
            painter.fillRect(self.magnifier.rect.toAlignedRect(), QColor(theme.TABLE))
            for line in self._play.lines:
                start, end = cells[line.token].center(), cells[line.other].center()
                way = end - start
                end -= way * (
                    token_size(cells[line.other], TOKEN_PIXELS) * 0.48 / max(1, hypot(way.x(), way.y()))
                )
                ends = [(round(point.x()), round(point.y())) for point in (start, end)]
                paint_trail(painter, Camera(1), trail_of(ends, line.locked))
            for id, cell in cells.items():
                paint_in_line(painter, self.figures[id], cell, TOKEN_PIXELS, id == self._play.actor)
