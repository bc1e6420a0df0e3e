"""Chances on the screen: a short figure, and a histogram that is worked out only on hover."""

from base64 import b64encode
from collections.abc import Callable, Iterable
from functools import cache
from html import escape
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QEvent, QObject, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QHelpEvent, QImage, QImageWriter, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from gui.text.language import percent, tr
from gui.widgets import theme
from gui.widgets.art import painting
from gui.widgets.button import Button, Look
from gui.widgets.text import CENTRE, elided
from model.dice.odds import Odds

LONGEST_BAR = 110
MOST_BARS = 9
# The ends of a histogram are gathered into one bar for as long as they weigh less.
THIN = 0.01


class Bar(NamedTuple):
    name: str
    chance: float
    colour: str = theme.GOOD_TEXT


def last_bar(odds: Odds, first: int) -> int:
    """The value at which a histogram that starts from `first` says “or more”."""
    highest = max(value for value, _ in odds.items())
    ends = range(first, min(highest, first + MOST_BARS - 1))
    return next((value for value in ends if odds.at_least(value + 1) < THIN), max(first, ends.stop))


def first_bar(odds: Odds, least: int) -> int:
    """The value up to which it says “or fewer”, so that a large pool shows its middle."""
    return max([least, *(value for value, _ in odds.items() if odds.below(value) < THIN)])


@cache
def _swatch(colour: str) -> str:
    """A tooltip is rich text, in which a stretched pixel is a bar that is sharp at any scaling."""
    pixel, file = QImage(1, 1, QImage.Format.Format_RGB32), QBuffer()
    pixel.fill(QColor(colour))
    QImageWriter(file, b"png").write(pixel)
    return f"data:image/png;base64,{b64encode(file.data().data()).decode()}"


def histogram(title: str, bars: Iterable[Bar]) -> str:
    """As markup for a tooltip. What cannot happen has no bar."""
    shown = [bar for bar in bars if bar.chance]
    tallest = max(bar.chance for bar in shown)
    rows = "".join(
        f'<tr><td style="white-space:pre">{escape(bar.name)}  </td>'
        f'<td align="right" style="white-space:pre">{escape(percent(bar.chance))}  </td>'
        f'<td valign="middle" width="{LONGEST_BAR}"><img src="{_swatch(bar.colour)}" height="10" '
        f'width="{max(1, round(LONGEST_BAR * bar.chance / tallest))}"></td></tr>'
        for bar in shown
    )
    return f'<p style="white-space:pre; margin-bottom:2px"><b>{escape(title)}</b></p><table>{rows}</table>'


class Hover(QObject):
    """Adds to a widget's tooltip some markup that is made when the pointer rests on it."""

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        self.details: Callable[[], str] | None = None
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QHelpEvent) or not isinstance(watched, QWidget) or not self.details:
            return False
        if event.type() != QEvent.Type.ToolTip or not (details := self.details()):
            return False
        QToolTip.showText(event.globalPos(), watched.toolTip() + details, watched)
        return True


class Told(NamedTuple):
    """A chance in a few words, and the way to the rest."""

    headline: str
    note: str
    details: Callable[[], str]

    @property
    def line(self) -> str:
        return " · ".join(filter(None, (self.headline, self.note)))


class OddsFigure(QWidget):
    """On one line or, `stacked`, on two small ones. With nothing to tell, it takes no room."""

    def __init__(self, stacked: bool = False, on_paper: bool = False) -> None:
        super().__init__()
        self.told: Told | None = None
        self._stacked, self._hover = stacked, Hover(self)
        self._inks = (theme.INK, theme.INK_SOFT) if on_paper else (theme.GOOD_TEXT, theme.MUTED)
        self.setAccessibleName(tr("Odds"))
        self.setFont(theme.font(11, bold=True) if stacked else theme.font(12))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.hide()

    def tell(self, told: Told | None) -> None:
        self.told, self._hover.details = told, told.details if told else None
        if (line := told.line if told else "") != self.accessibleDescription():
            self.setAccessibleDescription(line)
            self.updateGeometry()
            self.update()
        if self.parent():
            self.setVisible(told is not None)

    def width_for(self, headline: str, note: str) -> int:
        small = QFontMetrics(theme.font(10)).horizontalAdvance(note)
        return max(self.fontMetrics().horizontalAdvance(headline), small) + 4

    def sizeHint(self) -> QSize:
        if not self._stacked:
            return QSize(
                self.fontMetrics().horizontalAdvance(self.accessibleDescription()) + 4,
                self.font().pixelSize() + 3,
            )
        return QSize(self.width_for(self.told.headline, self.told.note) if self.told else 0, 25)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not (told := self.told):
            return
        rect = QRectF(self.rect())
        with painting(self) as painter:
            painter.setPen(QColor(self._inks[0]))
            if not self._stacked or not told.note:
                painter.drawText(rect, CENTRE, elided(self, told.line, rect.width()))
                return
            middle = rect.center().y()
            painter.drawText(QRectF(0, middle - 13, rect.width(), 14), CENTRE, told.headline)
            painter.setPen(QColor(self._inks[1]))
            painter.setFont(theme.font(10))
            painter.drawText(QRectF(0, middle, rect.width(), 13), CENTRE, told.note)


class OddsButton(Button):
    """A button with its chances in small letters under its label."""

    def __init__(self, name: str, icon: str = "") -> None:
        super().__init__(name=name, icon=icon)
        self.told: Told | None = None
        self._hover = Hover(self)

    def tell(self, told: Told | None) -> None:
        """After `set_label`, whose description it completes."""
        self.told, self._hover.details = told, told.details if told else None
        self.setAccessibleDescription(" · ".join(filter(None, (self.label, told and told.line))))
        self.update()

    @property
    def small_print(self) -> str:
        text = self.told.line if self.told else ""
        return QFontMetrics(theme.font(10)).elidedText(text, Qt.TextElideMode.ElideRight, self.width() - 6)

    def _paint_content(self, painter: QPainter, rect: QRectF, ink: str) -> None:
        super()._paint_content(painter, rect.adjusted(0, 0, 0, -13 if self.told else 0), ink)
        if self.told:
            painter.setFont(theme.font(10))
            painter.setPen(QColor(theme.GOOD_TEXT if self.look in (Look.PLAIN, Look.CHOSEN) else ink))
            painter.drawText(rect.adjusted(0, rect.height() - 17, 0, -2), CENTRE, self.small_print)
