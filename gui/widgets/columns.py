"""A table of figures, under a line of small titles."""

from collections.abc import Sequence

from PySide6.QtWidgets import QGridLayout, QWidget

from gui import theme
from gui.widgets.text import CENTRE, Label
from gui.wording import in_french, word
from model.shipped import Gear


def cell(text: str, colour: str = theme.TEXT, size: int = 13) -> Label:
    label = Label(text, colour, theme.font(size))
    label.setAlignment(CENTRE)
    return label


def gear_name(gear: Gear) -> Label:
    label = Label(word(gear.name.message))
    label.explain(in_french(gear.name.message))
    return label


class Columns(QGridLayout):
    def __init__(self, titles: Sequence[str], stretches: Sequence[int]) -> None:
        super().__init__()
        self.setVerticalSpacing(3)
        self.add_line(*(cell(title, theme.MUTED, 11) for title in titles))
        for position, stretch in enumerate(stretches):
            self.setColumnStretch(position, stretch)

    def add_line(self, *cells: QWidget) -> None:
        line = self.rowCount()
        for position, widget in enumerate(cells):
            self.addWidget(widget, line, position)
