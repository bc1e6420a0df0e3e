"""What is drawn over the ground to explain a rule: lit squares, lines, ghosts and captions."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from gui import theme
from gui.art import picture, ratio_of
from gui.board.camera import Camera
from gui.language import tr
from gui.widgets.text import CENTRE
from model.board.grid import Grid, Square

TOKEN_RADIUS = 0.42  # metres


@dataclass(frozen=True)
class Area:
    squares: Collection[Square]
    colour: str
    opacity: float = 0.2
    outlined: bool = True


@dataclass(frozen=True)
class Trail:
    """A line through the middles of squares, which stops short of whatever stands at its end."""

    squares: Sequence[Square]
    colour: str
    width: float = 2
    dashed: bool = False
    arrow: bool = True
    opacity: float = 1


@dataclass(frozen=True)
class Ghost:
    """Where a token will be. It can be picked up like the token itself."""

    token: int
    square: Square


@dataclass(frozen=True)
class Caption:
    square: tuple[float, float]
    text: str
    colour: str = theme.ACCENT


@dataclass(frozen=True)
class Link:
    """Between two tokens, wherever they are drawn."""

    token: int
    other: int
    colour: str
    caption: str = ""


@dataclass(frozen=True)
class Litter:
    """The things that lie on a square, by name."""

    square: Square
    names: Sequence[str]


Mark = Area | Trail | Ghost | Caption | Litter


def placing_marks(grid: Grid, token: int, start: Square, end: Square) -> list[Mark]:
    """For a token that is simply being put elsewhere."""
    caption = Caption(end, tr("{metres} m", metres=grid.distance(start, end)), theme.WHITE)
    return [Trail((start, end), theme.WHITE, dashed=True), Ghost(token, end), caption]


def paint_area(painter: QPainter, camera: Camera, area: Area) -> None:
    fill, squares, edges = theme.faded(area.colour, area.opacity), set(area.squares), []
    for x, y in squares:
        rect = camera.rect((x, y))
        painter.fillRect(rect, fill)
        sides = {
            (x, y - 1): (rect.topLeft(), rect.topRight()),
            (x, y + 1): (rect.bottomLeft(), rect.bottomRight()),
            (x - 1, y): (rect.topLeft(), rect.bottomLeft()),
            (x + 1, y): (rect.topRight(), rect.bottomRight()),
        }
        edges += [QLineF(*ends) for beyond, ends in sides.items() if area.outlined and beyond not in squares]
    painter.setPen(QPen(theme.faded(area.colour, 0.75), 1.5))
    painter.drawLines(edges)


def paint_trail(painter: QPainter, camera: Camera, trail: Trail) -> None:
    points = [camera.centre(square) for square in trail.squares]
    if len(points) < 2 or points[-1] == points[-2]:
        return
    last = points[-1] - points[-2]
    along = last / math.hypot(last.x(), last.y())
    head, colour = 5 + 1.6 * trail.width, theme.faded(trail.colour, trail.opacity)
    point = points[-1] - along * camera.scale * TOKEN_RADIUS
    if trail.arrow:
        points[-1] = point - along * head
    pen = QPen(colour, trail.width, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)
    if trail.dashed:
        pen.setDashPattern([2.5, 2.5])
    painter.setPen(pen)
    painter.drawPolyline(points)
    if trail.arrow:
        across = QPointF(-along.y(), along.x()) * head * 0.55
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawPolygon(QPolygonF([point, points[-1] + across, points[-1] - across]))


def paint_litter(painter: QPainter, camera: Camera, litter: Litter, trodden: bool) -> None:
    """Under someone's feet it shrinks to a corner of the square, where it stays in sight."""
    rect = camera.rect(litter.square)
    size = round(camera.scale * (0.56 if trodden else 0.8))
    corner = rect.bottomLeft() + QPointF(size * 0.25, -size * 0.5)
    centre = corner if trodden else rect.center()
    painter.drawPixmap(centre - QPointF(size, size) / 2, picture("board/dropped", size, ratio_of(painter)))


def paint_captions(
    painter: QPainter, camera: Camera, captions: list[Caption], view: QRectF, taken: list[QRectF]
) -> None:
    """Each takes the nearest place above or below its square that hides no token and no other caption."""
    painter.setFont(theme.font(12))
    metrics, taken = painter.fontMetrics(), list(taken)
    for caption in captions:
        anchor = camera.centre(caption.square)
        if not view.contains(anchor):
            continue
        text = metrics.elidedText(caption.text, Qt.TextElideMode.ElideRight, int(view.width()) - 30)
        width, clear = metrics.horizontalAdvance(text) + 16, camera.scale * 0.5 + 13
        left = max(4, min(view.width() - width - 4, anchor.x() - width / 2))
        offsets = (-clear, clear + 12, -clear - 24, clear + 36, -clear - 48)
        places = [QRectF(left, anchor.y() + offset - 11, width, 22) for offset in offsets]
        box = min(places, key=lambda place: (not view.contains(place), sum(map(place.intersects, taken))))
        taken.append(box)
        painter.setPen(QPen(QColor(caption.colour), 1))
        painter.setBrush(theme.faded(theme.TABLE, 0.92))
        painter.drawRoundedRect(box, 6, 6)
        painter.setPen(QColor(theme.TEXT))
        painter.drawText(box, CENTRE, text)
