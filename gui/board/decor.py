"""Draws props, pen strokes and the pins of notes, in pixels from the board's corner."""

from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QPolygonF

from gui.board.camera import Camera
from gui.widgets import theme
from gui.widgets.art import canvas, draw_icon, painting, ratio_of, svg
from model.board.decor import PROPS, Ink, MapNote, PropKind
from model.board.geometry import Point, Square

INKS = {
    Ink.WHITE: theme.WHITE,
    Ink.BLACK: theme.MORTAR,
    Ink.RED: theme.RED_PEN,
    Ink.YELLOW: theme.ACCENT,
    Ink.BLUE: theme.TRACE,
}
PEN_METRES = 0.09


@lru_cache(maxsize=160)
def prop_picture(what: PropKind, turns: int, scale: float, ratio: float) -> QPixmap:
    width, depth = PROPS[what].width * scale, PROPS[what].depth * scale
    across, down = (depth, width) if turns % 2 else (width, depth)
    pixmap = canvas(across, down, ratio)
    with painting(pixmap) as painter:
        painter.translate(across / 2, down / 2)
        painter.rotate(90 * turns)
        svg(f"props/{what}").render(painter, QRectF(-width / 2, -depth / 2, width, depth))
    return pixmap


def paint_prop(painter: QPainter, camera: Camera, what: PropKind, square: Square, turns: int = 0) -> None:
    """On whole pixels, to stay sharp."""
    painter.drawPixmap(
        camera.point(*square).toPoint(), prop_picture(what, turns, camera.scale, ratio_of(painter))
    )


def paint_ink(painter: QPainter, camera: Camera, points: Sequence[Point], ink: Ink) -> None:
    pen = QPen(QColor(INKS[ink]), max(1.5, PEN_METRES * camera.scale), c=Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    painter.setPen(pen)
    line = [camera.point(*point) for point in points]
    painter.drawPolyline(QPolygonF([*line, line[-1] + QPointF(0.01, 0)]))  # so that a dot shows


def paint_pins(painter: QPainter, notes: Sequence[MapNote], area: QRectF, scale: float) -> None:
    radius = max(7, min(12, scale * 0.28))
    for note in notes:
        corner = QPointF(note.square[0] + 0.72, note.square[1] + 0.28) * scale
        if area.adjusted(-radius, -radius, radius, radius).contains(corner):
            painter.setPen(QPen(QColor(theme.INK), 1))
            painter.setBrush(QColor(theme.PAPER))
            painter.drawEllipse(corner, radius, radius)
            draw_icon(painter, "note", corner.x(), corner.y(), round(radius * 1.35), theme.RED_INK)
