"""The turn order on the players' screen: a row for each fighter in sight, with their dice and cards."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from gui.board.tokens import TokenLook, paint_token
from gui.cards.faces import ASPECT, Picture, draw_card
from gui.players.magnifier import Magnifier
from gui.text.language import tr
from gui.text.wording import sentence, word
from gui.widgets import theme
from gui.widgets.dice import DIE, ShownDie, paint_die
from gui.widgets.text import CENTRE, LEFT, RIGHT, elided_name
from model.player_view.view import PlayerView, SeenCard, SeenFighter, Showing

WIDTH = 400
MARGIN = 10
GAP = 6
HEAD = 64
SLIM = 40
DICE_LINE = 42
RESULT_LINE = 34
CARD = 36
CARDS_ROOM = 112
# A long list shrinks this far. Past that, only whoever acts and a few who have rolled keep their details.
SMALLEST = 0.72
FEW_ROLLS = 2
# What a figure leaves to the name beside it.
NAME_ROOM = 110
_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap


@dataclass(frozen=True)
class Row:
    fighter: SeenFighter
    rect: QRectF
    slim: bool


def findings(showing: Showing) -> str:
    traits = " · ".join(f"{word(name)} {value}".replace(" ", "\xa0") for name, value in showing.traits)
    return "\n".join(filter(None, (traits, ", ".join(map(word, showing.gear)))))


def _roll_height(showing: Showing) -> int:
    return DICE_LINE if showing.dice else RESULT_LINE if showing.result else 0


def _write(painter: QPainter, text: str, rect: QRectF, font: QFont, colour: str, right: bool = False) -> int:
    """Gives the width that it took."""
    text = elided_name(text, font, rect.width())
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(rect, RIGHT if right else LEFT, text)
    return QFontMetrics(font).horizontalAdvance(text)


def _name_room(name: str) -> int:
    return min(NAME_ROOM, QFontMetrics(theme.font(22, bold=True)).horizontalAdvance(name) + 2)


def _fitted(figure: str, room: float) -> tuple[str, QFont]:
    """In smaller letters if need be, and then as its number alone."""
    for size in (22, 19, 16):
        if QFontMetrics(font := theme.font(size, bold=True)).horizontalAdvance(figure) <= room:
            return figure, font
    number = next((part for part in figure.split() if part.isdigit()), None)
    return (number, theme.font(22, bold=True)) if number else (figure, font)


class Order(QWidget):
    def __init__(self, parent: QWidget, picture: Callable[[str, str | None], Picture]) -> None:
        super().__init__(parent)
        self.magnifier, self.unit = Magnifier(self), 1.0
        self.rows: list[Row] = []
        self.left_out = 0
        self.actor: int | None = None
        self._picture = picture
        self._fighters: list[SeenFighter] = []
        self._figures: dict[int, TokenLook] = {}
        self._airborne: Collection[int] = ()

    def show_view(self, view: PlayerView, figures: dict[int, TokenLook]) -> None:
        places = {id: place for place, id in enumerate(view.play.order)}
        self._fighters = sorted(
            (f for f in view.fighters if f.listed), key=lambda f: (f.out, places.get(f.id, len(places)))
        )
        self._figures, self.actor = figures, view.play.actor
        self._lay_out()

    def set_airborne(self, numbers: Collection[int]) -> None:
        self._airborne = numbers
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _height(self, fighter: SeenFighter, width: float) -> int:
        showing, room = fighter.showing, QRect(0, 0, int(width) - 2 * MARGIN, 0)
        height = HEAD + _roll_height(showing)
        if found := findings(showing):
            height += QFontMetrics(theme.font(16)).boundingRect(room, _WRAPPED, found).height() + 8
        return height

    def _lay_out(self) -> None:
        fighters = self._fighters
        fitting = self.height() / (self.unit * SMALLEST) - 2 * MARGIN
        crowded = len(fighters) * (HEAD + GAP) > fitting
        crowded = crowded or sum(self._height(f, WIDTH - 2 * MARGIN) + GAP for f in fighters) > fitting
        rolled = [f.id for f in fighters if f.showing.result]
        detailed = {self.actor, *(rolled if len(rolled) <= FEW_ROLLS else ())}
        slim = {f.id for f in fighters if crowded and f.id not in detailed}
        heights = {f.id: SLIM if f.id in slim else self._height(f, WIDTH - 2 * MARGIN) for f in fighters}
        needed = sum(heights.values()) + GAP * len(heights) + 2 * MARGIN
        # In steps, since each power has its own cached pixmaps.
        self.magnifier.power = self.unit * max(
            SMALLEST, min(1, int(25 * self.height() / self.unit / needed) / 25)
        )
        room = self.magnifier.rect.adjusted(MARGIN, MARGIN, -MARGIN, 0)
        if needed > self.magnifier.rect.height() + MARGIN:
            room.setBottom(room.bottom() - SLIM)
            turn = next((n for n, fighter in enumerate(fighters) if fighter.id == self.actor), 0)
            if (turn + 1) * (SLIM + GAP) + heights.get(self.actor or 0, 0) > room.height():
                fighters = [*fighters[turn:], *fighters[:turn]]
        self.rows, top = [], room.top()
        for fighter in fighters:
            if top + heights[fighter.id] > room.bottom():
                break
            rect = QRectF(room.left(), top, room.width(), heights[fighter.id])
            self.rows.append(Row(fighter, rect, fighter.id in slim))
            top = rect.bottom() + GAP
        self.left_out = len(fighters) - len(self.rows)
        self.update()

    def _card_places(self, row: Row) -> list[tuple[SeenCard, QRectF]]:
        cards, width = row.fighter.showing.cards, CARD * (0.66 if row.slim else 1)
        pitch = min(width + 3, (CARDS_ROOM - width) / max(1, len(cards) - 1))
        top = row.rect.top() + ((SLIM if row.slim else HEAD) - width * ASPECT) / 2
        last = QRectF(row.rect.right() - MARGIN - width, top, width, width * ASPECT)
        return [(card, last.translated((n + 1 - len(cards)) * pitch, 0)) for n, card in enumerate(cards)]

    def place_of(self, holder: int, number: int | None) -> QRectF:
        """In the window: where that card lies, or else the end of its holder's row."""
        row = next((row for row in self.rows if row.fighter.id == holder), None)
        top = row.rect.top() + 6 if row else self.magnifier.rect.bottom() - HEAD
        end = QRectF(self.magnifier.rect.right() - 2 * MARGIN - CARD, top, CARD, CARD * ASPECT)
        places = self._card_places(row) if row else []
        return self.magnifier.in_window(next((rect for card, rect in places if card.number == number), end))

    def paintEvent(self, event: QPaintEvent) -> None:
        with self.magnifier.painting(event.rect()) as painter:
            painter.fillRect(self.magnifier.rect.toAlignedRect(), QColor(theme.PANEL))
            for row in self.rows:
                if row.rect.intersects(self.magnifier.shrunk(event.rect()).adjusted(-4, -4, 4, 4)):
                    self._paint_row(painter, row)
            if self.left_out:
                painter.setFont(theme.font(22))
                painter.setPen(QColor(theme.MUTED))
                below = self.magnifier.rect.adjusted(0, self.magnifier.rect.height() - SLIM, 0, 0)
                painter.drawText(below, CENTRE, tr("and {count} more", count=self.left_out))

    def _paint_row(self, painter: QPainter, row: Row) -> None:
        fighter, showing, acts = row.fighter, row.fighter.showing, row.fighter.id == self.actor
        painter.setPen(QPen(QColor(theme.ACCENT), 3) if acts else Qt.PenStyle.NoPen)
        painter.setBrush(QColor(theme.HOVER if acts else theme.RAISED))
        painter.drawRoundedRect(row.rect, theme.RADIUS, theme.RADIUS)
        painter.setOpacity(0.55 if showing.idle or fighter.out else 1)
        self._paint_head(painter, row)
        painter.setOpacity(1)
        if row.slim:
            return
        below = row.rect.adjusted(MARGIN, HEAD, -MARGIN, 0)
        if showing.result:
            self._paint_roll(
                painter,
                showing,
                sentence(showing.result),
                QRectF(below.x(), below.y(), below.width(), _roll_height(showing) - 8),
            )
            below.setTop(below.top() + _roll_height(showing))
        painter.setFont(theme.font(16))
        painter.setPen(QColor(theme.PAPER_DARK))
        painter.drawText(below, _WRAPPED, findings(showing))

    def _paint_head(self, painter: QPainter, row: Row) -> None:
        fighter, showing, height = row.fighter, row.fighter.showing, SLIM if row.slim else HEAD
        centre = row.rect.topLeft() + QPointF(height / 2 + 4, height / 2)
        paint_token(painter, replace(self._figures[fighter.id], facing=None), centre, height - 8)
        text = QRectF(row.rect.left() + height + 10, row.rect.top(), 0, height)
        places = self._card_places(row)
        text.setRight(places[0][1].left() - 6 if places else row.rect.right() - MARGIN)
        for card, rect in places:
            if card.number not in self._airborne:
                draw_card(painter, self._picture(card.deck, card.face), rect)
        notes = tr("Out of the fight") if fighter.out else " · ".join(map(sentence, showing.notes))
        if notes and not row.slim:
            fits = QFontMetrics(theme.font(17)).horizontalAdvance(notes) <= text.width()
            _write(
                painter, notes, text.adjusted(0, 34, 0, -5), theme.font(17 if fits else 15), theme.PAPER_DARK
            )
            text.adjust(0, 5, 0, -29)
        if figure := (showing.result if row.slim else None) or showing.figure:
            told, font = _fitted(word(figure), text.width() - 10 - _name_room(fighter.name))
            taken = _write(painter, told, text, font, theme.ACCENT, right=True)
            text.setRight(text.right() - taken - 10)
        _write(painter, fighter.name, text, theme.font(22 if row.slim else 24, bold=True), theme.TEXT)

    def _paint_roll(self, painter: QPainter, showing: Showing, result: str, line: QRectF) -> None:
        font = theme.font(21, bold=True)
        room = line.width() - _write(painter, result, line, font, theme.ACCENT, right=True) - 8
        size = min(line.height() + 3, room / max(1, len(showing.dice)))
        painter.save()
        painter.translate(line.left(), line.center().y())
        painter.scale(size / (DIE + 2), size / (DIE + 2))
        for n, die in enumerate(showing.dice):
            shown = ShownDie(die.face, die.score, die.added, die.void)
            paint_die(painter, shown, QRectF(n * (DIE + 2), -DIE / 2, DIE, DIE), large=True)
        painter.restore()
