"""The panel under the board."""

from itertools import pairwise

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QFrame, QWidget

from gui.affrontement.turn.announce_row import AnnounceRow
from gui.affrontement.turn.between_fights import Muster, Summary
from gui.affrontement.turn.header import TurnHeader
from gui.affrontement.turn.rolled_rows import AdaptRow, NarrateRow
from gui.affrontement.turn.row import FighterRow
from gui.document import CampaignDocument
from gui.widgets.layout import column, dismiss, scrolled, tab_stops
from model.affrontement.agenda import Agenda
from model.affrontement.commands.turn import next_to_roll
from model.affrontement.fight import Fight, Fighter, Phase
from model.affrontement.forecast import forecast
from model.affrontement.gear import Armoury
from model.affrontement.options import HouseRules
from model.affrontement.scene import Scene
from model.affrontement.sheet import Character
from model.board.grid import Board, Token

_ROWS: dict[Phase | None, type[FighterRow]] = {
    Phase.ANNOUNCE: AnnounceRow,
    Phase.ADAPT: AdaptRow,
    Phase.NARRATE: NarrateRow,
}
SHORTEST = 130


class TurnPanel(QFrame):
    height_wanted = Signal(int)

    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self.setObjectName("panel")
        self._document = document
        self._phase: Phase | None = None
        self.rows: dict[int, FighterRow] = {}
        self._room = self._room_for = 0
        self.muster = Muster(document)
        self.summary: Summary | None = None
        self.header = TurnHeader(document, self.muster.chosen)
        self._lines = column(gap=0)
        self._scroller = scrolled(column(self.muster, self._lines, None, gap=0))
        self._page = self._scroller.widget() or QWidget()
        self._page.installEventFilter(self)
        self.setLayout(column(self.header, (self._scroller, 1), gap=0, margins=(6, 3, 6, 5)))
        self.setMinimumHeight(SHORTEST)
        document.watch(
            self, self.refresh, Fight, Fighter, Character, Token, Board, HouseRules, Agenda, Armoury
        )
        document.selection_changed.connect(self._show_selection)
        self.refresh()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.ask_for_room()
        return False

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Rows and chips move about, so their order is settled only when Tab needs it."""
        stops = (stop for row in self.rows.values() for stop in tab_stops(row))
        for first, second in pairwise((self.header.primary, *stops)):
            QWidget.setTabOrder(first, second)
        return super().focusNextPrevChild(forward)

    def ask_for_room(self) -> None:
        """Room once taken by a row of two lines is kept, so that the board does not jump at every phase."""
        needed = max(SHORTEST, self.header.height() + self._page.sizeHint().height() + 9)
        kept = self._room if self.rows and len(self.rows) == self._room_for else 0
        self._room, self._room_for = max(needed, kept), len(self.rows)
        self.height_wanted.emit(self._room)

    def _show_selection(self) -> None:
        if self._phase is None:
            self.muster.refresh()
        self._page.update()
        if row := self.rows.get(self._document.selected or 0):
            self._scroller.ensureVisible(0, row.geometry().center().y(), 0, row.height() // 2)

    def _new_row(self, id: int) -> FighterRow:
        row = _ROWS[self._phase](self._document, id)
        if isinstance(row, AdaptRow):
            row.dice_typed.connect(self._focus_next_dice)
        return row

    def _focus_next_dice(self) -> None:
        """So that a table with real dice types one roll after another."""
        waiting = next_to_roll(Scene(self._document.state))
        row = self.rows[waiting[0].id] if waiting else None
        (row.typed if isinstance(row, AdaptRow) else self.header.primary).setFocus()
        if row:
            self._scroller.ensureVisible(0, row.geometry().center().y(), 0, row.height() // 2)

    def _arrange(self, order: list[int]) -> None:
        for id in self.rows.keys() - set(order):
            self._drop(self.rows.pop(id))
        if order == list(self.rows):
            return
        self.rows = {id: self.rows.get(id) or self._new_row(id) for id in order}
        for position, row in enumerate(self.rows.values()):
            self._lines.removeWidget(row)
            self._lines.insertWidget(position, row)
            row.show()

    def _drop(self, widget: QWidget) -> None:
        if widget.isAncestorOf(self.window().focusWidget() or self):
            self.header.primary.setFocus()
        self._lines.removeWidget(widget)
        dismiss(widget)

    def refresh(self) -> None:
        scene = Scene(self._document.state)
        new_phase = scene.phase is not self._phase
        if new_phase:
            self._phase = scene.phase
            self._arrange([])
            if self.summary:
                self._drop(self.summary)
            self.summary = Summary(scene.state.get(Fight)) if scene.phase is Phase.OVER else None
            if self.summary:
                self._lines.addWidget(self.summary)
        self.muster.setVisible(scene.phase is None)
        if scene.phase is None:
            self.muster.refresh()
        self._arrange([fighter.id for fighter in scene.speaking_order()])
        result = forecast(scene) if scene.phase is Phase.ADAPT else None
        for row in self.rows.values():
            row.refresh(result)
        self.header.refresh()
        if new_phase and scene.phase is Phase.ADAPT and self.isVisible():
            self._focus_next_dice()
