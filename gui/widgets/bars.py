"""A gauge in small: a row of boxes, of which the newest marks stand out."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from gui.text.language import tr
from gui.widgets import theme


class GaugeBar(NamedTuple):
    name: str
    colour: str
    marked: int
    size: int
    fresh: int = 0

    @property
    def text(self) -> str:
        return tr("{name}: {count}, falls at {most}", name=self.name, count=self.marked, most=self.size)


def paint_bar(painter: QPainter, rect: QRectF, bar: GaugeBar, widest: float) -> float:
    """Gives the width that it took. A fresh mark is framed in white."""
    count = max(1, bar.size, bar.marked)
    pitch = min(widest, rect.width() / count)
    gap = max(1, pitch / 5)
    for box in range(count):
        is_fresh = bar.marked - bar.fresh <= box < bar.marked
        painter.setPen(
            QPen(QColor(theme.WHITE), max(1, rect.height() / 10)) if is_fresh else Qt.PenStyle.NoPen
        )
        painter.setBrush(QColor(bar.colour if box < bar.marked else theme.EMPTY_BOX))
        painter.drawRoundedRect(
            QRectF(rect.x() + box * pitch, rect.y(), pitch - gap, rect.height()), 1.5, 1.5
        )
    return count * pitch
