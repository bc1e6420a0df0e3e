"""What stands in for a hidden board: the fighters, side by side."""

from collections.abc import Mapping
from functools import partial
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QContextMenuEvent, QMouseEvent, QPainter, QPaintEvent, QPen

from gui.board.board_gestures import BoardGestures, figures
from gui.board.camera import Camera
from gui.board.marks import Caption, Link, paint_captions
from gui.board.tokens import TokenLook, paint_name, paint_token
from gui.document.document import CampaignDocument
from gui.text.language import tr
from gui.widgets import theme
from gui.widgets.art import painting
from gui.widgets.cells import Cells
from gui.widgets.menu import pop_up
from gui.widgets.text import CENTRE, tip
from model.board.board import Stage, Token
from model.core.state import BaseCharacter, Side

MOST_ABREAST = 8


def line_up(figures: Mapping[int, TokenLook], room: QRectF, widest: float) -> dict[int, QRectF]:
    """A place for each token, in ranks of one side, with the heroes at the bottom."""
    abreast, ranks = max(MOST_ABREAST, ceil((2 * len(figures)) ** 0.5)), list[list[int]]()
    for emblem in sorted({figure.likeness.emblem for figure in figures.values()}, reverse=True):
        side = [id for id, figure in figures.items() if figure.likeness.emblem == emblem]
        ranks += (side[start : start + abreast] for start in range(0, len(side), abreast))
    width = min(widest, room.width() / max(map(len, ranks), default=1))
    height, middle = room.height() / max(1, len(ranks)), room.center().x()
    return {
        id: QRectF(middle + (n - len(rank) / 2) * width, room.top() + line * height, width, height)
        for line, rank in enumerate(ranks)
        for n, id in enumerate(rank)
    }


def token_size(place: QRectF, largest: int) -> int:
    return max(8, int(min(largest, place.width() * 0.85, place.height() * 0.65)))


def square_in(place: QRectF) -> QRectF:
    """About what a token covers of its place in the line."""
    square = QRectF(0, 0, side := min(place.width(), place.height(), 60), side)
    square.moveCenter(place.center())
    return square


def paint_in_line(painter: QPainter, figure: TokenLook, place: QRectF, largest: int, ringed: bool) -> None:
    scale = token_size(place, largest)
    paint_token(painter, figure, place.center(), scale, ringed)
    paint_name(painter, figure, place.center() + QPointF(0, 4), scale, (place.width() / 2,) * 2)


class BoardlessView(Cells):
    """A token dragged onto another targets it, as on the board."""

    focus_colour = theme.WHITE

    def __init__(self, document: CampaignDocument, gestures: BoardGestures) -> None:
        super().__init__(tr("Fighters"))
        self._document, self._gestures = document, gestures
        self._figures: list[tuple[int, TokenLook]] = []
        self._held: int | None = None
        self._pointer: QPointF | None = None
        self.clicked.connect(lambda index: document.select(self._figures[index][0]))
        document.watch(self, self._refresh, Token, Stage, BaseCharacter, Side, *gestures.interests)
        document.selection_changed.connect(self.redraw)
        self._refresh()

    def _refresh(self) -> None:
        self._figures = [
            (id, f._replace(facing=None)) for id, f in figures(self._document, self._gestures).items()
        ]
        self._held = None
        self.update()

    def count(self) -> int:
        return len(self._figures)

    def cell(self, index: int) -> QRectF:
        room = QRectF(self.rect()).adjusted(10, 36, -10, -44)
        return line_up(dict(self._figures), room, 120)[self._figures[index][0]]

    def centre_of(self, token: int) -> QPointF | None:
        return next((self.cell(n).center() for n, (id, _) in enumerate(self._figures) if id == token), None)

    def places(self) -> dict[int, QRectF]:
        return {id: square_in(self.cell(index)) for index, (id, _) in enumerate(self._figures)}

    def cell_tip(self, index: int) -> str:
        figure = self._figures[index][1]
        return tip(figure.name, *figure.status.about)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.setBrush(QColor(theme.PANEL))
            painter.drawRoundedRect(self.rect(), theme.RADIUS, theme.RADIUS)
            painter.setPen(QColor(theme.MUTED))
            painter.drawText(QRectF(0, 8, self.width(), 24), CENTRE, tr("No board: distances are up to you."))
            for link in self._gestures.links():
                self._paint_link(painter, self.centre_of(link.token), self.centre_of(link.other), link)
            if self._held is not None:
                self._paint_link(painter, self.centre_of(self._held), self._pointer, Link(0, 0, theme.ACCENT))
        super().paintEvent(event)

    def _paint_link(self, painter: QPainter, start: QPointF | None, end: QPointF | None, link: Link) -> None:
        if start is None or end is None:
            return
        style = Qt.PenStyle.SolidLine if link.caption else Qt.PenStyle.DashLine
        painter.setPen(QPen(QColor(link.colour), 5 if link.caption else 2, style))
        painter.drawLine(start, end)
        if link.caption:
            middle = (start + end) / 2
            camera, view = Camera(0, round(middle.x()), round(middle.y()) + 13), QRectF(self.rect())
            paint_captions(painter, camera, [Caption((0, 0), link.caption)], view, [])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        index = self.index_at(event.position()) if event.button() == Qt.MouseButton.LeftButton else None
        self._held, self._pointer = None if index is None else self._figures[index][0], None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if self._held is not None:
            self._pointer = event.position()
            self.update()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held, self._held, index = self._held, None, self.index_at(event.position())
        self.update()
        if held is None or index is None or (other := self._figures[index][0]) == held:
            return
        if self._document.scene.in_fight(held) and self._document.scene.in_fight(other):
            self._gestures.aim(held, other)

    def paint_cell(self, painter: QPainter, index: int) -> None:
        id, figure = self._figures[index]
        paint_in_line(painter, figure, self.cell(index), 76, id in self._document.company)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if (index := self.index_at(QPointF(event.pos()))) is not None:
            pop_up(self, partial(self._gestures.fill_menu, token=self._figures[index][0]), event.pos())
