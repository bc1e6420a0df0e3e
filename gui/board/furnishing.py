"""The gestures that lay rooms and floors, place props, draw freehand and pin notes."""

import math
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, Qt

from gui.board.marks import Area, Caption, Frame, Mark, PropGhost, Strokes, WetInk
from gui.board.materials import COLOURS
from gui.board.tools import Gesture, Tool
from gui.text.language import later, tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.fields import ask_text
from gui.widgets.menu import Menu
from model.board.board import Board
from model.board.decor import PROPS, Ink, Material, Prop, PropKind, props_at, squares_in
from model.board.geometry import Extent, Square, middle, outline
from model.core.messages import say
from model.maps.furnishing import DrawWithPen, LayFloor, MoveProp, PinNote, PlaceProps, RemoveDecor, note_at

if TYPE_CHECKING:
    from gui.board.view import BoardView

# In pixels: a pen's next point is at least this far from the last.
PEN_STEP = 2.5


@dataclass
class Choices:
    """What is picked for each tool."""

    material: Material = Material.PLANKS
    prop: PropKind = PropKind.LONG_TABLE
    turns: int = 0
    ink: Ink = Ink.RED


class DragFloor(Gesture):
    def __init__(self, view: "BoardView", point: QPointF, walls: bool) -> None:
        super().__init__(view, point)
        self._walls = walls
        view.show_preview(self.marks())

    def _extent(self) -> Extent | None:
        squares = self.box()
        return (*squares[0], squares[-1][0] + 1, squares[-1][1] + 1) if squares else None

    def marks(self) -> list[Mark]:
        if (box := self._extent()) is None:
            return []
        size = word(say("figure.map_size", width=box[2] - box[0], height=box[3] - box[1]))
        walls = Strokes(outline(box) if self._walls else (), theme.ACCENT)
        return [
            Area(self.box(), COLOURS[self.view.choices.material], 0.85),
            walls,
            Caption(self.square, size),
        ]

    def release(self) -> None:
        super().release()
        if box := self._extent():
            self.view.document.submit(
                LayFloor(box=box, material=self.view.choices.material, walls=self._walls)
            )


def _ghosts(props: list[Prop]) -> list[Mark]:
    return [mark for prop in props for mark in (PropGhost(prop), Frame(prop.box, theme.ACCENT))]


def _chosen_at(view: "BoardView", point: QPointF, turns: int) -> Prop:
    return Prop(what=view.choices.prop, square=(0, 0), turns=turns).around(
        view.camera.metres_at(point), view.board.size
    )


def _grabbed(view: "BoardView", point: QPointF) -> Prop | None:
    """Other props go on a rug or a hatch, so those are taken only while their own kind is picked."""
    for prop in props_at(view.plan.decor.props, view.camera.square_at(point)):
        if not prop.lies_flat or prop.what is view.choices.prop:
            return prop
    return None


class PlaceRow(Gesture):
    """A click places one. A drag turns it that way, and lays as many as fit along it."""

    def _props(self) -> list[Prop]:
        view, dx, dy = self.view, self.square[0] - self.origin[0], self.square[1] - self.origin[1]
        if not (dx or dy):
            return [_chosen_at(view, self.pressed_at, view.choices.turns)]
        axis = int(abs(dy) > abs(dx))
        first = _chosen_at(view, self.pressed_at, (1 if dy > 0 else 3) if axis else 0 if dx > 0 else 2)
        run, side = (dx, dy)[axis], first.size[axis]
        way, start = (1 if run > 0 else -1), list(middle(first.box))
        places = []
        for count in range(max(1, round((abs(run) + 1) / side))):
            start[axis] = self.origin[axis] + 0.5 + way * ((count + 0.5) * side - 0.5)
            places.append(first.around((start[0], start[1]), view.board.size))
        return places

    def marks(self) -> list[Mark]:
        return _ghosts(self._props())

    def release(self) -> None:
        super().release()
        first, *_ = props = self._props()
        self.view.document.submit(
            PlaceProps(what=first.what, squares=tuple(p.square for p in props), turns=first.turns)
        )


def _turning(prop: Prop, board: Board) -> MoveProp:
    turned = prop.but(turns=(prop.turns + 1) % 4)
    # Nudged, so that four turns of a prop of 2 by 1 bring it back to its place.
    x, y = (at + (0.1 if prop.turns % 2 else -0.1) for at in middle(prop.box))
    return MoveProp(prop=prop.id, square=turned.around((x, y), board.size).square, turns=turned.turns)


