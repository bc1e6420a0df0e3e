"""The part of the board that seldom changes: its floor or picture, what is built on it, and the fog."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from PySide6.QtCore import QLineF, QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from gui.board.camera import Camera
from gui.board.floors import DETAIL_FROM, paint_floor, prop_on
from gui.board.fog import paint_fog
from gui.board.picture_levels import paint_picture
from gui.board.walls import paint_door_marks, paint_fixtures, paint_labels, paint_walls
from gui.widgets import theme
from gui.widgets.art import picture, ratio_of
from model.board.barriers import Fixture
from model.board.geometry import Segment, Square
from model.board.grid import Board

GRID_FROM = 6  # pixels a metre


@dataclass(frozen=True)
class Plan:
    """All that the ground shows. `knowledge` is the fog: a byte for each square, or None."""

    board: Board
    walls: Sequence[Segment] = ()
    fixtures: Sequence[Fixture] = ()
    knowledge: bytes | None = None
    for_players: bool = False


def backing(plan: Plan) -> str:
    """The colour around the board."""
    if plan.for_players and plan.knowledge is not None:
        return theme.FOG
    return theme.SEA if plan.board.scenery == "ship" else theme.FOG if plan.for_players else theme.PANEL


def _paint_squares(painter: QPainter, board: Board, camera: Camera, columns: range, rows: range) -> None:
    scale, ratio = camera.scale, ratio_of(painter)
    if scale >= GRID_FROM:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(QPen(theme.faded(theme.SHADE, 0.34 if scale >= DETAIL_FROM else 0.15), 0))
        painter.drawLines([QLineF(x * scale, 0, x * scale, board.height * scale) for x in columns])
        painter.drawLines([QLineF(0, y * scale, board.width * scale, y * scale) for y in rows])
    painter.setOpacity(0.6 if board.backdrop else 1)

    def stamp(square: Square, name: str, tint: str | None = None) -> None:
        """On whole pixels, to stay sharp."""
        painter.drawPixmap(camera.point(*square).toPoint(), picture(name, round(scale), ratio, tint))

    for square in board.difficult.intersection(product(columns, rows)) if board.difficult else ():
        stamp(square, "board/rubble")
    for square in board.blocked.intersection(product(columns, rows)) if board.blocked else ():
        if board.backdrop:  # the picture shows what stands there
            stamp(square, "icons/block", theme.BAD_TEXT)
        else:
            stamp(square, f"board/{prop_on(board, square)}")
    painter.setOpacity(1)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def paint_ground(
    plan: Plan, levels: Sequence[QImage] | None, scale: float, painter: QPainter, area: QRectF
) -> None:
    camera, board = Camera(scale), plan.board
    floor = QRectF(0, 0, board.width * scale, board.height * scale)
    (x0, y0), (x1, y1) = camera.square_at(area.topLeft()), camera.square_at(area.bottomRight())
    painter.fillRect(area, QColor(backing(plan)))
    if plan.for_players and plan.knowledge is not None:
        painter.setClipRect(floor)
    if (backdrop := board.backdrop) and levels:
        painter.save()
        painter.setClipRect(floor)
        painter.fillRect(floor & area, QColor(theme.GROUND))
        corner = camera.point(backdrop.left, backdrop.top)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        paint_picture(painter, levels, QRectF(corner, QSizeF(backdrop.width, backdrop.height) * scale))
        painter.restore()
    else:
        squares = product(range(x0, x1 + 1), range(y0, y1 + 1)) if scale >= DETAIL_FROM else ()
        paint_floor(painter, board, camera, area, list(squares))
    columns = range(max(0, x0), min(board.width, x1) + 1)
    rows = range(max(0, y0), min(board.height, y1) + 1)
    _paint_squares(painter, board, camera, columns, rows)
    painter.save()
    painter.scale(scale, scale)
    metres = QRectF(area.topLeft() / scale, area.size() / scale)
    if not (levels and plan.for_players):
        paint_walls(painter, plan.walls, metres, scale, traced=bool(levels))
    paint_fixtures(painter, plan.fixtures, metres, scale)
    painter.restore()
    if plan.knowledge is not None:
        paint_fog(painter, plan.knowledge, board, scale, plan.for_players)
    paint_door_marks(painter, plan.fixtures, area, scale)
    paint_labels(painter, board.labels, area, scale)
