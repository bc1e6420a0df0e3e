"""The gestures that outline an area."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF

from gui.board.marks import Area, Caption, Mark
from gui.board.tools import Gesture, Tool
from gui.text.language import decimal, later, tr
from gui.text.wording import word
from gui.widgets import theme
from model.board.areas import LONGEST_AREA, Outline, Shape
from model.board.board import Token
from model.board.geometry import Square
from model.board.grid import Grid
from model.campaign.area_commands import caught
from model.maps.placing import squares_under

if TYPE_CHECKING:
    from gui.board.view import BoardView


def area_title(outline: Outline, caught_count: int) -> str:
    (x1, y1), (x2, y2), size = outline.start, outline.end, decimal(outline.metres)
    if outline.shape is Shape.RECTANGLE:
        size = f"{abs(x2 - x1) + 1} × {abs(y2 - y1) + 1}"
    return tr("{shape}, {size} m · {count} caught", shape=word(outline.shape), size=size, count=caught_count)


class DrawArea(Gesture):
    def __init__(self, view: "BoardView", point: QPointF, shape: Shape) -> None:
        super().__init__(view, point)
        self._outline = Outline(
            shape=shape, start=view.board.nearest(self.origin), end=view.board.nearest(self.origin)
        )
        view.show_preview(self.marks())

    def entered(self, previous: Square) -> None:
        if (wanted := self._outline.but(end=self.view.board.nearest(self.square))).metres <= LONGEST_AREA:
            self._outline = wanted
        super().entered(previous)

    def marks(self, captioned: bool = True) -> list[Mark]:
        state = self.view.document.state
        ids = caught(state, squares := self._outline.squares(Grid.of(state)))
        under = [square for id in ids for square in squares_under(state, state.get(Token, id))]
        captions = [Caption(self._outline.end, area_title(self._outline, len(ids)))] if captioned else []
        return [
            *self.view.lasting_marks(),
            Area(squares, theme.FIRE, 0.28),
            Area(under, theme.BAD_TEXT, 0.5),
            *captions,
        ]

    def release(self) -> None:
        """It stays on the board while the GM says what it does."""
        self.view.show_preview(self.marks(captioned=False))
        self.view.area_drawn.emit(self._outline)


_FROM_ITS_START = later("Drag from where it starts. Walls stop it.")
AREAS = (
    Tool(
        later("Circle"),
        "circle",
        later("Drag from its centre. Walls stop it."),
        partial(DrawArea, shape=Shape.CIRCLE),
    ),
    Tool(later("Cone"), "cone", _FROM_ITS_START, partial(DrawArea, shape=Shape.CONE)),
    Tool(later("Line"), "line", _FROM_ITS_START, partial(DrawArea, shape=Shape.LINE)),
    Tool(later("Rectangle"), "rectangle", _FROM_ITS_START, partial(DrawArea, shape=Shape.RECTANGLE)),
)
