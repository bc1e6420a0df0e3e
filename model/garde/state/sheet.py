"""A character, and the values derived from it."""

from enum import auto
from typing import Annotated, Self

from pydantic import Field, NonNegativeInt

from model.core.frozen import EMPTY, FrozenMap
from model.core.messages import GameTerm
from model.core.state import BaseCharacter
from model.garde.state.degrees import DEGREES, HIGHEST, as_degree
from model.garde.state.gear import FIST, NO_ARMOUR
from model.garde.state.skills import HIGHEST_SKILL, USUAL_ANALYSIS, USUAL_GUARD

Degree = Annotated[int, Field(ge=1, le=HIGHEST)]
# A level, and which of its one or two boxes.
Box = tuple[int, int]
BOXES_A_POINT = 2


class Gauge(GameTerm, prefix="gauge"):
    WOUNDS = auto()
    FATIGUE = auto()


def wound_malus(wound: int, fatigue: int, mind: int) -> int:
    """Mental absorbs fatigue first; only what is left of it offsets wounds."""
    return max(0, wound - max(0, mind - fatigue))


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
    def wound_malus(self) -> int:
        return wound_malus(self.level(Gauge.WOUNDS), self.level(Gauge.FATIGUE), self.mind)

    @property
    def fatigue_malus(self) -> int:
        return max(0, self.level(Gauge.FATIGUE) - self.mind)

    @property
    def die_cap(self) -> int:
        return max(1, 6 - self.fatigue_malus)

    @property
    def is_dying(self) -> bool:
        return self.level(Gauge.WOUNDS) == HIGHEST

    @property
    def is_unconscious(self) -> bool:
        return self.level(Gauge.FATIGUE) == HIGHEST

    @property
    def is_out(self) -> bool:
        return self.is_dying or self.is_unconscious

    @property
    def guard_boxes(self) -> int:
        return self.skill(self.guard_skill)

    @property
    def guard_potential(self) -> int:
        return as_degree(self.guard_boxes)

    @property
    def guard_full(self) -> int:
        return 0 if self.is_out else min(self.guard_filled, self.guard_boxes)

    @property
    def guard_broken(self) -> bool:
        return self.guard_damage > self.guard_boxes

    @property
    def guard(self) -> int:
        """The difficulty of hitting this character. Broken or empty, it is Négligeable."""
        return max(1, as_degree(self.guard_full - self.guard_damage))

    @property
    def points_to_fill_guard(self) -> int:
        return -((self.guard_full - self.guard_boxes) // BOXES_A_POINT)

    def filling_guard(self, points: int) -> Self:
        return self.but(guard_filled=min(self.guard_boxes, self.guard_full + BOXES_A_POINT * points))
