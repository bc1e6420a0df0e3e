"""What the pointer does on the board. One gesture, from press to release, is at most one undo step."""

from collections.abc import Callable
from itertools import product
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QPointF, Qt

from gui.board.marks import Area, Caption, Ghost, Mark, Trail
from gui.text.language import later, tr
from gui.widgets import theme
from model.board.geometry import Square
from model.board.grid import Grid
from model.core.command import Together
from model.maps.travel import BringParty, party_on

if TYPE_CHECKING:
    from gui.board.view import BoardView

CLICK_SLOP = 5


class Gesture:
    def __init__(self, view: "BoardView", point: QPointF) -> None:
        self.view, self.pressed_at = view, point
        self.origin = self.square = view.camera.square_at(point)
        self.waypoints: list[Square] = []

    def move(self, point: QPointF) -> None:
        if (square := self.view.camera.square_at(point)) != self.square:
            previous, self.square = self.square, square
            self.entered(previous)

    def entered(self, previous: Square) -> None:
        self.view.show_preview(self.marks())

    def add_waypoint(self) -> None:
        self.waypoints.append(self.square)

    def box(self) -> list[Square]:
        """The board's squares in the rectangle from the press to the pointer."""
        board, (left, right), (top, bottom) = (
            self.view.board,
            *map(sorted, zip(self.origin, self.square, strict=True)),
        )
        columns = range(max(0, left), min(board.width, right + 1))
        rows = range(max(0, top), min(board.height, bottom + 1))
        return list(product(columns, rows))

    def marks(self) -> list[Mark] | None:
        return None

    def release(self) -> None:
        self.view.show_preview(None)


class Pan(Gesture):
    """With no movement, it is a click on the square."""

    def __init__(self, view: "BoardView", point: QPointF, clicks: bool = True) -> None:
        super().__init__(view, point)
        self._last, self._clicks, self._panning = point.toPoint(), clicks, False

    def move(self, point: QPointF) -> None:
        self._panning = self._panning or (point - self.pressed_at).manhattanLength() > CLICK_SLOP
        if self._panning:
            self.view.pan(point.toPoint() - self._last)
            self._last = point.toPoint()

    def release(self) -> None:
        if self._clicks and not self._panning:
            self.view.click(self.pressed_at)


class DragToken(Gesture):
    """Those selected with it follow, as long as the drag only puts them elsewhere."""

    def __init__(self, view: "BoardView", point: QPointF, token: int, freely: bool) -> None:
        super().__init__(view, point)
        self._token, self._freely = token, freely
        x, y = view.squares[token] if view.token_on(self.origin) == token else self.origin
        self._grip = (self.origin[0] - x, self.origin[1] - y)
        view.document.select(token)

    def _way(self) -> list[Square]:
        """A large token stays as it was gripped, except on someone else, who is then the target."""
        way = [(x - self._grip[0], y - self._grip[1]) for x, y in (*self.waypoints, self.square)]
        return way if self.view.token_on(self.square) in (None, self._token) else [*way[:-1], self.square]

    def _formation(self) -> dict[int, Square]:
        """Those in front first, so that nobody is put on a square that is not yet left."""
        view, (dx, dy) = self.view, (self.square[0] - self.origin[0], self.square[1] - self.origin[1])
        ids = [id for id in view.document.along_with(self._token) if id in view.squares]
        if len(ids) < 2 or view.token_on(self.square) not in (None, *ids):
            return {}
        ids.sort(key=lambda id: -view.squares[id][0] * dx - view.squares[id][1] * dy)
        places = {id: (view.squares[id][0] + dx, view.squares[id][1] + dy) for id in ids}
        return places if all(view.gestures.placement(id, places[id], self._freely) for id in ids) else {}

    def marks(self) -> list[Mark]:
        if formation := self._formation():
            return [*self.view.lasting_marks(), *(Ghost(id, square) for id, square in formation.items())]
        return [
            *self.view.lasting_marks(),
            *self.view.gestures.preview(self._token, self._way(), self._freely),
        ]

    def release(self) -> None:
        super().release()
        if not (self.waypoints or self.square != self.origin) or not self.view.board.contains(self.square):
            return
        if formation := self._formation():
            placements = (
                self.view.gestures.placement(id, square, self._freely) for id, square in formation.items()
            )
            self.view.document.submit(Together(commands=tuple(filter(None, placements))), forced=self._freely)
        else:
            self.view.gestures.drop(self._token, self._way(), self._freely)


class Measure(Gesture):
    def marks(self) -> list[Mark]:
        squares = [self.origin, *self.waypoints, self.square]
        metres = Grid.of(self.view.document.state).length(squares)
        return [
            Area(squares, theme.WHITE, 0.18),
            Trail(squares, theme.WHITE, arrow=False),
            Caption(self.square, tr("{metres} m", metres=metres), theme.WHITE),
        ]

    def release(self) -> None:
        """The measure stays on the board until the next gesture."""


class Lasso(Gesture):
    """Adds the tokens in a rectangle to the selection, or starts a new one if only one was selected."""

    def marks(self) -> list[Mark]:
        return [Area(self.box(), theme.ACCENT, 0.12)]

    def release(self) -> None:
        super().release()
        caught = {id for id in map(self.view.token_on, self.box()) if id is not None}
        company = self.view.document.company
        if caught:
            self.view.document.select_together(caught.union(company if len(company) > 1 else ()))


def _select(view: "BoardView", point: QPointF) -> Gesture | None:
    token, keys = view.token_at(point), view.modifiers
    adding, shifted = keys & Qt.KeyboardModifier.ControlModifier, keys & Qt.KeyboardModifier.ShiftModifier
    if token is None:
        return Lasso(view, point) if adding or shifted else Pan(view, point)
    if adding:
        view.document.toggle_selected(token)
        return None
    return DragToken(view, point, token, freely=bool(shifted))


class Arrive(Gesture):
    def release(self) -> None:
        if self.view.document.submit(BringParty(square=self.square)):
            self.view.set_tool(SELECT)
            self.view.document.select_together(party_on(self.view.document.state))


class Tool(NamedTuple):
    name: str
    icon: str
    about: str
    begin: Callable[["BoardView", QPointF], Gesture | None]
    # What a click there would do.
    hover: Callable[["BoardView", QPointF], list[Mark] | None] | None = None


SELECT = Tool(later("Select"), "select", later("Drag a token to move it, or onto its target."), _select)
ARRIVAL = Tool(later("Bring the party here"), "party", later("Click where they come in."), Arrive)
RULER = Tool(later("Ruler"), "ruler", later("Drag to measure."), Measure)
