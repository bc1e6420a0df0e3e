"""A character's sheet, and the boxes of its two gauges."""

from enum import auto
from typing import Annotated, Self

from pydantic import Field, NonNegativeInt

from model.core.frozen import EMPTY, FrozenMap
from model.core.messages import GameTerm
from model.core.state import BaseCharacter
from model.garde.state.degrees import DEGREES, HIGHEST
from model.garde.state.gear import FIST, NO_ARMOUR
from model.garde.state.skills import HIGHEST_SKILL, USUAL_ANALYSIS, USUAL_GUARD

Degree = Annotated[int, Field(ge=1, le=HIGHEST)]
# A level, and which of its one or two boxes.
Box = tuple[int, int]
_LAST_BOXES = frozenset({(HIGHEST, 0), (HIGHEST, 1)})


class Gauge(GameTerm, prefix="gauge"):
    WOUNDS = auto()
    FATIGUE = auto()


class Character(BaseCharacter):
    body: Degree = 2
    mind: Degree = 2
    skills: FrozenMap[str, Annotated[int, Field(ge=0, le=HIGHEST_SKILL)]] = EMPTY
    analysis_skill: str = USUAL_ANALYSIS
    guard_skill: str = USUAL_GUARD
    weapons: tuple[str, ...] = ()
    in_hand: str = FIST
    armour: str = NO_ARMOUR
    wounds: frozenset[Box] = frozenset()
    fatigue: frozenset[Box] = frozenset()
    # Two separate counts: damage is drawn over the boxes, and may overflow them.
    guard_filled: NonNegativeInt = 0
    guard_damage: NonNegativeInt = 0
    # The players' screen shows this opponent's traits.
    appraised: bool = False

    @property
    def gear_keys(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((self.in_hand, *self.weapons, self.armour)))

    def skill(self, key: str) -> int:
        return self.skills.get(key, 0)

    def boxes_at(self, level: int) -> int:
        return 2 if level <= self.body else 1

    @property
    def boxes(self) -> list[Box]:
        """From the bottom up."""
        return [(level, place) for level in DEGREES for place in range(self.boxes_at(level))]

    def marked(self, gauge: Gauge) -> frozenset[Box]:
        return self.wounds if gauge is Gauge.WOUNDS else self.fatigue

    def with_marked(self, gauge: Gauge, boxes: frozenset[Box]) -> Self:
        return self.but(**{gauge.value: boxes})

    def level(self, gauge: Gauge) -> int:
        return max((level for level, _ in self.marked(gauge)), default=0)

    @property
    def is_dying(self) -> bool:
        return self.level(Gauge.WOUNDS) == HIGHEST

    @property
    def is_out(self) -> bool:
        """Whether either gauge is at level 6. It avoids `level`, since nothing is asked more often."""
        return not (_LAST_BOXES.isdisjoint(self.wounds) and _LAST_BOXES.isdisjoint(self.fatigue))
