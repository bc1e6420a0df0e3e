"""The chances of a roll."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from model.affrontement.odds.limited_dice import LONGEST_CHAIN, limited_odds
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
    blank = _scored(range(2, difficulty), Origin.THROWN, difficulty)
    plain = _scored(range(difficulty, 10), Origin.THROWN, difficulty)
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
    # Three cases are followed die after die: only successes so far, a blank as the lowest die, or a 1.
    # The lowest die is left out of the last two, and thrown again at the end.
    clean, blank, one = certain(0), gathered(()), gathered(())
    not_one, lost_one = _either(die.blank, die.success), Odds(0, (ONE_FACE,))
    for _ in range(dice):
        one = _either(one.plus(die.whole), _either(clean, blank).plus(lost_one))
        blank = _either(blank.plus(not_one), clean.plus(die.blank))
        clean = clean.plus(die.success)
    return _either(clean, _either(blank, one).plus(die.whole))


def pool_odds(pool: Pool) -> Odds:
    if pool.limits:
        most = {twist: pool.limits.get(twist, pool.dice + LONGEST_CHAIN) for twist in pool.twists}
        added = (most.get(twist, 0) for twist in (Twist.EXPLODE, Twist.IMPLODE))
        return limited_odds(pool.dice, pool.difficulty, Twist.ADVANTAGE in pool.twists, *added)
    return net_odds(pool.dice, pool.difficulty, pool.twists)
