"""Labels and tooltips in which users' text stays text: Qt would read `<b>Bob` as markup."""

import re
from functools import lru_cache
from html import escape

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from gui.widgets import theme
from gui.widgets.art import painting
from gui.widgets.inks import ON_PAPER, ON_TABLE, Inks, unhinted

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
SHORT_TIP = 70


@lru_cache(maxsize=1024)
def tip(*lines: str) -> str:
    shown = [line for line in lines if line]
    wrapping = "pre" if all(len(line) <= SHORT_TIP for line in shown) else "pre-wrap"
    text = escape("\n".join(shown)).replace("\n", "<br>")
    return f'<p style="white-space:{wrapping}">{text}</p>' if shown else ""


@lru_cache(maxsize=4096)
def text_width(text: str, font: QFont) -> int:
    """Qt would shape the text anew each time that a layout asks."""
    return QFontMetrics(font).horizontalAdvance(text)


def elided(widget: QWidget, text: str, width: float) -> str:
    return elided_name(text, widget.font(), width)


def elided_name(name: str, font: QFont, width: float) -> str:
    """The number that ends a name is kept, since it tells one brigand from the next."""
    if text_width(name, font) <= width:
        return name
    metrics, found = QFontMetrics(font), re.search(r" [0-9]{1,3}$", name)
    stem, number = (name[: found.start()], found[0]) if found else (name, "")
    room = int(width) - metrics.horizontalAdvance(number)
    return (metrics.elidedText(stem, Qt.TextElideMode.ElideRight, room) + number).strip()


def paint_line(
    painter: QPainter, rect: QRectF, text: str, font: QFont, colour: str, align: Qt.AlignmentFlag = LEFT
) -> int:
    """Cut with an ellipsis. Gives the width that it took."""
    painter.setFont(font)
    painter.setPen(QColor(colour))
    shown = elided_name(text, font, rect.width())
    painter.drawText(rect, align, shown)
    return painter.fontMetrics().horizontalAdvance(shown)


class Label(QLabel):
    """Wraps if asked to. Otherwise it is one line, cut with an ellipsis and given whole in a tooltip."""

    def __init__(
        self, text: str = "", colour: str = theme.TEXT, font: QFont | None = None, wrap: bool = False
    ) -> None:
        super().__init__()
        self._explained = False
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(wrap)
        self.setFont(font or theme.font())
        self.set_colour(colour)
        self.setText(text)

    def set_colour(self, colour: str) -> None:
        self._colour = colour
        if self.wordWrap():
            palette = self.palette()
            palette.setColor(QPalette.ColorRole.WindowText, QColor(colour))
            self.setPalette(palette)
        self.update()

    def explain(self, *lines: str) -> None:
        self._explained = any(lines)
        self.setToolTip(tip(*lines))

    def minimumSizeHint(self) -> QSize:
        natural = super().minimumSizeHint()
        return natural if self.wordWrap() else QSize(min(natural.width(), 16), natural.height())

    def sizeHint(self) -> QSize:
        return super().sizeHint() + QSize(2, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.wordWrap():
            super().paintEvent(event)
            return
        line = " ".join(self.text().splitlines())
        shown = elided(self, line, self.width())
        if not self._explained:
            self.setToolTip(tip(line) if shown != line else "")
        with painting(self) as painter:
            painter.setPen(QColor(self._colour))
            painter.drawText(self.rect(), self.alignment(), shown)


def paint_heading(
    painter: QPainter,
    rect: QRectF,
    title: str,
    figure: str,
    inks: Inks,
    alarming: bool = False,
    ruled: bool = True,
) -> None:
    line = QRectF(rect.left(), rect.top(), rect.width(), 16)
    painter.setFont(unhinted(15, serif=True) if inks.printed else inks.font(10, bold=True))
    painter.setPen(QColor(inks.text if inks.printed else inks.soft))
    painter.drawText(line, LEFT, title if inks.printed else title.upper())
    painter.setFont(inks.font(12, bold=alarming))
    painter.setPen(QColor(inks.alarm if alarming else inks.text))
    painter.drawText(line, RIGHT, figure)
    if ruled:
        painter.setPen(QColor(inks.text if inks.printed else inks.rule))
        painter.drawLine(line.bottomLeft() + QPointF(0, 1.5), line.bottomRight() + QPointF(0, 1.5))


class Heading(QWidget):
    """A section's name in small capitals over a rule, with an optional figure at the far end."""

    def __init__(self, text: str, on_paper: bool = True, ruled: bool = True) -> None:
        super().__init__()
        self._title, self._on_paper, self._ruled = text.upper(), on_paper, ruled
        self.figure = ""
        self._alarming = False
        self.setFixedHeight(19 if ruled else 16)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def set_figure(self, figure: str, *explanation: str, alarming: bool = False) -> None:
        self.figure, self._alarming = figure, alarming
        self.setToolTip(tip(*explanation))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        rect, inks = QRectF(self.rect()), ON_PAPER if self._on_paper else ON_TABLE
        with painting(self) as painter:
            paint_heading(painter, rect, self._title, self.figure, inks, self._alarming, self._ruled)


def prose(text: str = "") -> Label:
    return Label(text, theme.INK_SOFT, theme.font(12), wrap=True)
