"""What a number of fights add up to."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from pydantic import JsonValue

from model.core.state import BaseCharacter, Campaign, Side
from model.rulesets.registry import ruleset
from model.simulation.one_fight import LONGEST_FIGHT, RETREAT_ACTIONS, FightResult

# Standard deviations for 95 % confidence.
CONFIDENCE = 1.96


@dataclass(frozen=True)
class Results:
    start: Campaign
    fights: tuple[FightResult, ...] = ()

    def with_more(self, fights: Iterable[FightResult]) -> "Results":
        return Results(self.start, (*self.fights, *fights))

    @property
    def sides(self) -> list[Side]:
        fighting = {character.side for character in self.start.all(BaseCharacter)}
        return [side for side in self.start.all(Side) if side.id in fighting]

    @property
    def heroes(self) -> list[BaseCharacter]:
        return [
            character for character in self.start.all(BaseCharacter) if character.side == self.sides[0].id
        ]

    def wins(self, side: int | None) -> int:
        """How many fights that side won or, with no side, how many were drawn."""
        return sum(fight.winner == side for fight in self.fights)

    @property
    def chance(self) -> float:
        """The first side's."""
        return self.share(self.wins(self.sides[0].id))

    @property
    def risk(self) -> float:
        """That at least one of the first side falls."""
        heroes = {hero.id for hero in self.heroes}
        return self.share(sum(not heroes.isdisjoint(fight.fallen) for fight in self.fights))

    def falls(self, id: int) -> int:
        return sum(id in fight.fallen for fight in self.fights)

    def share(self, count: int) -> float:
        return count / max(1, len(self.fights))

    def margin(self, count: int) -> float:
        """The margin of error of a share. Agresti and Coull's holds even when one side always wins."""
        total = len(self.fights) + CONFIDENCE**2
        share = (count + CONFIDENCE**2 / 2) / total
        return CONFIDENCE * math.sqrt(share * (1 - share) / total)

    @property
    def lengths(self) -> Counter[int]:
        return Counter(fight.rounds for fight in self.fights)

    @property
    def mean_rounds(self) -> float:
        return self.share(sum(fight.rounds for fight in self.fights))

    @property
    def actions(self) -> dict[str, int]:
        """How often each was started, over all fights."""
        kinds = (*ruleset(self.start.rules).autoplay().actions, *RETREAT_ACTIONS.values())
        return {kind: sum(fight.actions[kind] for fight in self.fights) for kind in kinds}

    def report(self) -> dict[str, JsonValue]:
        """The JSON of `escarmouche simulate`."""
        return {
            "fights": len(self.fights),
            "wins": {side.name: self.wins(side.id) for side in self.sides},
            "draws": self.wins(None),
            "mean_rounds": self.mean_rounds,
            "falls": [{"name": hero.name, "fights": self.falls(hero.id)} for hero in self.heroes],
            "round_limit": LONGEST_FIGHT,
            "actions": dict(self.actions),
        }
