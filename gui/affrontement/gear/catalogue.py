"""Affrontement's weapons, armour, helmets and shields, as the Matériel screen asks for them."""

from PySide6.QtWidgets import QWidget

from gui.affrontement.explain import gear_figures
from gui.affrontement.gear.forms import Item, ProtectionForm, WeaponForm
from gui.affrontement.gear.two_armours import TwoArmours
from gui.gear.catalogue import Catalogue, Form, in_both_languages
from gui.text.language import later, tr
from gui.text.wording import word
from model.affrontement.state.gear import Protection, Slot, Weapon
from model.affrontement.state.traits import Trait

_SHELVES = {Slot.ARMOUR: later("Armours"), Slot.HELMET: later("Helmets"), Slot.SHIELD: later("Shields")}
_BLANKS = {
    Slot.ARMOUR: later("New armour"),
    Slot.HELMET: later("New helmet"),
    Slot.SHIELD: later("New shield"),
}


class AffrontementCatalogue(Catalogue[Item]):
    def shelves(self) -> dict[str, Item]:
        weapon = Weapon(key="", name=in_both_languages(later("New weapon")), ability=Trait.MELEE)
        blanks: list[Item] = [weapon]
        for slot, name in _BLANKS.items():
            blanks.append(Protection(key="", name=in_both_languages(name), slot=slot, protection=1, wear=1))
        return {self.shelf_of(blank): blank for blank in blanks}

    def shelf_of(self, gear: Item) -> str:
        return tr("Weapons") if isinstance(gear, Weapon) else tr(_SHELVES[gear.slot])

    def figures(self, gear: Item) -> str:
        if isinstance(gear, Protection):
            return gear_figures(gear)
        habits = (tr("one turn to reload") if gear.reloads else "", tr("thrown") if gear.thrown else "")
        return " · ".join(filter(None, (word(gear.ability), gear_figures(gear), *habits)))

    def form(self, gear: Item) -> Form[Item]:
        return WeaponForm(self, gear) if isinstance(gear, Weapon) else ProtectionForm(self, gear)

    def composite(self, chosen: str | None) -> QWidget:
        return TwoArmours(self.document, chosen)
