"""Beside the players' map: the others who are in sight, in their order, with what is known of each."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.board.tokens import paint_token
from gui.players.heroes import Shown
from gui.players.magnifier import Magnifier
from gui.text.language import tr
from gui.text.wording import sentence, word
from gui.widgets import theme
from gui.widgets.bars import paint_bar
from gui.widgets.text import paint_line
from model.player_view.view import Showing

WIDTH = 290
ROW = 52
MARGIN = 8
_WRAPPED = Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap


def findings(showing: Showing) -> str:
    traits = " · ".join(f"{word(name)} {value}".replace(" ", "\xa0") for name, value in showing.traits)
    return "\n".join(filter(None, (traits, ", ".join(map(word, showing.gear)))))


class Order(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.magnifier = Magnifier(self)
        self.others: Sequence[Shown] = ()

    def show_others(self, others: Sequence[Shown]) -> None:
        if others != self.others:
            self.others = others
            self.update()

    def rows(self) -> list[tuple[Shown, QRectF]]:
        """Those that fit. If some do not, they start from whoever acts."""
        room, font = self.magnifier.rect.adjusted(MARGIN, MARGIN, -MARGIN, 0), QFontMetrics(theme.font(14))

        def height(other: Shown) -> int:
            found = findings(other.fighter.showing)
            return ROW + (
                font.boundingRect(QRect(0, 0, int(room.width()), 0), _WRAPPED, found).height() + 4
                if found
                else 0
            )

        others, rows, top = list(self.others), [], room.top()
        if sum(map(height, others)) > room.height():
            first = next((n for n, other in enumerate(others) if other.acts), 0)
            others = others[first:] + others[:first]
            room.setBottom(room.bottom() - 26)
        for other in others:
            if top + height(other) > room.bottom():
                break
            rows.append((other, QRectF(room.left(), top, room.width(), height(other))))
            top += height(other)
        return rows

    def _paint_row(self, painter: QPainter, other: Shown, rect: QRectF) -> None:
        showing = other.fighter.showing
        painter.setOpacity(0.55 if showing.idle or other.health.out else 1)
        paint_token(
            painter, other.look._replace(facing=None), rect.topLeft() + QPointF(22, ROW / 2), 42, other.acts
        )
        line = QRectF(rect.x() + 50, rect.y() + 1, rect.width() - 50, 25)
        bar = other.health.bars[0]
        paint_bar(painter, QRectF(line.right() - 66, line.y() + 6, 66, 14), bar, 11)
        paint_line(
            painter, line.adjusted(0, 0, -70, 0), other.fighter.name, theme.font(19, bold=True), theme.TEXT
        )
        told = [*filter(None, [showing.result]), *showing.resources, *showing.notes]
        faces = " ".join(str(die.face) for die in showing.dice)
        text = " · ".join(filter(None, (*map(sentence, told), faces)))
        paint_line(painter, line.translated(0, 23), text, theme.font(15), theme.PAPER_DARK)
        painter.setFont(theme.font(14))
        painter.drawText(rect.adjusted(0, ROW, 0, 0), _WRAPPED, findings(showing))

    def paintEvent(self, event: QPaintEvent) -> None:
        with self.magnifier.painting(event.rect()) as painter:
            whole, rows = self.magnifier.rect, self.rows()
            painter.fillRect(whole.toAlignedRect(), QColor(theme.PANEL))
            for other, rect in rows:
                self._paint_row(painter, other, rect)
            if more := len(self.others) - len(rows):
                below = whole.adjusted(MARGIN, whole.height() - 28, 0, 0)
                paint_line(painter, below, tr("and {count} more", count=more), theme.font(18), theme.MUTED)
