"""Draws a card from its SVG parts."""

from dataclasses import dataclass
from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPixmap

from gui import theme
from gui.art import canvas, painting, ratio_of, svg

ASPECT = 1.4
SHADOW = 4
# Below this width a caption could not be read, so the picture takes its place.
LEGIBLE_WIDTH = 40


@dataclass(frozen=True)
class Picture:
    """One side of a card. With no face, it is the deck's back."""

    deck: str
    face: str | None = None
    caption: str = ""

    @property
    def back(self) -> "Picture":
        return Picture(self.deck)


def _write_caption(painter: QPainter, caption: str, plate: QRectF) -> None:
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
    for size in range(round(plate.height() * 0.5), 5, -1):
        font = theme.font(size, bold=True)
        needed = QFontMetrics(font).boundingRect(plate.toRect(), flags, caption)
        if needed.width() <= plate.width() - 1 and needed.height() <= plate.height() + 1:
            break
    painter.setFont(font)
    painter.setPen(QColor(theme.INK))
    painter.drawText(plate.adjusted(0, -2, 0, 2), flags, caption)


@lru_cache(maxsize=256)
def card_pixmap(picture: Picture, width: int, ratio: float) -> QPixmap:
    """`SHADOW` pixels larger at the right and the bottom."""
    unit, card = width / 100, QRectF(0, 0, width, width * ASPECT)
    pixmap = canvas(width + SHADOW, card.height() + SHADOW, ratio)
    with painting(pixmap) as painter:
        painter.setBrush(theme.faded(theme.SHADE, 0.14))
        for offset in (1, 2) if width < LEGIBLE_WIDTH else (1, 2, 3):
            painter.drawRoundedRect(card.translated(offset * 0.7, offset), 8 * unit, 8 * unit)
        svg(f"cards/{'front' if picture.face else 'back'}-{picture.deck}").render(painter, card)
        if picture.face and width < LEGIBLE_WIDTH:
            svg(f"faces/{picture.face}").render(painter, QRectF(2 * unit, 8 * unit, 96 * unit, 96 * unit))
        elif picture.face:
            svg(f"faces/{picture.face}").render(painter, QRectF(10 * unit, 7 * unit, 80 * unit, 80 * unit))
            _write_caption(painter, picture.caption, QRectF(7 * unit, 90 * unit, 86 * unit, 44 * unit))
    return pixmap


def draw_card(painter: QPainter, picture: Picture, rect: QRectF) -> None:
    painter.drawPixmap(rect.topLeft().toPoint(), card_pixmap(picture, round(rect.width()), ratio_of(painter)))
