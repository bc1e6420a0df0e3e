"""Marge: whoever hits spreads the margin over the weapon's four scores, none past 6.

Under an option, no score rises by more than 1. The app proposes the best spread, with no point wasted:
it takes the target out if it can, else weakens it most, else hurts it most.
"""

from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from model.core.draft import Draft
from model.core.messages import say, term
from model.garde.rules.damage import Damage, boxes_hit
from model.garde.rules.wounds import Health
from model.garde.state.degrees import HIGHEST
from model.garde.state.fight import Fight, PendingHit
from model.garde.state.gear import Armour, Score, Scores
from model.garde.state.options import HouseRules
from model.garde.state.scene import Scene
from model.garde.state.sheet import Box, Character, Gauge


def headroom(score: int, gentle: bool) -> int:
    return min(HIGHEST - score, 1 if gentle else HIGHEST)


def begin_hit(draft: Draft, actor: int, target: int, margin: int) -> None:
    scene = Scene(draft)
    base = scene.weapon(actor).scores
    added = best_spread(scene.character(target), scene.armour(target), base, margin, scene.rules)
    draft.edit(Fight, waiting=PendingHit(actor=actor, target=target, margin=margin, base=base, added=added))


def spread_margin(draft: Draft, hit: PendingHit, score: Score, amount: int) -> None:
    """Puts that much of the margin on one score. The other scores give way, the last first."""
    wanted = min(amount, HIGHEST - hit.base.of(score))
    if wanted > headroom(hit.base.of(score), draft.get(HouseRules).gentle_margin):
        draft.refuse(say("refusal.gentle_margin", score=term(score)))
    if wanted > max(hit.margin, hit.added.of(score)):
        draft.refuse(say("refusal.over_margin", margin=hit.margin))
    added = hit.added.but(**{score: wanted})
    for other in reversed(Score):
        if other is not score and (excess := added.total - hit.margin) > 0:
            added = added.but(**{other: max(0, added.of(other) - excess)})
    draft.edit(Fight, waiting=hit.but(added=added))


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


class HitResult(NamedTuple):
    """What one spread does to its target. The fields are in order of importance, so the greater is better."""

    fells: bool
    malus: int
    highest_level: int
    damage: int
    wound_damage: int
    health: Health
    added: tuple[int, ...]


@lru_cache(maxsize=4096)
def levels_after(body: int, marked: frozenset[Box], fills: bool) -> tuple[int, ...]:
    """A gauge's level after each amount of damage, from 0 up."""
    sheet = Character(name="-", side=0, body=body, wounds=marked)
    hits = (boxes_hit(sheet, Gauge.WOUNDS, amount, fills) for amount in range(HIGHEST + 1))
    return tuple(max((level for level, _ in marked.union(hit)), default=0) for hit in hits)


@cache
def _cheapest(strength: int, piercing: int, protection: int, gentle: bool) -> dict[int, tuple[int, int]]:
    """For each amount that a gauge can be made to take, the least to add to its two scores."""
    ranges = (range(headroom(score, gentle) + 1) for score in (strength, piercing))
    found: dict[int, tuple[int, int]] = {}
    for added in sorted(product(*ranges), key=sum):
        amount = Damage(strength + added[0], protection, piercing + added[1]).amount
        found.setdefault(amount, (added[0], added[1]))
    return found


@lru_cache(maxsize=8192)
def best_hit(victim: Victim, scores: tuple[int, ...], margin: int) -> HitResult:
    """`scores` and what is added to them are in the order of `Score`."""
    severity, penetration, shock, impact = scores
    cuts = _cheapest(severity, penetration, victim.resistance, victim.gentle)
    knocks = _cheapest(shock, impact, victim.padding, victim.gentle)
    wounds = levels_after(victim.body, victim.wounds, victim.fills)
    fatigue = levels_after(victim.body, victim.fatigue, victim.fills)
    results = []
    for cut, first in cuts.items():
        if (left := margin - sum(first)) >= 0:
            knock = max(amount for amount, (a, b) in knocks.items() if a + b <= left)
            health = Health(victim.mind, wounds[cut], fatigue[knock])
            level, malus = max(health.wound, health.fatigue), health.wound_malus + health.fatigue_malus
            results.append((level == HIGHEST, malus, level, cut + knock, cut, health, first + knocks[knock]))
    return HitResult(*max(results))


def best_spread(target: Character, armour: Armour, base: Scores, margin: int, rules: HouseRules) -> Scores:
    return Scores.from_figures(best_hit(Victim.of(target, armour, rules), base.figures, margin).added)
