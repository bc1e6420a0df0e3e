"""Draws the fog: the remembered ground from its cells, and what is in sight from its outlines."""

from collections.abc import Sequence
from math import ceil, floor

from PySide6.QtCore import QLineF, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QPolygonF

from gui.widgets import theme
from gui.widgets.art import painting
from model.board.cells import FINE, Cells
from model.board.geometry import Point
from model.core.memo import by_identity
from model.maps.fog import Knowledge

# How much of the ground is hidden where it is unknown, and where it is remembered.
_FOR_THE_GM = (0.62, 0.3)
_FOR_THE_PLAYERS = (1, 0.55)
# In pixels a metre. The fog is drawn no finer and then enlarged, which is quicker and softens its edge.
FINEST = 2 * FINE
# In metres: how much of a picture a known wall takes out of the fog, since its line runs along its middle.
WALL = 0.26


def _cells(cells: Cells, part: QRect, unknown: QColor, known: QColor) -> QImage:
    whole = QImage(cells.data, cells.width * FINE, len(cells.rows), cells.width, QImage.Format.Format_MonoLSB)
    image = whole.copy(QRect(part.topLeft() * FINE, part.size() * FINE))
    image.setColorTable([unknown.rgba(), known.rgba()])
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


@by_identity(16)
def _polygon(outline: Sequence[Point]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in outline])


def paint_fog(
    painter: QPainter,
    known: Knowledge,
    area: QRectF,
    scale: float,
    for_players: bool,
    walls: Sequence[QLineF] = (),
) -> None:
    """`area` is in pixels from the board's corner."""
    left, top = floor(area.left() / scale) - 1, floor(area.top() / scale) - 1
    part = QRect(left, top, ceil(area.width() / scale) + 3, ceil(area.height() / scale) + 3)
    part &= QRect(0, 0, known.explored.width, len(known.explored.rows) // FINE)
    if part.isEmpty():
        return
    unknown, remembered = (
        theme.faded(theme.FOG, opacity) for opacity in (_FOR_THE_PLAYERS if for_players else _FOR_THE_GM)
    )
    clear, fine = theme.faded(theme.FOG, 0), min(FINEST, ceil(scale))
    past = clear if known.outlines is None else remembered
    layer = _cells(known.explored, part, unknown, past).scaled(
        part.size() * fine, mode=Qt.TransformationMode.SmoothTransformation
    )
    with painting(layer) as drawing:
        drawing.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
        drawing.scale(fine, fine)
        drawing.translate(-part.topLeft())
        drawing.setPen(QPen(past, WALL, c=Qt.PenCapStyle.RoundCap))
        drawing.drawLines(walls)
        drawing.setPen(Qt.PenStyle.NoPen)
        drawing.setBrush(clear)
        for outline in known.outlines or ():
            drawing.drawPolygon(_polygon(outline))
    painter.drawImage(QRectF(QPointF(part.topLeft()) * scale, QRectF(part).size() * scale), layer)
