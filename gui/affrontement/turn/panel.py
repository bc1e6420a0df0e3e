"""The panel under the board."""

from typing import cast

from PySide6.QtWidgets import QBoxLayout, QWidget

from gui.affrontement.turn.adapt_row import AdaptRow
from gui.affrontement.turn.announce_row import AnnounceRow
from gui.affrontement.turn.card_prompts import CardChoice, CardQuestion
from gui.affrontement.turn.header import TurnHeader
from gui.affrontement.turn.narrate_row import NarrateRow
from gui.affrontement.turn.row import FighterRow
from gui.board.board_gestures import BoardGestures
from gui.document.document import CampaignDocument
from gui.table.fight_panel import SHORTEST, FightPanel
from gui.text.language import tr
from gui.widgets.layout import column
from model.affrontement.rules.initiative import next_to_roll, speaking_order
from model.affrontement.rules.turn.turn_preview import preview_turn
from model.affrontement.state.fight import Fight, Fighter, Phase, Scene
from model.affrontement.state.gear import Armoury
from model.affrontement.state.options import HouseRules
from model.affrontement.state.pending_draws import PendingDraws
from model.affrontement.state.sheet import Character
from model.board.areas import LastingArea
from model.board.grid import TERRAIN, Token

ONE_ROW = 41
_ROWS: dict[Phase | None, type[FighterRow]] = {
    Phase.ANNOUNCE: AnnounceRow,
    Phase.ADAPT: AdaptRow,
    Phase.NARRATE: NarrateRow,
}


class TurnPanel(FightPanel):
    header: TurnHeader

    def __init__(self, document: CampaignDocument, gestures: BoardGestures) -> None:
        super().__init__(document, gestures, tr("Cards dealt"), tr("Cards taken"))
        self._phase: Phase | None = None
        self.rows: dict[int, FighterRow] = {}
        self._lines = column(gap=0)
        self.lay_out(TurnHeader(document), self._lines)
        # Above the rows, which give up the room, so that the board stays as it is.
        self.question, self.choice = CardQuestion(document), CardChoice(document)
        for prompt in (self.question, self.choice):
            cast(QBoxLayout, self.layout()).insertWidget(1, prompt)
            prompt.refresh()
        kinds = (Fight, Fighter, Character, Token, *TERRAIN, HouseRules, PendingDraws, Armoury, LastingArea)
        document.watch(self, self.refresh, *kinds)
        self.refresh()

    def lines_in_order(self) -> list[QWidget]:
        return [*self._prompts(), *self.rows.values()]

    def _prompts(self) -> list[QWidget]:
        return [prompt for prompt in (self.question, self.choice) if not prompt.isHidden()]

    def _make_room_for_prompts(self) -> None:
        asked = sum(prompt.sizeHint().height() for prompt in self._prompts())
        least = max(SHORTEST, self.header.sizeHint().height() + asked + ONE_ROW) if asked else SHORTEST
        if least != self.minimumHeight():
            self.setMinimumHeight(least)
            self.ask_for_room()

    def show_selection(self) -> None:
        super().show_selection()
        for line in self.rows.values():
            if isinstance(line, AdaptRow):
                line.show_roll_button()
        if row := self.rows.get(self.document.selected or 0):
            self.scroll_to(row)

    def _new_row(self, id: int) -> FighterRow:
        row = _ROWS[self._phase](self.document, id)
        if isinstance(row, AdaptRow):
            row.dice_typed.connect(self._focus_next_dice)
        return row

    def _focus_next_dice(self) -> None:
        """So that a table with real dice types one roll after another."""
        waiting = next_to_roll(Scene(self.document.state))
        row = self.rows[waiting[0].id] if waiting else None
        (row.typed if isinstance(row, AdaptRow) else self.header.primary).setFocus()
        if row:
            self.scroll_to(row)

    def _arrange(self, order: list[int]) -> None:
        for id in self.rows.keys() - set(order):
            self._lines.removeWidget(self.rows[id])
            self.drop(self.rows.pop(id))
        if order == list(self.rows):
            return
        self.rows = {id: self.rows.get(id) or self._new_row(id) for id in order}
        for position, row in enumerate(self.rows.values()):
            self._lines.removeWidget(row)
            self._lines.insertWidget(position, row)
            row.show()

    def refresh(self) -> None:
        scene = Scene(self.document.state)
        new_phase = scene.phase is not self._phase
        if new_phase:
            self._phase = scene.phase
            self._arrange([])
        self.show_between_fights()
        self._arrange([fighter.id for fighter in speaking_order(scene)])
        result = preview_turn(scene) if scene.phase is Phase.ADAPT else None
        for row in self.rows.values():
            row.refresh(result)
        self.header.refresh()
        self._make_room_for_prompts()
        if new_phase and scene.phase is Phase.ADAPT and self.isVisible():
            self._focus_next_dice()
