"""The board under the GM's hands: pointer, touchpad and keyboard."""

from enum import Enum, auto

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QHelpEvent,
    QInputDevice,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QToolTip

from gui.board.canvas import BoardCanvas
from gui.board.guide import Guide
from gui.board.marks import Ghost
from gui.board.tools import DragToken, Gesture, Measure, PaintBlocks, Pan
from gui.document import CampaignDocument
from gui.language import tr
from gui.widgets.menu import Menu, pop_up
from gui.widgets.text import tip
from model.board.facing import DIRECTIONS, facing_toward
from model.board.grid import Square, Token
from model.board.placing import BlockSquares, RoughenSquares

ZOOM_STEP = 1.2
WHEEL_NOTCH = 120
_CONTROL = Qt.KeyboardModifier.ControlModifier
_ARROWS: dict[int, Square] = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}
_ZOOMS: dict[int, float] = {
    Qt.Key.Key_Plus: ZOOM_STEP,
    Qt.Key.Key_Equal: ZOOM_STEP,
    Qt.Key.Key_Minus: 1 / ZOOM_STEP,
}


class Tool(Enum):
    SELECT = auto()
    RULER = auto()
    BLOCK = auto()


class BoardView(BoardCanvas):
    tool_changed = Signal()

    def __init__(self, document: CampaignDocument, guide: Guide) -> None:
        super().__init__(document, guide)
        self.tool = Tool.SELECT
        self._gesture: Gesture | None = None
        self.setAccessibleName(tr("Board"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        document.stepped.connect(self._cancel)

    def set_tool(self, tool: Tool) -> None:
        self.tool = tool
        self._cancel()
        self.tool_changed.emit()

    def _cancel(self) -> None:
        self._gesture = None
        self.show_preview(None)

    def token_at(self, point: QPointF) -> int | None:
        square = self.camera.square_at(point)
        standing = (id for id, place in self.squares.items() if place == square)
        ghosts = (mark.token for mark in self.marks if isinstance(mark, Ghost) and mark.square == square)
        return next(standing, None) or next(ghosts, None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if self._gesture:
            self._gesture.add_waypoint()
            return
        self.show_preview(None)
        if event.button() == Qt.MouseButton.MiddleButton:
            self._gesture = Pan(self, point, clicks=False)
        elif event.button() != Qt.MouseButton.LeftButton:
            return
        elif self.tool is not Tool.SELECT:
            self._gesture = (Measure if self.tool is Tool.RULER else PaintBlocks)(self, point)
        elif (token := self.token_at(point)) is not None and event.modifiers() & _CONTROL:
            self.document.toggle_selected(token)
        elif token is not None:
            freely = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            self._gesture = DragToken(self, point, token, freely)
        else:
            self._gesture = Pan(self, point)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._gesture:
            self._gesture.move(event.position())
        elif self.tool is not Tool.SELECT:
            self.setCursor(Qt.CursorShape.CrossCursor)
        else:
            on_token = self.token_at(event.position()) is not None
            self.setCursor(Qt.CursorShape.OpenHandCursor if on_token else Qt.CursorShape.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._gesture and event.button() != Qt.MouseButton.RightButton:
            gesture, self._gesture = self._gesture, None
            gesture.move(event.position())
            gesture.release()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """A wheel zooms and two fingers pan. With Ctrl, which is how Windows sends a pinch, both zoom."""
        turn = event.angleDelta()
        touchpad = (
            event.deviceType() == QInputDevice.DeviceType.TouchPad
            or event.phase() != Qt.ScrollPhase.NoScrollPhase
        )
        fingers = touchpad or turn.x() or turn.y() % WHEEL_NOTCH
        if fingers and not event.modifiers() & _CONTROL:
            self.pan(turn / 2 if event.pixelDelta().isNull() else event.pixelDelta())
        else:
            self.zoom(ZOOM_STEP ** (turn.y() / WHEEL_NOTCH), event.position())

    def event(self, event: QEvent) -> bool:
        if (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        ):
            self.zoom(1 + event.value(), event.position())
            return True
        if isinstance(event, QHelpEvent):
            lines = self.about(QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), tip(*lines) if lines else "", self)
            return True
        return super().event(event)

    def about(self, point: QPointF) -> list[str]:
        square, figure = self.camera.square_at(point), self.figures.get(self.token_at(point) or 0)
        lines = [figure.name, *figure.status.about] if figure else []
        lines += [
            tr("On the ground: {things}", things=", ".join(litter.names))
            for litter in self.litter
            if litter.square == square
        ]
        if square in self.board.difficult:
            lines += [tr("Difficult ground"), tr("Entering this square costs double.")]
        return lines

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, token = event.key(), self.document.state.find(Token, self.document.selected)
        shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if key == Qt.Key.Key_Escape and (self._gesture or self.tool is not Tool.SELECT):
            self.set_tool(self.tool if self._gesture else Tool.SELECT)
        elif key == Qt.Key.Key_Space and self._gesture:
            self._gesture.add_waypoint()
        elif key in _ARROWS and shifted and token:
            self.guide.step(token.id, _ARROWS[key])
        elif key in _ARROWS:
            self.pan(QPoint(*_ARROWS[key]) * -48)
        elif key in _ZOOMS:
            self.zoom(_ZOOMS[key])
        elif key in (Qt.Key.Key_0, Qt.Key.Key_Home):
            self.fit()
        elif key == Qt.Key.Key_R and token:
            self.guide.turn(token.id, (token.facing + (-1 if shifted else 1)) % len(DIRECTIONS))
        else:
            event.ignore()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self._gesture:
            return
        point, selected = QPointF(event.pos()), self.document.selected
        if event.reason() == QContextMenuEvent.Reason.Keyboard and selected in self.squares:
            point = self.centre_of(selected)
        token = self.token_at(point)
        if token is None:
            pop_up(self, lambda menu: self._fill_square_menu(menu, self.camera.square_at(point)), event.pos())
        else:
            pop_up(self, lambda menu: self.guide.fill_menu(menu, token), point.toPoint())

    def _fill_square_menu(self, menu: Menu, square: Square) -> None:
        self.guide.fill_square_menu(menu, square)
        id = self.document.selected
        if id in self.squares and self.board.contains(square):
            who, facing = self.figures[id].name, facing_toward(self.squares[id], square)
            menu.item(tr("Turn {who} this way", who=who), lambda: self.guide.turn(id, facing))
            menu.item(tr("Put {who} here", who=who), lambda: self.guide.drop(id, [square], True))
        if self.board.contains(square):
            free = square not in self.board.blocked
            command = BlockSquares(squares=frozenset({square}), blocked=free)
            menu.item(
                tr("Block this square") if free else tr("Clear this square"),
                lambda: self.document.submit(command),
            )
            easy = square not in self.board.difficult
            roughen = RoughenSquares(squares=frozenset({square}), difficult=easy)
            menu.item(tr("Difficult ground"), lambda: self.document.submit(roughen), ticked=not easy)
