"""Draws a board for whichever window: cached ground, then marks, then cached tokens."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from gui.board.camera import Camera
from gui.board.coordinates import paint_coordinates
from gui.board.ground import Plan, backing, paint_built, paint_surface
from gui.board.marks import (
    Caption,
    DroppedItems,
    Ghost,
    Mark,
    paint_captions,
    paint_litter,
    paint_marks,
    paint_ping,
)
from gui.board.picture_levels import Pictures
from gui.board.tiles import Tiles
from gui.board.token_layer import TokenLayer
from gui.board.tokens import TokenLook, paint_token
from gui.settings import preferences
from gui.widgets.art import painting
from gui.widgets.timeline import Timeline
from model.board.board import Board
from model.board.geometry import Square
from model.core.beats import BaseBeat, Walked

WALK_MILLISECONDS = 360
PING_MILLISECONDS = 1400
# While the wheel turns, the last frame is only scaled. It is drawn afresh this long after.
SHARPEN_MILLISECONDS = 110


class MapCanvas(QWidget):
    """It reads no campaign: a subclass hands it a plan, tokens and marks."""

    camera_moved = Signal()
    room_above = room_below = 0

    def __init__(self, pictures: Pictures) -> None:
        super().__init__()
        self.camera, self.plan = Camera(), Plan(Board())
        # Until someone pans or zooms, the whole board is kept in view.
        self.fitted = True
        # Where the fight is, which is shown instead when the whole board would be too small to play on.
        self.close_up: QRect | None = None
        self.squares: dict[int, Square] = {}
        self.figures: dict[int, TokenLook] = {}
        self.ringed: Collection[int] = ()
        self.undrawn: Collection[int] = ()
        self._pictures, self._crowd = pictures, TokenLayer()
        # What lies under the fog; the whole ground, for while something moves over it; the scene at rest.
        self._surface, self._ground, self._still = Tiles(), Tiles(), Tiles()
        self.standing = self.camera.standing
        self._coordinates = preferences.shows_coordinates()
        self._walks: dict[int, Sequence[Square]] = {}
        self._waiting: Mapping[int, Square] = {}
        self._pinged: Square = (0, 0)
        self._sharpening = QTimer(self, singleShot=True, interval=SHARPEN_MILLISECONDS)
        self._sharpening.timeout.connect(self.sharpen)
        self.timeline, self.ping_timeline = Timeline(self), Timeline(self, essential=True)
        for timeline in (self.timeline, self.ping_timeline):
            timeline.ticked.connect(self.update)
            timeline.ended.connect(self.update)
        pictures.ready.connect(self.sharpen)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(320, 180)

    @property
    def board(self) -> Board:
        return self.plan.board

    @property
    def marks(self) -> list[Mark]:
        return self.standing_marks()

    def standing_marks(self) -> list[Mark]:
        raise NotImplementedError

    @property
    def litter(self) -> list[DroppedItems]:
        """It stays in sight during a drag, which may well be to fetch it."""
        return [mark for mark in self.standing_marks() if isinstance(mark, DroppedItems)]

    @property
    def is_at_rest(self) -> bool:
        return not self.timeline.running and not self._waiting

    def show_scene(self, plan: Plan, squares: dict[int, Square], figures: dict[int, TokenLook]) -> None:
        self.fitted = self.fitted or plan.board.id != self.board.id
        self.plan, self.squares, self.figures = plan, squares, figures
        self._still.forget()
        self._crowd.gather({id: at for id, at in squares.items() if id not in self.undrawn}, figures)
        self.frame()

    def _fit(self, above: int) -> None:
        self.camera.fit(self.board, self.size(), above + self.room_below)
        if self.close_up:
            self.camera.close_in(self.close_up, self.size(), above + self.room_below)
        self.camera.y += above

    def frame(self) -> None:
        if self.fitted:
            self._fit(0)
            if self.camera.y < self.room_above:  # else a palette would shift it for nothing
                self._fit(self.room_above)
        elif self.isVisible():
            self.camera.keep_in_sight(self.board, self.size())
        self.camera_moved.emit()
        self.update()

    def fit(self) -> None:
        self.fitted, self.close_up = True, None
        self._sharpening.stop()
        self.frame()

    def pan(self, by: QPoint | QPointF) -> None:
        self.fitted = False
        self.camera.pan(QPointF(by))
        self.frame()

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        self._sharpening.start()
        self.fitted = False
        self.camera.zoom(factor, QRectF(self.rect()).center() if about is None else about)
        self.frame()

    def sharpen(self) -> None:
        self._sharpening.stop()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.frame()

    def hold_back(self, waiting: Mapping[int, Square]) -> None:
        """Draws those tokens where they stand until a beat that is still to come moves them."""
        if waiting != self._waiting:
            self._waiting = waiting
            self.update()

    def animate(self, beat: BaseBeat) -> None:
        self._walks = {}
        for walk in (walk for walk in beat.effects_of(Walked) if not walk.placed):
            # Someone may walk, then be pushed.
            self._walks[walk.token] = (*self._walks.get(walk.token, ())[:-1], *walk.squares)
        if self._walks:
            self.timeline.start(WALK_MILLISECONDS)

    def ping(self, square: Square) -> None:
        self._pinged = square
        self.ping_timeline.start(PING_MILLISECONDS)

    def _centre_on(self, square: Square, token: int) -> QPointF:
        return replace(self.camera, standing=self.standing).middle(square, self.figures[token].size)

    def place_of(self, token: int) -> QRectF:
        """Where it is drawn once it has stopped walking."""
        place = QRectF(QPointF(), QSizeF(1, 1) * self.figures[token].size * self.camera.scale)
        place.moveCenter(self._centre_on(self._waiting.get(token, self.squares[token]), token))
        return place

    def centre_of(self, token: int) -> QPointF:
        walk = self._walks.get(token) if self.timeline.running else None
        if not walk or len(walk) < 2:
            return self.place_of(token).center()
        step, part = divmod(min(0.999, self.timeline.now / WALK_MILLISECONDS) * (len(walk) - 1), 1)
        return (
            self._centre_on(walk[int(step)], token) * (1 - part)
            + self._centre_on(walk[int(step) + 1], token) * part
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            if self._sharpening.isActive() and self._still:
                painter.fillRect(self.rect(), QColor(backing(self.plan)))
                self._still.paint_scaled(painter, self.camera)
            elif self.is_at_rest:
                content = (self.marks, self.ringed, self.is_loading)
                draw = partial(self._paint_scene, Camera(self.camera.scale))
                self._still.paint(painter, self.camera, QRectF(event.rect()), content, draw)
            else:
                self._paint_scene(self.camera, painter, QRectF(event.rect()))
            self._paint_captions(painter)
            if self.ping_timeline.running:
                paint_ping(painter, self.camera, self._pinged, self.ping_timeline.now / PING_MILLISECONDS)
            self.paint_coordinates(painter, QRectF(self.rect()))
            self.paint_over(painter)

    def show_coordinates(self, shown: bool) -> None:
        self._coordinates = shown
        self.update()

    def paint_coordinates(self, painter: QPainter, view: QRectF) -> None:
        if self._coordinates:
            paint_coordinates(painter, self.camera, self.board, view.adjusted(0, self.room_above, 0, 0))

    def paint_over(self, painter: QPainter) -> None:
        """What belongs to the window rather than to the map."""

    @property
    def is_loading(self) -> bool:
        return bool(self.board.backdrop and self._pictures.levels(self.board.backdrop.picture) is None)

    def _ghosts(self) -> list[Ghost]:
        return [mark for mark in self.marks if isinstance(mark, Ghost) and mark.token in self.figures]

    def _paint_ground(
        self, levels: list[QImage] | None, scale: float, painter: QPainter, area: QRectF
    ) -> None:
        plan, draw = self.plan, partial(paint_surface, self.plan, levels, scale)
        if plan.knowledge is None:
            self._surface.forget()
            draw(painter, area)
        else:  # it changes at each step
            content = (plan.board, plan.decor, plan.for_players or plan.walls, bool(levels))
            self._surface.paint(painter, Camera(scale), area, content, draw)
        paint_built(plan, bool(levels), scale, painter, area)

    def _paint_scene(self, camera: Camera, painter: QPainter, area: QRectF) -> None:
        levels = self._pictures.levels(self.board.backdrop.picture) if self.board.backdrop else None
        draw, camera = (
            partial(self._paint_ground, levels, camera.scale),
            replace(camera, standing=self.standing),
        )
        self._ground.paint(painter, camera, area, (self.plan, bool(levels)), draw)
        paint_marks(painter, camera, self.marks)
        painter.setOpacity(0.55)
        for ghost in self._ghosts():
            figure = self.figures[ghost.token]
            paint_token(painter, figure, camera.middle(ghost.square, figure.size), camera.scale * figure.size)
        painter.setOpacity(1)
        walking = self.squares.keys() & {*self._waiting, *(self._walks if self.timeline.running else ())}
        walking.difference_update(self.undrawn)
        self._crowd.paint(painter, camera, area, self.ringed, {id: self.centre_of(id) for id in walking})
        for litter in self.litter:
            paint_litter(painter, camera, litter, litter.square in self._crowd.standing_on)

    def _paint_captions(self, painter: QPainter) -> None:
        """Never cached, since they keep inside the view."""
        camera, view = self.camera, QRectF(self.rect())
        captions = [
            m for m in self.marks if isinstance(m, Caption) and view.contains(camera.centre(m.square))
        ]
        if captions:
            across, down = 200 / camera.scale, 70 / camera.scale + 1
            squares = (*self._crowd.standing_on, *(ghost.square for ghost in self._ghosts()))
            near = {
                (x, y)
                for c in captions
                for x, y in squares
                if abs(y - c.square[1]) < down and abs(x - c.square[0]) < across
            }
            paint_captions(
                painter, camera, captions, view, [camera.rect(s).adjusted(0, 2, 0, 10) for s in near]
            )

    def token_on(self, square: Square) -> int | None:
        return self._crowd.standing_on.get(square)
