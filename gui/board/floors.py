"""The ground of a map that has no picture."""

from functools import lru_cache
from itertools import product

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap

from gui.board.camera import Camera
from gui.widgets import theme
from gui.widgets.art import canvas, painting, ratio_of
from model.board.geometry import Square
from model.board.grid import Board

DETAIL_FROM = 14  # pixels a metre


def _grain(x: int, y: int) -> int:
    """The same small variation for a square every time it is drawn."""
    return (x * 73856093 ^ y * 19349663 ^ x * y * 83492791) >> 5 & 0xFF


def paint_floor(
    painter: QPainter, board: Board, camera: Camera, area: QRectF, detailed: list[Square]
) -> None:
    at_sea = board.scenery == "ship"
    floor = QRectF(0, 0, board.width * camera.scale, board.height * camera.scale)
    if at_sea:
        _paint_swell(painter, camera, [square for square in detailed if not board.contains(square)])
    _paint_rim(painter, floor, camera.scale, at_sea)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.fillRect(floor & area, QColor(_FLOORS[board.scenery][0]))
    for square in filter(board.contains, detailed):
        _FLOORS[board.scenery][1](painter, camera.rect(square), square)


def prop_on(board: Board, square: Square) -> str:
    return "pillar" if board.scenery == "plain" else "barrel" if _grain(*square) % 3 == 0 else "crate"


@lru_cache(maxsize=4)
def _wave(scale: int, ratio: float) -> QPixmap:
    pixmap, crests = canvas(scale, scale / 4, ratio), QPainterPath(QPointF(0.05, 0.05) * scale)
    for left in (0.05, 0.4):
        crests.quadTo(QPointF(left + 0.175, 0.21) * scale, QPointF(left + 0.35, 0.05) * scale)
    with painting(pixmap) as painter:
        painter.strokePath(crests, QPen(QColor(theme.SWELL), max(1, scale / 24), c=Qt.PenCapStyle.RoundCap))
    return pixmap


def _paint_swell(painter: QPainter, camera: Camera, squares: list[Square]) -> None:
    wave = _wave(round(camera.scale), ratio_of(painter))
    for x, y in squares:
        if (grain := _grain(x, y)) % 2:
            painter.drawPixmap(camera.point(x + grain % 5 * 0.04, y + 0.2 + grain % 7 * 0.08).toPoint(), wave)


def _paint_rim(painter: QPainter, floor: QRectF, scale: float, at_sea: bool) -> None:
    layers = (
        (0.36, theme.faded(theme.SHADE, 0.22)),
        (0.24, QColor(theme.RAIL)),
        (0.15, QColor(theme.DECK).darker(112)),
        (0.05, QColor(theme.RAIL)),
    )
    for metres, colour in layers if at_sea else ((0.08, QColor(theme.TABLE)),):
        width = metres * scale
        painter.setBrush(colour)
        painter.drawRoundedRect(floor.adjusted(-width, -width, width, width), width, width)


def _paint_planks(painter: QPainter, rect: QRectF, square: Square) -> None:
    for plank in range(3):
        line = square[1] * 3 + plank
        shade = 96 + _grain((square[0] + _grain(line, 7)) // 4, line) % 11
        strip = QRectF(rect.x(), rect.y() + plank * rect.height() / 3, rect.width(), rect.height() / 3 + 0.5)
        painter.fillRect(strip, QColor(theme.DECK).lighter(shade))
        painter.fillRect(QRectF(strip.x(), strip.y(), strip.width(), 1), theme.faded(theme.SHADE, 0.07))


def _paint_flagstone(painter: QPainter, rect: QRectF, square: Square) -> None:
    painter.fillRect(rect, QColor(theme.GROUND).lighter(97 + _grain(*square) % 8))


def _paint_cobbles(painter: QPainter, rect: QRectF, square: Square) -> None:
    size = rect.width() / 3
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    for across, down in product(range(3), repeat=2):
        grain = _grain(square[0] * 3 + across, square[1] * 3 + down)
        painter.setBrush(QColor(theme.COBBLES).lighter(103 + grain % 9))
        stone = QRectF(rect.x() + across * size, rect.y() + down * size, size, size)
        painter.drawRoundedRect(stone.adjusted(1, 1, -0.4 - grain % 2 * 0.6, -0.4), size / 3, size / 3)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)


_FLOORS = {
    "plain": (theme.GROUND, _paint_flagstone),
    "ship": (theme.DECK, _paint_planks),
    "street": (theme.COBBLES, _paint_cobbles),
}
