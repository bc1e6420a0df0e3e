"""Affrontement's Table screen, and where its cards fly."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication

from gui.affrontement.board.board_gestures import AffrontementGestures
from gui.affrontement.decks import DecksPanel
from gui.affrontement.explain import card_picture
from gui.affrontement.sheet.view import SheetView
from gui.affrontement.turn.hints import hint
from gui.affrontement.turn.narrate_row import NarrateRow
from gui.affrontement.turn.panel import TurnPanel
from gui.cards.faces import Picture
from gui.cards.flights import plan
from gui.cards.layer import CardLayer, Peek
from gui.document.document import CampaignDocument
from gui.table.board_panel import BoardPanel
from gui.table.screen import TableScreen
from model.affrontement.state.cards import Pile
from model.affrontement.state.fight import Phase, Scene
from model.core.cues import CardMoved, Cue, Motion


class Table(TableScreen):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__(document, lambda: hint(Scene(document.state)))
        gestures = AffrontementGestures(document)
        self.sheet, self.decks, self.turn = (
            SheetView(document),
            DecksPanel(document),
            TurnPanel(document, gestures),
        )
        self.question, self.choice = self.turn.question, self.turn.choice
        self.lay_out(self.sheet, BoardPanel(document, gestures), self.decks, self.turn)
        self.cards = CardLayer(self)
        self.cards.airborne_changed.connect(self._hide_airborne)
        document.cued.connect(self._animate)
        document.stepped.connect(self.cards.timeline.skip)

    def _hide_airborne(self, ids: Collection[int]) -> None:
        self.sheet.cards.hand.set_airborne(ids)
        for row in self.turn.rows.values():
            if isinstance(row, NarrateRow):
                row.hand.set_airborne(ids)

    def _animate(self, cues: Sequence[Cue]) -> None:
        moves = [cue for cue in cues if isinstance(cue, CardMoved)]
        wounds_first = sorted(moves, key=lambda cue: cue.deck != Pile.WOUNDS)
        dealt_to = [cue.holder for cue in wounds_first if cue.motion is Motion.DEALT]
        narrating = Scene(self.document.state).phase is Phase.NARRATE
        if dealt_to and narrating and self.document.selected not in dealt_to:
            self.document.select(dealt_to[0])  # so that cards land on a sheet
        if not self.isVisible():
            return
        # Places are read from the layout, which must first take in what the command changed.
        for _ in range(3):
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self.cards.play(plan(cues, self))
        for cue in moves:
            if cue.motion is Motion.PEEKED:
                corner = self.mapToGlobal(self.held(cue.holder, cue.card).topRight().toPoint())
                Peek(self, self.picture(cue.deck, cue.face), corner)

    def picture(self, deck: str, face: str | None) -> Picture:
        return card_picture(deck, face)

    def deck(self, deck: str) -> QRectF:
        view = self.decks.views[Pile(deck)]
        return self.cards.rect_of(view, view.top_card())

    def discards(self, deck: str) -> QRectF:
        view = self.decks.views[Pile(deck)]
        return self.cards.rect_of(view, view.discard_pile())

    def held(self, holder: int, card: int | None) -> QRectF:
        """On the sheet if it is the one shown; else in the fighter's row; else on the token."""
        row = self.turn.rows.get(holder)
        if holder == self.document.selected:
            return self.cards.rect_of(self.sheet.cards.hand, self.sheet.cards.hand.place_of(card))
        if isinstance(row, NarrateRow) and not row.visibleRegion().isEmpty():
            return self.cards.rect_of(row.hand, row.hand.place_of(card))
        on_token = QRectF(self.board.centre_of(holder) - QPointF(9, 12), QSizeF(18, 25))
        return self.cards.rect_of(self.board, on_token)

    def in_front_of(self, holder: int, width: float) -> QPointF:
        token, half = self.board.centre_of(holder), width / 2 + 8
        x = max(half, min(self.board.width() - half, token.x()))
        y = token.y() + (-78 if token.y() > 135 else 88)
        return self.cards.rect_of(self.board, QRectF(x, y, 0, 0)).topLeft()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.cards.timeline.skip()
