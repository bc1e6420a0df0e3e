"""Garde's house rules."""

from enum import StrEnum, auto

from pydantic import Field

from model.options import DIAGONALS, Option, Options, Standing

LONGEST_MOVE = 30
MOST_SURPRISE = 12


class Way(StrEnum):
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
    move_metres: int = Field(default=3, ge=1, le=LONGEST_MOVE)
    surprise_bonus: int = Field(default=2, ge=0, le=MOST_SURPRISE)


OPTIONS = (
    Option("way", Standing.OURS, choices=tuple(Way)),
    Option("damage_fills", Standing.INFERRED),
    Option("gentle_margin", Standing.OURS),
    Option("feint_margin", Standing.OURS),
    Option("engagement_lasts", Standing.OURS),
    DIAGONALS,
    Option("move_metres", Standing.OURS, (1, LONGEST_MOVE)),
    Option("surprise_bonus", Standing.OURS, (0, MOST_SURPRISE), in_metres=False),
)
