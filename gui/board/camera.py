"""Which part of the board is seen, and how large."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtCore import QPointF, QRect, QRectF, QSize

from model.board.board import Board
from model.board.geometry import Point
from model.board.grid import Square

SMALLEST = 1
LARGEST = 160
LARGEST_FIT = 72
# In pixels a metre: under the first, tokens cannot be told apart; a close-up goes no nearer than the second.
LEGIBLE = 30
CLOSEST = 48


@dataclass
class Camera:
    """The corner lies on a whole pixel, so that cached tiles stay sharp. The scale can be any number."""

    scale: float = 40  # pixels a metre
    x: int = 0  # where the board's top left corner is in the view
    y: int = 0
    # Where someone stands in a square, if not at its centre.
    standing: Callable[[Square], Point | None] = field(default=lambda _square: None, compare=False)
    # What rounding took off the corner. A pinch comes as many tiny steps, which must add up.
    _remainder: tuple[float, float] = field(default=(0, 0), init=False, compare=False)

    def point(self, x: float, y: float) -> QPointF:
        return QPointF(self.x + x * self.scale, self.y + y * self.scale)

    def centre(self, square: tuple[float, float]) -> QPointF:
        return self.point(square[0] + 0.5, square[1] + 0.5)

    def middle(self, square: Square, size: int = 1) -> QPointF:
        """Of a token that stands there."""
        point = self.standing(square) if size == 1 else None
        return self.point(*point or (square[0] + size / 2, square[1] + size / 2))

    def rect(self, square: Square) -> QRectF:
        return QRectF(self.point(*square), self.point(square[0] + 1, square[1] + 1))

    def metres_at(self, point: QPointF) -> tuple[float, float]:
        return (point.x() - self.x) / self.scale, (point.y() - self.y) / self.scale

    def square_at(self, point: QPointF) -> Square:
        return math.floor((point.x() - self.x) / self.scale), math.floor((point.y() - self.y) / self.scale)

    def _place(self, x: float, y: float) -> None:
        self.x, self.y = round(x), round(y)
        self._remainder = (x - self.x, y - self.y)

    def _corner(self) -> QPointF:
        return QPointF(self.x + self._remainder[0], self.y + self._remainder[1])

    def pan(self, by: QPointF) -> None:
        corner = self._corner() + by
        self._place(corner.x(), corner.y())

    def zoom(self, factor: float, about: QPointF) -> None:
        scale = max(SMALLEST, min(LARGEST, self.scale * factor))
        corner = about + (self._corner() - about) * (scale / self.scale)
        self._place(corner.x(), corner.y())
        self.scale = scale

    def fit(self, board: Board, view: QSize, toolbar: int) -> None:
        room = min(view.width() / (board.width + 0.6), (view.height() - toolbar) / (board.height + 0.6))
        self.scale = scale = max(SMALLEST, min(LARGEST_FIT, int(room)))
        self._place(
            (view.width() - board.width * scale) // 2, (view.height() - toolbar - board.height * scale) // 2
        )

    def close_in(self, area: QRect, view: QSize, toolbar: int) -> None:
        """After `fit`, on an area in metres, if that is both needed and of use."""
        width, height = view.width(), view.height() - toolbar
        scale = min(CLOSEST, width // area.width(), height // area.height())
        if self.scale < min(LEGIBLE, scale):
            self.scale = scale
            self.x = (width - area.width() * scale) // 2 - area.x() * scale
            self.y = (height - area.height() * scale) // 2 - area.y() * scale

    def keep_in_sight(self, board: Board, view: QSize) -> None:
        margin = 60
        self.x = max(margin - round(board.width * self.scale), min(view.width() - margin, self.x))
        self.y = max(margin - round(board.height * self.scale), min(view.height() - margin, self.y))
