"""A strip of the page, filled from the top with the parts that the screen's sheet is made of."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import TypeVar

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from gui.printing.lettering import LEADING, one_line, shrunk, width_of, wrapped, write
from gui.text.language import tr
from gui.widgets.boxes import BOX, Box, box_rect, paint_box
from gui.widgets.dots import PITCH, draw_dot, paint_rating
from gui.widgets.inks import IN_PRINT, unhinted
from gui.widgets.text import CENTRE, LEFT, RIGHT, paint_heading

T = TypeVar("T")
LINE = 18
PENCIL_LINE = 22
GUTTER = 22
INDENT = 4
TICK = 12
NARROWEST_BOX = 17
TEXT, SMALL = 12, 10


def _pitch(slots: int) -> float:
    """A long scale has smaller dots."""
    return PITCH if slots < 10 else 11


@dataclass
class Column:
    painter: QPainter
    left: float
    y: float
    width: float
    # On a crowded sheet the lines left for a pencil go first, and the end of the longest lists last.
    roomy: bool = True
    longest_list: int | None = None

    def take(self, height: float) -> QRectF:
        self.y += height
        return QRectF(self.left, self.y - height, self.width, height)

    @contextmanager
    def split(self, *shares: float) -> Iterator[list["Column"]]:
        """Side by side. This column goes on under the longest."""
        unit, left = (self.width + GUTTER) / sum(shares), self.left
        columns = []
        for share in shares:
            columns.append(replace(self, left=left, width=share * unit - GUTTER))
            left += share * unit
        yield columns
        self.y = max(column.y for column in columns)

    def listed(self, items: Sequence[T]) -> Iterator[T]:
        """As many as the page has room for, then a line that counts the others."""
        shown = items[: self.longest_list]
        yield from shown
        if len(shown) < len(items):
            self.remark(tr("… and {count} more", count=len(items) - len(shown)))

    def rule(self, left: float | None = None) -> None:
        self.painter.setPen(QPen(QColor(IN_PRINT.rule), 0.6))
        self.painter.drawLine(
            QLineF(self.left if left is None else left, self.y, self.left + self.width, self.y)
        )

    def heading(self, title: str, figure: str = "") -> None:
        self.take(8)
        paint_heading(self.painter, self.take(21), title, figure, IN_PRINT)

    def _set_apart(self, name: str, room: float, bold: bool = False) -> str:
        """A name too long for its place gets a line of its own, above. Returns what is left to write."""
        name = one_line(name)
        if width_of(name, unhinted(SMALL, bold)) <= room:
            return name
        line = self.take(LINE - 3).adjusted(INDENT, 3, 0, 0)
        write(self.painter, line, name, shrunk(name, line.width(), 11, 8, bold))
        return ""

    def rating(self, name: str, value: int, slots: int, figure: str = "", figure_width: float = 0) -> None:
        room = self._name_room(slots, figure_width)
        name, rect = self._set_apart(name, room), self.take(LINE)
        dots = rect.adjusted(0, 0, -figure_width, 0)
        self.painter.setFont(shrunk(name, room, TEXT, SMALL))
        paint_rating(self.painter, dots, name, value, slots, IN_PRINT, _pitch(slots))
        place = rect.adjusted(dots.width() + INDENT, 0, 0, 0)
        write(self.painter, place, figure, unhinted(SMALL), IN_PRINT.soft)

    def _name_room(self, slots: int, figure_width: float) -> float:
        return self.width - figure_width - slots * _pitch(slots) - 12

    def blank_rating(self, slots: int, figure_width: float = 0) -> None:
        self.rating("", 0, slots, figure_width=figure_width)
        replace(self, width=self._name_room(slots, figure_width)).rule(self.left + INDENT)

    def boxes(self, rect: QRectF, boxes: Sequence[Box]) -> None:
        """The last box counts those that the track has no room for."""
        most = int(rect.width() / NARROWEST_BOX)
        if len(boxes) > most:
            boxes = [*boxes[: most - 1], Box(marked=True, text=f"+{len(boxes) - most + 1}")]
        for index, box in enumerate(boxes):
            place = box_rect(index, len(boxes), rect.width()).translated(rect.topLeft())
            paint_box(self.painter, place, box, IN_PRINT.rule if box.doubtful else IN_PRINT.text, IN_PRINT)

    def gauge(self, title: str, figure: str, boxes: Sequence[Box]) -> None:
        self.heading(title, figure)
        self.take(1)
        self.boxes(self.take(BOX + 5), boxes)

    def counters(self, count: int) -> None:
        rect, pitch = self.take(BOX + 6), min(BOX + 4, self.width / max(1, count))
        for index in range(count):
            centre = QPointF(rect.left() + (index + 0.5) * pitch, rect.center().y())
            draw_dot(self.painter, centre, pitch / 2 - 2.5, IN_PRINT.text, False)

    def tick(self, left: float, middle: float, marked: bool) -> None:
        rect = QRectF(left, middle - TICK / 2, TICK, TICK)
        paint_box(self.painter, rect, Box(marked=marked), IN_PRINT.text, IN_PRINT)

    def choices(self, choices: Sequence[tuple[str, bool]], across: int) -> None:
        for start in range(0, len(choices), across):
            rect, pitch = self.take(LINE + 2), self.width / across
            for place, (name, marked) in enumerate(choices[start : start + across]):
                left = rect.left() + INDENT + place * pitch
                self.tick(left, rect.center().y(), marked)
                label = QRectF(left + TICK + 6, rect.top(), pitch - TICK - 12, rect.height())
                write(self.painter, label, name, shrunk(name, label.width(), 11, 9))

    def field(self, name: str, value: str = "") -> None:
        """A value on a ruled line, with room beside it to write the next."""
        rect = self.take(PENCIL_LINE).adjusted(INDENT, 4, 0, 0)
        write(self.painter, rect, name, unhinted(11), IN_PRINT.soft)
        rect.setLeft(rect.left() + width_of(name, unhinted(11)) + 8)
        write(self.painter, rect, value, unhinted(TEXT, bold=True))
        self.rule(rect.left())

    def remark(self, text: str, ink: str = IN_PRINT.soft, size: int = SMALL, most: int = 6) -> None:
        for line in wrapped(text, unhinted(size), self.width - INDENT, most):
            write(
                self.painter,
                self.take(size * LEADING + 1).adjusted(INDENT, 0, 0, 0),
                line,
                unhinted(size),
                ink,
            )

    def entry(self, name: str, detail: str = "", ticks: Sequence[bool] = (), ticked: str = "") -> None:
        """A name and what there is to know of it, which goes under it if the line is too short."""
        rect, detail = self.take(LINE).adjusted(INDENT, 0, 0, 0), one_line(detail)
        ticks = ticks[: int(self.width / 2 / (TICK + 4))]
        rect.setRight(rect.right() - len(ticks) * (TICK + 4))
        for index, marked in enumerate(ticks):
            self.tick(rect.right() + 3 + index * (TICK + 4), rect.center().y(), marked)
        if ticks:
            write(self.painter, rect.translated(-2, 0), ticked, unhinted(SMALL), IN_PRINT.soft, RIGHT)
            rect.setRight(rect.right() - width_of(ticked, unhinted(SMALL)) - 10)
        font = shrunk(one_line(name), rect.width(), 11, 9, bold=True)
        write(self.painter, rect, name, font)
        rect.setLeft(rect.left() + width_of(one_line(name), font) + 8)
        if width_of(detail, unhinted(SMALL)) <= rect.width():
            write(self.painter, rect.translated(0, 0.4), detail, unhinted(SMALL), IN_PRINT.soft)
        else:
            self.y -= 2
            self.remark(detail)

    def row(
        self, cells: Sequence[str], shares: Sequence[float], head: bool = False, bold: bool = False
    ) -> None:
        """Of a table: a name, then its figures."""
        unit = self.width / sum(shares)
        cells = [self._set_apart(cells[0], shares[0] * unit - 2 * INDENT, bold), *cells[1:]]
        rect = self.take(LINE if head or not self.roomy else PENCIL_LINE)
        left = rect.left()
        for index, (text, share) in enumerate(zip(cells, shares, strict=True)):
            cell = QRectF(left + INDENT, rect.top(), share * unit - 2 * INDENT, rect.height())
            font = shrunk(one_line(text), cell.width(), 9 if head else TEXT, 7 if head else 8, bold)
            write(
                self.painter,
                cell,
                text,
                font,
                IN_PRINT.soft if head else IN_PRINT.text,
                CENTRE if index else LEFT,
            )
            left += share * unit
        self.rule()

    def spare(self, used: int, usual: int) -> range:
        """Lines to leave for a pencil under a list: enough to make up its usual length, and at least one."""
        return range(max(1, usual - used) if self.roomy else 0)

    def blank_lines(self, used: int, usual: int) -> None:
        for _ in self.spare(used, usual):
            self.take(PENCIL_LINE - 2)
            self.rule(self.left + INDENT)
