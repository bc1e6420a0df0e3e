"""The chances of a test."""

from functools import lru_cache
from itertools import product

from model.core.messages import say
from model.dice.odds import Odds, chained, gathered
from model.dice.sums import Term
from model.garde.rules.dice import (
    POOLS,
    SIDES,
    adds_a_die,
    dice_a_success,
    dice_count,
    is_success,
    threshold,
    with_faces,
)
from model.garde.state.fight import Test
from model.garde.state.options import Way


def bare_test(way: Way, bonus: int, cap: int, difficulty: int = 0) -> Test:
    """A test that belongs to no character."""
    return Test(
        who=0, way=way, terms=(Term(label=say("term.gm"), value=bonus),), cap=cap, difficulty=difficulty
    )


@lru_cache(maxsize=1024)
def _successes(way: Way, dice: int, cap: int) -> Odds:
    test, faces = bare_test(way, dice, cap), range(1, SIDES + 1)
    ending = gathered(
        (int(is_success(test, face)), 1 / SIDES) for face in faces if not adds_a_die(test, face)
    )
    die = chained(ending, sum(adds_a_die(test, face) for face in faces) / SIDES, gain=1)
    return die.times(dice).mapped(lambda count: count // dice_a_success(test))


@lru_cache(maxsize=1024)
def _summed(way: Way, bonus: int, cap: int, difficulty: int) -> Odds:
    test = bare_test(way, bonus, cap, difficulty)
    throws = list(product(range(1, SIDES + 1), repeat=dice_count(test)))
    return gathered((with_faces(test, faces).margin or 0, 1 / len(throws)) for faces in throws)


def margin_odds(test: Test) -> Odds | None:
    """None for a table that rolls its own way."""
    if test.way is Way.OWN:
        return None
    if test.way not in POOLS:
        return _summed(test.way, test.bonus, test.cap, test.difficulty)
    successes = _successes(test.way, dice_count(test), test.cap)
    return Odds(successes.lowest - threshold(test), successes.chances)
