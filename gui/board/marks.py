"""What is drawn over the ground to explain a rule: lit squares, lines, ghosts and captions."""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QPolygonF

from gui.board.camera import Camera
from gui.board.decor import paint_ink, paint_prop
from gui.text.language import tr
from gui.text.wording import sentence
from gui.widgets import theme
from gui.widgets.art import canvas, painting, picture, ratio_of
from gui.widgets.text import CENTRE
from model.board.areas import Hazard
from model.board.decor import Ink, Prop
from model.board.geometry import Point, Segment, Square
from model.board.grid import Grid, Obstacle
from model.core.memo import by_identity
from model.core.messages import term
from model.fight.scene import BaseScene

TOKEN_RADIUS = 0.42  # metres


class Area(NamedTuple):
    squares: Collection[Square]
    colour: str
    opacity: float = 0.2
    outlined: bool = True


class Trail(NamedTuple):
    """A line through the middles of squares, which stops short of whatever stands at its end."""

    squares: Sequence[Square]
    colour: str
    width: float = 2
    dashed: bool = False
    arrow: bool = True
    opacity: float = 1


class Ghost(NamedTuple):
    """Where a token will be. It can be picked up like the token itself."""

    token: int
    square: Square


class Caption(NamedTuple):
    square: tuple[float, float]
    text: str
    colour: str = theme.ACCENT


class Link(NamedTuple):
    """Between two tokens, wherever they are drawn."""

    token: int
    other: int
    colour: str
    caption: str = ""


class DroppedItems(NamedTuple):
    """The things that lie on a square, by name."""

    square: Square
    names: Sequence[str]
    picture: str = "board/dropped"


class Strokes(NamedTuple):
    """Lines in metres, such as the wall that stops a shot."""

    segments: Sequence[Segment]
    colour: str


class Frame(NamedTuple):
    """A dashed line around a rectangle in metres, such as a group that waits."""

    bounds: Segment
    colour: str


class Pattern(NamedTuple):
    """A small picture on each of these squares."""

    squares: Collection[Square]
    picture: str
    tint: str | None = None


class Figures(NamedTuple):
    """A small number in the corner of each of these squares."""

    squares: Collection[Square]
    number: int


class PropGhost(NamedTuple):
    """Where a prop would go."""

    prop: Prop


class WetInk(NamedTuple):
    """A pen stroke that is being drawn."""

    points: Sequence[Point]
    ink: Ink


Mark = (
    Area | Trail | Ghost | Caption | DroppedItems | Strokes | Frame | Pattern | PropGhost | WetInk | Figures
)

_HAZARDS = {
    Hazard.FIRE: (theme.FIRE, "icons/fire", theme.FIRE),
    Hazard.SMOKE: (theme.SMOKE, "icons/smoke", theme.WHITE),
    Hazard.DIFFICULT: (theme.PARAPET, "props/rubble", None),
}


def hazard_marks(hazard: Hazard, squares: Collection[Square]) -> list[Mark]:
    colour, art, tint = _HAZARDS[hazard]
    return [Area(squares, colour, 0.32), Pattern(squares, art, tint)]


def threat_marks(counts: Mapping[Square, int]) -> list[Mark]:
    """The more opponents can strike a square, the redder."""
    marks: list[Mark] = []
    for count in sorted(set(counts.values())):
        squares = frozenset(square for square, threats in counts.items() if threats == count)
        marks += (
            Area(squares, theme.RED_PEN, min(0.34, 0.07 + 0.055 * count), outlined=False),
            Figures(squares, count),
        )
    return marks


@lru_cache(maxsize=64)
def _figure(number: int, size: int, ratio: float) -> QPixmap:
    pixmap = canvas(2 * size, size + 4, ratio)
    with painting(pixmap) as painter:
        painter.setFont(theme.font(size, bold=True))
        painter.setPen(theme.faded(theme.WHITE, 0.8))
        painter.drawText(QPointF(3, size + 1), str(number))
    return pixmap


def obstacle_marks(obstacles: Sequence[Obstacle], colour: str) -> list[Mark]:
    squares = [obstacle for obstacle in obstacles if len(obstacle) == 2]
    return [Area(squares, colour, 0.35), Strokes([wall for wall in obstacles if len(wall) == 4], colour)]


def sight_marks(scene: BaseScene, id: int, target: int, shot: bool, captioned: bool = False) -> list[Mark]:
    """Why a blow or a shot does not carry, or else what shelters the target of a shot."""
    if (ends := scene.line_to(id, target)) is None:
        return []
    if obstacles := scene.grid.obstacles(*ends, shot):
        return obstacle_marks(obstacles[:1], theme.BAD_TEXT)
    if not shot or (sheltered := scene.shelter(id, target)) is None:
        return []
    captions = [Caption(ends[1], sentence(term(sheltered.cover)))] if captioned else []
    return [*obstacle_marks(sheltered.causes, theme.ACCENT), *captions]


def placing_marks(grid: Grid, token: int, start: Square, end: Square) -> list[Mark]:
    """For a token that is simply being put elsewhere."""
    caption = Caption(end, tr("{metres} m", metres=grid.distance(start, end)), theme.WHITE)
    return [Trail((start, end), theme.WHITE, dashed=True), Ghost(token, end), caption]