class DragProp(Gesture):
    """A click turns it, and Ctrl drags a copy."""

    def __init__(self, view: "BoardView", point: QPointF, prop: Prop) -> None:
        super().__init__(view, point)
        self._prop, self._dragged, self._keys = prop, False, view.modifiers

    def _moved(self) -> Prop:
        (x, y), dx, dy = (
            middle(self._prop.box),
            self.square[0] - self.origin[0],
            self.square[1] - self.origin[1],
        )
        return self._prop.around((x + dx, y + dy), self.view.board.size)

    def marks(self) -> list[Mark]:
        self._dragged = True
        return _ghosts([self._moved()])

    def release(self) -> None:
        super().release()
        view, prop, moved = self.view, self._prop, self._moved()
        copies = bool((self._keys | view.modifiers) & Qt.KeyboardModifier.ControlModifier)
        if not self._dragged:
            view.document.submit(_turning(prop, view.board))
        elif moved != prop:
            view.document.submit(MoveProp(prop=prop.id, square=moved.square, turns=prop.turns, copies=copies))


def _begin_prop(view: "BoardView", point: QPointF) -> Gesture | None:
    if prop := _grabbed(view, point):
        return DragProp(view, point, prop)
    return PlaceRow(view, point) if view.board.contains(view.camera.square_at(point)) else None


def _hover_prop(view: "BoardView", point: QPointF) -> list[Mark] | None:
    if prop := _grabbed(view, point):
        return [Frame(prop.box, theme.WHITE)]
    return (
        _ghosts([_chosen_at(view, point, view.choices.turns)])
        if view.board.contains(view.camera.square_at(point))
        else None
    )


class Scribble(Gesture):
    def __init__(self, view: "BoardView", point: QPointF) -> None:
        super().__init__(view, point)
        self._points = [view.camera.metres_at(point)]

    def move(self, point: QPointF) -> None:
        view, spot = self.view, self.view.camera.metres_at(point)
        if math.dist(spot, self._points[-1]) * view.camera.scale >= PEN_STEP:
            self._points.append(spot)
            view.show_preview([WetInk(tuple(self._points), view.choices.ink)])

    def release(self) -> None:
        super().release()
        self.view.document.submit(DrawWithPen(points=tuple(self._points), ink=self.view.choices.ink))


def ask_note(view: "BoardView", square: Square) -> None:
    known = note_at(view.document.state, square)

    def pin(text: str) -> None:
        view.document.submit(PinNote(square=square, text=text))

    ask_text(
        view, tr("A note for you alone (leave empty for none)"), pin, known.text if known else "", lines=True
    )


class Pin(Gesture):
    def release(self) -> None:
        if self.view.board.contains(self.square):
            ask_note(self.view, self.square)


def prop_text(what: PropKind) -> str:
    return f"{word(what)} · {word(PROPS[what].role)}"


def fill_decor(menu: Menu, view: "BoardView", square: Square) -> None:
    """For the menu of a square."""
    submit, decor = view.document.submit, view.plan.decor

    def take_up(prop: Prop) -> None:
        view.choices.prop, view.choices.turns = prop.what, prop.turns
        view.set_tool(FURNISH)

    for prop in props_at(decor.props, square):
        own = menu.sub(prop_text(prop.what))
        own.item(tr("Turn it"), partial(submit, _turning(prop, view.board)))
        own.item(tr("Move it, or place copies"), partial(take_up, prop))
        own.item(tr("Remove it"), partial(submit, RemoveDecor(part=prop.id)))
    for floor in [floor for floor in decor.floors if square in squares_in(floor.box)][-1:]:
        menu.item(
            tr("Remove: {item}", item=word(floor.material)), partial(submit, RemoveDecor(part=floor.id))
        )
    menu.item(tr("Note…"), partial(ask_note, view, square))


ROOM = Tool(
    later("Room"), "room", later("Drag to lay a floor with walls around it."), partial(DragFloor, walls=True)
)
FLOOR = Tool(
    later("Floor"), "floor", later("Drag to lay a floor, with no walls."), partial(DragFloor, walls=False)
)
FURNISH = Tool(
    later("Props"),
    "prop",
    later("Click to place one, or drag a row. Click a prop to turn it, drag to move it, {ctrl} to copy it."),
    _begin_prop,
    _hover_prop,
)
PEN = Tool(later("Pen"), "pen", later("Draw freehand. The players see it too."), Scribble)
NOTE = Tool(later("Note"), "note", later("Click a square to pin a note that only you can read."), Pin)
