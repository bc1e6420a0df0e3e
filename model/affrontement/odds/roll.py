"""What an announced roll may give, before anyone counters it."""

from typing import NamedTuple

from model.affrontement.odds.dice import pool_odds
from model.affrontement.rules import grapple
from model.affrontement.rules.pool import pool_of
from model.affrontement.state.fight import Scene
from model.affrontement.state.roll import PHENOMENAL, Pool
from model.dice.odds import Odds, certain
from model.dice.odds_bounds import chance_from, chance_that


class RollOdds(NamedTuple):
    net: Odds
    # Successes that come whatever the dice: a gift's, a charge's reserve.
    assured: int = 0
    # What the successes must exceed for the action to do anything.
    to_beat: Odds = certain(0)

    @property
    def successes(self) -> Odds:
        return self.net.mapped(lambda net: max(0, net) + self.assured)

    @property
    def success(self) -> float:
        return chance_from(self.successes.minus(self.to_beat), 1)

    @property
    def botch(self) -> float:
        return chance_that(self.net, lambda net: net < 0)

    @property
    def phenomenal(self) -> float:
        return chance_from(self.net, PHENOMENAL)


def plain_odds(pool: Pool) -> RollOdds:
    return RollOdds(pool_odds(pool), sum(term.value for term in pool.granted))


def _grip(scene: Scene, holder: int) -> Odds:
    fighter = scene.fighter(holder)
    if fighter.roll is None and fighter.announcement.rolls:
        return plain_odds(pool_of(scene, holder)).successes
    return certain(grapple.grip(fighter))


def _higher(one: Odds, other: Odds) -> Odds:
    return one.then(lambda first: other.mapped(lambda second: max(first, second)))


def announced_odds(scene: Scene, id: int, pool: Pool) -> RollOdds:
    """Étreindre must beat the target's Force, and breaking free the roll of everyone who holds."""
    fighter = scene.fighter(id)
    to_beat = certain(grapple.strength_to_beat(scene, fighter))
    for holder in grapple.holders_to_beat(scene, fighter):
        to_beat = _higher(to_beat, _grip(scene, holder.id))
    plain = plain_odds(pool)
    return RollOdds(plain.net, plain.assured + (fighter.reserve or 0), to_beat)
