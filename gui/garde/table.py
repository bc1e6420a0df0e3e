"""Garde's Table screen."""

from PySide6.QtGui import QFocusEvent

from gui.document.document import CampaignDocument
from gui.garde.action_panel import ActionPanel
from gui.garde.choice import Choice
from gui.garde.guide import BoardGuide
from gui.garde.hints import hint
from gui.garde.round.panel import RoundPanel
from gui.garde.sheet.view import SheetView
from gui.table.board_panel import BoardPanel
from gui.table.screen import TableScreen
from model.core.state import CampaignSettings
from model.garde.fight import Engagement, Fight, Fighter, Spread
from model.garde.scene import Scene


class Table(TableScreen):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__(document)
        self.choice = Choice(document, self)
        guide = BoardGuide(document, self.choice)
        self.sheet, self.action = SheetView(document), ActionPanel(document)
        self.round = RoundPanel(document, self.choice, guide)
        self.lay_out(self.sheet, BoardPanel(document, guide), self.action, self.round)
        self._spotlight = self._in_the_spotlight()
        self.choice.changed.connect(self.board.redraw)
        document.stepped.connect(self._follow_play)
        document.watch(self, self._show_hint, CampaignSettings, Fight, Fighter, Engagement)
        self.action.refresh()
        self._show_hint()

    def focusInEvent(self, event: QFocusEvent) -> None:
        """On coming back to a waiting test. Otherwise typed dice would be lost, and Enter roll others."""
        self.action.await_dice()

    def _show_hint(self) -> None:
        state = self.document.state
        self.show_hint(hint(Scene(state)) if state.get(CampaignSettings).hints else None)

    def _in_the_spotlight(self) -> tuple[int | None, object]:
        """Whose sheet matters now: the victim's while a hit is weighed, else that of whoever acts."""
        scene = Scene(self.document.state)
        waiting = scene.waiting
        return waiting.target if isinstance(waiting, Spread) else scene.actor, type(waiting)

    def _follow_play(self) -> None:
        previous, self._spotlight = self._spotlight, self._in_the_spotlight()
        if self._spotlight != previous and self._spotlight[0] is not None and self.isVisible():
            self.document.select(self._spotlight[0])
