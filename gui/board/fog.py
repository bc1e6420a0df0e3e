"""Draws the fog from a mask of one pixel a square: as a path it would take far longer."""

from functools import lru_cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from gui.widgets import theme
from model.board.grid import Board

# How much of the ground is hidden where it is unknown, remembered and in sight.
_FOR_THE_GM = (0.62, 0.3, 0)
_FOR_THE_PLAYERS = (1, 0.55, 0)
_UNKNOWN_ONLY = (1, 0, 0)


@lru_cache(maxsize=3)
def _mask(knowledge: bytes, width: int, opacities: tuple[float, ...]) -> QImage:
    mask = QImage(knowledge, width, len(knowledge) // width, width, QImage.Format.Format_Indexed8).copy()
    mask.setColorTable([theme.faded(theme.FOG, opacity).rgba() for opacity in opacities])
    return mask.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def paint_fog(painter: QPainter, knowledge: bytes, board: Board, scale: float, for_players: bool) -> None:
    floor = QRectF(0, 0, board.width * scale, board.height * scale)
    painter.drawImage(floor, _mask(knowledge, board.width, _FOR_THE_PLAYERS if for_players else _FOR_THE_GM))
    if for_players:  # a smoothed edge alone would let half a square show beyond a wall
        painter.save()
        painter.setRenderHints(painter.renderHints(), False)
        painter.drawImage(floor, _mask(knowledge, board.width, _UNKNOWN_ONLY))
        painter.restore()
