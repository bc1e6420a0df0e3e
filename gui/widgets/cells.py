"""A row of things to click, by pointer or by keyboard."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QTextDocumentFragment
from PySide6.QtWidgets import QToolTip

from gui.widgets import theme
from gui.widgets.art import painting
from gui.widgets.button import draw_focus
from gui.widgets.screen_reader import Item, PaintedItems


class Cells(PaintedItems):
    """Arrows move among the cells and Space clicks one. Subclasses say how many, where, and draw them."""

    clicked = Signal(int)
    focus_colour = theme.INK

    def __init__(self, name: str) -> None:
        super().__init__()
        self.hovered: int | None = None
        self._cursor = 0
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)

    def count(self) -> int:
        raise NotImplementedError

    def cell(self, index: int) -> QRectF:
        raise NotImplementedError

    def paint_cell(self, painter: QPainter, index: int) -> None:
        raise NotImplementedError

    def cell_tip(self, index: int) -> str:
        return self.toolTip()

    def is_marked(self, index: int) -> bool | None:
        """None for cells that are not boxes to tick, such as cards."""
        return None

    def _item(self, index: int) -> Item:
        """A box goes by its place in the row, and anything else by the first line of its own tooltip."""
        tip, marked = self.cell_tip(index), self.is_marked(index)
        lines = QTextDocumentFragment.fromHtml(tip).toPlainText().splitlines()
        has_name = lines and marked is None and tip != self.toolTip()
        name = lines.pop(0) if has_name else self.numbered(index, self.count())
        return Item(name, self.cell(index), marked, "\n".join(lines))

    def items(self) -> list[Item]:
        return [self._item(index) for index in range(self.count())]

    def click_item(self, index: int) -> None:
        self._cursor = index
        self.clicked.emit(index)

    def index_at(self, point: QPointF) -> int | None:
        """From the last, which lies on top where cells overlap."""
        hits = (
            i for i in reversed(range(self.count())) if self.cell(i).adjusted(-1, -1, 1, 1).contains(point)
        )
        return next(hits, None)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            for index in range(self.count()):
                self.paint_cell(painter, index)
            if self.count():
                draw_focus(self, painter, self.cell(min(self._cursor, self.count() - 1)), self.focus_colour)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (index := self.index_at(QPointF(event.pos()))) is not None:
            QToolTip.showText(event.globalPos(), self.cell_tip(index), self, self.cell(index).toRect())
            return True
        return super().event(event)

    def _hover(self, index: int | None) -> None:
        if index != self.hovered:
            self.hovered = index
            self.setCursor(Qt.CursorShape.ArrowCursor if index is None else Qt.CursorShape.PointingHandCursor)
            self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._hover(self.index_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.index_at(event.position())
        if index is not None and event.button() == Qt.MouseButton.LeftButton:
            self.click_item(index)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        steps: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}
        if not self.count() or event.key() not in (*steps, Qt.Key.Key_Space):
            event.ignore()
            return
        self._cursor = max(0, min(self.count() - 1, self._cursor + steps.get(event.key(), 0)))
        self.update()
        if event.key() == Qt.Key.Key_Space:
            self.click_item(self._cursor)
        self.announce(self._cursor)
