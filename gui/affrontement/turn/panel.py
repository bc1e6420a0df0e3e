"""The panel under the board."""

from typing import TYPE_CHECKING, cast

from PySide6.QtWidgets import QBoxLayout, QWidget

from gui.affrontement.turn.header import TurnHeader
from gui.affrontement.turn.row import FighterRow
from gui.affrontement.turn.rows import TurnRows
from gui.board.board_gestures import BoardGestures
from gui.document.document import CampaignDocument
from gui.table.fight_panel import SHORTEST, FightPanel
from gui.text.language import tr
from gui.widgets.layout import row
from model.affrontement.rules.face_down_gifts import waiting_choice
from model.affrontement.rules.initiative import next_to_roll
from model.affrontement.rules.turn.dealing import question
from model.affrontement.state.fight import Fight, Fighter, Phase, Scene
from model.affrontement.state.gear import Armoury
from model.affrontement.state.options import HouseRules
from model.affrontement.state.pending_draws import PendingDraws
from model.affrontement.state.sheet import Character
from model.board.areas import LastingArea
from model.board.board import TERRAIN, Token
from model.core.state import CampaignSettings

if TYPE_CHECKING:
    from gui.affrontement.turn.card_prompts import CardChoice, CardQuestion

ONE_ROW = 41


class TurnPanel(FightPanel):
    header: TurnHeader

    def __init__(self, document: CampaignDocument, gestures: BoardGestures) -> None:
        super().__init__(document, gestures, tr("Cards dealt"), tr("Cards taken"))
        self._phase: Phase | None = None
        self._held_back = False
        self.list = TurnRows(document)
        self.lay_out(TurnHeader(document), self.list, row(self.list.fallen, None))
        self.list.dice_typed.connect(self._focus_next_dice)
        self.list.focus_lost.connect(self.header.primary.setFocus)
        self.list.scroll_in(self._scroller)
        self.question: CardQuestion | None = None
        self.choice: CardChoice | None = None
        kinds = (Fight, Fighter, Character, Token, *TERRAIN, HouseRules, PendingDraws, Armoury, LastingArea)
        document.watch(self, self.refresh, *kinds, CampaignSettings)
        document.playback.changed.connect(self._follow_beats)
        self.refresh()

    @property
    def rows(self) -> dict[int, FighterRow]:
        return self.list.rows

    def lines_in_order(self) -> list[QWidget]:
        return [*self._prompts(), *self.rows.values(), self.list.fallen]

    def _prompts(self) -> list[QWidget]:
        return [prompt for prompt in (self.question, self.choice) if prompt and not prompt.isHidden()]

    def _build_prompts(self) -> None:
        """Above the rows, which give up the room, so that the board stays as it is."""
        from gui.affrontement.turn.card_prompts import CardChoice, CardQuestion

        self.question, self.choice = CardQuestion(self.document), CardChoice(self.document)
        for prompt in (self.question, self.choice):
            cast(QBoxLayout, self.layout()).insertWidget(1, prompt)

    def _show_prompts(self) -> None:
        if not self.question and (question(self.document.state) or waiting_choice(self.document.state)):
            self._build_prompts()
        for prompt in (self.question, self.choice):
            if prompt:
                prompt.refresh()
        asked = sum(prompt.sizeHint().height() for prompt in self._prompts())
        least = max(SHORTEST, self.header.sizeHint().height() + asked + ONE_ROW) if asked else SHORTEST
        if least != self.minimumHeight():
            self.setMinimumHeight(least)
            self.ask_for_room()

    def show_selection(self) -> None:
        super().show_selection()
        for line in self.rows.values():
            line.follow_selection()
        self.list.reveal(self.document.selected)

    def _follow_beats(self) -> None:
        playback = self.document.playback
        if self._phase is Phase.NARRATE and playback.is_busy and playback.showing:
            self.list.reveal(playback.showing.who)
        held_back, self._held_back = self._held_back, bool(playback.ahead)
        for line in self.rows.values():
            line.follow_beats(held_back or self._held_back)

    def _focus_next_dice(self) -> None:
        """So that a table with real dice types one roll after another."""
        waiting = next_to_roll(Scene(self.document.state))
        line = self.list.reveal(waiting[0].id) if waiting else None
        ((line and line.dice_field()) or self.header.primary).setFocus()

    def refresh(self) -> None:
        phase = Scene(self.document.state).phase
        new_phase, self._phase = phase is not self._phase, phase
        self.show_between_fights()
        self.list.refresh()
        self.header.refresh()
        self._show_prompts()
        if new_phase and phase is Phase.ADAPT and self.isVisible():
            self._focus_next_dice()
        elif new_phase and phase is Phase.NARRATE and self.isVisible():
            self.header.primary.setFocus()  # where Space pauses
