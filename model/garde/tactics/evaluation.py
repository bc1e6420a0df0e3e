"""What a blow, a round of blows or an exchange is worth. Taking out an unhurt fighter is worth 100."""

from functools import cache, lru_cache
from operator import mul
from typing import Literal, NamedTuple

from model.dice.odds import MOST_DICE, Odds
from model.garde.odds.margins import bare_test, margin_odds
from model.garde.rules.feint import MOST_COMPLEXITY, MOST_EFFORT, feint_damage
from model.garde.rules.guard import Guard
from model.garde.rules.margin import Victim, best_hit, levels_after
from model.garde.rules.sloppy import SLOPPY_MALUS, sloppy_choices, sloppy_cost
from model.garde.rules.wounds import Health
from model.garde.state.degrees import HIGHEST
from model.garde.state.options import Way

WHOLE = 100
# A greater margin is counted as this one.
WIDEST_MARGIN = 8
# What is left of a blow's worth if it comes after preparing, after another blow, or next round.
DELAYED, LATER, NEXT_ROUND = 0.9, 0.85, 0.7
CACHE_SIZE = 1 << 16


class Dice(NamedTuple):
    way: Way
    bonus: int
    cap: int

    def plus(self, more: int) -> "Dice":
        return Dice(self.way, self.bonus + more, self.cap)


class Matchup(NamedTuple):
    """One fighter's weapon against another. `hits` is the worth of a hit with each margin."""

    dice: Dice
    inertia: int
    allowance: int
    hits: tuple[int, ...]
    guard: int

    def against(self, guard: int) -> "Matchup":
        return Matchup(self.dice, self.inertia, self.allowance, self.hits, guard)


class Plan(NamedTuple):
    """The worth of some points, and the first thing to do with them."""

    worth: float = 0
    first: Literal["nothing", "attack", "sloppy", "aim", "get_ready", "save"] = "nothing"
    points: int = 0


def _loss(health: Health) -> int:
    if HIGHEST in (health.wound, health.fatigue):
        return WHOLE
    return min(50, 9 * (health.wound_malus + health.fatigue_malus)) + 3 * (health.wound + health.fatigue)


def weakness(victim: Victim) -> int:
    """How much of a fighter is already lost."""
    wounds, fatigue = (levels_after(victim.body, m, victim.fills)[0] for m in (victim.wounds, victim.fatigue))
    return _loss(Health(victim.mind, wounds, fatigue))


@lru_cache(maxsize=CACHE_SIZE)
def hit_worths(victim: Victim, scores: tuple[int, ...]) -> tuple[int, ...]:
    """The worth of a hit with each margin. A box that raises no level counts, as it leaves less room."""
    before, worths = weakness(victim), list[int]()
    for margin in range(WIDEST_MARGIN + 1):
        hit = best_hit(victim, scores, margin)
        worths.append(_loss(hit.health) - before + 3 * bool(hit.damage))
        if hit.fells:
            break
    return (*worths, *worths[-1:] * (WIDEST_MARGIN + 1 - len(worths)))


@cache
def _scores(dice: Dice) -> Odds:
    """The odds of each margin against a difficulty of 0."""
    odds = margin_odds(bare_test(dice.way, min(dice.bonus, MOST_DICE), dice.cap))
    assert odds, "the default way stands in for the table's own"
    return odds


@cache
def _margins(dice: Dice, more: int, difficulty: int) -> tuple[float, ...]:
    odds = _scores(dice.plus(more))
    exact = (odds.exactly(difficulty + margin) for margin in range(WIDEST_MARGIN))
    return (*exact, odds.at_least(difficulty + WIDEST_MARGIN))


def chance(dice: Dice, more: int, difficulty: int) -> float:
    return sum(_margins(dice, more, difficulty))


def blow_worth(match: Matchup, more: int) -> float:
    worth: float = sum(map(mul, _margins(match.dice, more, match.guard), match.hits))
    return worth


