"""The Table screen: the sheet on the left, the board and the log above, the turn below."""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QRectF, QSizeF, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QSplitter, QWidget

from gui.cards.faces import Picture
from gui.document.document import CampaignDocument
from gui.table.board_panel import BoardPanel
from gui.table.fight_panel import FightPanel
from gui.table.log_view import LogView
from gui.text.keys import Shortcut, bind
from gui.text.language import tr
from gui.text.sentences import results
from gui.widgets import theme
from gui.widgets.art import picture
from gui.widgets.button import Button, Look
from gui.widgets.layout import column, framed, row, tab_stops
from gui.widgets.text import Label, tip
from model.core.beats import Beat
from model.core.state import CampaignSettings
from model.fight.scene import BaseFight
from model.maps.encounters import Encounter
from model.rulesets.registry import ruleset

if TYPE_CHECKING:
    from gui.cards.beat_layer import BeatLayer

LARGEST_TURN_SHARE = 0.46


class TableScreen(QWidget):
    """A ruleset's table extends it, and hands its own parts to `lay_out`."""

    board: BoardPanel

    def __init__(self, document: CampaignDocument, hint: Callable[[], str]) -> None:
        super().__init__()
        self.document, self._hint = document, hint
        self.log = LogView(document)
        self.hint = Label(colour=theme.PAPER, font=theme.font(12), wrap=True)
        bulb = QLabel()
        bulb.setPixmap(picture("icons/hint", 18, self.devicePixelRatioF(), theme.ACCENT))
        close = Button(do=self._hide_hints, icon="close", look=Look.QUIET, name=tr("Hide the hints"))
        self._hint_bar = framed(row(bulb, (self.hint, 1), close, margins=(12, 3, 6, 3)), "hint")
        self._hint_bar.setMinimumHeight(40)
        self._splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=theme.GAP)
        bind(self, Shortcut.PLAY_NPCS).activated.connect(self.play_npcs)
        self._turn_height = 0
        self._framed: dict[int, QRectF] = {}
        # The part of the height that the GM gave the turn, by dragging. None leaves it to the turn.
        self.turn_share: float | None = None
        self._splitter.splitterMoved.connect(self._note_sized_by_hand)

    def lay_out(self, sheet: QWidget, board: BoardPanel, beside: QWidget, turn: FightPanel) -> None:
        self.board = board
        self._sheet, self._turn = sheet, turn
        turn.height_wanted.connect(self.want_turn_height)
        turn.ask_for_room()
        self._side = framed(
            column(beside, (self.log, 1), gap=2, margins=(theme.MARGIN, 10, theme.MARGIN, 10)), "panel"
        )
        self._splitter.addWidget(framed(row((column(self._hint_bar, (board, 1), gap=6), 1), self._side)))
        self._splitter.addWidget(turn)
        self._splitter.setStretchFactor(0, 1)
        self._splitter.handle(1).installEventFilter(self)
        self._splitter.handle(1).setToolTip(tip(tr("Drag to resize. Double-click to fit the turn again.")))
        self.setLayout(row(sheet, (self._splitter, 1), margins=theme.GAP))
        self.document.playback.acted.connect(self._act_out)
        board.view.camera_moved.connect(self._keep_beat_in_place)
        self.document.watch(self, self._show_hint, CampaignSettings, *board.view.gestures.interests)
        self._show_hint()

    @cached_property
    def beats(self) -> "BeatLayer":
        from gui.cards.beat_layer import BeatLayer

        layer = BeatLayer(self)
        self.document.playback.cleared.connect(layer.clear)
        return layer

    def bounds(self) -> QRectF:
        return self.beats.rect_of(self.board, QRectF(self.board.rect()).adjusted(4, 4, -4, -40))

    def tokens(self) -> dict[int, QRectF]:
        corner = self.beats.rect_of(self.board, QRectF()).topLeft()
        inside = QRectF(self.board.rect())
        return {
            id: rect.translated(corner) for id, rect in self.board.places().items() if inside.intersects(rect)
        }

    def deck(self, deck: str) -> QRectF:
        return QRectF(self.bounds().topRight(), QSizeF(40, 40))

    def picture(self, deck: str, face: str | None) -> Picture:
        return Picture(deck)

    def _act_out(self, beat: Beat) -> None:
        self._framed = self.tokens() if beat.verb and self.isVisible() else {}
        if self._framed:
            told = results(beat, ruleset(self.document.state.rules).measures)
            self.beats.act_out(beat, told, self, held=self.document.playback.paused)

    def _keep_beat_in_place(self) -> None:
        """It would float beside nobody once the board has moved."""
        if self._framed and isinstance(beat := self.beats.beat, Beat) and self.tokens() != self._framed:
            self._act_out(beat)

    def play_npcs(self) -> None:
        self._turn.header.play_npcs()

    def confirm(self) -> None:
        self._turn.header.confirm()

    def focus_next_panel(self) -> None:
        """Tab alone would take dozens of presses to cross the sheet."""
        panels, focused = (self._turn, self.board, self._side, self._sheet), self.window().focusWidget()
        current = next((n for n, panel in enumerate(panels) if focused and panel.isAncestorOf(focused)), -1)
        self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        for panel in (*panels[current + 1 :], *panels[: current + 1]):
            if stop := next(tab_stops(panel), None):
                stop.setFocus(Qt.FocusReason.TabFocusReason)
                return

    def _hide_hints(self) -> None:
        from model.campaign.commands import ShowHints

        self.document.submit(ShowHints(shown=False))

    def _show_hint(self) -> None:
        shown = self.document.state.get(CampaignSettings).hints
        state = self.document.state
        exploring = not state.find(BaseFight) and state.first(Encounter)
        advice = tr(
            "Click “Select the party”, then drag a hero: they walk, and the fog lifts. "
            "Click a door to open it. “Fight” starts a fight where everyone stands."
        )
        self.hint.setText("" if not shown else advice if exploring else self._hint())
        self._hint_bar.setVisible(shown)

    def want_turn_height(self, height: int) -> None:
        self._turn_height = height
        total = self.height() - 3 * theme.GAP
        below = (
            round(total * self.turn_share)
            if self.turn_share
            else min(height, round(total * LARGEST_TURN_SHARE))
        )
        self._splitter.setSizes([total - below, below])

    def _note_sized_by_hand(self) -> None:
        above, below = self._splitter.sizes()
        self.turn_share = below / (above + below)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.MouseButtonDblClick:
            self.turn_share = None
            self.want_turn_height(self._turn_height)
            return True
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        spare = max(0, min(600, self.width() - 1366))
        self._sheet.setFixedWidth(theme.SHEET_WIDTH + spare // 10)
        self._side.setFixedWidth(theme.SIDE_WIDTH + spare // 6)
        self.want_turn_height(self._turn_height)
