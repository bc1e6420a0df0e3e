"""Draws walls, doors, windows, low cover and labels."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPen

from gui.board.materials import DETAIL_FROM
from gui.widgets import theme
from gui.widgets.art import draw_icon
from gui.widgets.text import CENTRE
from model.board.barriers import Fitting, Fixture
from model.board.board import MapLabel
from model.board.geometry import Segment, centre
from model.board.lines import Lines
from model.core.memo import by_identity

_INKS = {Fitting.DOOR: theme.DOOR, Fitting.WINDOW: theme.GLASS, Fitting.LOW_COVER: theme.PARAPET}


class WallLines(NamedTuple):
    """Those along an axis are apart, being much quicker to draw."""

    level: list[QLineF]
    slanted: list[QLineF]


@by_identity(4096)
def _block_lines(segments: Sequence[Segment]) -> WallLines:
    found = WallLines([], [])
    for x1, y1, x2, y2 in segments:
        found[x1 != x2 and y1 != y2].append(QLineF(x1, y1, x2, y2))
    return found


def lines_in(walls: Lines, area: QRectF) -> WallLines:
    """In metres."""
    box = (area.left() - 0.5, area.top() - 0.5, area.right() + 0.5, area.bottom() + 0.5)
    blocks = list(map(_block_lines, walls.blocks_in(box)))
    return WallLines(*([line for block in blocks for line in block[kind]] for kind in (0, 1)))


def _pen(colour: QColor | str, metres: float, pixels: float, scale: float) -> QPen:
    return QPen(QColor(colour), max(metres, pixels / scale), c=Qt.PenCapStyle.SquareCap)


def paint_walls(painter: QPainter, lines: WallLines, scale: float, traced: bool) -> None:
    """In metres. Over a picture, which has its own walls, they are only `traced`."""
    layers = [(theme.TRACE, 0.05, 1.0)] if traced else [(theme.MORTAR, 0.28, 2.0), (theme.STONE, 0.18, 1.0)]
    for colour, metres, pixels in layers[-1:] if scale < DETAIL_FROM else layers:
        pen = _pen(colour, metres if scale >= DETAIL_FROM else 0, pixels, scale)
        painter.setPen(pen)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.drawLines(lines.level)
        if scale >= DETAIL_FROM and not traced:  # square ends would stick out at each bend of a cave
            pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        painter.setPen(pen)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.drawLines(lines.slanted)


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
