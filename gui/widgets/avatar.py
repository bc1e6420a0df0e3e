"""A character's face, the same on the sheet, in the lists and on the board."""

import math
from dataclasses import dataclass, field
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPixmap,
    QPolygonF,
    QTransform,
)
from PySide6.QtWidgets import QWidget

from gui.widgets import theme
from gui.widgets.art import canvas, painting, ratio_of, tinted_svg
from gui.widgets.inks import ON_PAPER, Inks
from gui.widgets.text import CENTRE

SHADOW = 3
# Each side has its own outline as well as its own colour: round, then so many corners.
_CORNERS = (0, 8, 6, 5)


@dataclass(frozen=True)
class Likeness:
    initials: str
    emblem: int
    portrait_name: str | None = None
    portrait: QPixmap | None = field(default=None, compare=False)
    figure: str | None = None


@lru_cache(maxsize=1024)
def initials(name: str) -> str:
    words = ["".join(filter(str.isalnum, word)) for word in name.split()]
    words = [word for word in words if word] or [name]
    if len(words) == 1:
        return words[0][:2].capitalize()
    return words[0][0].upper() + (words[-1][-2:] if words[-1].isdigit() else words[-1][0].upper())


def number_in(name: str) -> str:
    """The one that ends it, and tells a brigand from the next."""
    last = name.rpartition(" ")[2]
    return last if last.isdigit() and last != name and len(last) <= 3 else ""


def outline(emblem: int, centre: QPointF, radius: float) -> QPainterPath:
    path, corners = QPainterPath(), _CORNERS[emblem % len(_CORNERS)]
    if not corners:
        path.addEllipse(centre, radius, radius)
        return path
    angles = (math.pi / 2 + (2 * n + 1) * math.pi / corners for n in range(corners))
    path.addPolygon(QPolygonF([centre + QPointF(math.cos(a), math.sin(a)) * radius * 1.06 for a in angles]))
    path.closeSubpath()
    return path


def paint_avatar(painter: QPainter, rect: QRectF, who: Likeness, inks: Inks = ON_PAPER) -> None:
    size, colour = rect.width(), QColor(theme.side_colour(who.emblem))
    rim = 1.5 if inks.printed else max(1.2, size / (13 if who.portrait else 24))
    shape = outline(who.emblem, rect.center(), (size - rim) / 2)
    painter.fillPath(shape, QColor(inks.paper) if inks.printed else colour)
    if who.portrait and inks.printed:
        painter.save()
        painter.setClipPath(shape)
        painter.drawPixmap(rect, who.portrait, QRectF(who.portrait.rect()))
        painter.restore()
    elif who.portrait:
        # A brush, since the edge of a clip is not smoothed on screen.
        ratio = ratio_of(painter)
        side = round(size * ratio)
        brush = QBrush(who.portrait.scaled(side, side, mode=Qt.TransformationMode.SmoothTransformation))
        brush.setTransform(QTransform().translate(rect.left(), rect.top()).scale(1 / ratio, 1 / ratio))
        painter.fillPath(shape, brush)
    elif who.figure:
        ink, inset = inks.text if inks.printed else theme.PAPER, size * 0.1
        tinted_svg(f"figures/{who.figure}", ink).render(painter, rect.adjusted(inset, inset, -inset, -inset))
    else:
        painter.setPen(QColor(inks.rule if inks.printed else theme.WHITE))
        painter.setFont(inks.font(max(6, round(size * min(0.4, 1 / max(1, len(who.initials))))), bold=True))
        painter.drawText(rect, CENTRE, who.initials)
    edge = QColor(inks.text) if inks.printed else colour if who.portrait else colour.darker(190)
    painter.strokePath(shape, QPen(edge, rim))


@lru_cache(maxsize=1024)
def avatar_pixmap(who: Likeness, size: int, ratio: float) -> QPixmap:
    """`SHADOW` pixels wider on each side. The shadow is baked in: as an effect it would cost every frame."""
    pixmap, rect = canvas(size + 2 * SHADOW, size + 2 * SHADOW, ratio), QRectF(SHADOW, SHADOW, size, size)
    with painting(pixmap) as painter:
        shadow = outline(who.emblem, rect.center() + QPointF(0.5, 1.5), size / 2 + 0.5)
        painter.fillPath(shadow, theme.faded(theme.SHADE, 0.3))
        paint_avatar(painter, rect, who)
    return pixmap


class Avatar(QWidget):
    def __init__(self, size: int) -> None:
        super().__init__()
        self._size = size
        self._who: Likeness | None = None
        self._dimmed = False
        self.setFixedSize(size + 2 * SHADOW, size + 2 * SHADOW)

    def show_likeness(self, who: Likeness, dimmed: bool = False) -> None:
        if (who, dimmed) != (self._who, self._dimmed):
            self._who, self._dimmed = who, dimmed
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._who:
            with painting(self) as painter:
                painter.setOpacity(0.4 if self._dimmed else 1)
                painter.drawPixmap(0, 0, avatar_pixmap(self._who, self._size, self.devicePixelRatioF()))
