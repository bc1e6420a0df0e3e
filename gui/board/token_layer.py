"""All the tokens of a board. Where each pixmap goes is worked out once, so that a frame only copies them."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap

from gui.board.camera import Camera
from gui.board.tokens import TokenLook, name_plate, paint_ring, token_pixmap
from gui.widgets.art import ratio_of
from model.board.geometry import Square
from model.board.grid import footprint
from model.core.state import LARGEST_TOKEN


class _Stamp(NamedTuple):
    """In pixels from the board's corner."""

    token: int
    x: int
    y: int
    pixmap: QPixmap
    opacity: float


class TokenLayer:
    def __init__(self) -> None:
        self.standing_on: dict[Square, int] = {}
        self._squares: dict[int, Square] = {}
        self._figures: dict[int, TokenLook] = {}
        self._stamps: dict[int, tuple[_Stamp, _Stamp | None]] = {}
        self._lanes: dict[int, Square] = {}
        self._named: set[Square] = set()
        self._laid_for, self._standing = (0.0, 0.0), Camera().standing

    def gather(self, squares: dict[int, Square], figures: dict[int, TokenLook]) -> None:
        squares = dict(sorted(squares.items(), key=lambda token: figures[token[0]].status.height))
        self._squares, self._figures, self._stamps = squares, figures, {}
        self.standing_on = {
            under: id for id, square in squares.items() for under in footprint(square, figures[id].size)
        }
        self._lanes = self._place_names()
        self._named = set(self._lanes.values())

    def _place_names(self) -> dict[int, Square]:
        """Below, or else above. With neither free, only the initials and the tooltip name a token."""
        places: dict[Square, int] = {}
        for above in (False, True):
            for id in (
                id
                for id in self._squares.keys() - places.values()
                if self.standing_on[self._squares[id]] == id
            ):
                x, y = self._squares[id]
                if (place := (x, y - 1 if above else y + self._figures[id].size)) not in self.standing_on:
                    places.setdefault(place, id)
        return {id: place for place, id in places.items()}

    def _room(self, row: int, edge: int, way: int, span: float, scale: float) -> float:
        """From a token's middle, to one side, until its name would meet a token or another name."""
        if (edge + way, row) in self.standing_on or (edge + way, row) in self._named:
            return span / 2
        return (span + scale) / 2 if (edge + 2 * way, row) in self._named else span + 12

    def _middle(self, id: int, scale: float) -> QPointF:
        return Camera(scale, standing=self._standing).middle(self._squares[id], self._figures[id].size)

    def _lay(self, id: int, scale: float, ratio: float) -> tuple[_Stamp, _Stamp | None]:
        figure, (x, y), middle = self._figures[id], self._squares[id], self._middle(id, scale)

        faded = figure.unseen or "flee" in figure.status.badges

        def stamp(pixmap: QPixmap, centre: QPointF) -> _Stamp:
            corner = centre - QPointF(pixmap.width(), pixmap.height()) / (2 * ratio)
            return _Stamp(id, round(corner.x()), round(corner.y()), pixmap, 0.6 if faded else 1)

        span, plate = scale * figure.size, None
        if lane := self._lanes.get(id):
            left, right = (
                self._room(lane[1], edge, way, span, scale)
                for edge, way in ((x, -1), (x + figure.size - 1, 1))
            )
            plate = name_plate(figure, span, (left, right), lane[1] < y, ratio)
        return stamp(token_pixmap(figure, span, ratio), middle), plate and stamp(plate[0], middle + plate[1])

    def paint(
        self,
        painter: QPainter,
        camera: Camera,
        area: QRectF,
        ringed: Collection[int],
        walking: Mapping[int, QPointF],
    ) -> None:
        scale, ratio, self._standing = camera.scale, ratio_of(painter), camera.standing
        if self._laid_for != (scale, ratio):
            self._laid_for, self._stamps = (scale, ratio), {}
        margin = LARGEST_TOKEN + 60 // scale
        (left, top), (right, bottom) = camera.square_at(area.topLeft()), camera.square_at(area.bottomRight())
        shown = [
            id
            for id, (x, y) in self._squares.items()
            if id in walking
            or (left - margin <= x <= right + margin and top - margin <= y <= bottom + margin)
        ]
        origin = QPointF(camera.x, camera.y)
        for id in shown:
            if id not in self._stamps:
                self._stamps[id] = self._lay(id, scale, ratio)
            if id in ringed:
                figure = self._figures[id]
                paint_ring(
                    painter, figure, walking.get(id) or origin + self._middle(id, scale), scale * figure.size
                )
        shifts = {id: (centre - self._middle(id, scale)).toPoint() for id, centre in walking.items()}
        opacity: float = 1
        for layer in (0, 1):
            for id in shown:
                if stamp := self._stamps[id][layer]:
                    if stamp.opacity != opacity:
                        painter.setOpacity(opacity := stamp.opacity)
                    x, y = (shifts[id].x(), shifts[id].y()) if id in shifts else (camera.x, camera.y)
                    painter.drawPixmap(stamp.x + x, stamp.y + y, stamp.pixmap)
        painter.setOpacity(1)
