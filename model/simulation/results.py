"""What a number of fights add up to."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from pydantic import JsonValue

from model.core.state import Campaign, Persona, Side
from model.simulation.one_fight import LONGEST_FIGHT, Bout

# Standard deviations for 95 % confidence.
CONFIDENCE = 1.96


@dataclass(frozen=True)
class Forecast:
    start: Campaign
    bouts: tuple[Bout, ...] = ()

    def with_more(self, bouts: Iterable[Bout]) -> "Forecast":
        return Forecast(self.start, (*self.bouts, *bouts))

    @property
    def sides(self) -> list[Side]:
        fighting = {persona.side for persona in self.start.all(Persona)}
        return [side for side in self.start.all(Side) if side.id in fighting]

    @property
    def heroes(self) -> list[Persona]:
        return [persona for persona in self.start.all(Persona) if persona.side == self.sides[0].id]

    def wins(self, side: int | None) -> int:
        """With no side, the draws."""
        return sum(bout.winner == side for bout in self.bouts)

    def falls(self, id: int) -> int:
        return sum(id in bout.fallen for bout in self.bouts)

    def share(self, count: int) -> float:
        return count / max(1, len(self.bouts))

    def margin(self, count: int) -> float:
        """Of that share, by Agresti and Coull's interval, which holds even when one side wins every fight."""
        total = len(self.bouts) + CONFIDENCE**2
        share = (count + CONFIDENCE**2 / 2) / total
        return CONFIDENCE * math.sqrt(share * (1 - share) / total)

    @property
    def lengths(self) -> Counter[int]:
        return Counter(bout.rounds for bout in self.bouts)

    @property
    def mean_rounds(self) -> float:
        return self.share(sum(bout.rounds for bout in self.bouts))

    def report(self) -> dict[str, JsonValue]:
        """The JSON of `escarmouche simulate`."""
        return {
            "fights": len(self.bouts),
            "wins": {side.name: self.wins(side.id) for side in self.sides},
            "draws": self.wins(None),
            "mean_rounds": self.mean_rounds,
            "falls": [{"name": hero.name, "fights": self.falls(hero.id)} for hero in self.heroes],
            "round_limit": LONGEST_FIGHT,
        }
