"""How the players see who is set against whom, with or without a board."""

from collections.abc import Sequence

from gui.board.marks import Trail
from gui.widgets import theme
from model.board.grid import Square


def trail_of(ends: Sequence[Square], locked: bool) -> Trail:
    return Trail(ends, theme.ACCENT, 6, arrow=False) if locked else Trail(ends, theme.BAD_TEXT, dashed=True)
