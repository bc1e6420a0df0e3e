"""The chances of an attack, a feint and an exchange. There are none for a table that rolls its own way."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from model.core.messages import say
from model.dice.odds import Odds, certain
from model.dice.odds_bounds import chance_from, chance_of, chance_that, uncertain
from model.dice.sums import Term
from model.garde.odds.margins import margin_odds
from model.garde.rules.damage import damage_through, harmed, level_hit
from model.garde.rules.dice import SIDES, adds_a_die, dice_count, weapon_test
from model.garde.rules.engagement import first_exchange
from model.garde.rules.feint import feint_damage
from model.garde.rules.guard import guard_of
from model.garde.rules.margin import best_spread, headroom
from model.garde.state.fight import Engagement, PendingRoll, Test
from model.garde.state.gear import Armour, Scores
from model.garde.state.options import HouseRules
from model.garde.state.scene import Scene
from model.garde.state.sheet import Character, Gauge

MISSED = -1


def success_chance(test: Test) -> float | None:
    margins = margin_odds(test)
    return None if margins is None else chance_from(margins, 0)


def better_prepared(test: Test, points: int) -> Test:
    return test.but(terms=(*test.terms, Term(label=say("term.prepared"), value=points)))


class HitOutcome(NamedTuple):
    """The level of the box marked in each gauge, or 0."""

    wound: int
    fatigue: int
    fells: bool


@lru_cache(maxsize=512)
def _harm(victim: Character, armour: Armour, base: Scores, margin: int, rules: HouseRules) -> HitOutcome:
    damage = damage_through(base.plus(best_spread(victim, armour, base, margin, rules)), armour)
    wound, fatigue = (level_hit(victim, gauge, damage[gauge], rules) for gauge in Gauge)
    return HitOutcome(wound, fatigue, harmed(victim, damage, rules).is_out)


class AttackOdds(NamedTuple):
    """The chances of an attack, with its margin spread as the app proposes."""

    scene: Scene
    actor: int
    target: int
    margins: Odds

    @property
    def hit(self) -> float:
        return chance_from(self.margins, 0)

    def _harm(self, margin: int) -> HitOutcome:
        scene, base = self.scene, self.scene.weapon(self.actor).scores
        victim = scene.character(self.target).but(guard_filled=0, guard_damage=0)
        most = sum(headroom(score, scene.rules.gentle_margin) for score in base.figures)
        return _harm(victim, scene.armour(self.target), base, min(margin, most), scene.rules)

    def _harms(self) -> Iterator[tuple[int, HitOutcome]]:
        return ((margin, self._harm(margin)) for margin, _ in self.margins.items() if margin >= 0)

    def levels(self, gauge: Gauge) -> Odds:
        """The odds of the box that would be marked: `MISSED`, 0 for none, or its level."""
        found = {m: harm.wound if gauge is Gauge.WOUNDS else harm.fatigue for m, harm in self._harms()}
        return self.margins.mapped(lambda margin: found.get(margin, MISSED))

    @property
    def fells(self) -> float:
        felling = {margin for margin, harm in self._harms() if harm.fells}
        return chance_that(self.margins, felling.__contains__)

    @property
    def likely(self) -> HitOutcome | None:
        """The harm of the median hit. The most frequent would mislead: all large margins end at level 6."""
        hits = (margin for margin, _ in self.margins.items() if margin >= 0)
        half = self.margins.at_least(0) / 2
        return next((self._harm(m) for m in hits if self.margins.at_least(m + 1) <= half + 1e-12), None)


def attack_odds(scene: Scene, test: Test, target: int) -> AttackOdds | None:
    margins = margin_odds(test)
    return None if margins is None else AttackOdds(scene, test.who, target, margins)


class FeintOdds(NamedTuple):
    boxes: Odds  # damaged in the guard, or `MISSED`
    breaks: float  # a guard that was not broken yet

    @property
    def works(self) -> float:
        return chance_from(self.boxes, 0)


def feint_odds(scene: Scene, test: Test, target: int, effort: int) -> FeintOdds | None:
    if (margins := margin_odds(test)) is None:
        return None
    guard, counts = guard_of(scene.character(target)), scene.rules.feint_margin
    boxes = margins.mapped(
        lambda m: MISSED if m < 0 else feint_damage(guard, test.difficulty, effort, m, counts)
    )
    return FeintOdds(boxes, 0 if guard.is_broken else chance_from(boxes, guard.boxes - guard.damage + 1))


class ExchangeOdds(NamedTuple):
    tests: tuple[Test, Test]
    lead: Odds  # the running margin once it is played, in favour of the first

    @property
    def pair(self) -> tuple[int, int]:
        return self.tests[0].who, self.tests[1].who

    @property
    def level(self) -> float:
        return chance_of(self.lead, 0)

    def leads(self, id: int) -> float:
        sign, (own, other) = (1, self.tests) if id == self.pair[0] else (-1, self.tests[::-1])
        chance = chance_that(self.lead, lambda lead: lead * sign > 0)
        # Dice that add dice can make up any gap, even one too wide for `lead` to show it.
        rival = other if chance else own
        open_ended = rival.margin is None and dice_count(rival) and adds_a_die(rival, SIDES)
        return uncertain(chance) if open_ended else chance


def exchange_odds(first: Test, second: Test, running: int = 0) -> ExchangeOdds | None:
    """A test that is already made counts for what it gave."""
    one, other = (margin_odds(t) if t.margin is None else certain(t.margin) for t in (first, second))
    if one is None or other is None:
        return None
    return ExchangeOdds((first, second), one.minus(other).plus(certain(running)))


def engaging_odds(scene: Scene, declared: Test, defender: int) -> ExchangeOdds | None:
    """The odds of the first exchange, were the target of that attack or feint to engage."""
    return exchange_odds(*first_exchange(scene, declared, defender))


def opposing_odds(
    scene: Scene, engagement: Engagement, preparer: int | None = None, points: int = 0
) -> ExchangeOdds | None:
    """The odds of the next exchange, perhaps once one of the two has prepared that many more points."""
    first, second = (
        better_prepared(weapon_test(scene, id, 0), points * (id == preparer)) for id in engagement.pair
    )
    return exchange_odds(first, second, engagement.margin)


def waiting_exchange_odds(scene: Scene, roll: PendingRoll) -> ExchangeOdds | None:
    engagement, tests = scene.engagement(roll.actor), {test.who: test for test in roll.tests}
    if engagement is None:
        return None
    return exchange_odds(tests[engagement.first], tests[engagement.second], engagement.margin)