def _runs(cells: Iterable[Square]) -> Iterator[tuple[int, int, int]]:
    """Cells given as (line, place), joined: the line, the first place and the one past the last."""
    ordered = sorted(cells)
    for (line, _), run in groupby(enumerate(ordered), key=lambda item: (item[1][0], item[1][1] - item[0])):
        places = [place for _, (_, place) in run]
        yield line, places[0], places[-1] + 1


@by_identity(256)
def _shape(area: Area) -> tuple[list[QRectF], list[QLineF]]:
    """In metres, and in as few pieces as will do, since it is drawn again for each frame of a pan."""
    squares = set(area.squares)
    rows = [QRectF(start, y, end - start, 1) for y, start, end in _runs((y, x) for x, y in squares)]
    if not area.outlined:
        return rows, []
    level = {(y, x) for x, y in squares} ^ {(y + 1, x) for x, y in squares}
    upright = squares ^ {(x + 1, y) for x, y in squares}
    edges = [QLineF(start, y, end, y) for y, start, end in _runs(level)]
    return rows, edges + [QLineF(x, start, x, end) for x, start, end in _runs(upright)]


def paint_area(painter: QPainter, camera: Camera, area: Area) -> None:
    rows, edges = _shape(area)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.translate(camera.x, camera.y)
    painter.scale(camera.scale, camera.scale)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.faded(area.colour, area.opacity))
    painter.drawRects(rows if area.opacity else [])
    # Thin and dotted, or it would pass for a wall.
    painter.setPen(QPen(theme.faded(area.colour, 0.75), 1.5 / camera.scale, Qt.PenStyle.DotLine))
    painter.drawLines(edges)
    painter.restore()


def paint_trail(painter: QPainter, camera: Camera, trail: Trail) -> None:
    points = [camera.middle(square) for square in trail.squares]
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


def _paint_pattern(painter: QPainter, camera: Camera, pattern: Pattern) -> None:
    size = max(2, round(camera.scale * (0.55 if pattern.tint else 1)))
    stamp = picture(pattern.picture, size, ratio_of(painter), pattern.tint)
    painter.setOpacity(0.6)
    for square in pattern.squares:
        painter.drawPixmap((camera.centre(square) - QPointF(size, size) / 2).toPoint(), stamp)
    painter.setOpacity(1)


def paint_marks(painter: QPainter, camera: Camera, marks: Sequence[Mark]) -> None:
    """Those that lie under the tokens."""
    for mark in marks:
        if isinstance(mark, Area):
            paint_area(painter, camera, mark)
    for mark in marks:
        if isinstance(mark, Trail):
            paint_trail(painter, camera, mark)
        elif isinstance(mark, Pattern):
            _paint_pattern(painter, camera, mark)
        elif isinstance(mark, Figures) and camera.scale >= 18:
            figure = _figure(mark.number, min(13, round(camera.scale / 3) + 1), ratio_of(painter))
            for square in mark.squares:
                painter.drawPixmap(camera.point(*square).toPoint(), figure)
        elif isinstance(mark, PropGhost):
            painter.setOpacity(0.7)
            paint_prop(painter, camera, mark.prop.what, mark.prop.square, mark.prop.turns)
            painter.setOpacity(1)
        elif isinstance(mark, WetInk):
            paint_ink(painter, camera, mark.points, mark.ink)
        elif isinstance(mark, Frame):
            painter.setPen(QPen(QColor(mark.colour), 1.5, Qt.PenStyle.DashLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRoundedRect(
                QRectF(camera.point(*mark.bounds[:2]), camera.point(*mark.bounds[2:])), 8, 8
            )
        elif isinstance(mark, Strokes):
            painter.setPen(QPen(QColor(mark.colour), max(4, camera.scale / 7), c=Qt.PenCapStyle.RoundCap))
            painter.drawLines([QLineF(camera.point(*s[:2]), camera.point(*s[2:])) for s in mark.segments])


def paint_ping(painter: QPainter, camera: Camera, square: Square, progress: float) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for wave in range(3):
        if 0 <= (age := progress * 1.6 - wave * 0.3) < 1:
            radius = 6 + age * max(60, camera.scale * 1.8)
            for colour, width in ((theme.SHADE, 8), (theme.ACCENT, 5)):
                painter.setPen(QPen(theme.faded(colour, 1 - age), width))
                painter.drawEllipse(camera.centre(square), radius, radius)


def paint_litter(painter: QPainter, camera: Camera, litter: DroppedItems, trodden: bool) -> None:
    """Under someone's feet it shrinks to a corner of the square, where it stays in sight."""
    rect = camera.rect(litter.square)
    size = round(camera.scale * (0.56 if trodden else 0.8))
    corner = rect.bottomLeft() + QPointF(size * 0.25, -size * 0.5)
    centre = corner if trodden else rect.center()
    painter.drawPixmap(centre - QPointF(size, size) / 2, picture(litter.picture, size, ratio_of(painter)))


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


def litter_marks(things: Iterable[tuple[Square, str]]) -> list[DroppedItems]:
    names: dict[Square, list[str]] = {}
    for square, name in things:
        names.setdefault(square, []).append(name)
    return [DroppedItems(square, tuple(found)) for square, found in names.items()]


def trail_of(ends: Sequence[Square], locked: bool) -> Trail:
    return Trail(ends, theme.ACCENT, 6, arrow=False) if locked else Trail(ends, theme.BAD_TEXT, dashed=True)
