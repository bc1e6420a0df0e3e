"""The chances of a roll."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from model.affrontement.state.roll import EXPLODING, IMPLODING, Origin, Pool, Twist, score
from model.dice.odds import Odds, certain, chained, gathered

FACES = range(1, 11)
ONE_FACE = 1 / len(FACES)


def _scored(faces: Iterable[int], origin: Origin, difficulty: int) -> Odds:
    return gathered((score(face, origin, difficulty), ONE_FACE) for face in faces)


def _either(*parts: Odds) -> Odds:
    return gathered(case for part in parts for case in part.items())


class _Die(NamedTuple):
    """One die of the first throw with all that it adds, split by what advantage would do with it."""

    one: Odds
    blank: Odds
    success: Odds
    whole: Odds


def _die(difficulty: int, twists: frozenset[Twist]) -> _Die:
    one, top = (_scored([face], Origin.THROWN, difficulty) for face in (IMPLODING, EXPLODING))
    if Twist.IMPLODE in twists:
        ending = _scored((face for face in FACES if face != IMPLODING), Origin.IMPLODED, difficulty)
        one = one.plus(chained(ending, ONE_FACE, score(IMPLODING, Origin.IMPLODED, difficulty)))
    blank, plain = (
        _scored(faces, Origin.THROWN, difficulty) for faces in (range(2, difficulty), range(difficulty, 10))
    )
    whole = _either(one, blank, plain, top)
    if Twist.EXPLODE in twists:
        whole = chained(_either(one, blank, plain), ONE_FACE, top.lowest)
        top = top.plus(whole)
    return _Die(one, blank, _either(plain, top), whole)


@lru_cache(maxsize=1024)
def net_odds(dice: int, difficulty: int, twists: frozenset[Twist] = frozenset()) -> Odds:
    """Of the net successes, which are negative on a botch."""
    die = _die(difficulty, twists)
    if Twist.ADVANTAGE not in twists:
        return die.whole.times(dice)
    # Die after die: every one a success so far; a blank but no 1, less that blank; a 1, less that 1.
    clean, blank, one = certain(0), gathered(()), gathered(())
    not_one, lost_one = _either(die.blank, die.success), Odds(0, (ONE_FACE,))
    for _ in range(dice):
        one = _either(one.plus(die.whole), _either(clean, blank).plus(lost_one))
        blank = _either(blank.plus(not_one), clean.plus(die.blank))
        clean = clean.plus(die.success)
    return _either(clean, _either(blank, one).plus(die.whole))


def pool_odds(pool: Pool) -> Odds:
    return net_odds(pool.dice, pool.difficulty, pool.twists)


def success_odds(pool: Pool) -> Odds:
    """Of the successes that there will be to allocate."""
    granted = sum(step.value for step in pool.granted)
    return pool_odds(pool).mapped(lambda net: max(0, net) + granted)
