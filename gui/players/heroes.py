"""The foot of the players' screen: a panel for each hero, with what they have left and what to do now."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from gui.board.tokens import TokenLook, paint_token
from gui.document.health import Health
from gui.players.magnifier import Magnifier
from gui.text.language import tr
from gui.text.sentences import Span, Tone
from gui.text.wording import sentence, word
from gui.widgets import theme
from gui.widgets.bars import paint_bar
from gui.widgets.dice import paint_die
from gui.widgets.spans import paint_spans
from gui.widgets.text import paint_line
from model.player_view.view import SeenFighter

HEIGHT = 164
GAP = 10
MOST_PANELS = 8


class Shown(NamedTuple):
    fighter: SeenFighter
    look: TokenLook
    health: Health
    acts: bool

    @property
    def facts(self) -> str:
        showing = self.fighter.showing
        return " · ".join([*map(word, showing.resources)])

    @property
    def news(self) -> str:
        showing = self.fighter.showing
        if self.health.out:
            return tr("Out of the fight")
        return sentence(told) if (told := showing.prompt or showing.result) else ""


class Heroes(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.magnifier = Magnifier(self)
        self.panels: Sequence[Shown] = ()

    def show_heroes(self, heroes: Sequence[Shown]) -> None:
        """In a larger party, whoever has something to do comes first."""
        crowded = len(heroes) > MOST_PANELS
        panels = sorted(heroes, key=lambda hero: not hero.acts)[:MOST_PANELS] if crowded else heroes
        if panels != self.panels:
            self.panels = panels
            self.update()

    def _paint_panel(self, painter: QPainter, rect: QRectF, hero: Shown) -> None:
        painter.setPen(QPen(QColor(theme.ACCENT), 3) if hero.acts else Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.RAISED))
        painter.drawRoundedRect(rect, theme.RADIUS, theme.RADIUS)
        inside, token = rect.adjusted(12, 6, -10, -4), 62 if rect.width() > 230 else 44
        paint_token(
            painter, hero.look._replace(facing=None), inside.topLeft() + QPointF(token / 2, 32), token
        )
        beside = QRectF(inside.x() + token + 8, inside.y(), inside.width() - token - 8, 34)
        paint_line(
            painter,
            beside,
            hero.fighter.name,
            theme.font(25 if rect.width() > 230 else 19, bold=True),
            theme.TEXT,
        )
        first, second = hero.health.bars
        taken = paint_bar(
            painter, QRectF(beside.x(), beside.bottom() + 4, beside.width() * 0.62, 19), first, 19
        )
        paint_bar(
            painter,
            QRectF(beside.x() + taken + 6, beside.bottom() + 4, beside.width() - taken - 6, 19),
            second,
            10,
        )
        dice = hero.fighter.showing.dice
        for place, die in enumerate(dice):
            pitch = min(26, inside.width() / len(dice))
            square = QRectF(inside.x() + place * pitch, inside.y() + 86, pitch - 2, 21)
            paint_die(painter, die, square, large=pitch > 20)
        lines = (
            (Span(hero.facts), (17, 15, 13), 0.7),
            (Span("" if dice else " · ".join(map(sentence, hero.fighter.showing.notes))), (17, 15, 13), 1),
            (Span(hero.news, Tone.HARM if hero.health.out else Tone.RESULT), (23, 20, 17, 14), 1),
        )
        for (span, sizes, opacity), (top, height) in zip(lines, ((64, 22), (85, 22), (106, 30)), strict=True):
            painter.setOpacity(opacity)
            paint_spans(painter, QRectF(inside.x(), inside.y() + top, inside.width(), height), [span], sizes)

    def paintEvent(self, event: QPaintEvent) -> None:
        with self.magnifier.painting(event.rect()) as painter:
            room = self.magnifier.rect
            painter.fillRect(room.toAlignedRect(), QColor(theme.PANEL))
            width = min(440, (room.width() - GAP) / max(1, len(self.panels)))
            left = (room.width() - width * len(self.panels) + GAP) / 2
            for place, hero in enumerate(self.panels):
                self._paint_panel(
                    painter, QRectF(left + place * width, GAP, width - GAP, room.height() - 2 * GAP), hero
                )
