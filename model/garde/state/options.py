"""Garde's house rules."""

from enum import auto

from pydantic import Field

from model.core.messages import GameTerm
from model.core.options import DIAGONALS, Option, Options, Standing
from model.garde.state.degrees import HIGHEST
from model.garde.state.skills import HIGHEST_SKILL

LONGEST_MOVE = 30
MOST_SURPRISE = 12
MOST_SKILL_POINTS = 200
MOST_WEAPONS = 10


class Way(GameTerm, prefix="way"):
    """The post never says how dice are rolled: all four ways are our reconstruction."""

    POOL = auto()
    PLAIN_POOL = auto()
    ONE_DIE = auto()
    OWN = auto()


class HouseRules(Options):
    way: Way = Way.POOL
    damage_fills: bool = False
    gentle_margin: bool = False
    feint_margin: bool = False
    engagement_lasts: bool = False
    cover_counts: bool = True
    move_metres: int = Field(default=3, ge=1, le=LONGEST_MOVE)
    surprise_bonus: int = Field(default=2, ge=0, le=MOST_SURPRISE)
    degree_points: int = Field(default=5, ge=2, le=2 * HIGHEST)
    highest_degree: int = Field(default=4, ge=1, le=HIGHEST)
    skill_points: int = Field(default=30, ge=0, le=MOST_SKILL_POINTS)
    highest_skill: int = Field(default=8, ge=1, le=HIGHEST_SKILL)
    starting_weapons: int = Field(default=2, ge=0, le=MOST_WEAPONS)
    heaviest_armour: int = Field(default=4, ge=1, le=HIGHEST)
    degree_price: int = Field(default=8, ge=1, le=MOST_SKILL_POINTS)


# The options that make up the budget of creation, with their spans.
BUDGET = {
    "degree_points": (2, 2 * HIGHEST),
    "highest_degree": (1, HIGHEST),
    "skill_points": (0, MOST_SKILL_POINTS),
    "highest_skill": (1, HIGHEST_SKILL),
    "starting_weapons": (0, MOST_WEAPONS),
    "heaviest_armour": (1, HIGHEST),
}
OPTIONS = (
    Option("way", Standing.OURS, choices=tuple(Way)),
    Option("damage_fills", Standing.INFERRED),
    Option("gentle_margin", Standing.OURS),
    Option("feint_margin", Standing.OURS),
    Option("engagement_lasts", Standing.OURS),
    Option("cover_counts", Standing.OURS),
    DIAGONALS,
    Option("move_metres", Standing.OURS, (1, LONGEST_MOVE)),
    Option("surprise_bonus", Standing.OURS, (0, MOST_SURPRISE), in_metres=False),
    *(Option(name, Standing.OURS, span, in_metres=False) for name, span in BUDGET.items()),
    Option("degree_price", Standing.OURS, (1, MOST_SKILL_POINTS), in_metres=False),
)
