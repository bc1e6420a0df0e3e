"""The gestures that draw on the map."""

import math
from functools import partial
from itertools import pairwise
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, Qt

from gui.board.furnishing import FLOOR, FURNISH, NOTE, PEN, ROOM
from gui.board.marks import Area, Caption, Mark, Strokes
from gui.board.tools import CLICK_SLOP, Gesture, Tool
from gui.text.language import later, tr
from gui.widgets import theme
from gui.widgets.fields import ask_text
from model.board.barriers import Fitting, Fixture
from model.board.decor import props_at
from model.board.facing import neighbours
from model.board.geometry import Point, Segment, Square, gap, length
from model.board.grid import Grid, line
from model.core.command import Command
from model.maps.editing import BlockSquares, DrawLine, Erase, EraseLine, PaintFog, RoughenSquares, WriteLabel
from model.maps.furnishing import RemoveDecor

if TYPE_CHECKING:
    from gui.board.view import BoardView

SNAP_PIXELS = 9
# Half metres are offered once they are this far apart on the screen.
HALVES_FROM = 36
_FREE = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.AltModifier


def line_near(view: "BoardView", point: QPointF, walls: bool = True) -> Fixture | Segment | None:
    """The fixture, or else the wall, that the pointer is on."""
    spot, most = view.camera.metres_at(point), min(0.3, SNAP_PIXELS / view.camera.scale)
    fixture = min(view.plan.fixtures, key=lambda found: gap(spot, found.bounds), default=None)
    if fixture and gap(spot, fixture.bounds) <= most:
        return fixture
    nearby = view.plan.walls.near(view.camera.square_at(point)) if walls else ()
    return min((wall for wall in nearby if gap(spot, wall) <= most), key=partial(gap, spot), default=None)


def snapped(view: "BoardView", point: QPointF) -> Point:
    """To the end of a wall if one is near, else to the grid. Shift or Alt draws freely."""
    x, y = spot = view.camera.metres_at(point)
    if view.modifiers & _FREE:
        return round(x, 2), round(y, 2)
    square, index = view.camera.square_at(point), Grid.of(view.document.state).barriers.standing.index
    ends = [
        end for near in (square, *neighbours(square)) for wall in index[near] for end in (wall[:2], wall[2:])
    ]
    if view.camera.scale >= HALVES_FROM:
        ends.append((round(2 * x) / 2, round(2 * y) / 2))
    nearest = min(ends, key=partial(math.dist, spot), default=None)
    close = nearest is not None and math.dist(spot, nearest) * view.camera.scale <= SNAP_PIXELS * 0.7
    return nearest if nearest and close else (round(x), round(y))


class DrawWall(Gesture):
    """A click lines the nearest side of the square. With Ctrl, a drag outlines a rectangle."""

    def __init__(self, view: "BoardView", point: QPointF, fitting: Fitting | None = None) -> None:
        super().__init__(view, point)
        self._fitting, self._room = fitting, bool(view.modifiers & Qt.KeyboardModifier.ControlModifier)
        self._corners = [snapped(view, point)]
        self._end, self._dragged = self._corners[0], False
        view.show_preview(self.marks())

    def _side(self) -> list[Point]:
        (x, y), (left, top) = self.view.camera.metres_at(self.pressed_at), self.origin
        if abs(x - round(x)) < abs(y - round(y)):
            return [(round(x), top), (round(x), top + 1)]
        return [(left, round(y)), (left + 1, round(y))]

    @property
    def points(self) -> list[Point]:
        if not self._dragged:
            return self._side()
        (x1, y1), (x2, y2) = self._corners[0], self._end
        return (
            [(x1, y1), (x2, y1), (x2, y2), (x1, y2), (x1, y1)] if self._room else [*self._corners, self._end]
        )

    def move(self, point: QPointF) -> None:
        self._dragged = self._dragged or (point - self.pressed_at).manhattanLength() > CLICK_SLOP
        self._end = snapped(self.view, point)
        self.view.show_preview(self.marks())

    def add_waypoint(self) -> None:
        self._corners.append(self._end)

    def marks(self) -> list[Mark]:
        segments = [(*start, *end) for start, end in pairwise(self.points)]
        metres = tr("{metres} m", metres=round(sum(map(length, segments))))
        return [Strokes(segments, theme.ACCENT), Caption((self._end[0] - 0.5, self._end[1] - 0.5), metres)]

    def release(self) -> None:
        super().release()
        self.view.document.submit(DrawLine(points=tuple(self.points), fitting=self._fitting))


