"""A forecast as bars."""

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from gui.text.language import percent, tr
from gui.widgets import theme
from gui.widgets.art import painting
from gui.widgets.text import CENTRE, RIGHT, paint_line
from model.simulation.results import Results


class _Chart(QWidget):
    def __init__(self, name: str, height: int) -> None:
        super().__init__()
        self.forecast: Results | None = None
        self.setAccessibleName(name)
        self.setFixedHeight(height)

    def show_forecast(self, results: Results) -> None:
        self.forecast = results
        self.update()

    def draw(self, painter: QPainter, results: Results) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.forecast:
            with painting(self) as painter:
                self.draw(painter, self.forecast)


class Chances(_Chart):
    """One bar shared among the sides, with the draws after the first. A whisker is its margin of error."""

    def __init__(self, height: int) -> None:
        super().__init__(tr("Chance of each side"), height)

    def draw(self, painter: QPainter, results: Results) -> None:
        parts = [(side.name, theme.side_colour(side.emblem), results.wins(side.id)) for side in results.sides]
        parts.insert(1, (tr("Draws"), theme.FAINT, results.wins(None)))
        bar, shape, left = QRectF(self.rect()), QPainterPath(), 0.0
        shape.addRoundedRect(bar, 7, 7)
        painter.fillPath(shape, QColor(theme.RAISED))
        painter.setClipPath(shape)
        for name, colour, count in parts:
            part = QRectF(left, 0, bar.width() * results.share(count), bar.height())
            painter.fillRect(part, QColor(colour))
            share, left = percent(results.share(count)), part.right()
            fitting = (
                t
                for t in (f"{name} {share}", share)
                if self.fontMetrics().horizontalAdvance(t) + 12 < part.width()
            )
            paint_line(painter, part, next(fitting, ""), theme.font(12, bold=True), theme.WHITE, CENTRE)
        if results.fights:
            edge, margin = (bar.width() * measure(parts[0][2]) for measure in (results.share, results.margin))
            painter.setPen(QPen(QColor(theme.WHITE), 1.5))
            low = bar.bottom() - 5
            painter.drawLines([QLineF(edge - margin, low, edge + margin, low)])
            painter.drawLines([QLineF(x, low - 3, x, low + 3) for x in (edge - margin, edge + margin)])


class Lengths(_Chart):
    def __init__(self) -> None:
        super().__init__(tr("Length of the fight"), 104)

    def draw(self, painter: QPainter, results: Results) -> None:
        lengths, floor = results.lengths, self.height() - 18
        longest, tallest = max(8, *lengths, 0), max(lengths.values(), default=1)
        pitch = self.width() / longest
        for rounds in range(1, longest + 1):
            height = floor * lengths[rounds] / tallest
            bar = QRectF((rounds - 1) * pitch + 1, floor - height, max(1, pitch - 2), height + 1)
            painter.fillRect(bar, QColor(theme.STEEL if lengths[rounds] else theme.RAISED))
            if pitch > 20 or rounds % 5 == 0:
                x = max(-2, min(self.width() - 20, bar.center().x() - 11))
                place = QRectF(x, floor + 3, 22, 15)
                paint_line(painter, place, str(rounds), theme.font(12), theme.MUTED, CENTRE)


class Falls(_Chart):
    LINE = 22

    def __init__(self) -> None:
        super().__init__(tr("Chance of falling"), self.LINE)

    def show_forecast(self, results: Results) -> None:
        super().show_forecast(results)
        self.setFixedHeight(self.LINE * len(results.heroes))
        shares = (f"{hero.name} {percent(results.share(results.falls(hero.id)))}" for hero in results.heroes)
        self.setAccessibleDescription(", ".join(shares))

    def draw(self, painter: QPainter, results: Results) -> None:
        for line, hero in enumerate(results.heroes):
            share, top = results.share(results.falls(hero.id)), line * self.LINE
            track = QRectF(112, top + 6, self.width() - 160, 10)
            paint_line(painter, QRectF(0, top, 106, self.LINE), hero.name, theme.font(12), theme.TEXT)
            painter.fillRect(track, QColor(theme.RAISED))
            painter.fillRect(
                QRectF(track.x(), track.y(), track.width() * share, track.height()), QColor(theme.BAD)
            )
            end = QRectF(self.width() - 46, top, 46, self.LINE)
            paint_line(painter, end, percent(share), theme.font(12), theme.TEXT, RIGHT)
