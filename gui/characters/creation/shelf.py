"""A list of gear to tick."""

from collections.abc import Collection, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from gui.text.wording import in_french, word
from gui.widgets import theme
from gui.widgets.button import Look, Switch
from gui.widgets.layout import clear, column, row, scrolled
from gui.widgets.text import RIGHT, Heading
from model.core.resources import Gear


class _Article(Switch):
    """Its figures stand at the far end, if there is room."""

    figures = ""

    def _paint_content(self, painter: QPainter, rect: QRectF, ink: str) -> None:
        super()._paint_content(painter, rect, ink)
        room = rect.width() - 42 - self.fontMetrics().horizontalAdvance(self.label)
        painter.setFont(theme.font(11))
        if painter.fontMetrics().horizontalAdvance(self.figures) <= room:
            painter.setPen(QColor(theme.INK_SOFT))
            painter.drawText(rect.adjusted(0, 0, -4, 0), RIGHT, self.figures)


class Shelf(QWidget):
    """`pointed` carries the key of what is under the pointer, or an empty one, for a preview."""

    toggled = Signal(str)
    pointed = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._articles: dict[str, _Article] = {}
        self._lines = column(gap=0)
        self.setLayout(column(scrolled(column(self._lines, None, gap=0, margins=(0, 0, 6, 0)))))

    def stock(self, sections: Mapping[str, Sequence[tuple[Gear, str]]]) -> None:
        """An undo or an import can change the campaign's gear while the shelf is shown."""
        for article in self._articles.values():
            article.removeEventFilter(self)
        clear(self._lines)
        self._articles = {}
        for title, stock in sections.items():
            self._lines.addLayout(row(Heading(title), margins=(0, 10 * bool(self._articles), 0, 2)))
            for gear, figures in stock:
                article = _Article(word(gear.name.message), partial(self._toggle, gear.key), Look.PAPER_BARE)
                article.figures = figures
                article.sized(12, 23).explained(figures, in_french(gear.name.message))
                article.installEventFilter(self)
                self._lines.addWidget(article)
                self._articles[gear.key] = article

    def _toggle(self, key: str, _on: bool) -> None:
        self.pointed.emit("")
        self.toggled.emit(key)

    def show_carried(self, keys: Collection[str]) -> None:
        for key, article in self._articles.items():
            article.setChecked(key in keys)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self.pointed.emit(next(key for key, article in self._articles.items() if article is watched))
        elif event.type() in (QEvent.Type.Leave, QEvent.Type.FocusOut):
            self.pointed.emit("")
        return False
