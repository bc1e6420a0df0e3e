"""Weapons and armour. A character names them by key, so an edit reaches everyone who carries one."""

from collections.abc import Iterable, Mapping
from enum import auto
from functools import cache
from operator import add
from typing import Annotated, Self

from pydantic import Field

from model.characters.gear_tables import GearTables
from model.core.frozen import EMPTY, Frozen, FrozenMap
from model.core.messages import GameTerm
from model.core.resources import Gear, gear_table, on_offer
from model.garde.state.degrees import HIGHEST

FIST = "fist"
NO_ARMOUR = "none"
LONGEST_REACH = 500
Rated = Annotated[int, Field(ge=0, le=HIGHEST)]
Inertia = Annotated[int, Field(ge=1, le=HIGHEST)]


class Score(GameTerm, prefix="score"):
    SEVERITY = auto()
    PENETRATION = auto()
    SHOCK = auto()
    IMPACT = auto()


SCORES = tuple(score.value for score in Score)


class Scores(Frozen):
    """What a weapon, a fall or a fire does."""

    severity: Rated = 0
    penetration: Rated = 0
    shock: Rated = 0
    impact: Rated = 0

    def of(self, score: Score) -> int:
        return int(getattr(self, score))

    @property
    def figures(self) -> tuple[int, ...]:
        """In the order of `Score`."""
        return self.severity, self.penetration, self.shock, self.impact

    @property
    def total(self) -> int:
        return sum(self.figures)

    @staticmethod
    def from_figures(figures: Iterable[int]) -> "Scores":
        return Scores(**dict(zip(SCORES, figures, strict=True)))

    def plus(self, other: "Scores") -> "Scores":
        return Scores.from_figures(map(add, self.figures, other.figures))


class Weapon(Gear, Scores):
    skill: str = Field(min_length=1)
    inertia: Inertia
    handling: int = Field(ge=-HIGHEST, le=HIGHEST)
    reach: int = Field(ge=1, le=LONGEST_REACH)
    shoots: bool = False
    natural: bool = False  # fangs or claws, which are never dropped or taken

    @property
    def can_be_taken(self) -> bool:
        return not self.natural

    @property
    def takes_ammunition(self) -> bool:
        return self.shoots

    @property
    def scores(self) -> Scores:
        return Scores.from_figures(self.figures)


class Armour(Gear, defer_build=False):
    resistance: Rated
    padding: Rated
    inertia: Inertia


@cache
def shipped_weapons() -> Mapping[str, Weapon]:
    return gear_table(Weapon, "garde/weapons.csv")


@cache
def shipped_armours() -> Mapping[str, Armour]:
    return gear_table(Armour, "garde/armours.csv")


class Armoury(GearTables):
    """The campaign's additions to the shipped tables, its changes to them, and what it struck out."""

    edited_weapons: FrozenMap[str, Weapon] = EMPTY
    edited_armours: FrozenMap[str, Armour] = EMPTY

    @property
    def weapons(self) -> Mapping[str, Weapon]:
        return on_offer(shipped_weapons(), self.edited_weapons, self.removed)

    @property
    def armours(self) -> Mapping[str, Armour]:
        return on_offer(shipped_armours(), self.edited_armours, self.removed)

    @property
    def offered(self) -> Mapping[str, Weapon | Armour]:
        return {**self.weapons, **self.armours}

    @property
    def originals(self) -> Mapping[str, Weapon | Armour]:
        return {**shipped_weapons(), **shipped_armours()}

    @property
    def essentials(self) -> tuple[str, ...]:
        return FIST, NO_ARMOUR

    def unedited(self, key: str) -> Self:
        return self.but(
            edited_weapons={other: gear for other, gear in self.edited_weapons.items() if other != key},
            edited_armours={other: gear for other, gear in self.edited_armours.items() if other != key},
        )

    def with_edit(self, gear: Gear) -> Self:
        if isinstance(gear, Weapon):
            return self.but(edited_weapons={**self.edited_weapons, gear.key: gear})
        return self.but(edited_armours={**self.edited_armours, gear.key: gear})
