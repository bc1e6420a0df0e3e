"""Draws large what was laid out for a laptop."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRect, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from gui.widgets.art import painting


class Magnifier:
    """It raises the pixel ratio, where scaling the painter would blur every cached tile, token and card."""

    def __init__(self, widget: QWidget) -> None:
        self._widget = widget
        self._frame = QPixmap()
        self.power = 1.0

    @property
    def rect(self) -> QRectF:
        """The widget, in the units in which one paints."""
        return self.shrunk(self._widget.rect())

    def shrunk(self, rect: QRect) -> QRectF:
        return QRectF(QRectF(rect).topLeft() / self.power, QSizeF(rect.size()) / self.power)

    def in_window(self, rect: QRectF) -> QRectF:
        return QRectF(rect.topLeft() * self.power, rect.size() * self.power).translated(self._widget.pos())

    @contextmanager
    def painting(self, area: QRect) -> Iterator[QPainter]:
        ratio = self._widget.devicePixelRatioF()
        if self._frame.size() != self._widget.size() * ratio:
            self._frame = QPixmap(self._widget.size() * ratio)
        self._frame.setDevicePixelRatio(ratio * self.power)
        with painting(self._frame) as painter:
            painter.setClipRect(self.shrunk(area).toAlignedRect().adjusted(-1, -1, 1, 1))
            yield painter
        self._frame.setDevicePixelRatio(ratio)
        with painting(self._widget) as painter:
            painter.drawPixmap(0, 0, self._frame)
