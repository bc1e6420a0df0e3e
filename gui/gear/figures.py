"""The lines of a gear card: a figure to click, over a few words on what it does."""

from collections.abc import Callable

from PySide6.QtWidgets import QBoxLayout, QWidget

from gui.text.language import tr
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.dots import Rating
from gui.widgets.fields import NumberField
from gui.widgets.layout import Part, column, framed, row
from gui.widgets.text import Label

_ON_PAPER = f"""
QSpinBox {{ background: {theme.PAPER_LIGHT}; color: {theme.INK}; border: 1px solid {theme.RULE}; }}
QSpinBox:focus {{ border-color: {theme.AMBER_INK}; }}
"""


def glossed(control: Part, gloss: str) -> QWidget:
    words = Label(gloss, theme.INK_SOFT, theme.font(11), wrap=True)
    return framed(column(control, row(words, margins=(4, 0, 0, 0)), gap=0))


def labelled(title: str, *controls: Part) -> QBoxLayout:
    return row((Label(title, theme.INK), 1), *controls, gap=2, margins=(4, 0, 0, 0))


def two_columns(figures: QBoxLayout, effect: QBoxLayout) -> QBoxLayout:
    """What can be changed, beside what it comes to in a fight."""
    left = framed(figures)
    left.setMinimumWidth(320)
    left.setMaximumWidth(420)
    return row((left, 1), (column(framed(effect, "inset"), None), 1), gap=20)


class GearRating(Rating):
    """Dots that never ask for a value outside their span."""

    def __init__(self, title: str, span: tuple[int, int], entered: Callable[[int], object]) -> None:
        super().__init__(title, span[1])
        self.wanted.connect(lambda value: entered(max(span[0], min(span[1], value))))

    def show_value(self, value: int, note: str) -> None:
        self.note = note
        self.set_value(value)


class Stepper(QWidget):
    """For a figure that dots cannot show: one that is negative, or large."""

    def __init__(
        self, title: str, span: tuple[int, int], entered: Callable[[int], object], unit: str = ""
    ) -> None:
        super().__init__()
        self.field = NumberField(title, span, entered, unit)
        self.field.setStyleSheet(_ON_PAPER)
        less = Button(
            do=self.field.stepDown,
            icon="minus",
            look=Look.PAPER_QUIET,
            name=tr("Lower: {figure}", figure=title),
        )
        more = Button(
            do=self.field.stepUp, icon="plus", look=Look.PAPER_QUIET, name=tr("Raise: {figure}", figure=title)
        )
        self.setLayout(labelled(title, less, self.field, more))

    def show_value(self, value: int) -> None:
        """Only on a change, which would otherwise wipe what is being typed."""
        if value != self.field.value():
            self.field.show_value(value)
