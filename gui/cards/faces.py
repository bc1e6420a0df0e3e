"""Draws a card from its SVG parts."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPixmap

from gui.widgets import theme
from gui.widgets.art import canvas, outlined_svg, painting, pale_svg, ratio_of, svg
from gui.widgets.inks import ON_PAPER, Inks

ASPECT = 1.4
SHADOW = 4
# Below this width a caption could not be read, so the picture takes its place.
LEGIBLE_WIDTH = 40


class Picture(NamedTuple):
    """One side of a card. With no face, it is the deck's back."""

    deck: str
    face: str | None = None
    caption: str = ""

    @property
    def back(self) -> "Picture":
        return Picture(self.deck)


def part_of(card: QRectF, left: float, top: float, width: float, height: float) -> QRectF:
    """In hundredths of the card's width, as in its SVG."""
    unit = card.width() / 100
    return QRectF(card.left() + left * unit, card.top() + top * unit, width * unit, height * unit)


def _write_caption(painter: QPainter, caption: str, plate: QRectF, inks: Inks) -> None:
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
    for size in range(round(plate.height() * 0.5), 5, -1):
        font = inks.font(size, bold=True)
        needed = QFontMetrics(font).boundingRect(plate.toRect(), flags, caption)
        if needed.width() <= plate.width() - 1 and needed.height() <= plate.height() + 1:
            break
    painter.setFont(font)
    painter.setPen(QColor(inks.text))
    painter.drawText(plate.adjusted(0, -2, 0, 2), flags, caption)


def paint_card(painter: QPainter, card: QRectF, picture: Picture, inks: Inks = ON_PAPER) -> None:
    """In print the caption takes only the top of its plate, which leaves room for the card's effect."""
    frame, face = (outlined_svg, pale_svg) if inks.printed else (svg, svg)
    frame(f"cards/{'front' if picture.face else 'back'}-{picture.deck}").render(painter, card)
    if picture.face and card.width() < LEGIBLE_WIDTH:
        face(f"faces/{picture.face}").render(painter, part_of(card, 2, 8, 96, 96))
    elif picture.face:
        face(f"faces/{picture.face}").render(painter, part_of(card, 10, 7, 80, 80))
        _write_caption(painter, picture.caption, part_of(card, 7, 90, 86, 16 if inks.printed else 44), inks)


@lru_cache(maxsize=256)
def card_pixmap(picture: Picture, width: int, ratio: float) -> QPixmap:
    """`SHADOW` pixels larger at the right and the bottom."""
    unit, card = width / 100, QRectF(0, 0, width, width * ASPECT)
    pixmap = canvas(width + SHADOW, card.height() + SHADOW, ratio)
    with painting(pixmap) as painter:
        painter.setBrush(theme.faded(theme.SHADE, 0.14))
        for offset in (1, 2) if width < LEGIBLE_WIDTH else (1, 2, 3):
            painter.drawRoundedRect(card.translated(offset * 0.7, offset), 8 * unit, 8 * unit)
        paint_card(painter, card, picture)
    return pixmap


def draw_card(painter: QPainter, picture: Picture, rect: QRectF) -> None:
    painter.drawPixmap(rect.topLeft().toPoint(), card_pixmap(picture, round(rect.width()), ratio_of(painter)))
