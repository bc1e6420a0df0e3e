"""Acts out a beat over a board: its stroke, its cards in a fan, and its results above those who take them."""

import math
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Protocol

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from gui.cards.faces import ASPECT, Picture
from gui.cards.layer import CardLayer
from gui.cards.strokes import STROKE, paint_stroke, stroke_bounds
from gui.document.playback import duration
from gui.text.sentences import Span
from gui.widgets import theme
from gui.widgets.art import painting
from gui.widgets.spans import TONES, paint_spans, spans_width
from model.core.beats import Act, BaseBeat, CardMoved, Motion, Walked

FAN_CARD = 66
WIDEST_FAN = 330
MOST_FANNED = 12
MOST_FLOATS = 12
FLOAT_SIZE = 15
DEALING = 110  # milliseconds between two cards
NAME_ROOM = 14  # under a token
_DRAWN = (Motion.SHOWN, Motion.SPENT)


class Scenery(Protocol):
    """Where things are, in the layer's units."""

    def bounds(self) -> QRectF: ...

    def tokens(self) -> Mapping[int, QRectF]: ...

    def deck(self, deck: str) -> QRectF: ...

    def picture(self, deck: str, face: str | None) -> Picture: ...


def _fanned(beat: BaseBeat) -> list[CardMoved]:
    """Those that the first victim takes, each as it ends up, or else those that their armour drew."""
    cards = beat.effects_of(CardMoved)
    victim = beat.target or beat.who or (cards[0].holder if cards else None)
    own = [card for card in cards if card.holder == victim]
    taken: list[CardMoved] = []
    for card in (card for card in own if card.motion in (Motion.DEALT, Motion.FLIPPED)):
        backs = (n for n, back in enumerate(taken) if not back.face and back.card == card.card)
        place = next(backs, len(taken)) if card.motion is Motion.FLIPPED else len(taken)
        taken[place : place + 1] = [card]
    return (taken or [card for card in own if card.motion in _DRAWN])[:MOST_FANNED]


def _overlap(rect: QRectF, others: Sequence[QRectF]) -> float:
    return sum((shared := rect & other).width() * shared.height() for other in others)


def _inside(rect: QRectF, bounds: QRectF) -> QRectF:
    x = max(bounds.left(), min(bounds.right() - rect.width(), rect.x()))
    return QRectF(QPointF(x, max(bounds.top(), min(bounds.bottom() - rect.height(), rect.y()))), rect.size())


