"""Boxes to tick, as on a paper sheet."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from gui.widgets import theme
from gui.widgets.art import draw_icon, tinted_svg
from gui.widgets.cells import Cells
from gui.widgets.inks import ON_PAPER, Inks
from gui.widgets.text import CENTRE, tip

BOX = 22
SPACE = 4


class Box(NamedTuple):
    marked: bool = False
    hatched: bool = False  # marked with one stroke instead of a cross
    filled: bool = False  # inked in rather than crossed
    ink: str = ""  # if it is not the track's
    # A box past the end of the gauge is dashed, and shows an icon or a number.
    icon: str = ""
    text: str = ""
    about: str = ""
    doubtful: bool = False  # dashed though empty: on a blank sheet, a box that not everyone has


def box_rect(index: int, count: int, width: float) -> QRectF:
    """Boxes get narrower when their track is too short for them."""
    pitch = min(BOX + SPACE, (width - 1) / max(1, count))
    return QRectF(1 + index * pitch, 1, pitch - (SPACE if pitch > 20 else 2), BOX)


def paint_box(
    painter: QPainter, rect: QRectF, box: Box, colour: str, inks: Inks = ON_PAPER, hovered: bool = False
) -> None:
    dashed = bool(box.icon or box.text or box.doubtful) and not box.marked
    solid = box.marked and not inks.printed
    empty = theme.faded(colour, 0.18) if hovered else QColor(inks.paper)
    painter.setPen(QPen(QColor(colour), 1.3, Qt.PenStyle.DashLine if dashed else Qt.PenStyle.SolidLine))
    painter.setBrush(QColor(colour).lighter(118 if hovered else 100) if solid else empty)
    corner = min(4, rect.height() / 5)
    painter.drawRoundedRect(rect, corner, corner)
    ink = inks.paper if solid else colour
    painter.setPen(QPen(QColor(ink), min(2, rect.height() / 9), c=Qt.PenCapStyle.RoundCap))
    if box.filled:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(inks.rule if inks.printed else colour))
        painter.drawRoundedRect(rect.adjusted(3, 3, -3, -3), 2, 2)
    elif box.icon and not inks.printed:
        draw_icon(painter, box.icon, rect.center().x(), rect.center().y(), 14, ink)
    elif box.text:
        painter.setFont(inks.font(10, bold=True))
        painter.drawText(rect.adjusted(-3, 0, 3, 0), CENTRE, box.text)
    else:
        if box.icon:  # pale, so that a pencil shows over it
            place = QRectF(-7, -7, 14, 14).translated(rect.center())
            tinted_svg(f"icons/{box.icon}", inks.rule).render(painter, place)
        if box.marked:
            across, down = rect.width() * 0.27, rect.height() * 6 / BOX
            cross = rect.adjusted(across, down, -across, -down)
            painter.drawLine(cross.bottomLeft(), cross.topRight())
            if not box.hatched:
                painter.drawLine(cross.topLeft(), cross.bottomRight())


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
        return box_rect(index, self.count(), self.width())

    def cell_tip(self, index: int) -> str:
        return tip(self.boxes[index].about)

    def is_marked(self, index: int) -> bool:
        return self.boxes[index].marked or self.boxes[index].filled

    def paint_cell(self, painter: QPainter, index: int) -> None:
        box = self.boxes[index]
        paint_box(painter, self.cell(index), box, box.ink or self._ink, hovered=index == self.hovered)
