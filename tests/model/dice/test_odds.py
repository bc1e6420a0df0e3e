"""The odds against the rules' own figures, against icepool, and against the app's dice."""

import math
import random
from collections import Counter
from itertools import combinations

import icepool
import pytest

from model import new_campaign
from model.affrontement.commands.turn import RollDice
from model.affrontement.odds.blows import turn_odds
from model.affrontement.odds.dice import net_odds, pool_odds
from model.affrontement.rules.rolling import throw
from model.affrontement.state.actions import Action
from model.affrontement.state.roll import Pool, Twist
from model.core.draft import Draft
from model.core.messages import say
from model.dice.sums import Term
from model.garde.odds.margins import margin_odds
from model.garde.rules import dice as garde
from model.garde.state.fight import Test
from model.garde.state.options import Way
from tests.support.affrontement.table import duel

EXPLODE, IMPLODE, ADVANTAGE = Twist
MIXES = [frozenset(mix) for size in range(4) for mix in combinations(Twist, size)]
DEPTH = 11


def pool(dice, difficulty, twists):
    label = say("term.gm")
    return Pool(
        terms=(Term(label=label, value=dice),),
        modifiers=(Term(label=label, value=difficulty - 6),),
        twists=twists,
    )


def garde_test(dice, difficulty, cap=6, way=Way.POOL):
    return Test(
        who=0, way=way, terms=(Term(label=say("term.gm"), value=dice),), cap=cap, difficulty=difficulty
    )


@pytest.mark.parametrize(
    ("twists", "success", "botch", "mean"),
    [
        ((), 0.87647, 0.04253, 2.4),
        ((EXPLODE,), 0.88215, 0.04174, 2.66667),
        ((IMPLODE,), 0.79677, 0.10585, 2.06667),
        ((ADVANTAGE,), 0.96033, 0.01023, 3.26231),
        (tuple(Twist), 0.92880, 0.03076, 3.40190),
    ],
)
def test_six_dice_at_difficulty_six(twists, success, botch, mean):
    odds = net_odds(6, 6, frozenset(twists))
    assert (odds.at_least(1), odds.below(0), odds.mean) == pytest.approx((success, botch, mean), abs=6e-6)


def test_the_other_figures_of_the_rules():
    assert [net_odds(7, difficulty).at_least(1) for difficulty in (9, 10)] == pytest.approx(
        [0.55395, 0.32090], abs=6e-6
    )
    tests = [(6, 1), (6, 3), (6, 5), (4, 3), (6, 3, 5), (6, 3, 3)]
    expected = [0.98437, 0.73047, 0.27582, 0.43403, 0.65625, 0.08779]
    assert [margin_odds(garde_test(*test)).at_least(0) for test in tests] == pytest.approx(expected, abs=6e-6)


def icepool_net(dice, difficulty, twists):
    """Written from the rules' text, with no code in common with the model."""
    d10, implosion = icepool.d10, icepool.Die([0])
    for _ in range(DEPTH * (IMPLODE in twists)):
        implosion = d10.map({f: implosion - 1 if f == 1 else -(f < difficulty) for f in range(1, 11)})
    worth = {f: icepool.Die([int(f >= difficulty)]) for f in range(2, 11)} | {1: implosion - 1}
    for _ in range(DEPTH * (EXPLODE in twists)):
        worth[10] = d10.map(worth) + 1
    if ADVANTAGE not in twists:
        return dice @ d10.map(worth)

    def net(faces):
        rerolled = d10.map(worth) if faces[0] < difficulty else worth[faces[0]]
        return sum((worth[face] for face in faces[1:]), rerolled)

    kinds = d10.map(lambda f: f if f in (1, 10) else 2 if f < difficulty else 9)
    return kinds.pool(dice).expand().map(net, star=False)


def assert_same(odds, oracle):
    for value in range(-12, 25):
        assert odds.exactly(value) == pytest.approx(float(oracle.probability(value)), abs=1e-9), value


@pytest.mark.parametrize("twists", MIXES, ids=lambda mix: "+".join(sorted(mix)) or "plain")
@pytest.mark.parametrize(("dice", "difficulty"), [(1, 6), (3, 2), (4, 8), (3, 10)])
def test_affrontement_agrees_with_icepool(dice, difficulty, twists):
    assert_same(net_odds(dice, difficulty, twists), icepool_net(dice, difficulty, twists))


@pytest.mark.parametrize("cap", range(1, 7))
@pytest.mark.parametrize("dice", [0, 1, 7])
def test_garde_agrees_with_icepool(dice, cap):
    die = icepool.d6.map(lambda face: int(min(face, cap) >= min(4, cap)))
    if cap == 6:
        die = icepool.Die([0, 0, 0, 1, 1, 1 + icepool.Again], again_depth=14)
    assert_same(margin_odds(garde_test(dice, 2, cap)), (dice @ die) // max(1, 5 - cap) - 2)


def assert_frequencies(odds, values):
    counts = Counter(values)
    for value in {*counts, *dict(odds.items())}:
        chance = odds.exactly(value)
        assert abs(counts[value] - chance * len(values)) <= 4.5 * math.sqrt(chance * len(values)) + 2, value


@pytest.mark.parametrize("twists", MIXES, ids=lambda mix: "+".join(sorted(mix)) or "plain")
def test_affrontement_agrees_with_the_apps_own_dice(twists):
    draft, rolled = Draft(new_campaign("affrontement", seed=5)), pool(5, 7, twists)
    assert_frequencies(pool_odds(rolled), [throw(rolled, lambda _: draft.die(10)).net for _ in range(2000)])


@pytest.mark.parametrize("way", [Way.POOL, Way.PLAIN_POOL, Way.ONE_DIE])
@pytest.mark.parametrize("cap", [6, 3])
def test_garde_agrees_with_the_apps_own_dice(way, cap):
    draft, test = Draft(new_campaign("garde", seed=5)), garde_test(5, 2, cap, way)
    assert_frequencies(
        margin_odds(test), [garde.throw(test, lambda: draft.die(6)).margin for _ in range(2000)]
    )


@pytest.mark.parametrize("hits", [1, 4, 14])
def test_wounds_through_a_brigandine_agree_with_icepool(hits):
    table, hero, pirate = duel(pirate={"gear": ("brigandine_half",)})
    table.announce(hero, Action.ATTACK, pirate)
    table.close()
    table.do(RollDice(fighter=hero, typed=f"={hits}"), forced=True)
    drawn = icepool.Deck({1: 6, 0: 6}).deal(min(12, hits)).sum()
    assert_same(turn_odds(table.state).dealt_by(hero), drawn + max(0, hits - 12))


def test_forty_dice_still_add_up_to_one():
    assert net_odds(40, 6, frozenset(Twist)).at_least(-1000) == pytest.approx(1, abs=1e-12)


@pytest.mark.parametrize("twists", MIXES[1:])
def test_odds_under_a_fading_panache_are_those_of_its_throws(twists):
    limited = pool(4, 6, twists).but(limits=dict.fromkeys(twists - {ADVANTAGE}, 1))
    chance = random.Random(1)
    nets = [throw(limited, lambda _: chance.randint(1, 10)).net for _ in range(4000)]
    assert pool_odds(limited).mean == pytest.approx(sum(nets) / len(nets), abs=0.08)
    slack = limited.but(limits=dict.fromkeys(twists - {ADVANTAGE}, 30))
    assert pool_odds(slack).at_least(2) == pytest.approx(net_odds(4, 6, twists).at_least(2), abs=1e-6)