@lru_cache(maxsize=CACHE_SIZE)
def plan(match: Matchup, points: int, prepared: int = 0, looks_ahead: bool = True) -> Plan:
    """The best use of these points against a target in reach."""
    inertia, allowance = match.inertia, match.allowance
    room, best = max(0, allowance - prepared), Plan()
    for sloppy in sloppy_choices(inertia):
        spare = points - sloppy_cost(inertia, sloppy)
        for more in range(min(spare, room) + 1):
            if not (first := blow_worth(match, prepared + more - SLOPPY_MALUS * sloppy)):
                continue
            rest = plan(match, spare - more, 0, looks_ahead).worth if spare > more else 0
            worth = (first + LATER * (1 - first / (match.hits[-1] + 1)) * rest) * (DELAYED if more else 1)
            if worth > best.worth:
                best = Plan(worth, "aim" if more else "sloppy" if sloppy else "attack", more)
    if inertia > max(allowance, points):
        lasting = prepared if inertia <= points + allowance and points == allowance else 0
        if (worth := LATER * blow_worth(match, lasting) * points / inertia) > best.worth:
            best = Plan(worth, "save")
    if looks_ahead and (more := min(points, room)) > 0:
        ready, unready = (plan(match, allowance, bonus, False).worth for bonus in (prepared + more, prepared))
        if (worth := NEXT_ROUND * (ready - unready)) > best.worth:
            best = Plan(worth, "get_ready", more)
    return best


def round_worth(match: Matchup) -> float:
    return plan(match, match.allowance, 0, False).worth


class FeintPlan(NamedTuple):
    worth: float = 0
    effort: int = 0
    complexity: int = 0


@lru_cache(maxsize=CACHE_SIZE)
def best_feint(
    match: Matchup, points: int, prepared: int, guard: Guard, margin_counts: bool, rounds: float
) -> FeintPlan:
    """The best effort and Complexité against this guard, if its damage serves for that many `rounds`."""
    best, before, potential = FeintPlan(), round_worth(match), guard.potential
    gains = [round_worth(match.against(level)) - before for level in range(1, match.guard + 1)]
    for effort in range(1, min(points - match.inertia, max(1, potential), MOST_EFFORT) + 1):
        rest = LATER * plan(match, points - match.inertia - effort).worth
        for complexity in range(max(1, potential - effort + 1 - 2 * margin_counts), MOST_COMPLEXITY + 1):
            chances = _margins(match.dice, prepared, complexity)
            worth = rest + rounds * sum(
                odds * gains[guard.damaged(feint_damage(guard, complexity, effort, margin, True)).level - 1]
                for margin, odds in enumerate(chances if margin_counts else (sum(chances),))
            )
            if worth > max(rest, best.worth):
                best = FeintPlan(worth, effort, complexity)
    return best


@lru_cache(maxsize=4096)
def _leads(mine: Dice, theirs: Dice) -> tuple[tuple[int, float], ...]:
    own, other = ([case for case in _scores(dice).items() if case[1] > 1e-4] for dice in (mine, theirs))
    leads = dict[int, float]()
    for score, odds in own:
        for against, more in other:
            leads[score - against] = leads.get(score - against, 0) + odds * more
    return tuple(leads.items())


def break_worth(margin: int, dealt: tuple[int, ...], taken: tuple[int, ...], fear: float) -> float:
    """The worth of an engagement that breaks on this running margin."""
    if margin > 0:
        return dealt[min(margin, WIDEST_MARGIN)]
    return -fear * taken[min(-margin, WIDEST_MARGIN)] if margin else 0


def exchange_worth(
    mine: Dice, theirs: Dice, margin: int, dealt: tuple[int, ...], taken: tuple[int, ...], fear: float
) -> float:
    """The worth of one more exchange, followed by a break."""
    return sum(odds * break_worth(margin + lead, dealt, taken, fear) for lead, odds in _leads(mine, theirs))
