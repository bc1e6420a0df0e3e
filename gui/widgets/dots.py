"""Ratings and successes as dots."""

import sys

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QFontMetricsF,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QSizePolicy

from gui.widgets import theme
from gui.widgets.art import draw_icon, painting
from gui.widgets.button import draw_focus
from gui.widgets.inks import ON_PAPER, Inks
from gui.widgets.screen_reader import Item, PaintedItems
from gui.widgets.text import LEFT

PITCH = 14.0
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Minus: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Plus: 1}
# The top row of a French keyboard, without Shift. A Mac's and a Belgian one have § for 6 and ! for 8.
_AZERTY_DIGITS = dict(zip("à&é\"'(§è_ç!", (*range(10), 8), strict=True))
# Its other 6 is a hyphen, which only the key's place tells from a minus.
SIX_SCAN_CODE = 7 if sys.platform == "win32" else 15


def _digit(event: QKeyEvent) -> int | None:
    text = event.text()
    if len(text) == 1 and text in "0123456789":
        return int(text)
    if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
        return None
    return 6 if (text, event.nativeScanCode()) == ("-", SIX_SCAN_CODE) else _AZERTY_DIGITS.get(text)


def draw_dot(painter: QPainter, centre: QPointF, radius: float, colour: str, filled: bool) -> None:
    painter.setPen(QPen(QColor(colour), 1.1))
    painter.setBrush(QColor(colour) if filled else Qt.BrushStyle.NoBrush)
    painter.drawEllipse(centre, radius, radius)


def dot_centre(rect: QRectF, index: int, slots: int, pitch: float = PITCH) -> QPointF:
    return QPointF(rect.right() - 4 - (slots - index - 0.5) * pitch, rect.center().y())


def paint_rating(
    painter: QPainter,
    rect: QRectF,
    text: str,
    value: int,
    slots: int,
    inks: Inks = ON_PAPER,
    pitch: float = PITCH,
) -> None:
    """A name in the painter's font, and its dots at the far end."""
    room = dot_centre(rect, 0, slots, pitch).x() - rect.left() - 12
    shown = QFontMetricsF(painter.font()).elidedText(text, Qt.TextElideMode.ElideRight, room)
    painter.setPen(QColor(inks.text if value else inks.soft))
    painter.drawText(rect.adjusted(4, 0, 0, 0), LEFT, shown)
    for index in range(slots):
        draw_dot(
            painter, dot_centre(rect, index, slots, pitch), 4.8 * pitch / PITCH, inks.text, index < value
        )


class Dots(PaintedItems):
    """A name and a number of dots. A click on a dot asks for that many, or one fewer on the last full one."""

    wanted = Signal(int)
    pitch = PITCH

    def __init__(self, label: str, slots: int) -> None:
        super().__init__()
        self.label, self.slots, self.value = label, slots, 0
        self.setAccessibleName(label)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def set_value(self, value: int) -> None:
        self.value = value
        self.setAccessibleDescription(str(value))
        self.update()

    def dot(self, index: int) -> QPointF:
        return dot_centre(QRectF(self.rect()), index, self.slots, self.pitch)

    def items(self) -> list[Item]:
        cell = QRectF(-self.pitch / 2, -self.pitch / 2, self.pitch, self.pitch)
        return [
            Item(self.numbered(index, self.slots), cell.translated(self.dot(index)), index < self.value)
            for index in range(self.slots)
        ]

    def click_item(self, index: int) -> None:
        self.wanted.emit(index if index + 1 == self.value else index + 1)

    def label_clicked(self) -> None:
        self.setFocus()

    def digit_typed(self, digit: int) -> None:
        self.wanted.emit(digit)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            event.ignore()
            return
        index = round((event.position().x() - self.dot(0).x()) / self.pitch)
        if index < 0:
            self.label_clicked()
        else:
            self.click_item(min(index, self.slots - 1))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (digit := _digit(event)) is not None:
            self.digit_typed(digit)
        elif event.key() in _STEPS:
            self.wanted.emit(max(0, self.value + _STEPS[event.key()]))
        elif event.key() == Qt.Key.Key_Space:
            self.label_clicked()
        else:
            event.ignore()


