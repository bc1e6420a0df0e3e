"""The Matériel screen: weapons, armour, helmets and shields."""

from PySide6.QtWidgets import QWidget

from gui.affrontement.explain import gear_figures
from gui.affrontement.gear.forms import Item, ProtectionForm, WeaponForm
from gui.affrontement.gear.two_armours import TwoArmours
from gui.document.document import CampaignDocument
from gui.gear.catalogue import Catalogue, Form, in_both_languages
from gui.gear.screen import ShelfScreen
from gui.text.language import later, tr
from gui.text.wording import word
from model import Command
from model.affrontement.commands import armoury
from model.affrontement.commands.gear import GiveGear
from model.affrontement.state.gear import Armoury, Protection, Slot, Weapon
from model.affrontement.state.sheet import Character
from model.affrontement.state.traits import Trait

_SHELVES = {Slot.ARMOUR: later("Armours"), Slot.HELMET: later("Helmets"), Slot.SHIELD: later("Shields")}
_BLANKS = {
    Slot.ARMOUR: later("New armour"),
    Slot.HELMET: later("New helmet"),
    Slot.SHIELD: later("New shield"),
}


class AffrontementCatalogue(Catalogue[Item]):
    def offered(self) -> dict[str, Item]:
        return dict(self.document.state.get(Armoury).offered)

    def originals(self) -> dict[str, Item]:
        return dict(self.document.state.get(Armoury).originals)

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

    def carriers(self, key: str) -> list[Character]:
        return armoury.carriers(self.document.state, key)

    def adding(self, like: Item) -> Command:
        return armoury.AddGear(like=like)

    def editing(self, gear: Item) -> Command:
        if isinstance(gear, Weapon):
            return armoury.EditWeapon(weapon=gear)
        return armoury.EditProtection(protection=gear)

    def deleting(self, key: str) -> Command:
        return armoury.DeleteGear(gear=key)

    def restoring(self, key: str) -> Command:
        return armoury.RestoreGear(gear=key)

    def giving(self, key: str, id: int) -> Command:
        return GiveGear(character=id, gear=key)

    def taking(self, key: str, id: int) -> Command:
        return armoury.TakeBack(character=id, gear=key)

    def composite(self, chosen: str | None) -> QWidget:
        return TwoArmours(self.document, chosen)


class GearScreen(ShelfScreen[Item]):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__(AffrontementCatalogue(document))
