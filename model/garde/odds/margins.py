"""The chances of a test."""

from functools import lru_cache

from model.dice.odds import Odds, chained, gathered
from model.garde.rules.dice import SIDES, Test
from model.garde.state.options import Way


@lru_cache(maxsize=1024)
def _successes(way: Way, dice: int, cap: int) -> Odds:
    test, faces = Test(who=0, way=way, terms=(), cap=cap, difficulty=0), range(1, SIDES + 1)
    ending = gathered((int(test.counts(face)), 1 / SIDES) for face in faces if not test.adds_a_die(face))
    die = chained(ending, sum(map(test.adds_a_die, faces)) / SIDES, gain=1)
    return die.times(dice).mapped(lambda count: count // test.dice_a_success)


def margin_odds(test: Test) -> Odds | None:
    """None for a table that rolls its own way."""
    if test.way is Way.OWN:
        return None
    if test.way is Way.ONE_DIE:
        return gathered((test.with_faces((face,)).margin or 0, 1 / SIDES) for face in range(1, SIDES + 1))
    successes = _successes(test.way, test.dice, test.cap)
    return Odds(successes.lowest - test.threshold, successes.chances)
