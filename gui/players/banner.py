"""The top of the players' screen: the turn, what just happened, and the decks."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.cards.faces import ASPECT, Picture, draw_card
from gui.players.magnifier import Magnifier
from gui.text.wording import sentence
from gui.widgets import theme
from gui.widgets.text import LEFT
from model.player_view.view import Play

HEIGHT = 76
DECK_WIDTH = 42
MARGIN = 22


class Banner(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.magnifier = Magnifier(self)
        self.title = self.news = ""
        self._decks: tuple[str, ...] = ()

    def show_play(self, play: Play) -> None:
        self.title = sentence(play.title) if play.title else "Escarmouche"
        self.news, self._decks = sentence(play.news) if play.news else "", play.decks
        self.update()

    def deck(self, deck: str) -> QRectF:
        left = self.magnifier.rect.right() - (len(self._decks) - self._decks.index(deck)) * (DECK_WIDTH + 20)
        return QRectF(left, (HEIGHT - DECK_WIDTH * ASPECT) / 2 - 2, DECK_WIDTH, DECK_WIDTH * ASPECT)

    def paintEvent(self, event: QPaintEvent) -> None:
        with self.magnifier.painting(event.rect()) as painter:
            painter.fillRect(self.magnifier.rect.toAlignedRect(), QColor(theme.PANEL))
            for deck in self._decks:
                for depth in (4, 2, 0):
                    draw_card(painter, Picture(deck), self.deck(deck).translated(depth, depth))
            room = self.magnifier.rect.adjusted(MARGIN, 0, -MARGIN - len(self._decks) * (DECK_WIDTH + 20), 0)
            painter.setFont(theme.title_font(42))
            painter.setPen(QColor(theme.PAPER))
            painter.drawText(room, LEFT, self.title)
            room.setLeft(room.left() + painter.fontMetrics().horizontalAdvance(self.title) + 32)
            fits = QFontMetrics(theme.font(28)).horizontalAdvance(self.news) <= room.width()
            painter.setFont(theme.font(28 if fits else 21))
            painter.setPen(QColor(theme.ACCENT))
            painter.drawText(room, LEFT | Qt.TextFlag.TextWordWrap, self.news)
