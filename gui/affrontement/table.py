"""Affrontement's Table screen, and where its cards fly."""

from collections.abc import Collection
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication

from gui.affrontement.board.board_gestures import AffrontementGestures
from gui.affrontement.decks import DecksPanel
from gui.affrontement.explain import card_picture
from gui.affrontement.sheet.view import SheetView
from gui.affrontement.turn.hints import hint
from gui.affrontement.turn.panel import TurnPanel
from gui.cards.faces import Picture
from gui.document.document import CampaignDocument
from gui.table.board_panel import BoardPanel
from gui.table.screen import TableScreen
from model.affrontement.rules.turn.dealing import question
from model.affrontement.state.cards import Pile
from model.affrontement.state.fight import Scene
from model.core.beats import Beat, CardMoved, Motion, Shuffled

if TYPE_CHECKING:
    from gui.cards.layer import CardLayer


class Table(TableScreen):
    resized = Signal()

    def __init__(self, document: CampaignDocument) -> None:
        super().__init__(document, lambda: hint(Scene(document.state)))
        gestures = AffrontementGestures(document)
        self.sheet, self.decks, self.turn = (
            SheetView(document),
            DecksPanel(document),
            TurnPanel(document, gestures),
        )
        self.lay_out(self.sheet, BoardPanel(document, gestures), self.decks, self.turn)
        document.stepped.connect(self._show_who_draws)
        document.playback.acted.connect(self._animate)

    @cached_property
    def cards(self) -> "CardLayer":
        from gui.cards.layer import CardLayer

        layer = CardLayer(self)
        layer.airborne_changed.connect(self._hide_airborne)
        for signal in (self.document.playback.cleared, self.resized):
            signal.connect(layer.timeline.skip)
        return layer

    def _show_who_draws(self) -> None:
        if asked := question(self.document.state):
            self.document.select(asked.who)

    def _hide_airborne(self, ids: Collection[int]) -> None:
        self.sheet.cards.hand.set_airborne(ids)

    def _animate(self, beat: Beat) -> None:
        """The cards that the GM moves by hand. Those of an action are fanned out on the board."""
        from gui.cards.flights import plan
        from gui.cards.layer import Peek

        moves, shuffles = beat.effects_of(CardMoved), beat.effects_of(Shuffled)
        if beat.verb or not self.isVisible() or not (moves or shuffles):
            return
        # Places are read from the layout, which must first take in what the command changed.
        for _ in range(3):
            QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self.cards.play(plan(beat.effects, self))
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
        """On the sheet if it is the one shown; else on the token."""
        if holder == self.document.selected:
            return self.cards.rect_of(self.sheet.cards.hand, self.sheet.cards.hand.place_of(card))
        on_token = QRectF(self.board.centre_of(holder) - QPointF(9, 12), QSizeF(18, 25))
        return self.cards.rect_of(self.board, on_token)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.resized.emit()
