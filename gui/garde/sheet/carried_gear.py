"""Weapons and armour, with their scores."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gui.document.document import CampaignDocument
from gui.garde.menus.character import fill_gear
from gui.garde.menus.weapons import fill_changes, offer_change
from gui.garde.text.explain import gear_figures
from gui.text.language import signed, tr
from gui.text.wording import in_french, word
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.layout import clear, column, row
from gui.widgets.menu import Menu
from gui.widgets.text import Heading, Label
from model.garde.commands.act import Wield
from model.garde.commands.gear import RemoveWeapon
from model.garde.rules.wielding import dropped_by, on_the_ground
from model.garde.state.gear import FIST, Armour, Armoury, Weapon
from model.garde.state.scene import Scene
from model.garde.state.sheet import Character


class CarriedGear(QWidget):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self._document, self._id = document, 0
        self._shown: object = None
        self._lines = column(gap=0)
        shelves = ((tr("Weapon"), tr("Add a weapon"), True), (tr("Armour"), tr("Change armour"), False))
        adders = [
            Button(
                text, icon="plus", look=Look.PAPER_QUIET, name=name, menu=partial(self._fill_shelf, weapons)
            ).sized(11, 19)
            for text, name, weapons in shelves
        ]
        self.setLayout(column(row((Heading(tr("Gear")), 1), *adders, gap=0), self._lines, gap=1))

    def _fill_shelf(self, weapons: bool, menu: Menu) -> None:
        fill_gear(menu, self._document, self._id, weapons)

    def _fill_weapon(self, key: str, menu: Menu) -> None:
        document, id, scene = self._document, self._id, Scene(self._document.state)
        if key == FIST:
            fill_changes(menu, document, id)
            return
        if key != scene.character(id).in_hand:
            text = tr("Pick up") if dropped_by(scene, id, key) else tr("Take in hand")
            offer_change(menu, document, text, Wield(fighter=id, weapon=key))
        else:
            offer_change(menu, document, tr("Put away"), Wield(fighter=id))
            if scene.in_fight(id):
                offer_change(menu, document, tr("Drop"), Wield(fighter=id, drop=True))
        menu.item(
            tr("Remove from the sheet"), partial(document.submit, RemoveWeapon(character=id, weapon=key))
        )

    def _list(self, gear: Weapon | Armour, in_use: bool, dropped: bool = False) -> None:
        is_weapon, name = isinstance(gear, Weapon), gear.name.message
        fill = partial(self._fill_weapon, gear.key) if is_weapon else partial(self._fill_shelf, False)
        button = Button(word(name), look=Look.PAPER_BARE if in_use else Look.PAPER_QUIET, menu=fill)
        button.padding, button.has_chevron = 2, False
        button.sized(12, 19).explained(gear_figures(gear), in_french(name)).setFont(
            theme.font(12, bold=in_use)
        )
        notes = [tr("reach {metres} m", metres=gear.reach)] if isinstance(gear, Weapon) else []
        if isinstance(gear, Weapon) and gear.handling:
            notes.append(tr("Handling {bonus}", bonus=signed(gear.handling)))
        note, colour = (tr("dropped"), theme.RED_INK) if dropped else (" · ".join(notes), theme.INK_SOFT)
        self._lines.addLayout(row(button, None, Label(note, colour, theme.font(11)), gap=2))
        if in_use:
            self._lines.addLayout(
                row(Label(gear_figures(gear), theme.INK_SOFT, theme.font(11)), margins=(2, 0, 0, 3))
            )

    def show_character(self, character: Character) -> None:
        armoury = self._document.state.get(Armoury)
        dropped = {
            thing.weapon
            for thing in on_the_ground(Scene(self._document.state))
            if thing.owner == character.id
        }
        self._id = character.id
        shown = (character.in_hand, character.weapons, character.armour, armoury, dropped)
        if shown != self._shown:
            self._shown = shown
            clear(self._lines)
            for key in dict.fromkeys((character.in_hand, *character.weapons)):
                self._list(armoury.weapons[key], key == character.in_hand, key in dropped)
            self._list(armoury.armours[character.armour], in_use=True)
