"""From four scores to marked boxes, and the best way to spread a margin over them."""

from dataclasses import dataclass
from itertools import product

from model.garde.degrees import HIGHEST
from model.garde.gear import Armour, Score, Scores
from model.garde.options import HouseRules
from model.garde.sheet import Box, Character, Gauge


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
    empty = [box for box in character.boxes if box not in character.marked(gauge)]
    if fills or not amount:
        return empty[:amount]
    return [box for box in empty if box[0] >= amount][:1]


def harmed(character: Character, damage: dict[Gauge, Damage], rules: HouseRules) -> Character:
    for gauge, taken in damage.items():
        hit = boxes_hit(character, gauge, taken.amount, rules.damage_fills)
        character = character.with_marked(gauge, character.marked(gauge).union(hit))
    return character


def headroom(base: Scores, score: Score, rules: HouseRules) -> int:
    return min(HIGHEST - base.of(score), 1 if rules.gentle_margin else HIGHEST)


def best_spread(target: Character, armour: Armour, base: Scores, margin: int, rules: HouseRules) -> Scores:
    """Takes the target out if it can, else weakens it most, else hurts it most; with no point wasted."""
    worth: dict[tuple[int, ...], tuple[int, ...]] = {}

    def merit(added: tuple[int, ...]) -> tuple[int, ...]:
        scores = Scores(**{s.value: base.of(s) + more for s, more in zip(Score, added, strict=True)})
        damage = damage_through(scores, armour)
        amounts = tuple(taken.amount for taken in damage.values())
        if amounts not in worth:
            after = harmed(target, damage, rules)
            levels = [after.level(gauge) for gauge in Gauge]
            worth[amounts] = (
                after.is_out,
                after.wound_malus + after.fatigue_malus,
                max(levels),
                sum(amounts),
                amounts[0],
            )
        return (*worth[amounts], -sum(added))

    ranges = [range(min(margin, headroom(base, score, rules)) + 1) for score in Score]
    best = max((added for added in product(*ranges) if sum(added) <= margin), key=merit)
    return Scores(**{score.value: more for score, more in zip(Score, best, strict=True)})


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
