"""What stands in for a hidden board: the fighters, side by side."""

from dataclasses import replace

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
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
from model.board.grid import Token
from model.core.state import BaseCharacter, Side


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
        document.watch(self, self._refresh, Token, BaseCharacter, Side, *gestures.interests)
        document.selection_changed.connect(self.update)
        self._refresh()

    def _refresh(self) -> None:
        self._figures = [
            (id, replace(f, facing=None)) for id, f in figures(self._document, self._gestures).items()
        ]
        self._held = None
        self.update()

    def count(self) -> int:
        return len(self._figures)

    def cell(self, index: int) -> QRectF:
        emblems = [figure.likeness.emblem for _, figure in self._figures]
        sides, own = sorted(set(emblems)), emblems[index]
        height = (self.height() - 80) / len(sides)
        width = min(120, (self.width() - 20) / emblems.count(own))
        left = self.width() / 2 + (emblems[:index].count(own) - emblems.count(own) / 2) * width
        return QRectF(left, 36 + sides.index(own) * height, width, height)

    def centre_of(self, token: int) -> QPointF | None:
        return next((self.cell(n).center() for n, (id, _) in enumerate(self._figures) if id == token), None)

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
        if held is not None and index is not None and (other := self._figures[index][0]) != held:
            self._gestures.aim(held, other)

    def paint_cell(self, painter: QPainter, index: int) -> None:
        (id, figure), rect = self._figures[index], self.cell(index)
        scale = max(8, int(min(76, rect.width() * 0.85, rect.height() * 0.7)))
        paint_token(painter, figure, rect.center(), scale, id in self._document.company)
        paint_name(
            painter, figure, rect.center() + QPointF(0, 5), scale, (rect.width() / 2, rect.width() / 2)
        )

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if (index := self.index_at(QPointF(event.pos()))) is not None:
            pop_up(
                self,
                lambda menu: self._gestures.fill_menu(menu, self._figures[index][0]),
                QPoint(event.pos()),
            )
