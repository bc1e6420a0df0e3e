"""The rows under the board. Only those near the view exist, so a crowd costs no more than a skirmish."""

from collections.abc import Collection
from typing import Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QScrollArea, QWidget

from gui.document.document import CampaignDocument
from gui.table.fighter_line import LINE_HEIGHT, FighterLine
from gui.widgets.layout import column, dismiss

FEWEST_BUILT = 12
L = TypeVar("L", bound=FighterLine)


class FighterRows(QWidget, Generic[L]):
    focus_lost = Signal()

    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self.document = document
        self.rows: dict[int, L] = {}
        # The first fighter of each row, with those whom it stands for.
        self.bands: dict[int, list[int]] = {}
        self._spare: dict[tuple[object, int], L] = {}
        self._phase: object = None
        self._window = range(FEWEST_BUILT)
        self._above, self._below, self._lines = QWidget(), QWidget(), column(gap=0)
        self.setLayout(column(self._above, self._lines, self._below, gap=0))

    def make_row(self, id: int) -> L:
        raise NotImplementedError

    def refresh_row(self, line: L) -> None:
        raise NotImplementedError

    def scroll_in(self, scroller: QScrollArea) -> None:
        self._scroller, bar = scroller, scroller.verticalScrollBar()
        for signal in (bar.valueChanged, bar.rangeChanged):
            signal.connect(self._follow_scrolling)

    def _follow_scrolling(self) -> None:
        self._cover(self._scroller.verticalScrollBar().value())

    def _put_aside(self, ids: Collection[int]) -> None:
        """They serve again next turn."""
        for id in ids:
            line = self._spare[self._phase, id] = self.rows.pop(id)
            if line.isAncestorOf(self.window().focusWidget() or self):
                self.focus_lost.emit()
            self._lines.removeWidget(line)
            line.hide()
        known, most = self.document.scene.in_fight, 6 * FEWEST_BUILT
        for key in [key for n, key in enumerate(reversed(self._spare)) if n > most or not known(key[1])]:
            dismiss(self._spare.pop(key))

    def _build(self, refreshed: bool) -> None:
        order = list(self.bands)
        first = max(0, min(self._window.start, len(order) - len(self._window)))
        wanted, had = order[first : first + len(self._window)], set(self.rows)
        self._put_aside(had - set(wanted))
        if wanted != list(self.rows):
            self.rows = {
                id: self.rows.get(id) or self._spare.pop((self._phase, id), None) or self.make_row(id)
                for id in wanted
            }
            for place, line in enumerate(self.rows.values()):
                self._lines.removeWidget(line)
                self._lines.insertWidget(place, line)
        for id, line in self.rows.items():
            if refreshed or id not in had:
                line.band = self.bands[id]
                self.refresh_row(line)
                line.show()
        self._above.setFixedHeight(first * LINE_HEIGHT)
        self._below.setFixedHeight((len(order) - first - len(wanted)) * LINE_HEIGHT)

    def _cover(self, top: int) -> None:
        first, count = max(0, top // LINE_HEIGHT - 1), self._scroller.height() // LINE_HEIGHT + 3
        if (window := range(first, first + max(FEWEST_BUILT, count))) != self._window:
            self._window = window
            self._build(refreshed=False)

    def reveal(self, id: int | None) -> L | None:
        """Scrolls to the row that stands for that fighter."""
        leader = next((first for first, band in self.bands.items() if id in band), None)
        if leader is None:
            return None
        line = self.rows.get(leader)
        top = line.y() if line and line.y() else list(self.bands).index(leader) * LINE_HEIGHT
        self._scroller.ensureVisible(0, top + LINE_HEIGHT // 2, 0, LINE_HEIGHT // 2)
        if leader not in self.rows:
            self._cover(top)
        return self.rows[leader]

    def show_bands(self, phase: object, bands: dict[int, list[int]]) -> None:
        """Each phase has its own kind of row."""
        if phase != self._phase:
            self._put_aside(list(self.rows))
        self._phase, self.bands = phase, bands
        self._build(refreshed=True)
