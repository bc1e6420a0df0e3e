"""Affrontement's house rules."""

from pydantic import Field

from model.core.options import DIAGONALS, MORALE, Option, Options, Standing

FARTHEST = 100


class HouseRules(Options):
    real_cards: bool = False
    out_at_quota: bool = False
    reach_after_only: bool = False
    social_range: int = Field(default=10, ge=1, le=FARTHEST)
    panache_radius: int = Field(default=3, ge=1, le=FARTHEST)
    one_disturbance: bool = False
    wits_wound: bool = True
    charge_past_third: bool = False
    own_shelter: bool = True
    dodge_missiles: bool = False
    cadre: bool = False


OPTIONS = (
    Option("real_cards", Standing.OURS),
    Option("out_at_quota", Standing.BOOK),
    Option("cadre", Standing.BOOK),
    Option("dodge_missiles", Standing.BOOK),
    Option("own_shelter", Standing.INFERRED),
    MORALE,
    DIAGONALS,
    Option("reach_after_only", Standing.OURS),
    Option("charge_past_third", Standing.OURS),
    Option("wits_wound", Standing.OURS),
    Option("one_disturbance", Standing.OURS),
    Option("social_range", Standing.OURS, (1, FARTHEST)),
    Option("panache_radius", Standing.OURS, (1, FARTHEST)),
)
