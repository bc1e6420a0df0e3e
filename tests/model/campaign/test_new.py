"""The first state of a campaign."""

import pytest

from model import apply, new_campaign, next_command
from model.rulesets.registry import RULESETS


def first_lines(state):
    lines = []
    for _ in range(4):
        outcome = apply(state, next_command(state))
        state, lines = outcome.state, [*lines, *outcome.lines]
    return tuple(lines)


@pytest.mark.parametrize("rules", RULESETS)
def test_a_demo_takes_the_seed_given_and_otherwise_keeps_its_own(rules):
    plays = [first_lines(new_campaign(rules, demo=True, seed=seed)) for seed in (None, 0, 1, None, 0, 1)]
    assert (plays[:3], len(set(plays))) == (plays[3:], 3)