@lru_cache(maxsize=64)
def _offsets(across: int, down: int) -> list[tuple[int, int]]:
    """From centre to centre, for two things that touch at those distances: the nearest first, and above."""

    def steps(touching: int) -> list[int]:
        gaps = (0, touching // 3, 2 * touching // 3, *range(touching + 3, touching + 240, 20))
        return [sign * gap for gap in gaps for sign in (-1, 1)]

    def remoteness(x: int, y: int) -> float:
        return math.hypot(max(0, abs(x) - across), max(0, abs(y) - down)) + math.hypot(x, y) / 4

    apart = ((x, y) for y in steps(down) for x in steps(across) if abs(x) > across or abs(y) > down)
    return sorted(apart, key=lambda offset: remoteness(*offset))


def free_place(size: QSizeF, beside: QRectF, taken: Sequence[QRectF], bounds: QRectF) -> QRectF:
    """The nearest that covers nothing, or else the one that covers least."""
    best, rect = (math.inf, QRectF()), QRectF(QPointF(), size)
    for offset in _offsets(
        round(size.width() + beside.width()) // 2, round(size.height() + beside.height()) // 2
    ):
        rect.moveCenter(beside.center() + QPointF(*offset))
        if bounds.contains(rect):
            if not (covered := _overlap(rect, taken)):
                return rect
            best = min(best, (covered, QRectF(rect)), key=lambda found: found[0])
    rect.moveCenter(beside.center())
    return _inside(rect, bounds) if best[1].isNull() else best[1]


def _tie(place: QRectF, token: QRectF) -> QLineF:
    """From a result or a fan to the rim of its token, since in a crowd it is beside several."""
    start = _inside(QRectF(token.center(), QSizeF()), place).topLeft()
    tie = QLineF(start, token.center())
    tie.setLength(max(0.1, tie.length() - 0.36 * token.width()))
    return tie


class BeatLayer(CardLayer):
    def __init__(self, parent: QWidget, patient: bool = False) -> None:
        super().__init__(parent, patient)
        self.beat: BaseBeat | None = None
        self.floats: list[tuple[QRectF, list[Span]]] = []
        self.fan = QRectF()
        self._ties: list[QLineF] = []
        self._ends = (QRectF(), QRectF())
        self._held, self._moving, self._length = False, False, 0
        self._area = QRectF()

    def _lay_fan(self, cards: list[CardMoved], scenery: Scenery, beside: QRectF, taken: list[QRectF]) -> None:
        from gui.cards.flights import TRAVEL, Flight

        pitch = min(FAN_CARD - 3, (WIDEST_FAN - FAN_CARD) / max(1, len(cards) - 1))
        size = QSizeF(FAN_CARD + pitch * (len(cards) - 1) + 16, FAN_CARD * ASPECT + 14)
        self.fan, flights = free_place(size, beside, taken, scenery.bounds()), []
        for n, card in enumerate(cards):
            side = (n - (len(cards) - 1) / 2) / max(1, len(cards) / 2)
            spot, face = QRectF(0, 0, FAN_CARD, FAN_CARD), scenery.picture(card.deck, card.face)
            spot.moveCenter(self.fan.center() + QPointF((n - (len(cards) - 1) / 2) * pitch, 7 * side**2 - 3))
            start = STROKE - 100 + n * min(DEALING, 500 // len(cards))
            flights.append(
                Flight(
                    start,
                    TRAVEL,
                    scenery.deck(card.deck),
                    spot,
                    face.back,
                    face,
                    lingers=10**6,
                    tilt=7 * side,
                )
            )
        self.flights = flights

    def act_out(self, beat: BaseBeat, told: Mapping[int, list[Span]], scenery: Scenery, held: bool) -> None:
        """`told` is what it did to each. If it is `held`, its last picture stays."""
        self.clear()
        tokens, bounds, table = scenery.tokens(), scenery.bounds(), self.parentWidget()
        if table is None:
            return
        actor, target = tokens.get(beat.who or 0, QRectF()), tokens.get(beat.target or 0, QRectF())
        if beat.act is Act.CHARGE and (runs := beat.effects_of(Walked)) and not actor.isNull():
            (x1, y1), (x2, y2) = runs[0].squares[0], runs[0].squares[-1]
            actor, target = actor.translated(QPointF(x1 - x2, y1 - y2) * actor.width()), actor
        self.beat, self._ends, self._held, self._length = beat, (actor, target), held, duration(beat)
        taken = [rect.adjusted(2, 2, -2, NAME_ROOM) for rect in tokens.values() if rect.intersects(bounds)]
        for id in [id for id in told if id in tokens][:MOST_FLOATS]:
            spans = [part for span in told[id][:3] for part in (Span(" · "), span)][1:]
            size = QSizeF(min(bounds.width(), spans_width(spans, FLOAT_SIZE) + 18), FLOAT_SIZE + 11)
            self.floats.append((place := free_place(size, tokens[id], taken, bounds), spans))
            taken.append(place)
            self._ties.append(_tie(place, tokens[id]))
        if (cards := _fanned(beat)) and cards[0].holder in tokens:
            self._lay_fan(cards, scenery, tokens[cards[0].holder], taken)
            self._ties.append(_tie(self.fan.adjusted(12, 12, -12, -12), tokens[cards[0].holder]))
        self._area = stroke_bounds(*self._ends)
        for place, _ in self.floats:
            self._area |= place.adjusted(-2, -2, 2, 12)
        for tie in self._ties:
            self._area |= QRectF(tie.p1(), tie.p2()).normalized().adjusted(-4, -4, 4, 4)
        self.setGeometry(table.rect())
        self.show()
        self.timeline.start(self._length)

    def clear(self) -> None:
        self._held = False
        self.timeline.skip()
        self._land()

    @property
    def now(self) -> int:
        return self.timeline.now if self.timeline.running else self._length

    def _advance(self) -> None:
        """Once everything has landed, no frame differs from the last."""
        if self.now < self._still_from or self._moving:
            super()._advance()
            self.update(
                QRectF(self._area.topLeft() * self.power, self._area.size() * self.power).toAlignedRect()
            )
        self._moving = self.now < self._still_from

    @property
    def _still_from(self) -> int:
        return max([STROKE + 200, *(flight.landing for flight in self.flights)])

    def _land(self) -> None:
        if self._held:
            self.update()
            return
        self.beat, self.floats, self.fan, self._ties = None, [], QRectF(), []
        super()._land()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.beat is None:
            return
        risen = max(0, min(1, (self.now - STROKE + 60) / 220))
        with painting(self) as painter:
            painter.scale(self.power, self.power)
            paint_stroke(painter, self.beat, *self._ends, self.now)
            painter.setOpacity(risen)
            painter.setPen(QPen(QColor(theme.WHITE), 1.5))
            painter.setBrush(QColor(theme.WHITE))
            for tie in self._ties:
                painter.drawLine(tie)
                painter.drawEllipse(tie.p2(), 2, 2)
        super().paintEvent(event)
        with painting(self) as painter:
            painter.scale(self.power, self.power)

            painter.setOpacity(risen)
            for place, spans in self.floats:
                plate = place.translated(0, 10 * (1 - risen))
                painter.setPen(QPen(QColor(TONES[spans[-1].tone]), 1.2))
                painter.setBrush(theme.faded(theme.TABLE, 0.93))
                painter.drawRoundedRect(plate, 7, 7)
                paint_spans(painter, plate.adjusted(9, 0, 0, 0), spans, (FLOAT_SIZE,))
