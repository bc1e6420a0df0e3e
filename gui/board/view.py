"""The board under the GM's hands: pointer, touchpad and keyboard."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QCursor,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QToolTip

from gui.board.board_gestures import BoardGestures
from gui.board.canvas import BoardCanvas
from gui.board.marks import Area, Ghost
from gui.board.tools import RULER, SELECT, Gesture, Pan, Tool
from gui.board.world_marks import area_text
from gui.document.document import CampaignDocument
from gui.text.language import tr
from gui.widgets import theme
from gui.widgets.drag import DropSite
from gui.widgets.fields import ENTER_KEYS
from gui.widgets.menu import Menu, pop_up
from gui.widgets.scrolling import read_scroll
from gui.widgets.text import tip
from model.board.areas import areas_on
from model.board.barriers import Fitting, Fixture
from model.board.board import Token
from model.board.decor import props_at
from model.board.facing import DIRECTIONS
from model.board.grid import Grid, Square
from model.maps.ground import heap_at

if TYPE_CHECKING:
    from gui.board.furnishing import Choices

ZOOM_STEP = 1.2
# In pixels: the room for the tools' advice, and with the drawing tools' choices under it.
ADVICE_ROOM, PALETTE_ROOM = 40, 80
LONGEST_TIP = 600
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


class BoardView(BoardCanvas, DropSite):
    tool_changed = Signal()
    area_drawn = Signal(object)  # its outline
    cancelled = Signal()
    search_asked = Signal(object)  # the ids of what lies on a square

    def __init__(self, document: CampaignDocument, gestures: BoardGestures) -> None:
        super().__init__(document, gestures)
        self.tool = SELECT
        self.modifiers = Qt.KeyboardModifier.NoModifier
        # What Enter does while a tool that has its own highlighted button is in hand.
        self.finishers: dict[Tool, Callable[[], None]] = {}
        self._gesture: Gesture | None = None
        self.setAccessibleName(tr("Board"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        document.stepped.connect(self._cancel)
        self.fight_began.connect(self._put_tool_down)

    @cached_property
    def choices(self) -> "Choices":
        from gui.board.furnishing import Choices

        return Choices()

    def _put_tool_down(self) -> None:
        """Or the first drag of a token would draw a wall."""
        if self.tool is not SELECT:
            self.set_tool(SELECT)

    def set_tool(self, tool: Tool) -> None:
        from gui.board.drawing import PALETTE

        self.tool = tool
        self.room_above = 0 if tool in (SELECT, RULER) else PALETTE_ROOM if tool in PALETTE else ADVICE_ROOM
        self.frame()
        self.setFocus()  # for Escape
        self._cancel()
        self.tool_changed.emit()

    def _cancel(self) -> None:
        self._gesture = None
        self.show_preview(None)
        self.cancelled.emit()

    def hover(self, point: QPointF | None) -> Square | None:
        square = None if point is None else self.camera.square_at(point)
        square = square if square and self.board.contains(square) else None
        self.show_preview([*self.standing_marks(), Area([square], theme.ACCENT, 0.5)] if square else None)
        return square

    def token_at(self, point: QPointF) -> int | None:
        square = self.camera.square_at(point)
        ghosts = (mark.token for mark in self.marks if isinstance(mark, Ghost) and mark.square == square)
        return self.token_on(square) or next(ghosts, None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.modifiers, point = event.modifiers(), event.position()
        if self._gesture:
            self._gesture.add_waypoint()
            return
        self.document.playback.skip()
        self._cancel()
        if event.button() == Qt.MouseButton.MiddleButton:
            self._gesture = Pan(self, point, clicks=False)
        elif event.button() == Qt.MouseButton.LeftButton:
            self._gesture = self.tool.begin(self, point)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if self.tool is SELECT and event.button() == Qt.MouseButton.LeftButton and not self._door_at(point):
            self.document.pinged.emit(self.camera.square_at(point))
        else:
            self.mousePressEvent(event)

    def _door_at(self, point: QPointF) -> Fixture | None:
        from gui.board.drawing import line_near

        found = line_near(self, point, walls=False)
        return found if isinstance(found, Fixture) and found.fitting is Fitting.DOOR else None

    def click(self, point: QPointF) -> None:
        """Where nobody stands."""
        from gui.board.furnishing import ask_note
        from gui.board.square_menu import fill_shut_door
        from model.maps.doors import SetFixture
        from model.maps.furnishing import note_at

        door = self._door_at(point)
        if door and (door.locked or door.secret):
            pop_up(self, partial(fill_shut_door, document=self.document, door=door), point.toPoint())
        elif door:
            self.document.submit(SetFixture(bounds=door.bounds, open=not door.open))
        elif self.gestures.shows_the_fight and self.document.scene.fighting:
            self.gestures.click(self.camera.square_at(point))
        elif heap := heap_at(self.document.state, self.board.id, self.camera.square_at(point)):
            self.search_asked.emit([heap.id])
        elif note := note_at(self.document.state, self.camera.square_at(point)):
            ask_note(self, note.square)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.modifiers, point = event.modifiers(), event.position()
        if self._gesture:
            self._gesture.move(point)
        elif self.tool is not SELECT:
            self.setCursor(Qt.CursorShape.CrossCursor)
            self._hover_tool(point)
        elif self.token_at(point) is not None:
            self.setCursor(Qt.CursorShape.OpenHandCursor)
        else:
            self.setCursor(
                Qt.CursorShape.PointingHandCursor if self._door_at(point) else Qt.CursorShape.ArrowCursor
            )

    def _hover_tool(self, point: QPointF) -> None:
        if self.tool.hover and (marks := self.tool.hover(self, point)) != self._preview:
            self.show_preview(marks)

    def leaveEvent(self, event: QEvent) -> None:
        if self.tool.hover and not self._gesture:
            self.show_preview(None)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._gesture and event.button() != Qt.MouseButton.RightButton:
            gesture, self._gesture = self._gesture, None
            gesture.move(event.position())
            gesture.release()

    def wheelEvent(self, event: QWheelEvent) -> None:
        pixels, notches = read_scroll(event)
        if notches:
            self.zoom(ZOOM_STEP**notches, event.position())
        elif not pixels.isNull():  # fingers that only rest on the pad leave the view fitted
            self.pan(pixels)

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
        from gui.board.furnishing import prop_text
        from model.maps.furnishing import note_at

        square, figure = self.camera.square_at(point), self.figures.get(self.token_at(point) or 0)
        lines = [figure.name, *figure.status.about] if figure else []
        lines += [
            tr("On the ground: {things}", things=", ".join(litter.names))
            for litter in self.litter
            if litter.square == square
        ]
        if figure and figure.unseen:
            lines.append(tr("The players do not see this token."))
        if door := self._door_at(point):
            lines += [tr("Locked")] * door.locked + [tr("Secret: plain wall to the players")] * door.secret
            lines.append(tr("Click to close the door.") if door.open else tr("Click to open the door."))
        lines += [
            area_text(area) for area in areas_on(self.document.state, self.board.id) if square in area.squares
        ]
        if figure and figure.status.out:
            lines.append(tr("Entering this square costs double."))
        if self.shows_threats and self.board.contains(square):
            from gui.board.threats import threat_lines

            lines += threat_lines(self.document.state, square, self.document.selected)
        lines += [prop_text(prop.what) for prop in props_at(self.plan.decor.props, square)]
        if note := note_at(self.document.state, square):
            lines += (note.text[:LONGEST_TIP] + "…" * (len(note.text) > LONGEST_TIP)).splitlines()
        if square in Grid.of(self.document.state).board.difficult:
            lines += [tr("Difficult ground"), tr("Entering this square costs double.")]
        return lines

    def keyPressEvent(self, event: QKeyEvent) -> None:
        from gui.board.furnishing import FURNISH
        from model.maps.token_commands import HideTokens

        key, token = event.key(), self.document.state.find(Token, self.document.selected)
        token = token if token and token.id in self.squares else None
        shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if key == Qt.Key.Key_Escape and (self._gesture or self.tool is not SELECT):
            self.set_tool(self.tool if self._gesture else SELECT)
        elif key in ENTER_KEYS and self.tool in self.finishers:
            self.finishers[self.tool]()
        elif key == Qt.Key.Key_Space and self._gesture:
            self._gesture.add_waypoint()
        elif key in _ARROWS and shifted and token:
            self.gestures.nudge(token.id, _ARROWS[key])
        elif key in _ARROWS:
            self.pan(QPoint(*_ARROWS[key]) * -48)
        elif key in _ZOOMS:
            self.zoom(_ZOOMS[key])
        elif key in (Qt.Key.Key_0, Qt.Key.Key_Agrave, Qt.Key.Key_Home):  # à is a French keyboard's 0
            self.fit()
        elif key == Qt.Key.Key_P and token:
            self.document.pinged.emit(token.square)
        elif key == Qt.Key.Key_H and token:
            placed = tuple(id for id in self.document.company if id in self.squares)
            self.document.submit(HideTokens(characters=placed, hidden=not token.hidden))
        elif key == Qt.Key.Key_R and self.tool is FURNISH:
            self.choices.turns = (self.choices.turns + (-1 if shifted else 1)) % 4
            self._hover_tool(QPointF(self.mapFromGlobal(QCursor.pos())))
        elif key == Qt.Key.Key_R and token:
            self.gestures.turn(token.id, (token.facing + (-1 if shifted else 1)) % len(DIRECTIONS))
        else:
            event.ignore()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        from gui.board.square_menu import fill_square

        if self._gesture:
            return
        point, selected = QPointF(event.pos()), self.document.selected
        if event.reason() == QContextMenuEvent.Reason.Keyboard and selected in self.squares:
            point = self.centre_of(selected)
        token = self.token_at(point)
        if token is None:
            pop_up(self, lambda menu: fill_square(menu, self, point), event.pos())
        else:
            pop_up(self, partial(self._fill_token_menu, token, self.camera.square_at(point)), point.toPoint())

    def _fill_token_menu(self, token: int, square: Square, menu: Menu) -> None:
        from gui.board.square_menu import fill_what_lies

        fill_what_lies(menu, self, square)
        self.gestures.fill_menu(menu, token)
