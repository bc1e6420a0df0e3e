"""Counting a throw of d10, and the odds that follow from it."""

import random
from statistics import fmean

import pytest

from model import new_campaign
from model.affrontement.rules.rolling import throw
from model.affrontement.state.roll import Pool, Twist
from model.core.draft import Draft
from model.core.messages import say
from model.dice.sums import Term

EXPLODE, IMPLODE, ADVANTAGE = Twist.EXPLODE, Twist.IMPLODE, Twist.ADVANTAGE


def pool(dice, difficulty=6, twists=()):
    return Pool(
        terms=(Term(label=say("dice"), value=dice),),
        modifiers=(Term(label=say("difficulty"), value=difficulty - 6),),
        twists=frozenset(twists),
    )


def thrown(faces, extra=(), difficulty=6, twists=()):
    left = [*faces, *extra]
    roll = throw(pool(len(faces), difficulty, twists), lambda _origin: left.pop(0))
    assert not left
    return roll


@pytest.mark.parametrize(
    ("faces", "difficulty", "net"),
    [([6, 5, 10], 6, 2), ([9, 8, 1], 6, 1), ([9, 1], 6, 0), ([9, 8, 10], 9, 2), ([2, 2, 1], 2, 1)],
)
def test_a_die_at_the_difficulty_scores_and_each_one_cancels_a_success(faces, difficulty, net):
    roll = thrown(faces, difficulty=difficulty)
    assert (roll.net, roll.botched) == (net, False)


def test_more_ones_than_successes_is_a_botch_that_counts_as_nothing():
    roll = thrown([1, 1, 7])
    assert (roll.botched, roll.successes) == (True, 0)


def test_five_net_successes_are_phenomenal():
    assert thrown([7] * 5).phenomenal
    assert not thrown([7] * 5 + [1]).phenomenal


def test_a_pool_keeps_one_die_and_a_difficulty_between_two_and_ten():
    assert (pool(-3).dice, pool(1, 0).difficulty, pool(1, 14).difficulty) == (1, 2, 10)


@pytest.mark.parametrize(
    ("twists", "faces", "extra", "net"),
    [
        pytest.param([EXPLODE], [10, 10, 3], [7, 2], 3, id="each ten adds a die"),
        pytest.param([EXPLODE], [10], [10, 10, 4], 3, id="the added die explodes too"),
        pytest.param([EXPLODE], [10, 7], [1], 1, id="an added one cancels"),
        pytest.param([IMPLODE], [1, 8, 8, 8], [5], 1, id="a low imploded die cancels one more"),
        pytest.param([IMPLODE], [1, 8, 8], [10], 1, id="an imploded die never scores"),
        pytest.param([IMPLODE], [1, 8], [1, 2], -2, id="an imploded one adds another"),
        pytest.param([EXPLODE, IMPLODE], [1, 8], [10], 0, id="an imploded ten does not explode"),
        pytest.param([EXPLODE, IMPLODE], [10], [1, 3], -1, id="an exploded one implodes"),
        pytest.param([ADVANTAGE], [1, 4, 8], [9], 2, id="the lowest die is thrown again"),
        pytest.param([ADVANTAGE], [3, 3], [1], -1, id="only once, even for the worse"),
        pytest.param([ADVANTAGE], [6, 9], [], 2, id="a success is kept"),
        pytest.param([ADVANTAGE, IMPLODE], [1, 8], [7], 2, id="a replaced one does not implode"),
        pytest.param([ADVANTAGE, EXPLODE], [2], [10, 6], 2, id="the new die may explode"),
    ],
)
def test_twisted_dice(twists, faces, extra, net):
    assert thrown(faces, extra, twists=twists).net == net


@pytest.mark.parametrize(
    ("twists", "succeeds", "botches", "mean"),
    [
        ([], 0.87647, 0.04253, 2.4),
        ([EXPLODE], 0.88215, 0.04174, 2.66667),
        ([IMPLODE], 0.79677, 0.10585, 2.06667),
        ([ADVANTAGE], 0.96033, 0.01023, 3.26231),
        (list(Twist), 0.92880, 0.03076, 3.40190),
    ],
)
def test_six_dice_have_the_published_odds(twists, succeeds, botches, mean):
    nets = sampled(pool(6, twists=twists))
    assert fmean(net >= 1 for net in nets) == about(succeeds)
    assert fmean(net < 0 for net in nets) == about(botches)
    assert fmean(nets) == pytest.approx(mean, abs=0.06)


@pytest.mark.parametrize(("difficulty", "succeeds"), [(9, 0.55395), (10, 0.32090)])
def test_seven_dice_on_a_charge_have_the_published_odds(difficulty, succeeds):
    assert fmean(net >= 1 for net in sampled(pool(7, difficulty))) == about(succeeds)


THROWS = 10_000


def sampled(dice):
    chance = random.Random(2004)
    return [throw(dice, lambda _origin: int(chance.random() * 10) + 1).net for _ in range(THROWS)]


def about(probability):
    """Within three standard errors."""
    return pytest.approx(probability, abs=3 * (probability * (1 - probability) / THROWS) ** 0.5)


def test_the_apps_own_die_is_fair():
    draft = Draft(new_campaign("affrontement", seed=7))
    faces = [draft.die(10) for _ in range(THROWS)]
    assert [faces.count(face) / THROWS for face in range(1, 11)] == [about(0.1)] * 10
