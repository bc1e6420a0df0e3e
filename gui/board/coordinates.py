"""Column letters and row numbers, along the edges of the board or else of the view."""

from math import ceil
from string import ascii_uppercase

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from gui.board.camera import Camera
from gui.widgets import theme
from gui.widgets.text import CENTRE
from model.board.board import Board

BAND, LEAST_SPACING = 17, 20  # pixels


def column_name(x: int) -> str:
    """As in a spreadsheet: Z is followed by AA."""
    return (column_name(x // 26 - 1) if x >= 26 else "") + ascii_uppercase[x % 26]


def paint_coordinates(painter: QPainter, camera: Camera, board: Board, view: QRectF) -> None:
    floor, every = (
        QRectF(camera.point(0, 0), camera.point(*board.size)) & view,
        ceil(LEAST_SPACING / camera.scale),
    )
    top = QRectF(floor.left(), max(view.top(), floor.top() - BAND - 3), floor.width(), BAND)
    left = QRectF(max(view.left(), floor.left() - BAND - 8), floor.top(), BAND + 5, floor.height())
    for band in (top, left):
        painter.fillRect(band, theme.faded(theme.TABLE, 0.75))
    painter.setFont(theme.font(11, bold=True))
    painter.setPen(QColor(theme.TEXT))
    for x in range(0, board.width, every):
        if left.right() + 4 < (at := camera.centre((x, 0)).x()) < floor.right():
            painter.drawText(QRectF(at - 20, top.top(), 40, BAND), CENTRE, column_name(x))
    for y in range(0, board.height, every):
        if top.bottom() + 4 < (at := camera.centre((0, y)).y()) < floor.bottom():
            painter.drawText(QRectF(left.left(), at - 10, left.width(), 20), CENTRE, str(y + 1))
