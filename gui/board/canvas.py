"""Draws the board: cached ground, then marks, then cached tokens."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from gui import theme
from gui.art import painting
from gui.board.camera import Camera
from gui.board.ground import Ground
from gui.board.guide import Guide, figures
from gui.board.marks import (
    Area,
    Caption,
    Ghost,
    Litter,
    Mark,
    Trail,
    paint_area,
    paint_captions,
    paint_litter,
    paint_trail,
)
from gui.board.tokens import Figure, paint_name, paint_token
from gui.document import CampaignDocument
from gui.language import tr
from gui.timeline import Timeline
from gui.widgets.text import CENTRE
from model.board.grid import Board, Square, Token
from model.campaign import Persona, Side
from model.cues import Cue, Walked
from model.options import Options

TOOLBAR_ROOM = 34
WALK_MILLISECONDS = 360


class BoardCanvas(QWidget):
    def __init__(self, document: CampaignDocument, guide: Guide) -> None:
        super().__init__()
        self.document, self.guide = document, guide
        self.camera = Camera()
        # Until the GM pans or zooms, the whole board is kept in view.
        self.fitted = True
        self.squares: dict[int, Square] = {}
        self.figures: dict[int, Figure] = {}
        self._ground = Ground()
        self._marks: list[Mark] | None = None
        self._preview: list[Mark] | None = None
        self._walks: dict[int, Sequence[Square]] = {}
        self.timeline = Timeline(self)
        self.timeline.ticked.connect(self.update)
        self.timeline.ended.connect(self.update)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(320, 180)
        document.watch(self, self._refresh, Board, Token, Persona, Side, Options, *guide.interests)
        document.selection_changed.connect(self.forget_marks)
        document.cued.connect(self._animate)
        document.rewound.connect(self.timeline.skip)
        self._refresh()

    @property
    def board(self) -> Board:
        return self.document.state.get(Board)

    def _refresh(self) -> None:
        self.squares = {token.id: token.square for token in self.document.state.all(Token)}
        self.figures = figures(self.document, self.guide)
        self._preview = None
        self._frame()
        self.forget_marks()

    def forget_marks(self) -> None:
        self._marks = None
        self.update()

    @property
    def marks(self) -> list[Mark]:
        """Worked out once for each state, and not at all while the board is hidden."""
        return self._standing_marks() if self._preview is None else self._preview

    def _standing_marks(self) -> list[Mark]:
        if self._marks is None:
            self._marks = self.guide.marks()
        return self._marks

    @property
    def litter(self) -> list[Litter]:
        """It stays in sight during a drag, which may well be to fetch it."""
        return [mark for mark in self._standing_marks() if isinstance(mark, Litter)]

    def show_preview(self, marks: list[Mark] | None) -> None:
        self._preview = marks
        self.update()

    def _frame(self) -> None:
        if self.fitted:
            self.camera.fit(self.board, self.size(), TOOLBAR_ROOM)
        elif self.isVisible():
            self.camera.keep_in_sight(self.board, self.size())
        self.update()

    def fit(self) -> None:
        self.fitted = True
        self._frame()

    def pan(self, by: QPoint) -> None:
        self.fitted = False
        self.camera.x, self.camera.y = self.camera.x + by.x(), self.camera.y + by.y()
        self._frame()

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        self.fitted = False
        self.camera.zoom(factor, QRectF(self.rect()).center() if about is None else about)
        self._frame()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._frame()

    def _animate(self, cues: Sequence[Cue]) -> None:
        self._walks = {}
        for cue in cues:
            if isinstance(cue, Walked):  # someone may walk, then be pushed
                self._walks[cue.token] = (*self._walks.get(cue.token, ())[:-1], *cue.squares)
        if self._walks:
            self.timeline.start(WALK_MILLISECONDS)

    def centre_of(self, token: int) -> QPointF:
        walk = self._walks.get(token) if self.timeline.running else None
        if not walk:
            return self.camera.centre(self.squares[token])
        step, part = divmod(min(0.999, self.timeline.now / WALK_MILLISECONDS) * (len(walk) - 1), 1)
        return (
            self.camera.centre(walk[int(step)]) * (1 - part) + self.camera.centre(walk[int(step) + 1]) * part
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        camera, marks, view = self.camera, self.marks, QRectF(self.rect())
        near = QRectF(event.rect()).adjusted(
            -60 - camera.scale, -camera.scale, 60 + camera.scale, camera.scale
        )
        centres = {id: centre for id in self.squares if near.contains(centre := self.centre_of(id))}
        with painting(self) as painter:
            self._ground.paint(painter, self.board, camera, event.rect())
            for mark in marks:
                if isinstance(mark, Area):
                    paint_area(painter, camera, mark)
            for mark in marks:
                if isinstance(mark, Trail):
                    paint_trail(painter, camera, mark)
            ghosts = [mark for mark in marks if isinstance(mark, Ghost) and mark.token in self.figures]
            painter.setOpacity(0.55)
            for ghost in ghosts:
                paint_token(painter, self.figures[ghost.token], camera.centre(ghost.square), camera.scale)
            painter.setOpacity(1)
            self._paint_tokens(painter, centres)
            for litter in self.litter:
                paint_litter(painter, camera, litter, litter.square in self.squares.values())
            if captions := [mark for mark in marks if isinstance(mark, Caption)]:
                occupied = [
                    camera.rect(square).adjusted(0, 2, 0, 10)
                    for square in (*self.squares.values(), *(g.square for g in ghosts))
                ]
                paint_captions(painter, camera, captions, view, occupied)
            self._paint_frame(painter, view)

    def _paint_tokens(self, painter: QPainter, centres: dict[int, QPointF]) -> None:
        scale, taken = self.camera.scale, set(self.squares.values())
        company = set(self.document.company)
        for id, centre in centres.items():
            paint_token(painter, self.figures[id], centre, scale, id in company)
        for id, centre in centres.items():
            x, y = self.squares[id]
            # Hemmed in above and below, a name would hide a neighbour; the initials and the tooltip remain.
            side = next((dy for dy in (1, -1) if (x, y + dy) not in taken), None)
            if side is not None:
                left, right = (
                    scale / 2 if {(x + dx, y), (x + dx, y + side)} & taken else scale + 12 for dx in (-1, 1)
                )
                paint_name(painter, self.figures[id], centre, scale, (left, right), above=side < 0)

    def _paint_frame(self, painter: QPainter, view: QRectF) -> None:
        metres = next(length for length in (1, 5, 10) if length * self.camera.scale >= 20)
        right, bottom, length = view.right() - 14, view.bottom() - 10, metres * self.camera.scale
        painter.setPen(QPen(QColor(theme.TEXT), 2))
        painter.drawLine(QPointF(right - length, bottom), QPointF(right, bottom))
        painter.setFont(theme.font(11))
        painter.drawText(
            QRectF(right - length - 10, bottom - 18, length + 20, 16), CENTRE, tr("{metres} m", metres=metres)
        )
        # The rounded corners are painted over: clipping to them would slow every tile.
        for x, y, dx, dy in (
            (0, 0, 1, 1),
            (view.right(), 0, -1, 1),
            (0, view.bottom(), 1, -1),
            (view.right(), view.bottom(), -1, -1),
        ):
            corner = QPainterPath(QPointF(x, y))
            corner.lineTo(x + dx * theme.RADIUS, y)
            corner.quadTo(x, y, x, y + dy * theme.RADIUS)
            painter.fillPath(corner, QColor(theme.TABLE))
