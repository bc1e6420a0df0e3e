"""The Matériel screen: the shipped tables, with the weapons' figures open to change."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from gui import theme
from gui.document import CampaignDocument
from gui.language import tr
from gui.widgets.button import Button, Look
from gui.widgets.fields import NumberField
from gui.widgets.layout import column, framed, row, scrolled
from gui.widgets.menu import Menu
from gui.widgets.text import CENTRE, Heading, Label
from gui.wording import in_french, word
from model.affrontement.cards import Face
from model.affrontement.commands.gear import EditWeapon, GiveGear
from model.affrontement.gear import (
    BARE_HANDS,
    LONGEST_BAND,
    LONGEST_REACH,
    Armoury,
    Slot,
    Weapon,
    shipped_protections,
)
from model.affrontement.sheet import Character
from model.shipped import Gear


def _cell(text: str, colour: str = theme.TEXT, size: int = 13) -> Label:
    label = Label(text, colour, theme.font(size))
    label.setAlignment(CENTRE)
    return label


def _add_line(grid: QGridLayout, cells: Sequence[QWidget]) -> None:
    line = grid.rowCount()
    for position, cell in enumerate(cells):
        grid.addWidget(cell, line, position)


def _table(titles: Sequence[str], stretches: Sequence[int]) -> QGridLayout:
    grid = QGridLayout()
    grid.setVerticalSpacing(3)
    _add_line(grid, [_cell(title, theme.MUTED, 11) for title in titles])
    for position, stretch in enumerate(stretches):
        grid.setColumnStretch(position, stretch)
    return grid


class GearScreen(QWidget):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self._document = document
        self._fields: dict[str, NumberField] = {}
        note = tr(
            "A weapon deals no damage of its own. The source text gives only the longsword’s reach: "
            "the other figures are ours, and you can change them for this campaign."
        )
        weapons = column(self._weapons(), Label(note, theme.MUTED, theme.font(12), wrap=True), None, gap=14)
        left = framed(column(Heading(tr("Weapons"), on_paper=False), scrolled(weapons), margins=16), "panel")
        protections = scrolled(column(self._protections(), margins=(0, 0, 8, 0)))
        right = framed(
            column(Heading(tr("Armour, helmets and shields"), on_paper=False), protections, margins=16),
            "panel",
        )
        self.setLayout(row((left, 6), (right, 7), margins=theme.GAP))
        document.watch(self, self._refresh, Armoury)
        self._refresh()

    def _name(self, gear: Gear) -> Label:
        label = Label(word(gear.name.message))
        label.explain(in_french(gear.name.message))
        return label

    def _give_button(self, gear: Gear) -> QWidget:
        name = tr("Give: {item}", item=word(gear.name.message))
        button = Button(tr("Give"), look=Look.QUIET, name=name, menu=partial(self._fill_takers, gear)).sized(
            12, 24
        )
        button.setEnabled(self._document.selected is not None)
        return QWidget() if gear.key == BARE_HANDS else button

    def _fill_takers(self, gear: Gear, menu: Menu) -> None:
        for character in self._document.state.all(Character):
            carries = any(item.gear.key == gear.key for item in character.items)
            give = GiveGear(character=character.id, gear=gear.key)
            menu.item(character.name, partial(self._document.submit, give), ticked=carries)

    def _weapons(self) -> QGridLayout:
        grid = _table(("", tr("Ability"), tr("Reach or range"), "", ""), (4, 3, 0, 5, 0))
        for weapon in self._document.state.get(Armoury).weapons.values():
            span = (1, LONGEST_BAND if weapon.shoots else LONGEST_REACH)
            field = self._fields[weapon.key] = NumberField(
                word(weapon.name.message), span, partial(self._edit, weapon), "m"
            )
            remark = tr("one turn to reload") if weapon.reloads else tr("thrown") if weapon.thrown else ""
            cells = (
                _cell(word(weapon.ability), theme.MUTED),
                framed(row(field)),
                _cell(remark, theme.MUTED, 12),
            )
            _add_line(grid, (self._name(weapon), *cells, self._give_button(weapon)))
        return grid

    def _protections(self) -> QGridLayout:
        titles = ("", word(Face.PROTECTION), word(Face.WEAR), tr("Dex. at most"), tr("Per. at most"), "")
        grid = _table(titles, (4, 1, 1, 1, 1, 0))
        for slot in Slot:
            _add_line(grid, [Label(word(slot), theme.ACCENT, theme.title_font(16))])
            for gear in (gear for gear in shipped_protections().values() if gear.slot is slot):
                figures = (gear.protection, gear.wear, gear.max_dexterity, gear.max_perception)
                cells = [
                    _cell("–", theme.FAINT) if figure is None else _cell(str(figure)) for figure in figures
                ]
                _add_line(grid, (self._name(gear), *cells, self._give_button(gear)))
        return grid

    def _edit(self, weapon: Weapon, metres: int) -> None:
        self._document.submit(
            EditWeapon(weapon=weapon.but(band=metres) if weapon.shoots else weapon.but(reach=metres))
        )

    def _refresh(self) -> None:
        for key, weapon in self._document.state.get(Armoury).weapons.items():
            self._fields[key].show_value(weapon.band or weapon.reach)
