"""Garde's Table screen."""

from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication

from gui.document.document import CampaignDocument
from gui.garde.board_gestures import GardeGestures
from gui.garde.picks import Picks
from gui.garde.round.action_panel import ActionPanel
from gui.garde.round.panel import RoundPanel
from gui.garde.round.roster import Roster
from gui.garde.sheet.view import SheetView
from gui.garde.text.hints import hint
from gui.table.board_panel import BoardPanel
from gui.table.screen import TableScreen
from gui.widgets.fields import LineField
from gui.widgets.layout import column, framed
from model.garde.commands.act import Attack, Feint
from model.garde.rules.order import whose_turn
from model.garde.state.fight import PendingHit, Phase
from model.garde.state.scene import Scene


class Table(TableScreen):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__(document, lambda: hint(Scene(document.state)))
        self.picks = Picks(document, self)
        gestures = GardeGestures(document, self.picks)
        self.sheet, self.action = SheetView(document), ActionPanel(document)
        self.round = RoundPanel(document, self.picks, gestures)
        self.roster = Roster(document, gestures)
        beside = framed(column(self.roster, self.action, gap=2))
        self.lay_out(self.sheet, BoardPanel(document, gestures), beside, self.round)
        self.picks.focused_roll = self.action.focused_roll
        self.roster.refresh()
        self._shown = self._sheet_to_show()
        self.picks.changed.connect(self.board.redraw)
        document.stepped.connect(self._follow_play)
        self.action.refresh()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Gives the focus to a test that waits, so that the dice typed next are not lost."""
        self.action.await_dice()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A total typed while a hero's blow is highlighted declares it, which spares the Enter before."""
        typed = event.text().isdecimal() and Scene(self.document.state).phase is Phase.PLAY
        blow = self.round.header.going_on()[1] if typed else None
        if not isinstance(blow, Attack | Feint):
            super().keyPressEvent(event)
        elif self.document.submit(blow) and isinstance(field := self.window().focusWidget(), LineField):
            QApplication.sendEvent(field, event)

    def _sheet_to_show(self) -> tuple[int | None, object]:
        """Whose sheet matters now: the victim's while a hit is weighed, else that of whoever acts."""
        scene = Scene(self.document.state)
        waiting = scene.waiting
        return waiting.target if isinstance(waiting, PendingHit) else whose_turn(scene), type(waiting)

    def _share_the_side(self) -> None:
        """On a low screen the log gives way while a blow is settled, since the gauges matter more."""
        parts = self.roster.sizeHint(), self.action.sizeHint(), self.log.minimumSizeHint()
        cramped = sum(part.height() for part in parts) > self._side.contentsRect().height() - 24
        self.log.setVisible(not (cramped and Scene(self.document.state).waiting))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_the_side()

    def _follow_play(self) -> None:
        self._share_the_side()
        previous, self._shown = self._shown, self._sheet_to_show()
        if self._shown != previous and self._shown[0] is not None and self.isVisible():
            self.document.select(self._shown[0])
