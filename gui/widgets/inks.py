"""What a paint function draws with, so that the screen and the printed page share their drawing."""

from functools import cache
from typing import NamedTuple

from PySide6.QtGui import QFont

from gui.widgets import theme


@cache
def unhinted(size: int, bold: bool = False, serif: bool = False) -> QFont:
    """Spaced for any resolution. Ligatures and alternate glyphs are off: a PDF could not be searched."""
    font = QFont(theme.title_font(size) if serif else theme.font(size, bold))
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    for feature in ("liga", "calt", "lnum"):
        font.setFeature(QFont.Tag(feature), 0)
    return font


class Inks(NamedTuple):
    text: str = theme.INK
    soft: str = theme.INK_SOFT
    rule: str = theme.RULE
    paper: str = theme.PAPER_LIGHT
    alarm: str = theme.RED_INK
    # In print there is no pixmap, and outlines stand for areas of colour.
    printed: bool = False

    def font(self, size: int, bold: bool = False) -> QFont:
        return unhinted(size, bold) if self.printed else theme.font(size, bold)


ON_PAPER = Inks()
ON_TABLE = Inks(soft=theme.MUTED, rule=theme.HOVER)
IN_PRINT = Inks(
    text="#000000", soft="#4a4a4a", rule="#a8a8a8", paper="#ffffff", alarm="#000000", printed=True
)
