"""The search for a rung, on made-up ladders whose chances are known."""

import math
import random
from itertools import accumulate

import pytest

from model.simulation.ladder import TOLERANCE, nearest_rung


def searched(seed, target, rungs=97):
    """How far the rung found is from the target, if it seemed on it, and the fights that it took."""
    luck, played = random.Random(seed), {}
    falls = list(accumulate(0.2 * luck.choice((0, 0.3, 1, 1, 2.5)) for _ in range(rungs)))
    middle = falls[rungs // 2] + luck.uniform(-2, 4)
    chances = [1 / (1 + math.exp(fall - middle)) for fall in falls]

    def sample(rung, fights):
        wins, had = played.get(rung, (0, 0))
        played[rung] = (
            wins + sum(luck.random() < chances[rung] for _ in range(fights - had)),
            max(had, fights),
        )
        return played[rung]

    rung = nearest_rung(sample, rungs, rungs // 2, target, 0.2, range(32, 400))
    wins, fights = played.get(rung, (0, 1))
    offered = fights >= 400 and abs(wins / fights - target) <= TOLERANCE
    return abs(chances[rung] - target) if offered else None, sum(fights for _, fights in played.values())


@pytest.mark.parametrize("target", [0.2, 0.45, 0.7, 0.9])
def test_the_rung_found_is_within_ten_points(target):
    misses, fights = zip(*(searched(seed, target) for seed in range(25)), strict=True)
    assert misses.count(None) <= 8
    assert max(filter(None, misses)) < 0.1
    assert max(fights) < 1000


def test_a_target_past_the_last_rung_is_given_up_early():
    played = {}

    def always_won(rung, fights):
        played[rung] = fights
        return fights, fights

    assert nearest_rung(always_won, 50, 25, 0.5, 0.2, range(32, 400)) == 49
    assert sum(played.values()) < 250
