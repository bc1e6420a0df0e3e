"""What floors look like: a pattern of a few metres for each material, which repeats without a seam."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import pairwise, product
from math import ceil
from random import Random

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap

from gui.widgets import theme
from gui.widgets.art import canvas, fill, painting, ratio_of
from model.board.decor import Material
from model.board.geometry import Extent, Point

PERIOD = 6  # metres
DETAIL_FROM = 10  # pixels a metre

FAINT = 0.2  # an opacity at which nobody could tell a smoothed edge

# With no material, it is the blank grid's.
COLOURS = {
    None: theme.GROUND,
    Material.PLANKS: theme.DECK,
    Material.FLAGSTONES: theme.FLAGSTONES,
    Material.COBBLES: theme.COBBLES,
    Material.GRASS: theme.GRASS,
    Material.EARTH: theme.EARTH,
    Material.WATER: theme.WATER,
}


def _wrapped(left: float, top: float, width: float, height: float) -> Iterator[Point]:
    """The corner of a box, and those of its copies across the pattern's edges."""
    lefts = [x for x in (left - PERIOD, left) if -width < x < PERIOD]
    return product(lefts, [y for y in (top - PERIOD, top) if -height < y < PERIOD])


def _cuts(chance: Random, least: float, most: float) -> list[float]:
    """Lengths between those two, laid end to end over one period."""
    lengths = [chance.uniform(least, most) for _ in range(round(2 * PERIOD / (least + most)))]
    start, scale = chance.uniform(0, most), PERIOD / sum(lengths)
    return [start + scale * sum(lengths[:count]) for count in range(len(lengths) + 1)]


def _courses(
    painter: QPainter,
    chance: Random,
    colour: QColor,
    rows: int,
    lengths: tuple[float, float],
    joint: float,
    round_: float,
) -> None:
    fill(painter, QRectF(-1, -1, PERIOD + 2, PERIOD + 2), colour.darker(138))
    for row in range(PERIOD * rows):
        for start, end in pairwise(_cuts(chance, *lengths)):
            painter.setBrush(colour.lighter(chance.randint(94, 111)))
            size = (end - start - 2 * joint, 1 / rows - 2 * joint)
            for corner in _wrapped(start + joint, row / rows + joint, *size):
                painter.drawRoundedRect(QRectF(*corner, *size), round_, round_)


def _spots(
    painter: QPainter, chance: Random, colour: QColor, count: int, size: float, opacity: float
) -> None:
    painter.save()
    painter.setOpacity(opacity)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, opacity > FAINT)
    for _ in range(count):
        painter.setBrush(colour.lighter(chance.randint(78, 126)))
        width = size * chance.uniform(0.5, 1)
        for corner in _wrapped(chance.uniform(0, PERIOD), chance.uniform(0, PERIOD), width, width * 0.75):
            painter.drawEllipse(QRectF(*corner, width, width * 0.75))
    painter.restore()


def _scattered(chance: Random, count: int, size: float) -> Iterator[QPointF]:
    boxes = ((chance.uniform(0, PERIOD), chance.uniform(0, PERIOD), size, size) for _ in range(count))
    return (QPointF(*corner) for box in boxes for corner in _wrapped(*box))


def _blank(painter: QPainter, chance: Random, colour: QColor) -> None:
    for x, y in product(range(PERIOD), repeat=2):
        fill(painter, QRectF(x, y, 1.02, 1.02), colour.lighter(chance.randint(97, 104)))


def _planks(painter: QPainter, chance: Random, colour: QColor) -> None:
    _courses(painter, chance, colour, 3, (1.5, 3.2), 0.009, 0.01)
    painter.setPen(QPen(theme.faded(theme.SHADE, 0.1), 0.012))
    painter.drawLines(
        [QLineF(at, at + QPointF(chance.uniform(0.3, 0.9), 0)) for at in _scattered(chance, 170, 0.9)]
    )


def _flagstones(painter: QPainter, chance: Random, colour: QColor) -> None:
    _courses(painter, chance, colour, 2, (0.55, 1.1), 0.014, 0.04)
    _spots(painter, chance, colour, 160, 0.1, 0.35)


def _cobbles(painter: QPainter, chance: Random, colour: QColor) -> None:
    _courses(painter, chance, colour.lighter(106), 4, (0.26, 0.42), 0.016, 0.08)


def _grass(painter: QPainter, chance: Random, colour: QColor) -> None:
    _spots(painter, chance, colour, 110, 1.3, 0.13)
    for shade in (78, 128):
        painter.setPen(QPen(colour.lighter(shade), 0.022, c=Qt.PenCapStyle.RoundCap))
        blades = ((0.06, 0.13, 0, 0.03), (0.08, 0.13, 0.08, 0), (0.1, 0.13, 0.16, 0.04))
        painter.drawLines(
            [QLineF(*blade).translated(at) for at in _scattered(chance, 90, 0.2) for blade in blades]
        )


def _earth(painter: QPainter, chance: Random, colour: QColor) -> None:
    _spots(painter, chance, colour, 110, 1.2, 0.13)
    _spots(painter, chance, colour.lighter(112), 260, 0.1, 0.8)


def _water(painter: QPainter, chance: Random, colour: QColor) -> None:
    _spots(painter, chance, colour, 50, 2, 0.1)
    for at in _scattered(chance, 20, 0.75):
        crests = QPainterPath(at + QPointF(0.02, 0.05))
        for left in (0.02, 0.37):
            crests.quadTo(at + QPointF(left + 0.175, 0.21), at + QPointF(left + 0.35, 0.05))
        painter.strokePath(crests, QPen(colour.lighter(145), 0.035, c=Qt.PenCapStyle.RoundCap))


_PATTERNS: dict[Material | None, Callable[[QPainter, Random, QColor], None]] = {
    None: _blank,
    Material.PLANKS: _planks,
    Material.FLAGSTONES: _flagstones,
    Material.COBBLES: _cobbles,
    Material.GRASS: _grass,
    Material.EARTH: _earth,
    Material.WATER: _water,
}


@lru_cache(maxsize=14)
def pattern(material: Material | None, scale: float, ratio: float) -> QPixmap:
    pixmap, colour = canvas(PERIOD * scale + 1, PERIOD * scale + 1, ratio), QColor(COLOURS[material])
    pixmap.fill(colour)
    with painting(pixmap) as painter:
        painter.scale(scale, scale)
        _PATTERNS[material](painter, Random(1), colour)
    return pixmap


def paint_material(painter: QPainter, material: Material | None, area: QRectF, scale: float) -> None:
    """`area` is in pixels from the board's corner."""
    if scale < DETAIL_FROM or area.isEmpty():
        painter.fillRect(area, QColor(COLOURS[material]))
        return
    span, ratio = PERIOD * scale, ratio_of(painter)
    columns = range(int(area.left() // span), ceil(area.right() / span))
    rows = range(int(area.top() // span), ceil(area.bottom() / span))
    painter.save()
    painter.setRenderHints(painter.renderHints(), False)
    painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
    for x, y in product(columns, rows):
        painter.drawPixmap(
            QPointF(round(x * span * ratio), round(y * span * ratio)) / ratio, pattern(material, scale, ratio)
        )
    painter.restore()


def in_pixels(box: Extent, scale: float) -> QRectF:
    return QRectF(QPointF(*box[:2]) * scale, QPointF(*box[2:]) * scale)
