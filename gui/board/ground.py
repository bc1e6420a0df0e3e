"""The part of the board that seldom changes: its floor or picture, what is built on it, and the fog."""

from collections.abc import Sequence
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QLineF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from gui.board.camera import Camera
from gui.board.decor import paint_ink, paint_pins, paint_prop
from gui.board.floors import obstacle_on, paint_floor
from gui.board.fog import paint_fog
from gui.board.materials import DETAIL_FROM, in_pixels, paint_material
from gui.board.picture_levels import paint_picture
from gui.board.walls import lines_in, paint_door_marks, paint_fixtures, paint_labels, paint_walls
from gui.widgets import theme
from gui.widgets.art import fill, picture, ratio_of
from model.board.barriers import Fixture, lines_of
from model.board.board import Board
from model.board.decor import Decor, PropKind, stacked
from model.board.lines import NO_LINES, Lines
from model.maps.fog import Knowledge

if TYPE_CHECKING:
    from model.player_view.view import SeenTerrain

GRID_FROM = 6  # pixels a metre


class Plan(NamedTuple):
    """All that the ground shows."""

    board: Board
    walls: Lines = NO_LINES
    fixtures: Sequence[Fixture] = ()
    decor: Decor = Decor()
    knowledge: Knowledge | None = None
    for_players: bool = False

    @staticmethod
    def seen(terrain: "SeenTerrain") -> "Plan":
        walls = lines_of(terrain.walls)
        return Plan(
            terrain.board, walls, terrain.fixtures, terrain.decor, terrain.knowledge, for_players=True
        )

    @property
    def is_dark(self) -> bool:
        """Whether the fog hides all that it covers."""
        return self.for_players and self.knowledge is not None


def backing(plan: Plan) -> str:
    """The colour around the board."""
    if plan.is_dark:
        return theme.FOG
    return theme.WATER if plan.board.scenery == "ship" else theme.FOG if plan.for_players else theme.PANEL


def _in_metres(area: QRectF, scale: float) -> QRectF:
    return QRectF(area.topLeft() / scale, area.size() / scale)


def _paint_grid(painter: QPainter, board: Board, scale: float, columns: range, rows: range) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setPen(QPen(theme.faded(theme.SHADE, 0.3 if scale >= DETAIL_FROM else 0.15), 0))
    painter.drawLines([QLineF(x * scale, 0, x * scale, board.height * scale) for x in columns])
    painter.drawLines([QLineF(0, y * scale, board.width * scale, y * scale) for y in rows])
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def _paint_squares(painter: QPainter, board: Board, camera: Camera, columns: range, rows: range) -> None:
    painter.setOpacity(0.6 if board.backdrop else 1)
    for square in board.difficult.intersection(product(columns, rows)) if board.difficult else ():
        paint_prop(painter, camera, PropKind.RUBBLE, square)
    for square in board.blocked.intersection(product(columns, rows)) if board.blocked else ():
        if board.backdrop:  # the picture shows what stands there
            sign = picture("icons/block", round(camera.scale), ratio_of(painter), theme.BAD_TEXT)
            painter.drawPixmap(camera.point(*square).toPoint(), sign)
        else:
            paint_prop(painter, camera, obstacle_on(board, square), square)
    painter.setOpacity(1)


def paint_surface(
    plan: Plan,
    levels: Sequence[QImage] | None,
    scale: float,
    painter: QPainter,
    area: QRectF,
    ruled: bool = True,
) -> None:
    """What no step changes."""
    camera, board, decor = Camera(scale), plan.board, plan.decor
    floor = in_pixels((0, 0, *board.size), scale)
    painter.save()
    painter.setPen(Qt.PenStyle.NoPen)
    fill(painter, area, QColor(backing(plan)))
    if plan.is_dark or levels:
        painter.setClipRect(floor)
    if (backdrop := board.backdrop) and levels:
        painter.fillRect(floor & area, QColor(theme.GROUND))
        corner = camera.point(backdrop.left, backdrop.top)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        paint_picture(painter, levels, QRectF(corner, QSizeF(backdrop.width, backdrop.height) * scale))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    else:
        paint_floor(painter, board, scale, area)
    for patch in decor.floors:
        paint_material(painter, patch.material, in_pixels(patch.box, scale) & area, scale)
    (x0, y0), (x1, y1) = camera.square_at(area.topLeft()), camera.square_at(area.bottomRight())
    columns, rows = range(max(0, x0), min(board.width, x1) + 1), range(max(0, y0), min(board.height, y1) + 1)
    if ruled and scale >= GRID_FROM:
        _paint_grid(painter, board, scale, columns, rows)
    _paint_squares(painter, board, camera, columns, rows)
    for prop in stacked(decor.props):
        if in_pixels(prop.box, scale).intersects(area):
            paint_prop(painter, camera, prop.what, prop.square, prop.turns)
    painter.setClipRect(floor)
    for stroke in decor.strokes:
        paint_ink(painter, camera, stroke.points, stroke.ink)
    if not plan.for_players:
        painter.setClipping(False)
        painter.scale(scale, scale)
        paint_walls(painter, lines_in(plan.walls, _in_metres(area, scale)), scale, traced=bool(levels))
    painter.restore()


def paint_built(plan: Plan, pictured: bool, scale: float, painter: QPainter, area: QRectF) -> None:
    """The players' plan holds only the walls that they know, which are drawn over the fog to show whole."""
    metres = _in_metres(area, scale)
    walls = lines_in(plan.walls if plan.for_players else NO_LINES, metres)
    if plan.knowledge and plan.for_players:
        paint_fog(
            painter, plan.knowledge, area, scale, True, [*walls.level, *walls.slanted] if pictured else ()
        )
    painter.save()
    painter.scale(scale, scale)
    if not pictured:
        paint_walls(painter, walls, scale, traced=False)
    paint_fixtures(painter, plan.fixtures, metres, scale)
    painter.restore()
    if plan.knowledge and not plan.for_players:
        paint_fog(painter, plan.knowledge, area, scale, False)
    paint_door_marks(painter, plan.fixtures, area, scale)
    paint_labels(painter, plan.board.labels, area, scale)
    paint_pins(painter, plan.decor.notes, area, scale)
