"""Draws a board for whichever window: cached ground, then marks, then cached tokens."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from gui.art import painting
from gui.board.camera import Camera
from gui.board.crowd import Crowd
from gui.board.ground import Ground, Plan, backing
from gui.board.marks import (
    Caption,
    Ghost,
    Litter,
    Mark,
    paint_captions,
    paint_litter,
    paint_marks,
    paint_ping,
)
from gui.board.pyramid import Pictures
from gui.board.tokens import Figure, paint_token
from gui.timeline import Timeline
from model.board.geometry import Square
from model.board.grid import Board
from model.cues import Cue, Walked

WALK_MILLISECONDS = 360
PING_MILLISECONDS = 1400
# While the wheel turns, the last frame is only scaled. It is drawn afresh this long after.
SHARPEN_MILLISECONDS = 110


class MapCanvas(QWidget):
    """It reads no campaign: a subclass hands it a plan, tokens and marks."""

    camera_moved = Signal()
    room_below = 0

    def __init__(self, pictures: Pictures) -> None:
        super().__init__()
        self.camera, self.plan = Camera(), Plan(Board())
        # Until someone pans or zooms, the whole board is kept in view.
        self.fitted = True
        self.squares: dict[int, Square] = {}
        self.figures: dict[int, Figure] = {}
        self.ringed: Collection[int] = ()
        self._pictures, self._ground, self._crowd = pictures, Ground(), Crowd()
        self._walks: dict[int, Sequence[Square]] = {}
        self._pinged: Square = (0, 0)
        self._before_zoom: tuple[QPixmap, Camera] | None = None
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
        return []

    @property
    def litter(self) -> list[Litter]:
        return []

    def show_scene(self, plan: Plan, squares: dict[int, Square], figures: dict[int, Figure]) -> None:
        self.fitted = self.fitted or plan.board.id != self.board.id
        self.plan, self.squares, self.figures, self._before_zoom = plan, squares, figures, None
        self._crowd.gather(squares, figures)
        self.frame()

    def frame(self) -> None:
        if self.fitted:
            self.camera.fit(self.board, self.size(), self.room_below)
        elif self.isVisible():
            self.camera.keep_in_sight(self.board, self.size())
        self.camera_moved.emit()
        self.update()

    def fit(self) -> None:
        self.fitted, self._before_zoom = True, None
        self.frame()

    def pan(self, by: QPoint) -> None:
        self.fitted = False
        self.camera.x, self.camera.y = self.camera.x + by.x(), self.camera.y + by.y()
        self.frame()

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        if self._before_zoom is None and self.isVisible():
            frame = QPixmap(self.size() * self.devicePixelRatioF())
            frame.setDevicePixelRatio(self.devicePixelRatioF())
            with painting(frame) as painter:
                self._paint_scene(painter, self.rect())
            self._before_zoom = (frame, replace(self.camera))
        self._sharpening.start()
        self.fitted = False
        self.camera.zoom(factor, QRectF(self.rect()).center() if about is None else about)
        self.frame()

    def sharpen(self) -> None:
        self._before_zoom = None
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.frame()

    def animate(self, cues: Sequence[Cue]) -> None:
        self._walks = {}
        for cue in cues:
            if isinstance(cue, Walked):  # someone may walk, then be pushed
                self._walks[cue.token] = (*self._walks.get(cue.token, ())[:-1], *cue.squares)
        if self._walks:
            self.timeline.start(WALK_MILLISECONDS)

    def ping(self, square: Square) -> None:
        self._pinged = square
        self.ping_timeline.start(PING_MILLISECONDS)

    def _centre_on(self, square: Square, token: int) -> QPointF:
        half = self.figures[token].size / 2
        return self.camera.point(square[0] + half, square[1] + half)

    def centre_of(self, token: int) -> QPointF:
        walk = self._walks.get(token) if self.timeline.running else None
        if not walk or len(walk) < 2:
            return self._centre_on(self.squares[token], token)
        step, part = divmod(min(0.999, self.timeline.now / WALK_MILLISECONDS) * (len(walk) - 1), 1)
        return (
            self._centre_on(walk[int(step)], token) * (1 - part)
            + self._centre_on(walk[int(step) + 1], token) * part
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            if self._before_zoom:
                frame, was = self._before_zoom
                growth = self.camera.scale / was.scale
                corner = self.camera.point(-was.x / was.scale, -was.y / was.scale)
                painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
                painter.fillRect(self.rect(), QColor(backing(self.plan)))
                painter.drawPixmap(QRectF(corner, frame.deviceIndependentSize() * growth).toRect(), frame)
            else:
                self._paint_scene(painter, event.rect())
            if self.ping_timeline.running:
                paint_ping(painter, self.camera, self._pinged, self.ping_timeline.now / PING_MILLISECONDS)
            self.paint_over(painter)

    def paint_over(self, painter: QPainter) -> None:
        """What belongs to the window rather than to the map."""

    @property
    def is_loading(self) -> bool:
        return bool(self.board.backdrop and self._pictures.levels(self.board.backdrop.picture) is None)

    def _paint_scene(self, painter: QPainter, area: QRect) -> None:
        camera, marks, backdrop = self.camera, self.marks, self.board.backdrop
        self._ground.paint(
            painter, self.plan, self._pictures.levels(backdrop.picture) if backdrop else None, camera, area
        )
        paint_marks(painter, camera, marks)
        ghosts = [mark for mark in marks if isinstance(mark, Ghost) and mark.token in self.figures]
        painter.setOpacity(0.55)
        for ghost in ghosts:
            figure = self.figures[ghost.token]
            paint_token(
                painter, figure, self._centre_on(ghost.square, ghost.token), camera.scale * figure.size
            )
        painter.setOpacity(1)
        walking = [id for id in self._walks if id in self.squares] if self.timeline.running else []
        self._crowd.paint(painter, camera, area, self.ringed, {id: self.centre_of(id) for id in walking})
        for litter in self.litter:
            paint_litter(painter, camera, litter, litter.square in self._crowd.standing_on)
        if captions := [mark for mark in marks if isinstance(mark, Caption)]:
            near = (
                square
                for square in (*self._crowd.standing_on, *(ghost.square for ghost in ghosts))
                if any(abs(square[1] - caption.square[1]) * camera.scale < 120 for caption in captions)
            )
            occupied = [camera.rect(square).adjusted(0, 2, 0, 10) for square in near]
            paint_captions(painter, camera, captions, QRectF(self.rect()), occupied)

    def token_on(self, square: Square) -> int | None:
        return self._crowd.standing_on.get(square)
