"""Cards laid side by side."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from gui.cards.faces import ASPECT, SHADOW, Picture, draw_card
from gui.widgets import theme
from gui.widgets.cells import Cells
from gui.widgets.text import CENTRE, tip

LIFT = 3


class Held(NamedTuple):
    id: int
    picture: Picture
    about: tuple[str, ...] = ()
    badge: str = ""
    dimmed: bool = False


class Hand(Cells):
    """They overlap when there are too many. The one under the pointer comes to the front."""

    def __init__(self, name: str, card_width: int, gap: int = 4) -> None:
        super().__init__(name)
        self.cards: Sequence[Held] = ()
        self.airborne: Collection[int] = ()
        self._width, self._gap = card_width, gap
        self._lift = LIFT if card_width > 30 else 0
        self.setFixedHeight(round(card_width * ASPECT) + self._lift + (SHADOW if self._lift else 1))

    def set_cards(self, cards: Sequence[Held]) -> None:
        if cards != self.cards:
            self.cards = cards
            self.setAccessibleDescription(", ".join(card.about[0] for card in cards if card.about))
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus if cards else Qt.FocusPolicy.NoFocus)
            self.updateGeometry()
            self.update()

    def set_airborne(self, ids: Collection[int]) -> None:
        """These are drawn by the animation until they land."""
        if ids != self.airborne:
            self.airborne = ids
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(self.count() * (self._width + self._gap) + SHADOW, self.height())

    def count(self) -> int:
        return len(self.cards)

    def cell(self, index: int) -> QRectF:
        room = self.width() - self._width - SHADOW
        pitch = min(self._width + self._gap, room / max(1, self.count() - 1))
        return QRectF(round(index * pitch), self._lift, self._width, self._width * ASPECT)

    def place_of(self, id: int | None) -> QRectF:
        """Where that card lies, or else where the next one would."""
        ids = [card.id for card in self.cards]
        return self.cell(ids.index(id) if id in ids else min(len(ids), self.width() // self._width - 1))

    def cell_tip(self, index: int) -> str:
        return tip(*self.cards[index].about)

    def paint_cell(self, painter: QPainter, index: int) -> None:
        if index != self.hovered:
            self._paint_card(painter, index, self.cell(index))
        if index == self.count() - 1 and self.hovered is not None and self.hovered <= index:
            self._paint_card(painter, self.hovered, self.cell(self.hovered).translated(0, -self._lift))

    def _paint_card(self, painter: QPainter, index: int, rect: QRectF) -> None:
        card = self.cards[index]
        if card.id in self.airborne:
            return
        painter.setOpacity(0.45 if card.dimmed else 1)
        draw_card(painter, card.picture, rect)
        painter.setOpacity(1)
        if card.badge and self._lift:
            badge = QRectF(rect.right() - 17, rect.top() + 1, 17, 15)
            painter.setPen(QPen(QColor(theme.INK), 1))
            painter.setBrush(QColor(theme.ACCENT))
            painter.drawRoundedRect(badge, 7, 7)
            painter.setFont(theme.font(10, bold=True))
            painter.drawText(badge, CENTRE, card.badge)
