"""Finds, among versions that get harder rung by rung, the one that the heroes win with a given chance.

The log-odds of winning fall about evenly along such a ladder, so every fight played on one rung says
something about its neighbours. A line is fitted through them all, and the next fights go where it points.
"""

import math
from collections.abc import Callable, Mapping

# In log-odds: how far a rung may lie off the line.
UNEVENNESS = 0.4
# A rung is kept for as long as it seems this near to the target.
NEAR_ENOUGH = 0.03
# A version is on target within this, which leaves room for the error of its estimate.
TOLERANCE = 0.055

# Has at least that many fights played on that rung, and gives the wins and the fights so far.
Sample = Callable[[int, int], tuple[int, int]]


def _log_odds(chance: float) -> float:
    return math.log(chance / (1 - chance))


def is_hopeless(wins: int, fights: int, target: float, tolerance: float = TOLERANCE) -> bool:
    """Whether more fights are unlikely to bring it on target."""
    return abs(wins / fights - target) > tolerance + math.sqrt(target * (1 - target) / fights)


def _expected(seen: Mapping[int, tuple[int, int]], slope: float) -> Callable[[int], float]:
    """The chance on each rung. `slope` is a first guess at what one rung takes off the log-odds."""
    points = {}
    for rung, (wins, fights) in seen.items():
        chance = (wins + 0.5) / (fights + 1)
        points[rung] = _log_odds(chance), 1 / (fights * chance * (1 - chance))
    weights = {rung: 1 / (variance + UNEVENNESS**2) for rung, (_, variance) in points.items()}
    total, trust = sum(weights.values()), 1 / slope**2
    x = sum(weight * rung for rung, weight in weights.items()) / total
    y = sum(weight * points[rung][0] for rung, weight in weights.items()) / total
    along = sum(weight * (rung - x) * (y - points[rung][0]) for rung, weight in weights.items())
    spread = sum(weight * (rung - x) ** 2 for rung, weight in weights.items())
    fall = max(slope / 8, (along + trust * slope) / (spread + trust))

    def chance_on(rung: int) -> float:
        odds = y - fall * (rung - x)
        if rung in points:
            odds += (points[rung][0] - odds) * UNEVENNESS**2 * weights[rung]
        return 1 / (1 + math.exp(-max(-30, odds)))

    return chance_on


def nearest_rung(sample: Sample, rungs: int, start: int, target: float, slope: float, fights: range) -> int:
    """A rung is tried with the first number of `fights`, and is trusted with the last.

    It gives up at twice that many in all.
    """
    seen, rung, probe, enough = dict[int, tuple[int, int]](), start, fights.start, fights.stop
    while True:
        had = seen.get(rung, (0, 0))[1]
        seen[rung] = sample(rung, min(enough, had + max(probe, had // 2)))
        chance_on = _expected(seen, slope)
        if abs(chance_on(rung) - target) > NEAR_ENOUGH:
            rung = min(range(rungs), key=lambda other: abs(chance_on(other) - target))
        had = seen.get(rung, (0, 0))[1]
        hopeless = had >= 2 * probe and is_hopeless(*seen[rung], target)
        if had >= enough or hopeless or sum(played for _, played in seen.values()) >= 2 * enough:
            return rung
