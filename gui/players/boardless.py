"""What stands in for a hidden board: the fighters in sight, side facing side."""

from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.board.camera import Camera
from gui.board.marks import paint_trail
from gui.board.tokens import TokenLook, paint_name, paint_token
from gui.players.lines import trail_of
from gui.players.magnifier import Magnifier
from gui.widgets import theme
from model.player_view.view import Play

MOST_ABREAST = 8


class BoardlessView(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.magnifier = Magnifier(self)
        self.figures: dict[int, TokenLook] = {}
        self._play = Play()
        self._ranks: list[Sequence[int]] = []

    def show_view(self, play: Play, figures: dict[int, TokenLook]) -> None:
        self._play, self.figures, self._ranks = play, figures, []
        abreast = max(MOST_ABREAST, ceil((2 * len(figures)) ** 0.5))
        for emblem in sorted({figure.likeness.emblem for figure in figures.values()}, reverse=True):
            side = [id for id, figure in figures.items() if figure.likeness.emblem == emblem]
            self._ranks += (side[start : start + abreast] for start in range(0, len(side), abreast))
        self.update()

    def _cells(self) -> dict[int, QRectF]:
        room = self.magnifier.rect.adjusted(10, 10, -10, -24)
        widest = max(map(len, self._ranks), default=1)
        width, height = min(180, room.width() / widest), room.height() / max(1, len(self._ranks))
        return {
            id: QRectF(
                room.center().x() + (n - len(rank) / 2) * width, room.top() + line * height, width, height
            )
            for line, rank in enumerate(self._ranks)
            for n, id in enumerate(rank)
        }

    def place_of(self, token: int) -> QPointF:
        """In the window."""
        return self.magnifier.in_window(QRectF(self._cells()[token].center(), QSizeF())).topLeft()

    def paintEvent(self, event: QPaintEvent) -> None:
        cells = self._cells()
        scale = max(8, int(min([90, *(min(c.width() * 0.85, c.height() * 0.65) for c in cells.values())])))
        with self.magnifier.painting(event.rect()) as painter:
            painter.fillRect(self.magnifier.rect.toAlignedRect(), QColor(theme.TABLE))
            for line in self._play.lines:
                start, end = cells[line.token].center(), cells[line.other].center()
                way = end - start
                end -= way * (scale * 0.48 / max(1, (way.x() ** 2 + way.y() ** 2) ** 0.5))
                ends = [(round(point.x()), round(point.y())) for point in (start, end)]
                paint_trail(painter, Camera(1), trail_of(ends, line.locked))
            for id, cell in cells.items():
                paint_token(painter, self.figures[id], cell.center(), scale, id == self._play.actor)
                paint_name(
                    painter, self.figures[id], cell.center() + QPointF(0, 3), scale, (cell.width() / 2,) * 2
                )
