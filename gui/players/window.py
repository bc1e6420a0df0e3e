"""The players' window. It is handed views, cues and pictures, and knows of no campaign."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QCloseEvent, QColor, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from gui.board.picture_levels import Pictures
from gui.board.tokens import Status, TokenLook
from gui.cards.faces import ASPECT, Picture
from gui.cards.flights import SHOWN_WIDTH, TRAVEL, Flight, plan
from gui.cards.layer import CardLayer
from gui.document.likeness import told_apart
from gui.players import banner, order
from gui.players.boardless import BoardlessView
from gui.players.map import PlayersMap
from gui.settings import preferences
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.art import painting
from gui.widgets.avatar import Likeness
from model.core.cues import Cue
from model.player_view.view import Play, PlayerView

# Everything is laid out for this size, and enlarged with the window.
DESIGN_SIZE = (1366, 768)
CARD_POWER = 1.8
READING_MILLISECONDS = 1500


class PlayersWindow(QWidget):
    closed = Signal()

    def __init__(self, pictures: Pictures) -> None:
        super().__init__(None, Qt.WindowType.Window | Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setMinimumSize(640, 360)
        self.view, self.blank = PlayerView(None, (), Play()), False
        self.map, self.cast = PlayersMap(pictures), BoardlessView(self)
        self.map.setParent(self)
        self.banner, self.order = banner.Banner(self), order.Order(self, self.picture)
        self.cards = CardLayer(self, patient=True)
        self.cards.airborne_changed.connect(self.order.set_airborne)

    def show_view(self, view: PlayerView, portraits: Mapping[str | None, QPixmap | None]) -> None:
        hands = [[(f.id, f.showing.cards) for f in shown.fighters] for shown in (self.view, view)]
        if hands[0] != hands[1] or self.view.play.order != view.play.order:
            self.cards.timeline.skip()
        self.view = view
        sides = {
            emblem: told_apart(frozenset(f.name for f in view.fighters if f.emblem == emblem))
            for emblem in {f.emblem for f in view.fighters}
        }
        figures = {
            f.id: TokenLook(
                f.name,
                Likeness(sides[f.emblem][f.name], f.emblem, f.portrait, portraits[f.portrait]),
                Status(f.out, f.showing.harm, f.showing.badges),
                f.facing,
                f.size,
            )
            for f in view.fighters
        }
        if view.terrain:
            self.map.show_view(view, view.terrain, figures)
        self.cast.show_view(view.play, figures)
        self.banner.show_play(view.play)
        self.order.show_view(view, figures)
        self._show_parts()

    def set_blank(self, blank: bool) -> None:
        self.blank = blank
        if blank:
            self.skip()
        self._show_parts()

    def _show_parts(self) -> None:
        self.setWindowTitle(tr("Players’ screen"))
        self.map.setVisible(not self.blank and self.view.terrain is not None)
        self.cast.setVisible(not self.blank and self.view.terrain is None)
        self.banner.setVisible(not self.blank)
        self.order.setVisible(not self.blank)

    def skip(self) -> None:
        for timeline in (self.cards.timeline, self.map.timeline, self.map.ping_timeline):
            timeline.skip()

    def animate(self, cues: Sequence[Cue]) -> None:
        if cues and not preferences.reduce_motion():
            self.map.animate(cues)
            self.cards.play(list(self._held_up(plan(cues, self))))

    def _held_up(self, flights: Sequence[Flight]) -> Iterator[Flight]:
        """A card that lands face up is first held up beside its row, where it could not be read from afar."""
        stage, pitch, count = self._on_layer(QRectF(self.map.geometry())), SHOWN_WIDTH + 6, 0
        for flight in flights:
            if flight.card is None or flight.last.face is None:
                yield flight
                continue
            spot = QRectF(0, 0, SHOWN_WIDTH, SHOWN_WIDTH)
            across = stage.right() - (count % max(1, int(stage.width() // pitch)) + 0.55) * pitch
            spot.moveCenter(QPointF(across, self._level(flight.goal.center().y())))
            count += 1
            shown = replace(flight, goal=spot, swell=0, lingers=READING_MILLISECONDS)
            yield from (
                shown,
                Flight(shown.end, TRAVEL, spot, flight.goal, flight.last, flight.last, flight.card),
            )

    def _on_layer(self, rect: QRectF) -> QRectF:
        return QRectF(rect.topLeft() / self.cards.power, rect.size() / self.cards.power)

    def _level(self, y: float) -> float:
        """The nearest height at which a card that is shown lies wholly over the map."""
        stage, half = self._on_layer(QRectF(self.map.geometry())), SHOWN_WIDTH * ASPECT / 2 + 4
        return max(stage.top() + half, min(stage.bottom() - half, y))

    def picture(self, deck: str, face: str | None) -> Picture:
        faces = self.view.play.faces
        return Picture(str(deck), str(face), word(faces[face])) if face and faces else Picture(str(deck))

    def deck(self, deck: str) -> QRectF:
        return self._on_layer(self.banner.magnifier.in_window(self.banner.deck(deck)))

    def discards(self, deck: str) -> QRectF:
        """Off the top of the screen: a pile would have to show what the unseen discard."""
        return self.deck(deck).translated(0, -2 * self.deck(deck).height())

    def held(self, holder: int, card: int | None) -> QRectF:
        return self._on_layer(self.order.place_of(holder, card))

    def in_front_of(self, holder: int, width: float) -> QPointF:
        token = (self.map if self.view.terrain else self.cast).place_of(holder) / self.cards.power
        stage, half = self._on_layer(QRectF(self.map.geometry())), width / 2 + 4
        y = token.y() + (-76 if token.y() > stage.center().y() else 84)
        return QPointF(max(half, min(stage.right() - half, token.x())), self._level(y))

    def resizeEvent(self, event: QResizeEvent) -> None:
        unit = min(self.width() / DESIGN_SIZE[0], self.height() / DESIGN_SIZE[1])
        top, side = round(banner.HEIGHT * unit), round(order.WIDTH * unit)
        self.cards.timeline.skip()
        self.banner.magnifier.power = self.order.unit = unit
        self.cast.magnifier.power, self.cards.power = 1.5 * unit, CARD_POWER * unit
        stage = QRect(0, top, self.width() - side, self.height() - top)
        self.banner.setGeometry(0, 0, self.width(), top)
        self.map.setGeometry(stage)
        self.cast.setGeometry(stage)
        self.order.setGeometry(stage.width(), top, side, stage.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.blank:
            with painting(self) as painter:
                painter.fillRect(self.rect(), QColor(theme.SHADE))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()
