"""The part of the board that seldom changes, cached as tiles at the screen's resolution."""

from collections import OrderedDict
from itertools import product

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap

from gui import theme
from gui.art import painting, picture, ratio_of
from gui.board.camera import Camera
from model.board.grid import Board, Square

TILE = 256
KEPT_TILES = 160
DETAIL_FROM = 14  # pixels a metre


def _grain(x: int, y: int) -> int:
    """The same small variation for a square every time it is drawn."""
    return (x * 73856093 ^ y * 19349663 ^ x * y * 83492791) >> 5 & 0xFF


class Ground:
    def __init__(self) -> None:
        self._tiles = OrderedDict[tuple[int, int], QPixmap]()
        self._drawn_for: tuple[Board, int, float] | None = None

    def paint(self, painter: QPainter, board: Board, camera: Camera, area: QRect) -> None:
        ratio = ratio_of(painter)
        if self._drawn_for != (board, camera.scale, ratio):
            self._drawn_for = (board, camera.scale, ratio)
            self._tiles.clear()
        # Tiles are laid on device pixels, or seams would show at 125 % and 150 %.
        left, top, size = round(camera.x * ratio), round(camera.y * ratio), round(TILE * ratio)
        seen = QRectF(
            area.x() * ratio - left, area.y() * ratio - top, area.width() * ratio, area.height() * ratio
        )
        columns = range(int(seen.left() // size), int(seen.right() // size) + 1)
        for key in product(columns, range(int(seen.top() // size), int(seen.bottom() // size) + 1)):
            if key not in self._tiles:
                self._tiles[key] = _tile(board, camera.scale, key, size, ratio)
            self._tiles.move_to_end(key)
            painter.drawPixmap(QPointF(left + key[0] * size, top + key[1] * size) / ratio, self._tiles[key])
        while len(self._tiles) > KEPT_TILES:
            self._tiles.popitem(last=False)


def _tile(board: Board, scale: int, key: tuple[int, int], size: int, ratio: float) -> QPixmap:
    pixmap = QPixmap(size, size)
    pixmap.setDevicePixelRatio(ratio)
    at_sea = board.scenery == "ship"
    pixmap.fill(QColor(theme.SEA if at_sea else theme.PANEL))
    span, camera = size / ratio, Camera(scale)
    area = QRectF(key[0] * span, key[1] * span, span, span)
    (x0, y0), (x1, y1) = camera.square_at(area.topLeft()), camera.square_at(area.bottomRight())
    detailed = list(product(range(x0, x1 + 1), range(y0, y1 + 1))) if scale >= DETAIL_FROM else []
    floor = QRectF(0, 0, board.width * scale, board.height * scale)
    with painting(pixmap) as painter:
        painter.translate(-area.topLeft())
        if at_sea:
            _paint_swell(painter, camera, [square for square in detailed if not board.contains(square)])
        _paint_rim(painter, floor, scale, at_sea)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.fillRect(floor & area, QColor(_FLOORS[board.scenery][0]))
        for square in filter(board.contains, detailed):
            _FLOORS[board.scenery][1](painter, camera.rect(square), square)
        painter.setPen(QPen(theme.faded(theme.SHADE, 0.34 if detailed else 0.15), 0))
        columns, rows = (
            range(max(0, x0), min(board.width, x1) + 1),
            range(max(0, y0), min(board.height, y1) + 1),
        )
        painter.drawLines([QLineF(x * scale, 0, x * scale, floor.height()) for x in columns])
        painter.drawLines([QLineF(0, y * scale, floor.width(), y * scale) for y in rows])
        for x, y in board.difficult.intersection(product(columns, rows)):
            painter.drawPixmap(camera.point(x, y), picture("board/rubble", scale, ratio))
        for x, y in board.blocked.intersection(product(columns, rows)):
            prop = "pillar" if board.scenery == "plain" else "barrel" if _grain(x, y) % 3 == 0 else "crate"
            painter.drawPixmap(camera.point(x, y), picture(f"board/{prop}", scale, ratio))
    return pixmap


def _paint_swell(painter: QPainter, camera: Camera, squares: list[Square]) -> None:
    waves = QPainterPath()
    for x, y in squares:
        if (grain := _grain(x, y)) % 2:
            left, top = x + 0.05 + grain % 5 * 0.04, y + 0.25 + grain % 7 * 0.08
            waves.moveTo(camera.point(left, top))
            for crest in (0, 0.35):
                waves.quadTo(
                    camera.point(left + crest + 0.175, top + 0.16), camera.point(left + crest + 0.35, top)
                )
    painter.strokePath(waves, QPen(QColor(theme.SWELL), max(1, camera.scale / 24), c=Qt.PenCapStyle.RoundCap))


def _paint_rim(painter: QPainter, floor: QRectF, scale: int, at_sea: bool) -> None:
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
