"""Garde's Table screen."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication

from gui.document.document import CampaignDocument
from gui.garde.board_gestures import GardeGestures
from gui.garde.picks import Picks
from gui.garde.round.panel import RoundPanel
from gui.garde.sheet.view import SheetView
from gui.garde.text.hints import hint
from gui.table.board_panel import BoardPanel
from gui.table.screen import TableScreen
from gui.widgets.fields import ENTER_KEYS, LineField
from gui.widgets.layout import column, framed
from model import Campaign
from model.garde.commands.act import Attack, Feint
from model.garde.rules.order import whose_turn
from model.garde.state.fight import PendingHit, Phase
from model.garde.state.scene import Scene

if TYPE_CHECKING:
    from gui.garde.round.action_panel import ActionPanel
    from gui.garde.round.roster import Roster


class Table(TableScreen):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__(document, lambda: hint(Scene(document.state)))
        self.picks = Picks(document, self)
        self._refused_in: Campaign | None = None
        self._gestures = gestures = GardeGestures(document, self.picks)
        self.sheet, self.round = SheetView(document), RoundPanel(document, self.picks, gestures)
        # Built when the first round begins.
        self.roster: Roster | None = None
        self.action: ActionPanel | None = None
        self._beside = column(gap=2)
        self.lay_out(self.sheet, BoardPanel(document, gestures), framed(self._beside), self.round)
        self._shown = self._sheet_to_show()
        self.picks.changed.connect(self.board.redraw)
        document.stepped.connect(self._follow_play)
        self._prepare_for_blows()

    def _prepare_for_blows(self) -> None:
        if self.action or Scene(self.document.state).phase is not Phase.PLAY:
            return
        from gui.garde.round.action_panel import ActionPanel
        from gui.garde.round.roster import Roster

        self.roster, self.action = Roster(self.document, self._gestures), ActionPanel(self.document)
        self.picks.focused_roll = self.action.focused_roll
        for part in (self.roster, self.action):
            self._beside.addWidget(part)
            part.refresh()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Gives the focus to a test that waits, so that the dice typed next are not lost."""
        if self.action:
            self.action.await_dice()

    def _blow_at_hand(self) -> Attack | Feint | None:
        """The one that is highlighted, or else the attack."""
        scene = Scene(self.document.state)
        if scene.phase is not Phase.PLAY or scene.waiting or (id := whose_turn(scene)) is None:
            return None
        if isinstance(highlighted := self.picks.on_enter(scene), Attack | Feint):
            return highlighted
        target = None if scene.engagement(id) else self.picks.target(scene, id)
        return None if target is None else self.picks.attack(scene, id, target).command

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Typing dice declares a blow. If it is refused, the Enter that ends them must do nothing else."""
        if event.text().isdecimal() and (blow := self._blow_at_hand()):
            self._refused_in = None if self.document.submit(blow) else self.document.state
            if not self._refused_in and isinstance(field := self.window().focusWidget(), LineField):
                QApplication.sendEvent(field, event)
        elif event.key() in ENTER_KEYS and self._refused_in is self.document.state:
            self._refused_in = None
        else:
            super().keyPressEvent(event)

    def _sheet_to_show(self) -> tuple[int | None, object]:
        """Whose sheet matters now: the victim's while a hit is weighed, else that of whoever acts."""
        scene = Scene(self.document.state)
        waiting = scene.waiting
        return waiting.target if isinstance(waiting, PendingHit) else whose_turn(scene), type(waiting)

    def _share_the_side(self) -> None:
        """On a low screen the log gives way while a blow is settled, since the gauges matter more."""
        if not (self.roster and self.action):
            return
        parts = self.roster.sizeHint(), self.action.sizeHint(), self.log.minimumSizeHint()
        cramped = sum(part.height() for part in parts) > self._side.contentsRect().height() - 24
        self.log.setVisible(not (cramped and Scene(self.document.state).waiting))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_the_side()

    def _follow_play(self) -> None:
        self._prepare_for_blows()
        self._share_the_side()
        previous, self._shown = self._shown, self._sheet_to_show()
        if self._shown != previous and self._shown[0] is not None and self.isVisible():
            self.document.select(self._shown[0])
