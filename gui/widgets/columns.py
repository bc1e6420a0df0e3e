"""A table of figures on paper, under a line of small titles."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout, QWidget

from gui.widgets import theme
from gui.widgets.text import CENTRE, Label


def cell(text: str, colour: str = theme.INK, size: int = 13, bold: bool = False) -> Label:
    label = Label(text, colour, theme.font(size, bold))
    label.setAlignment(CENTRE)
    return label


class Columns(QGridLayout):
    def __init__(self, titles: Sequence[str], stretches: Sequence[int]) -> None:
        super().__init__()
        self.setVerticalSpacing(3)
        self.add_line(*(cell(title, theme.INK_SOFT, 11) for title in titles))
        for position, stretch in enumerate(stretches):
            self.setColumnStretch(position, stretch)

    def add_line(self, *cells: QWidget) -> None:
        line = self.rowCount()
        for position, widget in enumerate(cells):
            self.addWidget(widget, line, position)
