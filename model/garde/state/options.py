"""Garde's house rules."""

from enum import auto

from pydantic import Field

from model.core.messages import GameTerm
from model.core.options import DIAGONALS, MORALE, Option, Options, Standing
from model.garde.state.degrees import HIGHEST
from model.garde.state.skills import HIGHEST_SKILL

MOST_SKILL_POINTS = 200


class Way(GameTerm, prefix="way"):
    """How a test is rolled. The source post never says: all five ways are our reconstruction."""

    TWO_DICE = auto()

    POOL = auto()
    PLAIN_POOL = auto()
    ONE_DIE = auto()
    OWN = auto()


# It also stands in for the table's own, of which tactics and simulations know nothing.
USUAL_WAY = Way.TWO_DICE


class HouseRules(Options):
    way: Way = USUAL_WAY
    damage_fills: bool = False
    gentle_margin: bool = False
    feint_margin: bool = False
    engagement_lasts: bool = False
    cover_counts: bool = True
    move_metres: int = Field(default=3, ge=1, le=30)
    surprise_bonus: int = Field(default=2, ge=0, le=12)
    degree_points: int = Field(default=5, ge=2, le=2 * HIGHEST)
    highest_degree: int = Field(default=4, ge=1, le=HIGHEST)
    skill_points: int = Field(default=30, ge=0, le=MOST_SKILL_POINTS)
    highest_skill: int = Field(default=8, ge=1, le=HIGHEST_SKILL)
    starting_weapons: int = Field(default=2, ge=0, le=10)
    heaviest_armour: int = Field(default=4, ge=1, le=HIGHEST)
    degree_price: int = Field(default=8, ge=1, le=MOST_SKILL_POINTS)


def span_of(option: str) -> tuple[int, int]:
    """The least and the most that a numeric option may be."""
    least, most = HouseRules.model_fields[option].metadata
    return least.ge, most.le


def _number(option: str) -> Option:
    return Option(option, Standing.OURS, span_of(option), in_metres=False)


OPTIONS = (
    Option("way", Standing.OURS, choices=tuple(Way)),
    Option("damage_fills", Standing.INFERRED),
    Option("gentle_margin", Standing.OURS),
    Option("feint_margin", Standing.OURS),
    Option("engagement_lasts", Standing.OURS),
    Option("cover_counts", Standing.OURS),
    MORALE,
    DIAGONALS,
    Option("move_metres", Standing.OURS, span_of("move_metres")),
    _number("surprise_bonus"),
    *map(_number, ("degree_points", "highest_degree", "skill_points", "highest_skill")),
    *map(_number, ("starting_weapons", "heaviest_armour", "degree_price")),
)
