"""Keeps the certain apart from the merely likely, which a sum of floats would blur."""

import math
from collections.abc import Callable

from model.dice.odds import Odds

SLIMMEST = 1e-15


def uncertain(chance: float) -> float:
    return min(1 - SLIMMEST, max(SLIMMEST, chance))


def chance_that(odds: Odds, holds: Callable[[int], bool]) -> float:
    """Exactly 0 or 1 only when no outcome, or every one, passes the test."""
    outcomes = list(odds.items())
    passing = [chance for value, chance in outcomes if holds(value)]
    return uncertain(math.fsum(passing)) if 0 < len(passing) < len(outcomes) else float(bool(passing))


def chance_of(odds: Odds, value: int) -> float:
    return chance_that(odds, value.__eq__)


def chance_from(odds: Odds, least: int) -> float:
    return chance_that(odds, least.__le__)


def likeliest(odds: Odds) -> int:
    return max(odds.items(), key=lambda outcome: round(outcome[1], 12))[0]
