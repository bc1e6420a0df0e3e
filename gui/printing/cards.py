"""Cards to cut out, nine to a page, each page followed by its backs."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from gui.cards.faces import ASPECT, Picture, paint_card, part_of
from gui.printing.lettering import LEADING, wrapped, write
from gui.printing.pdf import MM, PAGE, Page
from gui.text.language import tr
from gui.widgets.inks import IN_PRINT, unhinted
from gui.widgets.text import CENTRE

ACROSS = 3
A_PAGE = ACROSS * ACROSS
WIDTH = 63 * MM  # of a poker card, for which sleeves are sold
HEIGHT = WIDTH * ASPECT
# Centred, so that a page turned over lies on itself.
GRID = QRectF(-WIDTH * ACROSS / 2, -HEIGHT * ACROSS / 2, WIDTH * ACROSS, HEIGHT * ACROSS).translated(
    PAGE.center()
)
# White around the art, for scissors that stray and printers that feed askew.
FRONT_BORDER = 1.2 * MM
BACK_BORDER = 4 * MM
EFFECT_SIZE = 11


class CutOut(NamedTuple):
    picture: Picture
    deck: str
    effect: str


def place_of(index: int, back: bool = False) -> QRectF:
    """Backs are mirrored, for a page that is flipped on its long edge."""
    row, column = divmod(index, ACROSS)
    column = ACROSS - 1 - column if back else column
    return QRectF(GRID.left() + column * WIDTH, GRID.top() + row * HEIGHT, WIDTH, HEIGHT)


def _inside(place: QRectF, border: float) -> QRectF:
    return place.adjusted(border, border * ASPECT, -border, -border * ASPECT)


def _cut_marks(painter: QPainter) -> None:
    painter.setPen(QPen(QColor(IN_PRINT.text), 0.5))
    near, far, cross = 1 * MM, 6 * MM, 1.2 * MM
    xs = [GRID.left() + step * WIDTH for step in range(ACROSS + 1)]
    ys = [GRID.top() + step * HEIGHT for step in range(ACROSS + 1)]
    for x in xs:
        painter.drawLine(QLineF(x, GRID.top() - near, x, GRID.top() - far))
        painter.drawLine(QLineF(x, GRID.bottom() + near, x, GRID.bottom() + far))
    for y in ys:
        painter.drawLine(QLineF(GRID.left() - near, y, GRID.left() - far, y))
        painter.drawLine(QLineF(GRID.right() + near, y, GRID.right() + far, y))
        for x in xs:  # the margins go with the first cuts
            painter.drawLine(QLineF(x - cross, y, x + cross, y))
            painter.drawLine(QLineF(x, y - cross, x, y + cross))


def _fronts(cards: Sequence[CutOut], caption: str, painter: QPainter) -> None:
    font = unhinted(EFFECT_SIZE)
    for index, card in enumerate(cards):
        rect = _inside(place_of(index), FRONT_BORDER)
        paint_card(painter, rect, card.picture, IN_PRINT)
        plate, leading = part_of(rect, 9, 104, 82, 21), EFFECT_SIZE * LEADING
        lines = wrapped(card.effect, font, plate.width(), most=3)
        for number, line in enumerate(lines):
            top = plate.center().y() + (number - len(lines) / 2) * leading
            write(painter, QRectF(plate.left(), top, plate.width(), leading), line, font, align=CENTRE)
        write(
            painter,
            part_of(rect, 9, 126, 82, 7),
            card.deck.upper(),
            unhinted(9, bold=True),
            IN_PRINT.soft,
            CENTRE,
        )
    _cut_marks(painter)
    foot = QRectF(GRID.left(), GRID.bottom() + 6.5 * MM, GRID.width(), 12)
    write(painter, foot, caption, unhinted(9), IN_PRINT.soft, CENTRE)


def _backs(cards: Sequence[CutOut], painter: QPainter) -> None:
    for index, card in enumerate(cards):
        paint_card(painter, _inside(place_of(index, back=True), BACK_BORDER), card.picture.back, IN_PRINT)


def card_pages(cards: Sequence[CutOut]) -> list[Page]:
    batches = [cards[start : start + A_PAGE] for start in range(0, len(cards), A_PAGE)]
    advice = tr(
        "Print at 100 %, on both sides, flipping on the long edge. For fronts alone, print the odd pages."
    )
    pages: list[Page] = []
    for number, batch in enumerate(batches, start=1):
        pages += [partial(_fronts, batch, f"{number} / {len(batches)}  ·  {advice}"), partial(_backs, batch)]
    return pages
