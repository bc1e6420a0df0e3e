"""From four scores to marked boxes, and the best way to spread a margin over them."""

from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from model.garde.state.degrees import HIGHEST
from model.garde.state.gear import SCORES, Armour, Score, Scores
from model.garde.state.options import HouseRules
from model.garde.state.sheet import Box, Character, Gauge


@dataclass(frozen=True)
class Damage:
    """What one gauge takes, with the three figures that it comes from."""

    strength: int
    protection: int
    piercing: int

    @property
    def amount(self) -> int:
        return max(0, self.strength - max(0, self.protection - self.piercing))


def damage_through(scores: Scores, armour: Armour | None) -> dict[Gauge, Damage]:
    return {
        Gauge.WOUNDS: Damage(scores.severity, armour.resistance if armour else 0, scores.penetration),
        Gauge.FATIGUE: Damage(scores.shock, armour.padding if armour else 0, scores.impact),
    }


def boxes_hit(character: Character, gauge: Gauge, amount: int, fills: bool) -> list[Box]:
    """One box at that level or the next with room or, under the option, that many from the bottom."""
    if not amount:
        return []
    marked = character.marked(gauge)
    empty = [box for box in character.boxes if box not in marked]
    if fills:
        return empty[:amount]
    return [box for box in empty if box[0] >= amount][:1]


def harmed(character: Character, damage: dict[Gauge, Damage], rules: HouseRules) -> Character:
    for gauge, taken in damage.items():
        if hit := boxes_hit(character, gauge, taken.amount, rules.damage_fills):
            character = character.with_marked(gauge, character.marked(gauge).union(hit))
    return character


def _room(score: int, gentle: bool) -> int:
    return min(HIGHEST - score, 1 if gentle else HIGHEST)


def headroom(base: Scores, score: Score, rules: HouseRules) -> int:
    return _room(base.of(score), rules.gentle_margin)


class Victim(NamedTuple):
    """All that decides what a hit does, as plain numbers on which it can be cached."""

    body: int
    mind: int
    wounds: frozenset[Box]
    fatigue: frozenset[Box]
    resistance: int
    padding: int
    fills: bool
    gentle: bool

    @staticmethod
    def of(target: Character, armour: Armour, rules: HouseRules) -> "Victim":
        sheet = (target.body, target.mind, target.wounds, target.fatigue)
        return Victim(*sheet, armour.resistance, armour.padding, rules.damage_fills, rules.gentle_margin)


class Plight(NamedTuple):
    """How badly off someone is, the worst first."""

    out: bool
    malus: int
    level: int


class Blow(NamedTuple):
    """One way to spread a margin. The greater is the better."""

    plight: Plight
    harm: int
    wound: int
    levels: tuple[int, int]
    added: tuple[int, ...]


def _stand_in(**sheet: object) -> Character:
    return Character.model_validate({"name": "-", "side": 0, **sheet})


@cache
def plight(mind: int, wounds: int, fatigue: int) -> Plight:
    """At these two levels."""
    sheet = _stand_in(mind=mind, wounds={(wounds, 0)}, fatigue={(fatigue, 0)})
    return Plight(sheet.is_out, sheet.wound_malus + sheet.fatigue_malus, max(wounds, fatigue))


@lru_cache(maxsize=4096)
def levels_after(body: int, marked: frozenset[Box], fills: bool) -> tuple[int, ...]:
    """A gauge's level after each amount of damage, from 0 up."""
    sheet = _stand_in(body=body, wounds=marked)
    hits = (boxes_hit(sheet, Gauge.WOUNDS, amount, fills) for amount in range(HIGHEST + 1))
    return tuple(max((level for level, _ in marked.union(hit)), default=0) for hit in hits)


@cache
def _cheapest(strength: int, piercing: int, protection: int, gentle: bool) -> dict[int, tuple[int, int]]:
    """For each amount that a gauge can be made to take, the least to add to its two scores."""
    ranges = (range(_room(score, gentle) + 1) for score in (strength, piercing))
    found: dict[int, tuple[int, int]] = {}
    for added in sorted(product(*ranges), key=sum):
        amount = Damage(strength + added[0], protection, piercing + added[1]).amount
        found.setdefault(amount, (added[0], added[1]))
    return found


@lru_cache(maxsize=8192)
def best_blow(victim: Victim, scores: tuple[int, ...], margin: int) -> Blow:
    """`scores` and what is added to them are in the order of `Score`."""
    severity, penetration, shock, impact = scores
    cuts = _cheapest(severity, penetration, victim.resistance, victim.gentle)
    knocks = _cheapest(shock, impact, victim.padding, victim.gentle)
    wounds = levels_after(victim.body, victim.wounds, victim.fills)
    fatigue = levels_after(victim.body, victim.fatigue, victim.fills)
    blows = []
    for cut, first in cuts.items():
        if (left := margin - sum(first)) >= 0:
            knock = max(amount for amount, (a, b) in knocks.items() if a + b <= left)
            levels = (wounds[cut], fatigue[knock])
            blows.append((plight(victim.mind, *levels), cut + knock, cut, levels, first + knocks[knock]))
    return Blow(*max(blows))


def best_spread(target: Character, armour: Armour, base: Scores, margin: int, rules: HouseRules) -> Scores:
    """Takes the target out if it can, else weakens it most, else hurts it most; with no point wasted."""
    best = best_blow(Victim.of(target, armour, rules), base.figures, margin).added
    return Scores(**dict(zip(SCORES, best, strict=True)))


def reshaped(character: Character, body: int) -> tuple[Character, list[Box]]:
    """With another Corps. A marked box that no longer exists goes to the next with room: those are listed."""
    changed, displaced = character.but(body=body), []
    for gauge in Gauge:
        marked = character.marked(gauge)
        changed = changed.with_marked(gauge, marked.intersection(changed.boxes))
        for level, _ in sorted(marked.difference(changed.boxes)):
            hit = boxes_hit(changed, gauge, level, fills=False)
            changed = changed.with_marked(gauge, changed.marked(gauge).union(hit))
            if hit != [(level, 0)]:
                displaced.append((level, 1))
    return changed, displaced
