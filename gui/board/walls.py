"""Draws walls, doors, windows, low cover and labels."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen

from gui.board.floors import DETAIL_FROM
from gui.widgets import theme
from gui.widgets.art import draw_icon
from gui.widgets.text import CENTRE
from model.board.barriers import Fitting, Fixture
from model.board.geometry import Segment, Square, centre, squares_touched
from model.board.grid import MapLabel
from model.core.memo import by_identity

CHUNK = 8  # metres
_INKS = {Fitting.DOOR: theme.DOOR, Fitting.WINDOW: theme.GLASS, Fitting.LOW_COVER: theme.PARAPET}


@by_identity(4)
def _chunks(walls: Sequence[Segment]) -> dict[Square, list[QLineF]]:
    found = defaultdict[Square, list[QLineF]](list)
    for x1, y1, x2, y2 in walls:
        line = QLineF(x1, y1, x2, y2)
        for chunk in squares_touched((x1 / CHUNK, y1 / CHUNK, x2 / CHUNK, y2 / CHUNK)):
            found[chunk].append(line)
    return found


def _pen(colour: QColor | str, metres: float, pixels: float, scale: float) -> QPen:
    return QPen(QColor(colour), max(metres, pixels / scale), c=Qt.PenCapStyle.SquareCap)


def paint_walls(
    painter: QPainter, walls: Sequence[Segment], area: QRectF, scale: float, traced: bool
) -> None:
    """In metres. Over a picture, which has its own walls, they are only `traced`."""
    chunks, wider = _chunks(walls), area.adjusted(-0.5, -0.5, 0.5, 0.5)
    columns = range(int(wider.left() // CHUNK), int(wider.right() // CHUNK) + 1)
    rows = range(int(wider.top() // CHUNK), int(wider.bottom() // CHUNK) + 1)
    lines = [line for chunk in product(columns, rows) for line in chunks.get(chunk, ())]
    layers = [(theme.TRACE, 0.05, 1.0)] if traced else [(theme.MORTAR, 0.24, 2.0), (theme.STONE, 0.13, 1.0)]
    for colour, metres, pixels in layers[-1:] if scale < DETAIL_FROM else layers:
        painter.setPen(_pen(colour, metres if scale >= DETAIL_FROM else 0, pixels, scale))
        painter.drawLines(lines)


def _paint_fixture(painter: QPainter, fixture: Fixture, scale: float) -> None:
    line, ink = QLineF(*fixture.bounds), theme.SECRET if fixture.secret else _INKS[fixture.fitting]
    if fixture.open:
        dotted = _pen(ink, 0.04, 1.2, scale)
        dotted.setDashPattern([1, 3])
        painter.setPen(dotted)
        painter.drawLine(line)
        line.setAngle(line.angle() + 70)
        line.setLength(min(1, line.length()) * 0.85)
    thickness = 0.2 if fixture.fitting is Fitting.DOOR and not fixture.open else 0.12
    for colour, more in ((theme.MORTAR, 0.08), (ink, 0)):
        pen = _pen(colour, thickness + more, 2 + 20 * more, scale)
        pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        if fixture.fitting is Fitting.LOW_COVER and not more:
            pen.setDashPattern([1.6, 0.9])
        painter.setPen(pen)
        painter.drawLine(line)


def paint_fixtures(painter: QPainter, fixtures: Sequence[Fixture], area: QRectF, scale: float) -> None:
    left, top, right, bottom = area.left() - 1, area.top() - 1, area.right() + 1, area.bottom() + 1
    for fixture in fixtures:
        x1, y1, x2, y2 = fixture.bounds
        if min(x1, x2) < right and max(x1, x2) > left and min(y1, y2) < bottom and max(y1, y2) > top:
            _paint_fixture(painter, fixture, scale)


def paint_door_marks(painter: QPainter, fixtures: Sequence[Fixture], area: QRectF, scale: float) -> None:
    """In pixels: a padlock on a locked door, and a crossed eye on a secret one."""
    radius = max(7, min(13, scale * 0.32))
    for fixture in (fixture for fixture in fixtures if fixture.locked or fixture.secret):
        middle, ink = (
            QLineF(*fixture.bounds).center() * scale,
            theme.SECRET if fixture.secret else theme.ACCENT,
        )
        if area.adjusted(-radius, -radius, radius, radius).contains(middle):
            painter.setPen(QPen(QColor(ink), 1.2))
            painter.setBrush(QColor(theme.TABLE))
            painter.drawEllipse(middle, radius, radius)
            draw_icon(
                painter,
                "lock" if fixture.locked else "unseen",
                middle.x(),
                middle.y(),
                round(radius * 1.4),
                ink,
            )


def paint_labels(painter: QPainter, labels: Sequence[MapLabel], area: QRectF, scale: float) -> None:
    """In pixels. One that only the GM sees is in italics, in a dashed frame."""
    for label in labels:
        font = QFont(theme.title_font(max(10, min(22, round(scale * 0.4)))))
        font.setItalic(not label.public)
        plate = QRectF(0, 0, QFontMetrics(font).horizontalAdvance(label.text) + 14, font.pixelSize() + 9)
        plate.moveCenter(QPointF(*centre(label.square)) * scale)
        if plate.intersects(area):
            painter.setFont(font)
            painter.setPen(
                QPen(QColor(theme.RULE), 1, Qt.PenStyle.SolidLine if label.public else Qt.PenStyle.DashLine)
            )
            painter.setBrush(theme.faded(theme.PAPER if label.public else theme.TABLE, 0.85))
            painter.drawRoundedRect(plate, 4, 4)
            painter.setPen(QColor(theme.INK if label.public else theme.PAPER))
            painter.drawText(plate, CENTRE, label.text)
