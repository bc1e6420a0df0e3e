"""The panel under the board, under any ruleset. It asks for the height that its content needs."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QFrame, QWidget

from gui.board.board_gestures import BoardGestures
from gui.document.document import CampaignDocument
from gui.table.fight_header import FightHeader
from gui.table.fighter_line import LINE_HEIGHT
from gui.widgets.layout import Part, chain_tab_stops, column, dismiss, scrolled, tab_stops
from model.fight.scene import BaseFight, BaseFighter

if TYPE_CHECKING:
    from gui.table.exploring import Exploring
    from gui.table.summary import Summary

SHORTEST = 130


class FightPanel(QFrame):
    """`dealt` and `taken` are the titles of the summary's two counts."""

    height_wanted = Signal(int)
    header: FightHeader

    def __init__(self, document: CampaignDocument, gestures: BoardGestures, dealt: str, taken: str) -> None:
        super().__init__()
        self.setObjectName("panel")
        self.document, self._titles = document, (dealt, taken)
        self._gestures = gestures
        self.exploring: Exploring | None = None
        self.summary: Summary | None = None
        self._idle = column(gap=0)
        self._room, self._room_for = 0, -1
        self.setMinimumHeight(SHORTEST)

    def lay_out(self, header: FightHeader, *parts: Part) -> None:
        self.header = header
        self._scroller = scrolled(column(self._idle, *parts, None, gap=0))
        self._scroller.setMinimumHeight(LINE_HEIGHT)  # left to Qt, it may squeeze a prompt above it
        self._page = self._scroller.widget() or QWidget()
        self._page.installEventFilter(self)
        self.setLayout(column(header, (self._scroller, 1), gap=0, margins=(6, 3, 6, 5)))
        self.document.selection_changed.connect(self.show_selection)

    def lines_in_order(self) -> Sequence[QWidget]:
        raise NotImplementedError

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Rows and chips move about, so their order is settled only when Tab needs it."""
        stops = (stop for line in self.lines_in_order() for stop in tab_stops(line))
        chain_tab_stops((self.header.primary, *stops))
        return super().focusNextPrevChild(forward)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.ask_for_room()
        return False

    def ask_for_room(self) -> None:
        """Room once taken is kept while the same fighters stay, so that the board does not jump about."""
        needed = max(SHORTEST, self.header.height() + self._page.sizeHint().height() + 9)
        fighters = len(self.document.state.all(BaseFighter))
        self._room = max(needed, self._room if fighters and fighters == self._room_for else 0)
        self._room_for = fighters
        self.height_wanted.emit(self._room)

    def give_room_back(self) -> None:
        self._room = 0

    def show_selection(self) -> None:
        if not self.document.scene.fighting:
            self.header.refresh()
        self._page.update()

    def drop(self, widget: QWidget) -> None:
        if widget.isAncestorOf(self.window().focusWidget() or self):
            self.header.primary.setFocus()
        dismiss(widget)

    def show_between_fights(self) -> None:
        fight = self.document.state.find(BaseFight)
        over = fight if not self.document.scene.fighting else None
        if self.summary and self.summary.fight != over:
            self.drop(self.summary)
            self.summary = None
        if over and not self.summary:
            from gui.table.summary import Summary

            self.summary = Summary(self.document, over, *self._titles)
            self._idle.addWidget(self.summary)
        if not (fight or self.exploring):
            from gui.table.exploring import Exploring

            self.exploring = Exploring(self.document, self._gestures)
            self._idle.addWidget(self.exploring)
        if self.exploring:
            self.exploring.setVisible(fight is None)
            self.exploring.refresh()
