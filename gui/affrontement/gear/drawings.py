"""A reach as squares of the board, and a Défense deck as its cards."""

import math
from itertools import product

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from gui.affrontement.explain import card_picture
from gui.cards.faces import ASPECT, SHADOW, draw_card
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.art import draw_icon, painting
from gui.widgets.cells import Cells
from gui.widgets.text import CENTRE, tip
from model.affrontement.state.cards import Defence, Face, Pile
from model.affrontement.state.gear import LONGEST_REACH, Weapon
from model.board.grid import Grid

CARD_WIDTH = 82
MAP_HEIGHT = 210
STACKING = 2


class ReachSquares(Cells):
    def __init__(self) -> None:
        super().__init__(tr("Reach"))
        self.value = 1
        self.setFixedHeight(32)

    def show_value(self, metres: int) -> None:
        self.value = metres
        self.setAccessibleDescription(tr("reach {metres} m", metres=metres))
        self.update()

    def count(self) -> int:
        return LONGEST_REACH

    def cell(self, index: int) -> QRectF:
        return QRectF(4 + index * 31, 2, 28, 28)

    def cell_tip(self, index: int) -> str:
        return tip(tr("reach {metres} m", metres=index + 1))

    def is_marked(self, index: int) -> bool:
        return index < self.value

    def paint_cell(self, painter: QPainter, index: int) -> None:
        reached, rect = index < self.value, self.cell(index)
        empty = theme.PAPER_DARK if index == self.hovered else theme.PAPER_LIGHT
        painter.setPen(QPen(QColor(theme.RED_INK if reached else theme.RULE), 1.3))
        painter.setBrush(QColor(theme.RED_INK if reached else empty))
        painter.drawRoundedRect(rect, 4, 4)
        painter.setPen(QColor(theme.PAPER_LIGHT if reached else theme.INK_SOFT))
        painter.setFont(theme.font(12, bold=reached))
        painter.drawText(rect, CENTRE, str(index + 1))


class DeckSpread(QWidget):
    """A stack for each face, over its count."""

    def __init__(self) -> None:
        super().__init__()
        self.counts: dict[Face, int] = {}
        self.setAccessibleName(tr("Defence deck"))
        self.setMinimumSize(self.sizeHint())

    def sizeHint(self) -> QSize:
        return QSize(3 * (CARD_WIDTH + 18), round(CARD_WIDTH * ASPECT) + SHADOW + 28)

    def show_deck(self, deck: Defence) -> None:
        self.counts = deck.by_face
        self.setAccessibleDescription(", ".join(f"{word(face)} {n}" for face, n in self.counts.items()))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch, height = self.width() / 3, CARD_WIDTH * ASPECT
        with painting(self) as painter:
            painter.setFont(theme.title_font(19))
            painter.setPen(QColor(theme.INK))
            for place, (face, count) in enumerate(self.counts.items()):
                painter.setOpacity(1 if count else 0.3)
                stacked = max(1, min(8, count))
                left = pitch * (place + 0.5) - (CARD_WIDTH + STACKING * stacked) / 2
                for index in range(stacked):
                    rect = QRectF(left + STACKING * index, 0, CARD_WIDTH, height)
                    draw_card(painter, card_picture(Pile.DEFENCE, face), rect)
                painter.drawText(QRectF(pitch * place, height + SHADOW, pitch, 28), CENTRE, f"\u00d7 {count}")


class ReachMap(QWidget):
    """Seen from above: the squares that a weapon reaches, or its first range bands."""

    def __init__(self, weapon: Weapon, grid: Grid) -> None:
        super().__init__()
        self._weapon, self._grid = weapon, grid
        self.setFixedHeight(MAP_HEIGHT)

    def show_weapon(self, weapon: Weapon) -> None:
        self._weapon = weapon
        self.update()

    def _draw_squares(self, painter: QPainter, centre: QPointF) -> None:
        reach = self._weapon.reach
        rows = max(3, reach)
        side = MAP_HEIGHT / (2 * rows + 1)
        columns = int((self.width() / side - 1) / 2)
        for x, y in product(range(-columns, columns + 1), range(-rows, rows + 1)):
            reached = 0 < self._grid.distance((0, 0), (x, y)) <= reach
            painter.setBrush(theme.faded(theme.RED_INK, 0.45) if reached else QColor(theme.PAPER))
            corner = centre + QPointF(x - 0.5, y - 0.5) * side
            painter.drawRoundedRect(QRectF(corner.x() + 1, corner.y() + 1, side - 2, side - 2), 2, 2)
        _draw_bearer(painter, centre, side * 0.42)

    def _draw_bands(self, painter: QPainter, band: int) -> None:
        origin, step = QPointF(18, MAP_HEIGHT / 2), (self.width() - 20) / 3
        opening = math.degrees(math.asin(min(0.5, (MAP_HEIGHT / 2 - 2) / (3 * step))))
        painter.setBrush(theme.faded(theme.RED_INK, 0.17))
        for radius in (step, 2 * step, 3 * step):
            disc = QRectF(origin.x() - radius, origin.y() - radius, 2 * radius, 2 * radius)
            painter.drawPie(disc, round(-16 * opening), round(32 * opening))
        _draw_bearer(painter, origin, 15)
        painter.setPen(QColor(theme.INK))
        painter.setFont(theme.font(13, bold=True))
        for past in range(3):
            text = f"{band * (past + 1)}\u00a0m" + (f"\n+{past}" if past else "")
            painter.drawText(
                QRectF(origin.x() + step * (past + 0.3), 0, step * 0.7, MAP_HEIGHT), CENTRE, text
            )

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            if self._weapon.band:
                self._draw_bands(painter, self._weapon.band)
            else:
                self._draw_squares(painter, QRectF(self.rect()).center())


def _draw_bearer(painter: QPainter, centre: QPointF, radius: float) -> None:
    painter.setBrush(QColor(theme.INK))
    painter.drawEllipse(centre, radius, radius)
    draw_icon(painter, "swords", centre.x(), centre.y(), round(radius * 1.2), theme.PAPER)
