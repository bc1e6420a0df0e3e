"""The board as the GM sees it: everything, with what the players cannot see dimmed."""

from collections.abc import Iterable

from PySide6.QtCore import QMargins, QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from gui.board.board_gestures import BoardGestures, figures
from gui.board.ground import Plan
from gui.board.map_canvas import MapCanvas
from gui.board.marks import DroppedItems, Mark, hazard_marks
from gui.board.picture_levels import Pictures
from gui.board.world_marks import world_marks
from gui.document.document import CampaignDocument
from gui.text.language import tr
from gui.widgets import theme
from gui.widgets.text import CENTRE
from model.board.areas import LastingArea, areas_on
from model.board.board import TERRAIN, Token, board_of, tokens_on
from model.board.decor import DECOR, decor_on
from model.board.geometry import Square
from model.board.grid import Grid
from model.core.options import Options
from model.core.state import BaseCharacter, Side
from model.maps.building import fixtures_of
from model.maps.encounters import Encounter
from model.maps.fog import Fog, knowledge
from model.maps.ground import Heap

ELBOW_ROOM = (3, 1)  # metres across and down


def _around(squares: Iterable[Square]) -> QRect | None:
    area = QRect()
    for square in squares:
        area |= QRect(*square, 1, 1).marginsAdded(QMargins(*ELBOW_ROOM * 2))
    return None if area.isNull() else area


class BoardCanvas(MapCanvas):
    fight_began = Signal()
    room_below = 34  # for the toolbar

    def __init__(self, document: CampaignDocument, gestures: BoardGestures) -> None:
        super().__init__(Pictures.of(document))
        self.document, self.gestures = document, gestures
        self._marks: list[Mark] | None = None
        self._preview: list[Mark] | None = None
        self._fighting = self._acting = self.shows_threats = False
        # The part of this map that the players' screen shows, in metres.
        self.players_region = QRectF()
        document.watch(
            self,
            self._refresh,
            *TERRAIN,
            *DECOR,
            Fog,
            Token,
            BaseCharacter,
            Side,
            Options,
            Encounter,
            LastingArea,
            Heap,
            *gestures.interests,
        )
        document.selection_changed.connect(self.forget_marks)
        document.playback.acted.connect(self.animate)
        document.playback.changed.connect(self._follow_beats)
        document.playback.cleared.connect(self.timeline.skip)
        document.pinged.connect(self.ping)
        self._refresh()

    def _refresh(self) -> None:
        state = self.document.state
        board, barriers = board_of(state), Grid.of(state).barriers
        plan = Plan(
            board, barriers.walls, fixtures_of(state).all, decor_on(state, board.id), knowledge(state)
        )
        self.standing = barriers.standing.__getitem__
        squares = {token.id: token.square for token in tokens_on(state)}
        fighting = self.document.scene.fighting
        began, self._fighting, self._preview = fighting and not self._fighting, fighting, None
        fighters = {id: square for id, square in squares.items() if self.document.scene.in_fight(id)}
        if not fighters:
            self.close_up = None
        elif began or plan.board.id != self.board.id or self._has_spread(fighters):
            self.close_up = _around(fighters.values())
        self.show_scene(plan, squares, figures(self.document, self.gestures))
        self.forget_marks()
        if began:
            self.fight_began.emit()

    def _follow_beats(self) -> None:
        self.hold_back(self.document.playback.waiting)
        if (looks := figures(self.document, self.gestures)) != self.figures:
            self.show_scene(self.plan, self.squares, looks)
        if (acting := bool(self.document.playback.coming) or self.document.playback.paused) != self._acting:
            self._acting = acting
            self.forget_marks()

    def _has_spread(self, squares: dict[int, Square]) -> bool:
        """The view holds still until someone would leave it."""
        return self.close_up is not None and not all(self.close_up.contains(*at) for at in squares.values())

    def forget_marks(self) -> None:
        self._marks, self.ringed = None, set(self.document.company)
        self.update()

    @property
    def marks(self) -> list[Mark]:
        """Worked out once for each state, and not at all while the board is hidden."""
        return self.standing_marks() if self._preview is None else self._preview

    def standing_marks(self) -> list[Mark]:
        if self._marks is None:
            self._marks = [*self._threat_marks(), *world_marks(self.document.state, self.document.selected)]
            marks = self.gestures.marks() if self.gestures.shows_the_fight else []
            # The others belong to a moment that the beats have not reached.
            self._marks += (mark for mark in marks if not self._acting or isinstance(mark, DroppedItems))
        return self._marks

    def _threat_marks(self) -> list[Mark]:
        if not self.shows_threats or self._acting:
            return []
        from gui.board.threats import shading

        return shading(self.document.state)

    def lasting_marks(self) -> list[Mark]:
        """Those that stay under a gesture's own."""
        state = self.document.state
        return self._threat_marks() + [
            m for area in areas_on(state, self.board.id) for m in hazard_marks(area.hazard, area.squares)
        ]

    @property
    def is_at_rest(self) -> bool:
        return super().is_at_rest and self._preview is None

    def show_preview(self, marks: list[Mark] | None) -> None:
        self._preview = marks
        self.sharpen()

    def paint_over(self, painter: QPainter) -> None:
        view, seen = QRectF(self.rect()), self.players_region
        if not seen.isNull():
            painter.setPen(QPen(theme.faded(theme.TRACE, 0.8), 1.5, Qt.PenStyle.DashLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(
                QRectF(self.camera.point(seen.left(), seen.top()), seen.size() * self.camera.scale)
            )
        metres = next(length for length in (1, 5, 10, 20) if length * self.camera.scale >= 20)
        right, bottom, length = view.right() - 14, view.bottom() - 10, metres * self.camera.scale
        painter.setPen(QPen(QColor(theme.TEXT), 2))
        painter.drawLine(QPointF(right - length, bottom), QPointF(right, bottom))
        painter.setFont(theme.font(11))
        painter.drawText(
            QRectF(right - length - 10, bottom - 18, length + 20, 16), CENTRE, tr("{metres} m", metres=metres)
        )
        if self.is_loading:
            painter.setFont(theme.font(15, bold=True))
            painter.drawText(view, CENTRE, tr("Unfolding the map…"))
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
