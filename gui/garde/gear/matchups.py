"""What weapons do to armours, with no margin."""

from collections.abc import Iterable

from PySide6.QtWidgets import QWidget

from gui.garde.text.explain import damage_formula
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.columns import Columns, cell
from gui.widgets.layout import clear, column
from gui.widgets.text import Heading, Label
from model.core.resources import Gear
from model.garde.rules.damage import Damage, damage_through
from model.garde.state.gear import Armour, Weapon


def _cell(damage: Damage, ink: str) -> Label:
    label = cell(str(damage.amount), ink if damage.amount else theme.INK_SOFT, bold=damage.amount > 0)
    label.explain(damage_formula(damage))
    return label


class Matchups(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._table = column()
        self.setLayout(column(Heading(tr("A hit with no margin"), ruled=False), self._table, gap=2))

    def _show(self, lines: Iterable[tuple[Gear, Weapon, Armour]]) -> None:
        table = Columns(("", tr("Wound"), tr("Fatigue")), (2, 1, 1))
        for gear, weapon, armour in lines:
            cells = map(_cell, damage_through(weapon, armour).values(), (theme.RED_INK, theme.BLUE_INK))
            table.add_line(Label(word(gear.name.message), theme.INK, theme.font(12)), *cells)
        clear(self._table)
        self._table.addLayout(table)

    def show_weapon(self, weapon: Weapon, armours: Iterable[Armour]) -> None:
        self._show((armour, weapon, armour) for armour in armours)

    def show_armour(self, armour: Armour, weapons: Iterable[Weapon]) -> None:
        self._show((weapon, weapon, armour) for weapon in weapons)
