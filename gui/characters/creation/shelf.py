"""A list of gear to tick."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from gui.characters.creation.step import Step
from gui.text.language import tr
from gui.text.wording import in_french, word
from gui.widgets import theme
from gui.widgets.button import Look, Switch
from gui.widgets.layout import clear, column, row, scrolled
from gui.widgets.text import RIGHT, Heading
from model.core.command import Command
from model.core.resources import Gear
from model.core.state import BaseCharacter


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
    """`pointed` is the key of what is under the pointer, if anything, for the step to preview."""

    def __init__(self, step: Step, toggling: Callable[..., Command]) -> None:
        super().__init__()
        self.pointed, self._step, self._toggling = "", step, toggling
        self._stocked: object = None
        self._articles: dict[str, _Article] = {}
        step.invitation = tr("Point at gear to see what it would change.")
        self._lines = column(gap=0)
        self.setLayout(column(scrolled(column(self._lines, None, gap=0, margins=(0, 0, 6, 0)))))

    def stock(self, sections: Mapping[str, Sequence[tuple[Gear, str]]]) -> None:
        """An undo or an import can change the campaign's gear while the shelf is shown."""
        if sections == self._stocked:
            return
        self._stocked, self.pointed = sections, ""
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
        self.pointed = ""
        self._step.document.submit(self._toggling(character=self._step.id, gear=key))

    def _point(self, key: str) -> None:
        self.pointed = key
        if self._step.document.state.find(BaseCharacter, self._step.id):
            self._step.refresh()

    def show_carried(self, keys: Collection[str]) -> None:
        for key, article in self._articles.items():
            article.setChecked(key in keys)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.FocusIn):
            self._point(next(key for key, article in self._articles.items() if article is watched))
        elif event.type() in (QEvent.Type.Leave, QEvent.Type.FocusOut):
            self._point("")
        return False
