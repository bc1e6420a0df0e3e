"""A drawing too large to redo at each frame, kept as tiles at the screen's resolution."""

from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, product

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF
from PySide6.QtGui import QPainter, QPixmap

from gui.board.camera import Camera
from gui.widgets.art import painting, ratio_of
from model.board.geometry import Square

TILE = 256
KEPT_TILES = 160
# Draws a rectangle given in pixels from the board's corner.
Draw = Callable[[QPainter, QRectF], None]


def _blocks(missing: Sequence[Square]) -> Iterator[QRect]:
    """Rectangles of tiles, given row by row. One large drawing is much quicker than many small ones."""
    spans = [(row, [x for x, _ in tiles]) for row, tiles in groupby(missing, key=lambda key: key[1])]
    for (first, last), lines in groupby(spans, key=lambda span: (span[1][0], span[1][-1])):
        rows = [row for row, _ in lines]
        yield QRect(QPoint(first, rows[0]), QPoint(last, rows[-1]))


class Tiles:
    """They are laid on device pixels, or seams would show at 125 % and 150 %."""

    def __init__(self) -> None:
        self._tiles = OrderedDict[Square, tuple[QPixmap, QRect]]()
        self._content: object = None
        self._scale, self._ratio = 0.0, 0.0

    def forget(self) -> None:
        self._tiles.clear()

    def __bool__(self) -> bool:
        return bool(self._tiles)

    def _draw(self, block: QRect, size: int, draw: Draw) -> None:
        pixmap = QPixmap(block.size() * size)
        pixmap.setDevicePixelRatio(self._ratio)
        area = QRectF(QPointF(block.topLeft() * size) / self._ratio, pixmap.deviceIndependentSize())
        with painting(pixmap) as painter:
            painter.translate(-area.topLeft())
            draw(painter, area)
        for x, y in product(range(block.width()), range(block.height())):
            self._tiles[block.x() + x, block.y() + y] = (pixmap, QRect(x * size, y * size, size, size))

    def paint(self, painter: QPainter, camera: Camera, area: QRectF, content: object, draw: Draw) -> None:
        """`content` is all that the drawing depends on, but for the scale."""
        ratio = ratio_of(painter)
        if (content, camera.scale, ratio) != (self._content, self._scale, self._ratio):
            self.forget()
        self._content, self._scale, self._ratio = content, camera.scale, ratio
        left, top, size = round(camera.x * ratio), round(camera.y * ratio), round(TILE * ratio)
        columns, rows = (
            range(round(start * ratio - origin) // size, (round(end * ratio - origin) - 1) // size + 1)
            for start, end, origin in ((area.left(), area.right(), left), (area.top(), area.bottom(), top))
        )
        keys = [(x, y) for y in rows for x in columns]
        for block in _blocks([key for key in keys if key not in self._tiles]):
            self._draw(block, size, draw)
        for key in keys:
            self._tiles.move_to_end(key)
            painter.drawPixmap(
                QPointF((left + key[0] * size) / ratio, (top + key[1] * size) / ratio), *self._tiles[key]
            )
        while len(self._tiles) > max(KEPT_TILES, 2 * len(keys)):
            self._tiles.popitem(last=False)

    def paint_scaled(self, painter: QPainter, camera: Camera) -> None:
        """Those already drawn, roughly stretched to the camera's scale."""
        span = round(TILE * self._ratio) / self._ratio * camera.scale / self._scale
        painter.save()
        painter.setRenderHints(painter.renderHints(), False)
        for (x, y), tile in self._tiles.items():
            left, top, right, bottom = (round(edge * span) for edge in (x, y, x + 1, y + 1))
            painter.drawPixmap(QRect(camera.x + left, camera.y + top, right - left, bottom - top), *tile)
        painter.restore()
