"""Draws a token with its name, facing and state, from a cached pixmap."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPainterPath, QPen, QPixmap, QPolygonF

from gui.board.marks import TOKEN_RADIUS
from gui.widgets import theme
from gui.widgets.art import canvas, draw_icon, painting, ratio_of
from gui.widgets.avatar import SHADOW, Likeness, avatar_pixmap, number_in, outline
from gui.widgets.text import CENTRE, elided_name
from model.core.state import RETREAT_ICONS

NAMED_FROM = 24  # pixels a metre
NARROWEST_NAME = 44


class Status(NamedTuple):
    """What the ruleset has to show on a token."""

    out: bool = False
    harm: float = 0  # from 0 to 1
    badges: tuple[str, ...] = ()
    about: tuple[str, ...] = ()
    states: tuple[str, ...] = ()  # the names of the badges
    guard: int | None = None

    @property
    def height(self) -> int:
        """Of those who share a square, bodies lie at the bottom, then those who gave up."""
        return 0 if self.out else 2 if set(RETREAT_ICONS.values()).isdisjoint(self.badges) else 1


class TokenLook(NamedTuple):
    name: str
    likeness: Likeness
    status: Status
    facing: int | None
    size: int = 1
    unseen: bool = False  # by the players

    @property
    def number(self) -> str:
        """Initials hold it already."""
        return number_in(self.name) if self.likeness.figure or self.likeness.portrait else ""


def _paint_facing(painter: QPainter, centre: QPointF, radius: float, facing: int) -> None:
    painter.save()
    painter.translate(centre)
    painter.rotate(45 * facing)
    painter.setPen(QPen(theme.faded(theme.SHADE, 0.5), 1))
    painter.setBrush(QColor(theme.PAPER))
    points = ((1.42, 0), (0.85, 0.42), (0.85, -0.42))
    painter.drawPolygon(QPolygonF([QPointF(x, y) * radius for x, y in points]))
    painter.restore()


def token_pixmap(figure: TokenLook, scale: float, ratio: float) -> QPixmap:
    """Without the words, which are not drawn, so that tokens that look alike share a pixmap."""
    badges = ("unseen", *figure.status.badges) if figure.unseen else figure.status.badges
    status = Status(figure.status.out, figure.status.harm, badges, guard=figure.status.guard)
    look = TokenLook(figure.number, figure.likeness, status, figure.facing)
    return _token_pixmap(look, round(scale), ratio)


def _paint_harm(painter: QPainter, centre: QPointF, radius: float, harm: float) -> None:
    """Clockwise from the top, and redder as it closes."""
    width, box = max(2.5, radius * 0.24), QRectF(centre, centre).adjusted(-radius, -radius, radius, radius)
    colour = theme.WHITE if harm < 0.3 else theme.HURT if harm < 0.6 else theme.BADLY_HURT
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(theme.TABLE), width + 1.5))
    painter.drawEllipse(box)
    painter.setPen(QPen(QColor(colour), width, c=Qt.PenCapStyle.FlatCap))
    painter.drawArc(box, 90 * 16, -round(min(1, harm) * 360 * 16))


def _paint_figure(painter: QPainter, shape: QPainterPath, text: str, fill: str, ink: str) -> None:
    box = shape.boundingRect()
    painter.setPen(QPen(QColor(theme.TABLE), 1))
    painter.setBrush(QColor(fill))
    painter.drawPath(shape)
    painter.setFont(theme.font(max(6, round(box.width() * (0.8 if len(text) < 2 else 0.62))), bold=True))
    painter.setPen(QColor(ink))
    painter.drawText(box.adjusted(-4, -4, 4, 4), CENTRE, text)


def _shield(centre: QPointF, half: float) -> QPainterPath:
    shape, points = QPainterPath(), ((-0.95, -1), (0.95, -1), (0.95, 0.45), (0, 1.2), (-0.95, 0.45))
    shape.addPolygon(QPolygonF([centre + QPointF(x, y) * half for x, y in points]))
    shape.closeSubpath()
    return shape


@lru_cache(maxsize=1024)
def _token_pixmap(figure: TokenLook, scale: int, ratio: float) -> QPixmap:
    size, status = max(2, round(2 * TOKEN_RADIUS * scale)), figure.status
    margin = round(size * 0.3) + SHADOW
    pixmap = canvas(size + 2 * margin, size + 2 * margin, ratio)
    centre, radius = QPointF(1, 1) * (margin + size / 2), size / 2
    with painting(pixmap) as painter:
        if figure.facing is not None and not status.out:
            _paint_facing(painter, centre, radius, figure.facing)
        painter.drawPixmap(margin - SHADOW, margin - SHADOW, avatar_pixmap(figure.likeness, size, ratio))
        if status.out:
            painter.fillPath(outline(figure.likeness.emblem, centre, radius), theme.faded(theme.TABLE, 0.52))
        elif status.harm:
            _paint_harm(painter, centre, radius, status.harm)
        badge = max(3.0, min(11.0, size * 0.23))
        if figure.name:
            disc = outline(0, centre + QPointF(0.72, 0.72) * radius, max(badge, min(6, size / 3)))
            _paint_figure(painter, disc, figure.name, theme.PAPER, theme.INK)
        if status.guard is not None and not status.out:
            shield = _shield(centre + QPointF(-0.76, 0.68) * radius, max(badge, min(6, size / 3)))
            _paint_figure(painter, shield, str(status.guard), theme.STEEL, theme.WHITE)
        badges = ("out",) if status.out else status.badges
        for name, (x, y) in zip(
            badges, ((0.8, -0.8), (-0.8, -0.8), (1.1, -0.05), (-1.1, -0.05)), strict=False
        ):
            spot = centre + QPointF(x, y) * radius
            painter.setPen(QPen(QColor(theme.ACCENT), 1))
            painter.setBrush(QColor(theme.TABLE))
            painter.drawEllipse(spot, badge, badge)
            draw_icon(painter, name, spot.x(), spot.y(), round(badge * 1.5), theme.TEXT)
    return pixmap


@lru_cache(maxsize=1024)
def _name_pixmap(name: str, room: int, size: int, ratio: float) -> QPixmap:
    font = theme.font(size)
    text = elided_name(name, font, room)
    plate = QRectF(0, 0, QFontMetrics(font).horizontalAdvance(text) + 8, size + 3)
    pixmap = canvas(plate.width(), plate.height(), ratio)
    with painting(pixmap) as painter:
        painter.setBrush(theme.faded(theme.TABLE, 0.72))
        painter.drawRoundedRect(plate, 4, 4)
        painter.setFont(font)
        painter.setPen(QColor(theme.TEXT))
        painter.drawText(plate, CENTRE, text)
    return pixmap


def _stamp(painter: QPainter, pixmap: QPixmap, centre: QPointF) -> None:
    size = pixmap.deviceIndependentSize()
    painter.drawPixmap(round(centre.x() - size.width() / 2), round(centre.y() - size.height() / 2), pixmap)


def paint_ring(painter: QPainter, figure: TokenLook, centre: QPointF, scale: float) -> None:
    ring = outline(figure.likeness.emblem, centre, TOKEN_RADIUS * scale + 3)
    painter.strokePath(ring, QPen(QColor(theme.ACCENT), 2.5))


def paint_token(
    painter: QPainter, figure: TokenLook, centre: QPointF, scale: float, selected: bool = False
) -> None:
    if selected:
        paint_ring(painter, figure, centre, scale)
    _stamp(painter, token_pixmap(figure, scale, ratio_of(painter)), centre)


def name_plate(
    figure: TokenLook, scale: float, room: tuple[float, float], above: bool, ratio: float
) -> tuple[QPixmap, QPointF] | None:
    """With its offset from the token. It leans away from a neighbour, within `room` to the left and right."""
    if scale < NAMED_FROM or sum(room) < NARROWEST_NAME or figure.number or figure.status.out:
        return None
    size = max(10, min(18, int(scale / 5)))
    plate = _name_pixmap(figure.name, round(sum(room)) - 9, size, ratio)
    half = plate.deviceIndependentSize().width() / 2 + 1
    lean = max(0, half - room[0]) - max(0, half - room[1])
    return plate, QPointF(lean, (TOKEN_RADIUS * scale + size - 1) * (-1 if above else 1))


def paint_name(
    painter: QPainter, figure: TokenLook, centre: QPointF, scale: float, room: tuple[float, float]
) -> None:
    if plate := name_plate(figure, scale, room, False, ratio_of(painter)):
        _stamp(painter, plate[0], centre + plate[1])
