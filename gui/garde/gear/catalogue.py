"""Garde's weapons and armour, as the Matériel screen asks for them."""

from PySide6.QtWidgets import QWidget

from gui.garde.gear.forms import ArmourForm, Item, WeaponForm
from gui.garde.gear.two_armours import TwoArmours
from gui.garde.text.explain import gear_figures
from gui.gear.catalogue import Catalogue, Form, in_both_languages
from gui.text.language import later, tr
from model.garde.state.gear import Armour, Weapon, shipped_weapons


class GardeCatalogue(Catalogue[Item]):
    def shelves(self) -> dict[str, Item]:
        weapon = shipped_weapons()["sword"].but(name=in_both_languages(later("New weapon")))
        armour = Armour(
            key="", name=in_both_languages(later("New armour")), resistance=1, padding=1, inertia=1
        )
        return {self.shelf_of(weapon): weapon, self.shelf_of(armour): armour}

    def shelf_of(self, gear: Item) -> str:
        return tr("Weapons") if isinstance(gear, Weapon) else tr("Armours")

    def figures(self, gear: Item) -> str:
        return gear_figures(gear)

    def form(self, gear: Item) -> Form[Item]:
        return WeaponForm(self, gear) if isinstance(gear, Weapon) else ArmourForm(self, gear)

    def composite(self, chosen: str | None) -> QWidget:
        return TwoArmours(self.document, chosen)
