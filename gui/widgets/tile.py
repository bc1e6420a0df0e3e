"""A button with a second, smaller line."""

from collections.abc import Callable
from typing import Self

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QSizePolicy

from gui.widgets import theme
from gui.widgets.art import draw_icon
from gui.widgets.button import Button, Look


class Tile(Button):
    def __init__(
        self, text: str, do: Callable[[], object], look: Look = Look.PAPER, height: int = 48, icon: str = ""
    ) -> None:
        super().__init__(text, do, look=look, icon=icon)
        self.detail, self.alarming = "", False
        self.setFixedHeight(height)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def detailed(self, detail: str, alarming: bool = False) -> Self:
        self.detail, self.alarming = detail, alarming
        self.setAccessibleDescription(detail)
        self.update()
        return self

    @property
    def is_cut(self) -> bool:
        return QFontMetrics(theme.font(13, bold=True)).horizontalAdvance(self.label) > self.width() - 20

    def _paint_content(self, painter: QPainter, rect: QRectF, ink: str) -> None:
        on_paper, inside = ink in (theme.INK, theme.INK_SOFT), rect.adjusted(10, 6, -10, -2)
        if self.glyph:
            draw_icon(painter, self.glyph, 24, 24, 26, theme.AMBER_INK if on_paper else theme.ACCENT)
            inside.setLeft(46)
        painter.setFont(theme.font(13, bold=True))
        painter.setPen(QColor(ink))
        title = painter.fontMetrics().elidedText(self.label, Qt.TextElideMode.ElideRight, int(inside.width()))
        painter.drawText(inside, Qt.AlignmentFlag.AlignTop, title)
        painter.setFont(theme.font(11))
        soft = theme.INK_SOFT if on_paper else theme.PAPER_DARK if ink == theme.PAPER else theme.MUTED
        painter.setPen(QColor(theme.BAD_TEXT if self.alarming else soft))
        painter.drawText(inside.adjusted(0, 18, 0, 0), Qt.TextFlag.TextWordWrap, self.detail)
