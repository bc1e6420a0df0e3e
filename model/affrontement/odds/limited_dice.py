"""The chances of a roll in which only so many 10s or 1s add a die, so that the dice depend on one another."""

from collections import defaultdict
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from model.affrontement.state.roll import IMPLODING, Origin, score
from model.dice.odds import Odds, certain, gathered

# For a twist with no limit: a longer run of added dice is less likely than one in a billion.
LONGEST_CHAIN = 20
# Cases rarer than this are dropped, which keeps a large pool quick.
NEGLIGIBLE = 1e-13


class _Throw(NamedTuple):
    tens: int = 0  # that have not yet added a die
    ones: int = 0
    net: int = 0
    has_blank: bool = False


_Cases = dict[_Throw, float]


def _with_a_die(cases: _Cases, difficulty: int) -> _Cases:
    after = defaultdict[_Throw, float](float)
    for (tens, ones, net, has_blank), chance in cases.items():
        after[_Throw(tens, ones + 1, net - 1, has_blank)] += chance / 10
        after[_Throw(tens, ones, net, True)] += chance * (difficulty - 2) / 10
        after[_Throw(tens, ones, net + 1, has_blank)] += chance * (10 - difficulty) / 10
        after[_Throw(tens + 1, ones, net + 1, has_blank)] += chance / 10
    return {case: chance for case, chance in after.items() if chance > NEGLIGIBLE}


def _again(cases: _Cases, difficulty: int, giving_way: Callable[[_Throw], _Throw | None]) -> _Cases:
    """One more die in each case that `giving_way` changes."""
    kept, changed = defaultdict[_Throw, float](float), defaultdict[_Throw, float](float)
    for case, chance in cases.items():
        if (without := giving_way(case)) is None:
            kept[case] += chance
        else:
            changed[without] += chance
    for case, chance in _with_a_die(changed, difficulty).items():
        kept[case] += chance
    return kept


def _without_lowest(case: _Throw) -> _Throw | None:
    if case.ones:
        return case._replace(ones=case.ones - 1, net=case.net + 1)
    return case if case.has_blank else None


def _without_a_ten(case: _Throw) -> _Throw | None:
    return case._replace(tens=case.tens - 1) if case.tens else None


@lru_cache(maxsize=4096)
def _imploded(owed: int, most: int, difficulty: int) -> Odds:
    if not owed or not most:
        return certain(0)
    return gathered(
        (net + score(face, Origin.IMPLODED, difficulty), chance / 10)
        for face in range(1, 11)
        for net, chance in _imploded(owed - (face != IMPLODING), most - 1, difficulty).items()
    )


@lru_cache(maxsize=256)
def limited_odds(dice: int, difficulty: int, advantage: bool, explosions: int, implosions: int) -> Odds:
    cases = {_Throw(): 1.0}
    for _ in range(dice):
        cases = _with_a_die(cases, difficulty)
    if advantage:
        cases = _again(cases, difficulty, _without_lowest)
    for _ in range(explosions):
        cases = _again(cases, difficulty, _without_a_ten)
    return gathered(
        (case.net + lost, chance * more)
        for case, chance in cases.items()
        for lost, more in _imploded(case.ones, implosions, difficulty).items()
    )
