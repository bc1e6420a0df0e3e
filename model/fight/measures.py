"""The few numbers that say how a character is. Beats record their changes, and gauges are drawn from them."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from model.core.beats import Changed
from model.core.messages import GameTerm, Message
from model.core.state import State

Readings = Mapping[str, int]
# Where a ruleset has this measure, the tokens show it on a shield.
GUARD = "guard"


class GaugeReading(NamedTuple):
    name: GameTerm
    marked: int
    size: int  # the last box fells
    harm: float  # how near to falling, from 0 to 1


class Measures(NamedTuple):
    of: Callable[[State, int], Readings]
    gauges: Callable[[Readings], tuple[GaugeReading, ...]]
    # A change as a beat's sentence tells it, if it is worth telling.
    told: Callable[[Changed], Message | None]
    # Whether the players may know that measure of that opponent.
    is_public: Callable[[State, int, str], bool]

    def harm(self, readings: Readings) -> float:
        return min(1, max(gauge.harm for gauge in self.gauges(readings)))
