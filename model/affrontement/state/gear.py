"""Weapons and protections: the shipped tables, and the copies that characters carry."""

from collections.abc import Iterable, Mapping
from enum import auto
from functools import cache
from typing import Annotated, Self

from pydantic import AfterValidator, Field, NonNegativeInt

from model.affrontement.state.traits import ABILITIES, HIGHEST, Trait
from model.characters.gear_tables import GearTables
from model.core.frozen import EMPTY, Frozen, FrozenMap
from model.core.messages import GameTerm
from model.core.resources import Gear, gear_table, on_offer

BARE_HANDS = "bare_hands"
LONGEST_REACH = 10
LONGEST_BAND = 500
MOST_CARDS = 12
Cards = Annotated[int, Field(ge=0, le=MOST_CARDS)]
Cap = Annotated[int, Field(ge=1, le=HIGHEST)]


def _an_ability(trait: Trait) -> Trait:
    if trait not in ABILITIES:
        raise ValueError("an Attribute is not an Ability")
    return trait


class Weapon(Gear, defer_build=False):
    """It has no damage figure: only a reach, or a range band if it shoots."""

    ability: Annotated[Trait, AfterValidator(_an_ability)]
    reach: int = Field(default=1, ge=1, le=LONGEST_REACH)
    band: int | None = Field(default=None, ge=1, le=LONGEST_BAND)
    reloads: bool = False
    thrown: bool = False

    @property
    def takes_ammunition(self) -> bool:
        return self.shoots

    @property
    def shoots(self) -> bool:
        return self.band is not None


class Slot(GameTerm, prefix="slot"):
    ARMOUR = auto()
    HELMET = auto()
    SHIELD = auto()


WORN_AT_ONCE = {Slot.ARMOUR: 2, Slot.HELMET: 1, Slot.SHIELD: 1}


class Protection(Gear, defer_build=False):
    slot: Slot
    protection: Cards
    wear: Cards
    max_dexterity: Cap | None = None
    max_perception: Cap | None = None

    @property
    def cards(self) -> int:
        return self.protection + self.wear


def lowest_cap(worn: Iterable[Protection], trait: Trait) -> int | None:
    """On Dextérité, or else on Perception."""
    caps = (gear.max_dexterity if trait is Trait.DEXTERITY else gear.max_perception for gear in worn)
    return min(filter(None, caps), default=None)


class Carry(GameTerm, prefix="carry"):
    DRAWN = auto()
    SHEATHED = auto()
    DROPPED = auto()


class Arm(Frozen):
    """A weapon that someone carries."""

    id: int
    gear: Weapon
    carry: Carry = Carry.DRAWN
    loaded: bool = True
    sight: bool = False


class Piece(Frozen):
    """A protection that someone wears. `worn` counts its discarded Usure cards."""

    id: int
    gear: Protection
    carry: Carry = Carry.DRAWN
    worn: NonNegativeInt = 0


@cache
def shipped_weapons() -> Mapping[str, Weapon]:
    return gear_table(Weapon, "affrontement/weapons.csv")


@cache
def shipped_protections() -> Mapping[str, Protection]:
    return gear_table(Protection, "affrontement/protections.csv")


class Armoury(GearTables):
    """The campaign's additions to the shipped tables, its changes to them, and what it struck out."""

    edited: FrozenMap[str, Weapon] = EMPTY
    edited_protections: FrozenMap[str, Protection] = EMPTY

    @property
    def weapons(self) -> Mapping[str, Weapon]:
        return on_offer(shipped_weapons(), self.edited, self.removed)

    @property
    def bare_hands(self) -> Weapon:
        return self.edited.get(BARE_HANDS) or shipped_weapons()[BARE_HANDS]

    @property
    def protections(self) -> Mapping[str, Protection]:
        return on_offer(shipped_protections(), self.edited_protections, self.removed)

    @property
    def carried_weapons(self) -> list[Weapon]:
        """All but bare hands."""
        return [weapon for weapon in self.weapons.values() if weapon.key != BARE_HANDS]

    def fitting(self, slot: Slot) -> list[Protection]:
        return [gear for gear in self.protections.values() if gear.slot is slot]

    @property
    def offered(self) -> Mapping[str, Weapon | Protection]:
        return {**self.weapons, **self.protections}

    @property
    def originals(self) -> Mapping[str, Weapon | Protection]:
        return {**shipped_weapons(), **shipped_protections()}

    @property
    def essentials(self) -> tuple[str, ...]:
        return (BARE_HANDS,)

    def unedited(self, key: str) -> Self:
        weapons, protections = (
            {other: gear for other, gear in table.items() if other != key}
            for table in (self.edited, self.edited_protections)
        )
        return self.but(edited=weapons, edited_protections=protections)

    def with_edit(self, gear: Gear) -> Self:
        if isinstance(gear, Weapon):
            return self.but(edited={**self.edited, gear.key: gear})
        return self.but(edited_protections={**self.edited_protections, gear.key: gear})
