"""Boxes to tick, as on a paper sheet."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from gui import theme
from gui.art import draw_icon
from gui.widgets.cells import Cells
from gui.widgets.text import CENTRE, tip

BOX = 22
SPACE = 4


@dataclass(frozen=True)
class Box:
    marked: bool = False
    hatched: bool = False  # marked with one stroke instead of a cross
    filled: bool = False  # inked in rather than crossed
    ink: str = ""  # if it is not the track's
    # A box past the end of the gauge is dashed, and shows an icon or a number.
    icon: str = ""
    text: str = ""
    about: str = ""


class BoxTrack(Cells):
    def __init__(self, name: str, ink: str) -> None:
        super().__init__(name)
        self.boxes: Sequence[Box] = ()
        self._ink = ink
        self.setFixedHeight(BOX + 2)

    def set_boxes(self, boxes: Sequence[Box]) -> None:
        if boxes != self.boxes:
            self.boxes = boxes
            self.setAccessibleDescription(f"{sum(box.marked or box.filled for box in boxes)} / {len(boxes)}")
            self.update()

    def count(self) -> int:
        return len(self.boxes)

    def cell(self, index: int) -> QRectF:
        pitch = min(BOX + SPACE, (self.width() - 1) / max(1, self.count()))
        width = pitch - (SPACE if pitch > 20 else 2)
        return QRectF(1 + index * pitch, 1, width, BOX)

    def cell_tip(self, index: int) -> str:
        return tip(self.boxes[index].about)

    def paint_cell(self, painter: QPainter, index: int) -> None:
        box, rect = self.boxes[index], self.cell(index)
        colour = box.ink or self._ink
        past_the_end = bool(box.icon or box.text)
        style = Qt.PenStyle.DashLine if past_the_end and not box.marked else Qt.PenStyle.SolidLine
        empty = theme.faded(colour, 0.18) if index == self.hovered else QColor(theme.PAPER_LIGHT)
        painter.setPen(QPen(QColor(colour), 1.3, style))
        painter.setBrush(
            QColor(colour).lighter(118 if index == self.hovered else 100) if box.marked else empty
        )
        painter.drawRoundedRect(rect, 4, 4)
        ink = theme.PAPER_LIGHT if box.marked else colour
        painter.setPen(QPen(QColor(ink), 2, c=Qt.PenCapStyle.RoundCap))
        if box.filled:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colour))
            painter.drawRoundedRect(rect.adjusted(3, 3, -3, -3), 2, 2)
        elif box.icon:
            draw_icon(painter, box.icon, rect.center().x(), rect.center().y(), 14, ink)
        elif box.text:
            painter.setFont(theme.font(10, bold=True))
            painter.drawText(rect.adjusted(-3, 0, 3, 0), CENTRE, box.text)
        elif box.marked:
            inset = rect.width() * 0.27
            cross = rect.adjusted(inset, 6, -inset, -6)
            painter.drawLine(cross.bottomLeft(), cross.topRight())
            if not box.hatched:
                painter.drawLine(cross.topLeft(), cross.bottomRight())