class Brush(Gesture):
    """It covers the squares that it passes over or, with Ctrl, a rectangle."""

    colour = theme.ACCENT
    boxed = False

    def __init__(self, view: "BoardView", point: QPointF) -> None:
        super().__init__(view, point)
        self._squares = {self.origin}
        self.boxed ^= bool(view.modifiers & Qt.KeyboardModifier.ControlModifier)
        view.show_preview(self.marks())

    @property
    def squares(self) -> frozenset[Square]:
        return frozenset(filter(self.view.board.contains, self._squares))

    def entered(self, previous: Square) -> None:
        if self.boxed:
            self._squares = set(self.box())
        else:
            self._squares.update(line(previous, self.square))
        super().entered(previous)

    def marks(self) -> list[Mark]:
        return [Area(self.squares, self.colour, 0.4)]

    def command(self) -> Command:
        raise NotImplementedError

    def release(self) -> None:
        super().release()
        self.view.document.submit(self.command())


class PaintBlocks(Brush):
    """Begun on a blocked square, it clears instead."""

    def command(self) -> Command:
        return BlockSquares(squares=self.squares, blocked=self.origin not in self.view.board.blocked)


class PaintDifficult(Brush):
    def command(self) -> Command:
        return RoughenSquares(squares=self.squares, difficult=self.origin not in self.view.board.difficult)


class Reveal(Brush):
    colour, boxed = theme.WHITE, True

    def command(self) -> Command:
        return PaintFog(squares=self.squares)


class Conceal(Brush):
    colour, boxed = theme.SHADE, True

    def command(self) -> Command:
        return PaintFog(squares=self.squares, revealed=False)


class Rub(Brush):
    """A click on a wall, a door, a pen stroke or a prop takes that one away, and nothing else."""

    colour = theme.BAD_TEXT

    def _line(self) -> Segment | None:
        found = line_near(self.view, self.pressed_at) if self._squares == {self.origin} else None
        return found.bounds if isinstance(found, Fixture) else found

    def marks(self) -> list[Mark]:
        return [Strokes([bounds], self.colour)] if (bounds := self._line()) else super().marks()

    def command(self) -> Command:
        if bounds := self._line():
            return EraseLine(bounds=bounds)
        spot, most = self.view.camera.metres_at(self.pressed_at), SNAP_PIXELS / self.view.camera.scale
        decor = self.view.plan.decor
        inked = (
            s for s in decor.strokes[::-1] if any(gap(spot, (*a, *b)) < most for a, b in pairwise(s.points))
        )
        clicked = [*inked, *props_at(decor.props, self.origin)] if self._squares == {self.origin} else []
        return RemoveDecor(part=clicked[0].id) if clicked else Erase(squares=self.squares)


def ask_label(view: "BoardView", square: Square) -> None:
    known = next((label for label in view.board.labels if label.square == square), None)
    ask_text(
        view,
        tr("Label (leave empty for none)"),
        lambda text: view.document.submit(
            WriteLabel(square=square, text=text, public=bool(known and known.public))
        ),
        known.text if known else "",
    )


class Write(Gesture):
    def release(self) -> None:
        if self.view.board.contains(self.square):
            ask_label(self.view, self.square)


_LINES = later(
    "Click the side of a square, or drag. Space adds a corner, {ctrl} makes a box, {shift} stops snapping."
)
_BRUSH = later("Paint squares, or a rectangle with {ctrl}. Begun on a painted square, it clears.")
PALETTE = (
    ROOM,
    FLOOR,
    FURNISH,
    Tool(later("Wall"), "wall", _LINES, DrawWall),
    Tool(later("Door"), "door", _LINES, partial(DrawWall, fitting=Fitting.DOOR)),
    Tool(later("Window"), "window", _LINES, partial(DrawWall, fitting=Fitting.WINDOW)),
    Tool(later("Low cover"), "low_cover", _LINES, partial(DrawWall, fitting=Fitting.LOW_COVER)),
    Tool(later("Difficult ground"), "difficult", _BRUSH, PaintDifficult),
    Tool(later("Obstacles"), "block", _BRUSH, PaintBlocks),
    PEN,
    NOTE,
    Tool(
        later("Label"),
        "label",
        later("Click a square to write on it. Its menu shows the label to the players."),
        Write,
    ),
    Tool(
        later("Eraser"),
        "eraser",
        later("Click a wall, a door or a prop to remove it, or rub whole squares out."),
        Rub,
    ),
    Tool(later("Lift the fog"), "eye", later("Drag over what the players may see."), Reveal),
    Tool(later("Lay fog"), "fog", later("Drag over what the players must not see."), Conceal),
)
