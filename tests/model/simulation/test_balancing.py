"""Équilibrer. Whether it lands within 10 points over many fights is measured by the benchmarks."""

import pytest

from model import new_campaign
from model.campaign.apply import apply
from model.characters.bestiary import Summon
from model.core.messages import InvalidCommand
from model.core.state import BaseCharacter
from model.simulation.adjusting import Rebalance
from model.simulation.balancing import Balancer, is_on_target
from model.simulation.one_fight import arena, play_out
from model.simulation.results import Results


def play(start, numbers):
    return [play_out(start, 0, number) for number in numbers]


def duel(rules, opponent="brigand"):
    state = new_campaign(rules, language="en", seed=1)
    for command in (Summon(template="watchman", side="Heroes", language="en"), Summon(template=opponent)):
        state = apply(state, command).state
    return state


@pytest.mark.parametrize(("rules", "target"), [("garde", 30), ("affrontement", 60)])
def test_a_version_holds_with_other_dice_and_leaves_the_heroes_alone(rules, target):
    state = duel(rules)
    version = next(v for v in Balancer(state, target, "en").versions(play) if is_on_target(v, target / 100))
    after = apply(state, Rebalance(changes=version.changes), forced=True).state
    start = arena(after)
    afresh = Results(start, tuple(play_out(start, 77, number) for number in range(200)))
    assert abs(afresh.chance - target / 100) <= 0.1
    assert version.changes
    assert after.all(BaseCharacter)[0] == state.all(BaseCharacter)[0]


@pytest.mark.parametrize("target", [0, 100, -5])
def test_a_chance_out_of_range_is_refused(target):
    with pytest.raises(InvalidCommand):
        Balancer(duel("garde"), target, "en")
