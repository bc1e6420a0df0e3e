"""The ground of a map that has no picture."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from gui.board.materials import in_pixels, paint_material
from gui.widgets import theme
from model.board.board import Board
from model.board.decor import Material, PropKind
from model.board.geometry import Square

_MATERIALS = {"plain": None, "ship": Material.PLANKS, "street": Material.COBBLES}


def paint_floor(painter: QPainter, board: Board, scale: float, area: QRectF) -> None:
    at_sea, floor = board.scenery == "ship", in_pixels((0, 0, *board.size), scale)
    if not floor.contains(area):
        if at_sea:
            paint_material(painter, Material.WATER, area, scale)
        _paint_rim(painter, floor, scale, at_sea)
    paint_material(painter, _MATERIALS[board.scenery], floor & area, scale)


def _paint_rim(painter: QPainter, floor: QRectF, scale: float, at_sea: bool) -> None:
    layers = (
        (0.36, theme.faded(theme.SHADE, 0.22)),
        (0.24, QColor(theme.RAIL)),
        (0.15, QColor(theme.DECK).darker(112)),
        (0.05, QColor(theme.RAIL)),
    )
    for metres, colour in layers if at_sea else ((0.08, QColor(theme.TABLE)),):
        width = metres * scale
        painter.setBrush(colour)
        painter.drawRoundedRect(floor.adjusted(-width, -width, width, width), width, width)


def obstacle_on(board: Board, square: Square) -> PropKind:
    """What a square that is simply blocked looks like."""
    if board.scenery == "plain":
        return PropKind.PILLAR
    return PropKind.BARREL if (square[0] * 7 + square[1] * 5) % 3 == 0 else PropKind.CRATE
