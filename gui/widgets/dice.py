"""A throw, die by die."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPen

from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.text import CENTRE
from gui.widgets.timeline import Timeline
from model.dice.shown import ShownDie

DIE = 24
TUMBLE_MILLISECONDS = 390


def paint_die(painter: QPainter, die: ShownDie, rect: QRectF, large: bool = False) -> None:
    """`large` figures fill the die, to be read from afar."""
    plain = theme.TABLE if large else theme.HOVER
    fill = theme.GOOD if die.score > 0 else theme.BAD if die.score < 0 else plain
    painter.setPen(QPen(QColor(theme.ACCENT if die.added else fill), 1.3))
    painter.setBrush(QColor(fill))
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
    size = 17 if large else 13 if rect.width() > 19 else 11 if rect.height() > 15 else 9
    painter.setFont(theme.font(size, bold=die.score != 0))
    painter.setPen(QPen(QColor(theme.WHITE if die.score else theme.MUTED), 1.2))
    painter.drawText(rect.adjusted(-2, -2, 2, 2), CENTRE, str(die.face))
    if die.capped_from:
        painter.fillRect(QRectF(rect.x() + 2, rect.y() + 1, rect.width() - 4, 3), QColor(theme.ACCENT))
    inner = rect.adjusted(4, 4, -4, -4)
    if die.void:
        painter.drawLine(inner.bottomLeft(), inner.topRight())
    elif die.score < 0:
        painter.drawLine(inner.bottomLeft(), inner.bottomRight())


class DiceStrip(Button):
    """Successes are bold and those that cancel are underlined, so colour is not the only sign."""

    def __init__(self, name: str, do: Callable[[], object] | None, on_paper: bool = False) -> None:
        super().__init__(do=do, name=name, look=Look.PAPER_BARE if on_paper else Look.QUIET)
        self.dice: Sequence[ShownDie] = ()
        self.left_aligned, self._sides = True, 6
        self.timeline: Timeline | None = None
        if do is None:
            self.look = Look.INERT
            self.unsetCursor()

    def set_dice(self, dice: Sequence[ShownDie], otherwise: str, *about: str) -> None:
        self.dice = dice
        self.set_label(" ".join(str(die.face) for die in dice) or otherwise, *about)

    def tumble(self, sides: int) -> None:
        if self.timeline is None:
            self.timeline = Timeline(self)
            self.timeline.ticked.connect(self.update)
            self.timeline.ended.connect(self.update)
        self._sides = sides
        self.timeline.start(TUMBLE_MILLISECONDS if self.isVisible() else 0)

    def _paint_tumbling(self, painter: QPainter, rect: QRectF, index: int, now: int) -> None:
        face = (index * 7 + now // 50 * 3) % self._sides + 1
        painter.save()
        painter.translate(rect.center())
        painter.rotate((TUMBLE_MILLISECONDS - now) * (0.9 if index % 2 else -0.7))
        painter.scale(0.8, 0.8)
        paint_die(painter, ShownDie(face, 0), rect.translated(-rect.center()))
        painter.restore()

    def sizeHint(self) -> QSize:
        return QSize((DIE + 2) * len(self.dice), DIE + 3) if self.dice else super().sizeHint()

    def _paint_content(self, painter: QPainter, rect: QRectF, ink: str) -> None:
        if not self.dice:
            super()._paint_content(painter, rect, ink)
            return
        lines = 1 if rect.width() / len(self.dice) >= 15 else 2
        across = -(-len(self.dice) // lines)
        pitch, height = min(DIE + 2, rect.width() / across), DIE / lines
        for index, die in enumerate(self.dice):
            top = rect.center().y() - DIE / 2 + index // across * (height + 1)
            place = QRectF(index % across * pitch, top, pitch - 2, height)
            now = self.timeline.now if self.timeline and self.timeline.running else TUMBLE_MILLISECONDS
            if now < TUMBLE_MILLISECONDS * (0.5 + 0.5 * index / len(self.dice)):
                self._paint_tumbling(painter, place, index, now)
            else:
                paint_die(painter, die, place)
