"""The GM's bonus or malus on a roll, in two clicks."""

from collections.abc import Callable
from functools import partial

from gui.text.language import signed, tr
from gui.widgets.button import Button, Look
from gui.widgets.menu import Menu

OFFERED = range(4, -5, -1)


class ModifierButton(Button):
    def __init__(self, chosen: Callable[[int], object], look: Look = Look.PLAIN) -> None:
        super().__init__(look=look, name=tr("Modifier"), menu=self._fill)
        self.value, self._chosen = 0, chosen
        self.left_aligned = self.has_chevron = False
        self.padding = 2
        self.sized(12, 25).setFixedWidth(34)
        self.show_value(0)

    def show_value(self, value: int) -> None:
        self.value = value
        self.set_label(
            signed(value) if value else "±", tr("Modifier"), tr("Or type +2 in place of the dice.")
        )

    def _fill(self, menu: Menu) -> None:
        for value in OFFERED:
            menu.item(
                signed(value) if value else "0", partial(self._chosen, value), ticked=value == self.value
            )
