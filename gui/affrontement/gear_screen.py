"""The Matériel screen: the shipped tables, with the weapons' figures open to change."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gui import theme
from gui.document import CampaignDocument
from gui.language import tr
from gui.roster_menus import give_button
from gui.widgets.columns import Columns, cell, gear_name
from gui.widgets.fields import NumberField
from gui.widgets.layout import column, framed, row, scrolled
from gui.widgets.text import Heading, Label
from gui.wording import word
from model.affrontement.cards import Face
from model.affrontement.commands.armoury import EditWeapon
from model.affrontement.commands.gear import GiveGear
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

    def _give_button(self, gear: Gear) -> QWidget:
        def carries(id: int) -> bool:
            return any(item.gear.key == gear.key for item in self._document.state.get(Character, id).items)

        if gear.key == BARE_HANDS:
            return QWidget()
        return give_button(self._document, gear, lambda id: GiveGear(character=id, gear=gear.key), carries)

    def _weapons(self) -> Columns:
        grid = Columns(("", tr("Ability"), tr("Reach or range"), "", ""), (4, 3, 0, 5, 0))
        for weapon in self._document.state.get(Armoury).weapons.values():
            span = (1, LONGEST_BAND if weapon.shoots else LONGEST_REACH)
            field = self._fields[weapon.key] = NumberField(
                word(weapon.name.message), span, partial(self._edit, weapon), "m"
            )
            remark = tr("one turn to reload") if weapon.reloads else tr("thrown") if weapon.thrown else ""
            cells = (
                cell(word(weapon.ability), theme.MUTED),
                framed(row(field)),
                cell(remark, theme.MUTED, 12),
            )
            grid.add_line(gear_name(weapon), *cells, self._give_button(weapon))
        return grid

    def _protections(self) -> Columns:
        titles = ("", word(Face.PROTECTION), word(Face.WEAR), tr("Dex. at most"), tr("Per. at most"), "")
        grid = Columns(titles, (4, 1, 1, 1, 1, 0))
        for slot in Slot:
            grid.add_line(Label(word(slot), theme.ACCENT, theme.title_font(16)))
            for gear in (gear for gear in shipped_protections().values() if gear.slot is slot):
                figures = (gear.protection, gear.wear, gear.max_dexterity, gear.max_perception)
                cells = [
                    cell("–", theme.FAINT) if figure is None else cell(str(figure)) for figure in figures
                ]
                grid.add_line(gear_name(gear), *cells, self._give_button(gear))
        return grid

    def _edit(self, weapon: Weapon, metres: int) -> None:
        self._document.submit(
            EditWeapon(weapon=weapon.but(band=metres) if weapon.shoots else weapon.but(reach=metres))
        )

    def _refresh(self) -> None:
        for key, weapon in self._document.state.get(Armoury).weapons.items():
            self._fields[key].show_value(weapon.band or weapon.reach)
