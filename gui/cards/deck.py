"""A deck on the table, with its discards under it."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen

from gui.cards.faces import ASPECT, Picture, draw_card
from gui.widgets import theme
from gui.widgets.art import painting
from gui.widgets.button import Button, Look, draw_focus
from gui.widgets.menu import Menu
from gui.widgets.text import CENTRE, LEFT, RIGHT

WIDTH = 64
DISCARD_WIDTH = 14


class DeckView(Button):
    def __init__(self, deck: str, name: str, menu: Callable[[Menu], object]) -> None:
        super().__init__(name, look=Look.QUIET, name=name, menu=menu)
        self._back = Picture(deck)
        self.size_left, self.discarded = 0, 0
        self._top_discard = self._back
        self.setFixedSize(self.sizeHint())

    def sizeHint(self) -> QSize:
        return QSize(80, round(WIDTH * ASPECT) + 46)

    def show_counts(self, size: int, discarded: int, top_discard: Picture | None, *about: str) -> None:
        self.size_left, self.discarded, self._top_discard = size, discarded, top_discard or self._back
        self.set_label(self.label, *about)

    def top_card(self) -> QRectF:
        return QRectF(5, 1, WIDTH, WIDTH * ASPECT)

    def discard_pile(self) -> QRectF:
        return QRectF(42, self.height() - 21, DISCARD_WIDTH, DISCARD_WIDTH * ASPECT)

    def paintEvent(self, event: QPaintEvent) -> None:
        top = self.top_card()
        with painting(self) as painter:
            if not self.size_left:
                self._paint_empty(painter, top, 5)
            for depth in reversed(range(min(self.size_left, 1 + (self.size_left + 15) // 16))):
                draw_card(painter, self._back, top.translated(depth * 1.5, depth * 1.5))
            painter.setFont(theme.font(11))
            painter.setPen(QColor(theme.TEXT if self.underMouse() else theme.MUTED))
            painter.drawText(QRectF(-4, top.bottom() + 8, self.width() + 6, 14), CENTRE, self.label)
            discards = self.discard_pile()
            painter.drawText(QRectF(discards.right() + 4, discards.top(), 22, 20), LEFT, str(self.discarded))
            painter.setFont(theme.font(14, bold=True))
            painter.setPen(QColor(theme.TEXT))
            painter.drawText(QRectF(0, discards.top(), 32, 20), RIGHT, str(self.size_left))
            if self.discarded:
                draw_card(painter, self._top_discard, discards)
            else:
                self._paint_empty(painter, discards, 2)
            draw_focus(self, painter, top.adjusted(-2, -1, 2, 2))

    def _paint_empty(self, painter: QPainter, rect: QRectF, radius: int) -> None:
        painter.setPen(QPen(QColor(theme.FAINT), 1, Qt.PenStyle.DashLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), radius, radius)