class Rating(Dots):
    """A trait on paper. Typing its digit goes on to the next, so a sheet is copied in one run."""

    def __init__(self, label: str, slots: int = 5) -> None:
        super().__init__(label, slots)
        self.note = ""
        self._after_one = False
        self.setFixedHeight(27)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def digit_typed(self, digit: int) -> None:
        """Where the scale goes past 10, a 1 waits to see whether 0, 1 or 2 follows."""
        after_one, self._after_one = self._after_one, False
        if after_one and 10 + digit > self.slots:
            self.focusNextChild()
            if isinstance(following := self.window().focusWidget(), Rating):
                following.digit_typed(digit)
            return
        self.wanted.emit(
            10 + digit if after_one or (digit, self.slots) == (0, 10) else min(self.slots, digit)
        )
        self._after_one = digit == 1 and self.slots > 10 and not after_one
        if not self._after_one:
            self.focusNextChild()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._after_one = False

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        with painting(self) as painter:
            if self.underMouse() or self.hasFocus():
                painter.setBrush(QColor(theme.PAPER_DARK))
                painter.drawRoundedRect(rect, 5, 5)
            text = f"{self.label} ({self.note})" if self.note else self.label
            paint_rating(painter, rect, text, self.value, self.slots, pitch=self.pitch)
            draw_focus(self, painter, rect, theme.AMBER_INK)


class Chip(Dots):
    """One use of a roll's successes. A click on its name or its hollow dot adds one."""

    pitch = 13.0
    MOST_DOTS = 7

    def __init__(self, label: str) -> None:
        super().__init__(label, 1)
        self.colour = theme.ACCENT
        # An icon and a few letters, which stand for the label while it is `brief`.
        self.short: tuple[str, str] | None = None
        self.brief = False
        self.setFont(theme.font(12))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)

    def show_count(self, value: int, most: int, colour: str = theme.ACCENT, steady: bool = False) -> None:
        """A `steady` chip does not shrink, which would slide the next ones from under the pointer."""
        self.slots, self.colour = max(self.slots if steady else 1, value, min(most, value + 1)), colour
        self.shorten(self.brief)
        self.set_value(value)

    def shorten(self, brief: bool) -> None:
        self.brief = brief
        self.pitch = Chip.pitch * min(0.85 if brief else 1, self.MOST_DOTS / self.slots)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        measure = self.fontMetrics().horizontalAdvance
        label = 13 + measure(self.short[1]) if self.brief and self.short else measure(self.label) + 3
        return QSize(round(label + 18 + self.slots * self.pitch), 25)

    def dot(self, index: int) -> QPointF:
        return super().dot(index) - QPointF(3, 0)

    def label_clicked(self) -> None:
        self.wanted.emit(self.value + 1)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ContextMenu:
            self.wanted.emit(max(0, self.value - 1))
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect()).adjusted(0.5, 1.5, -0.5, -1.5)
        with painting(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.4)
            painter.setPen(QColor(theme.FAINT if self.underMouse() else theme.HOVER))
            painter.setBrush(QColor(theme.TABLE))
            painter.drawRoundedRect(rect, rect.height() / 2, rect.height() / 2)
            painter.setPen(QColor(theme.TEXT if self.value else theme.MUTED))
            if self.brief and self.short:
                draw_icon(painter, self.short[0], 13, rect.center().y(), 14, painter.pen().color().name())
                painter.drawText(rect.adjusted(21, 0, 0, 0), LEFT, self.short[1])
            else:
                painter.drawText(rect.adjusted(9, 0, 0, 0), LEFT, self.label)
            for index in range(self.slots):
                filled = index < self.value
                draw_dot(
                    painter,
                    self.dot(index),
                    self.pitch * 0.36,
                    self.colour if filled else theme.MUTED,
                    filled,
                )
            draw_focus(self, painter, rect)
