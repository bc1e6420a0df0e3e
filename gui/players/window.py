"""The players' window. It is handed views, beats and pictures, and knows of no campaign."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QCloseEvent, QColor, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from gui.board.board_gestures import so_far
from gui.board.picture_levels import Pictures
from gui.board.tokens import Status, TokenLook
from gui.cards.beat_layer import BeatLayer
from gui.cards.faces import Picture
from gui.document.health import health_from
from gui.players import banner, heroes, order
from gui.players.boardless import BoardlessView
from gui.players.handout import HandoutView
from gui.players.heroes import Shown
from gui.players.likenesses import likenesses
from gui.players.map import PlayersMap
from gui.settings import preferences
from gui.text.language import language, tr
from gui.text.sentences import Span, Tone, beat_sentence, results
from gui.text.wording import sentence, word
from gui.widgets import theme
from gui.widgets.art import painting
from model.core.beats import BaseBeat, Walked, net_changes, rewound
from model.player_view.view import Play, PlayerView, SeenFighter
from model.rulesets.registry import ruleset

# Everything is laid out for this size, and enlarged with the window.
DESIGN_SIZE = (1366, 768)
BEAT_POWER = 1.75
SQUARE_MILLIMETRES = 25


class Telling(NamedTuple):
    """How far the telling of this turn has got."""

    turn: Sequence[BaseBeat] = ()
    coming: Sequence[BaseBeat] = ()
    showing: BaseBeat | None = None
    busy: bool = False


class PlayersWindow(QWidget):
    closed = Signal()

    def __init__(self, pictures: Pictures) -> None:
        super().__init__(None, Qt.WindowType.Window | Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self.setMinimumSize(640, 360)
        self.view, self.blank = PlayerView("", None, (), Play()), False
        self._pictures: Mapping[str | None, QPixmap | None] = {}
        self._shown: tuple[object, ...] = ()
        self.map, self.cast, self.handout = PlayersMap(pictures), BoardlessView(self), HandoutView(self)
        self.map.setParent(self)
        self.banner, self.heroes, self.order = banner.Banner(self), heroes.Heroes(self), order.Order(self)
        self.beats = BeatLayer(self, patient=True)

    def show_view(
        self, view: PlayerView, pictures: Mapping[str | None, QPixmap | None], progress: Telling
    ) -> None:
        self.view, self._pictures = view, pictures
        if view.handout:
            self.handout.show_handout(view.handout, pictures[view.handout.picture])
        self.show_progress(progress)

    def _everyone(self, progress: Telling) -> list[Shown]:
        view, beat, measures = self.view, progress.showing, ruleset(self.view.rules).measures
        ahead, since = net_changes(progress.coming), net_changes(progress.turn)
        faces = likenesses(view.fighters, self._pictures)
        actor = beat.who if beat and (progress.busy or view.play.actor is None) else view.play.actor

        def shown(f: SeenFighter) -> Shown:
            now = rewound(f.readings, ahead.get(f.id, {}))
            health = health_from(measures, now, rewound(f.readings, since.get(f.id, {})))
            guard = health.guard if f.id in view.play.order else None
            status = so_far(Status(badges=f.showing.badges, guard=guard), health, ahead.get(f.id, ()))

            return Shown(f, TokenLook(f.name, faces[f.id], status, f.facing, f.size), health, f.id == actor)

        return list(map(shown, view.fighters))

    def show_progress(self, progress: Telling) -> None:
        view, play, beat = self.view, self.view.play, progress.showing
        if (view, progress, language()) == self._shown:
            return
        self._shown, everyone = (view, progress, language()), self._everyone(progress)
        figures = {one.fighter.id: one.look for one in everyone}
        party = [one for one in everyone if one.fighter.hero]
        places = {id: place for place, id in enumerate(play.order)}
        others = [one for one in everyone if one.fighter.listed and not one.fighter.hero]
        others = [one for one in others if play.order or not one.health.out]
        self.heroes.show_heroes(party)
        self.order.show_others(
            sorted(others, key=lambda one: (one.health.out, places.get(one.fighter.id, len(places))))
        )
        caption = beat_sentence(beat, ruleset(view.rules).measures) if beat and not view.handout else []
        phase = [Span(sentence(play.phase), Tone.RESULT)] if play.phase else []
        self.banner.show_caption(sentence(play.title) if play.title else "Escarmouche", caption or phase)
        self._lay_out()
        self.cast.show_view(play, figures)
        if view.terrain:
            walks = (
                walk for later in reversed(progress.coming) for walk in reversed(later.effects_of(Walked))
            )
            self.map.hold_back({walk.token: walk.squares[0] for walk in walks})
            self.map.show_view(view, view.terrain, figures, busy=progress.busy)
            self.map.ringed = [one.fighter.id for one in everyone if one.acts]
            listed = [one.fighter.id for one in everyone if one.fighter.listed]
            first = self.map.ringed if play.order else [one.fighter.id for one in party]
            self.map.follow(listed, [*beat.names] if beat and progress.busy else first)

    def lay_flat(self, inches: float | None, hides_heroes: bool) -> None:
        """On a display of that diagonal, a square is then as wide as a miniature's base."""
        size = self.screen().size()
        scale = inches and math.hypot(size.width(), size.height()) / (inches * 25.4) * SQUARE_MILLIMETRES
        if (scale, hides_heroes) != (self.map.true_scale, self.map.hides_heroes):
            self.map.true_scale, self.map.hides_heroes, self._shown = scale, hides_heroes, ()
            self._lay_out()

    def set_blank(self, blank: bool) -> None:
        self.blank = blank
        if blank:
            self.skip()
        self._lay_out()

    def _lay_out(self) -> None:
        view, unit = self.view, min(self.width() / DESIGN_SIZE[0], self.height() / DESIGN_SIZE[1])
        # Under miniatures the map takes all the room, or it would shift whenever a list came or went.
        upright = self.map.true_scale is None
        listing = bool(self.order.others) and not view.handout and upright
        top, side = round(banner.HEIGHT * unit), round(order.WIDTH * unit) * listing
        foot = round(heroes.HEIGHT * unit) * bool(self.heroes.panels) * upright
        stage = QRect(0, top, self.width() - side, self.height() - top - foot)
        parts = {
            self.banner: (QRect(0, 0, self.width(), top), True),
            self.heroes: (QRect(0, self.height() - foot, self.width(), foot), foot),
            self.order: (QRect(stage.width(), top, side, stage.height()), side),
            self.handout: (stage, view.handout),
            self.cast: (stage, not view.terrain and not view.handout),
            self.map: (stage, view.terrain and not view.handout),
        }
        for part in (self.banner, self.heroes, self.order, self.handout):
            part.magnifier.power = unit
        self.cast.magnifier.power, self.beats.power = 1.5 * unit, BEAT_POWER * unit
        for widget, (rect, shown) in parts.items():
            widget.setGeometry(rect)
            widget.setVisible(bool(shown) and not self.blank)
        self.setWindowTitle(tr("Players’ screen"))

    def skip(self) -> None:
        self.beats.clear()
        for timeline in (self.map.timeline, self.map.ping_timeline):
            timeline.skip()

    def animate(self, beat: BaseBeat, held: bool) -> None:
        if not self.view.handout and (held or not preferences.reduce_motion()):
            self.map.animate(beat)
            self.beats.act_out(beat, results(beat, ruleset(self.view.rules).measures), self, held)

    def _on_layer(self, rect: QRectF) -> QRectF:
        return QRectF(rect.topLeft() / self.beats.power, rect.size() / self.beats.power)

    def bounds(self) -> QRectF:
        return self._on_layer(QRectF(self.map.geometry())).adjusted(4, 4, -4, -4)

    def tokens(self) -> dict[int, QRectF]:
        places = (self.map if self.view.terrain else self.cast).places()
        return {
            id: self._on_layer(rect) for id, rect in places.items() if rect.intersects(self.map.geometry())
        }

    def deck(self, deck: str) -> QRectF:
        """Off the top of the screen."""
        return QRectF(self.bounds().right(), -60, 40, 40)

    def picture(self, deck: str, face: str | None) -> Picture:
        faces = self.view.play.faces
        return Picture(str(deck), str(face), word(faces[face])) if face and faces else Picture(str(deck))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.beats.clear()
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.blank:
            with painting(self) as painter:
                painter.fillRect(self.rect(), QColor(theme.SHADE))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()
