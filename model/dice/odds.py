"""Chances, worked out rather than sampled. Only endless chains of dice are cut, below what a float shows."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from operator import mul
from typing import NamedTuple

from pydantic import JsonValue

from model.core.messages import InvalidCommand, say

MOST_DICE = 40
NEGLIGIBLE = 1e-17
# Smaller chances are left out of a report, or exploding dice would make it endless.
REPORTED = 1e-12


class Odds(NamedTuple):
    """The chance of each whole number from `lowest` up. Part of a whole may add up to less than 1."""

    lowest: int
    chances: tuple[float, ...]

    def items(self) -> Iterator[tuple[int, float]]:
        return ((value, chance) for value, chance in enumerate(self.chances, self.lowest) if chance)

    def exactly(self, value: int) -> float:
        return self.chances[value - self.lowest] if 0 <= value - self.lowest < len(self.chances) else 0

    def at_least(self, value: int) -> float:
        return min(1.0, math.fsum(self.chances[max(0, value - self.lowest) :]))

    def below(self, value: int) -> float:
        return min(1.0, math.fsum(self.chances[: max(0, value - self.lowest)]))

    @property
    def mean(self) -> float:
        return math.fsum(value * chance for value, chance in self.items())

    def expect(self, worth: Callable[[int], float]) -> float:
        return sum(chance * worth(value) for value, chance in self.items())

    def mapped(self, change: Callable[[int], int]) -> "Odds":
        return gathered((change(value), chance) for value, chance in self.items())

    def then(self, follows: Callable[[int], "Odds"]) -> "Odds":
        """The odds of a second throw that depends on this one's value."""
        return gathered((v, chance * c) for value, chance in self.items() for v, c in follows(value).items())

    def plus(self, other: "Odds") -> "Odds":
        """The odds of the sum of two independent numbers."""
        mine, theirs, last = self.chances, other.chances[::-1], len(other.chances) - 1
        sums = [
            sum(map(mul, mine[max(0, n - last) : n + 1], theirs[max(0, last - n) :]))
            for n in range(len(mine) + last)
        ]
        return _trimmed(self.lowest + other.lowest, sums)

    def minus(self, other: "Odds") -> "Odds":
        return self.plus(Odds(1 - other.lowest - len(other.chances), other.chances[::-1]))

    def times(self, count: int) -> "Odds":
        """The odds of the sum of that many such numbers."""
        if count < 2:
            return self if count else certain(0)
        half = self.times(count // 2)
        return half.plus(half).plus(self) if count % 2 else half.plus(half)

    def report(self, success: int) -> dict[str, JsonValue]:
        tails = ((value, self.at_least(value)) for value in range(1, max(2, self.lowest + len(self.chances))))
        at_least: dict[str, JsonValue] = {
            str(v): chance for v, chance in tails if chance >= REPORTED or v == 1
        }
        return {"success": self.at_least(success), "mean": self.mean, "at_least": at_least}


def _trimmed(lowest: int, chances: Sequence[float]) -> Odds:
    kept = [index for index, chance in enumerate(chances) if chance > NEGLIGIBLE]
    return Odds(lowest + kept[0], tuple(chances[kept[0] : kept[-1] + 1])) if kept else Odds(0, (0.0,))


def certain(value: int) -> Odds:
    return Odds(value, (1.0,))


def gathered(cases: Iterable[tuple[int, float]]) -> Odds:
    totals = defaultdict[int, float](float)
    for value, chance in cases:
        totals[value] += chance
    lowest = min(totals, default=0)
    return _trimmed(lowest, [totals[value] for value in range(lowest, max(totals, default=0) + 1)])


def chained(ending: Odds, again: float, gain: int) -> Odds:
    """A die that, with the chance `again`, scores `gain` and is thrown once more."""
    links = math.ceil(math.log(NEGLIGIBLE, again)) if again else 0
    return ending.plus(gathered((link * gain, again**link) for link in range(links + 1)))


def check_range(name: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise InvalidCommand(say("error.range", name=name, value=value, least=least, most=most))
