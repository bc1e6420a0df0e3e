"""Dégâts: from the four scores of a hit to marked boxes.

Blessure is Gravité less what Pénétration leaves of the armour's Résistance. Fatigue is Choc less what
Impact leaves of its Amortissement. Damage of N marks one box at level N or, if that level is full, at the
next level with room. Under an option, it fills N boxes from the bottom instead.
"""

from typing import NamedTuple

from model.core.beats import Verdict
from model.core.conditions import Harm
from model.core.draft import Draft
from model.core.messages import Message, say
from model.fight.scene import count_harm
from model.garde.state.degrees import HIGHEST, degree_name
from model.garde.state.gear import Armour, Score, Scores
from model.garde.state.options import HouseRules
from model.garde.state.scene import Scene
from model.garde.state.sheet import Box, Character, Gauge


class Damage(NamedTuple):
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
    if not amount:
        return []
    marked = character.marked(gauge)
    empty = [box for box in character.boxes if box not in marked]
    if fills:
        return empty[:amount]
    return [box for box in empty if box[0] >= amount][:1]


def level_hit(character: Character, gauge: Gauge, damage: Damage, rules: HouseRules) -> int:
    """The level of the highest box that this damage would mark, or 0."""
    hit = boxes_hit(character, gauge, damage.amount, rules.damage_fills)
    return hit[-1][0] if hit else 0


def mark_term(gauge: Gauge, level: int) -> Message:
    return say(f"mark.{gauge}", degree=degree_name(level, feminine=True))


def harmed(character: Character, damage: dict[Gauge, Damage], rules: HouseRules) -> Character:
    for gauge, taken in damage.items():
        if hit := boxes_hit(character, gauge, taken.amount, rules.damage_fills):
            character = character.with_marked(gauge, character.marked(gauge).union(hit))
    return character


def inflict(draft: Draft, target: int, scores: Scores, by: int | None, armoured: bool = True) -> Message:
    """Marks the boxes, and returns the line that it logs."""
    scene, marks = Scene(draft), []
    victim = scene.character(target)
    damage = damage_through(scores, scene.armour(target) if armoured else None)
    for gauge, taken in damage.items():
        if hit := boxes_hit(victim, gauge, taken.amount, scene.rules.damage_fills):
            marks.append(mark_term(gauge, hit[-1][0]))
            count_harm(draft, target, by, len(hit))
    draft.put(harmed(victim, damage, scene.rules))
    if marks:
        line = say("log.harmed", who=victim.name, marks=tuple(marks))
    else:
        draft.judge(Verdict.ABSORBED)
        line = say("log.unharmed", who=victim.name)
    draft.lines.append(line)
    return line


def with_body(character: Character, body: int) -> tuple[Character, list[Box]]:
    """With another Corps, and the marks that had to move up a level because their box no longer exists."""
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


def scores_of(harm: Harm) -> Scores:
    return Scores.from_figures(min(HIGHEST, harm.of(score)) for score in Score)


def inflict_harm(draft: Draft, id: int, harm: Harm) -> None:
    """From something other than a weapon, such as a fall or a fire."""
    inflict(draft, id, scores_of(harm), by=None, armoured=harm.armoured)
