"""Labels and tooltips in which users' text stays text: Qt would read `<b>Bob` as markup."""

from html import escape

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPaintEvent, QPalette
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from gui import theme
from gui.art import painting

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
SHORT_TIP = 70


def tip(*lines: str) -> str:
    shown = [line for line in lines if line]
    wrapping = "pre" if all(len(line) <= SHORT_TIP for line in shown) else "pre-wrap"
    text = escape("\n".join(shown)).replace("\n", "<br>")
    return f'<p style="white-space:{wrapping}">{text}</p>' if shown else ""


def elided(widget: QWidget, text: str, width: float) -> str:
    return widget.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(width))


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
        line = self.rect().adjusted(0, 0, 0, 16 - self.height())
        with painting(self) as painter:
            painter.setFont(theme.font(10, bold=True))
            painter.setPen(QColor(theme.INK_SOFT if self._on_paper else theme.MUTED))
            painter.drawText(line, LEFT, self._title)
            painter.setFont(theme.font(12, bold=self._alarming))
            painter.setPen(QColor(theme.RED_INK if self._alarming else theme.INK))
            painter.drawText(line, RIGHT, self.figure)
            if self._ruled:
                painter.setPen(QColor(theme.RULE if self._on_paper else theme.HOVER))
                painter.drawLine(QPointF(0, 17.5), QPointF(self.width(), 17.5))
