"""How many points are worth putting into the guard. None is spent unless it raises the guard's level."""

from collections.abc import Callable
from typing import NamedTuple

from model.core.messages import say
from model.core.state import Temperament
from model.garde.commands.act import FillGuard, MendGuard
from model.garde.commands.fight import SetOpeningGuard
from model.garde.rules.guard import Guard
from model.garde.tactics.evaluation import plan, round_worth
from model.garde.tactics.profiles import Decision
from model.garde.tactics.situation import Situation

# How much the nearest foe and the next are feared, since they have others to strike at.
SHARES = (1, 0.5)


class Raise(NamedTuple):
    points: int
    level: int
    mends: bool = False


def _raises(guard: Guard, points: int) -> list[Raise]:
    """The cheapest way to each higher level that these points can pay for, lowest first."""
    found = [Raise(0, guard.level)]
    for spent in range(1, points + 1):
        filled = Raise(spent, guard.level if guard.is_broken else guard.filled(spent).level)
        mended = Raise(spent, guard.damaged(-min(spent, guard.damage)).level, mends=True)
        if (best := max(filled, mended, key=lambda way: way.level)).level > found[-1].level:
            found.append(best)
    return found[1:]


def points_for_guard(now: Situation, id: int, points: int, otherwise: Callable[[int], float]) -> int:
    """`otherwise` gives what some points would be worth if they were kept."""
    me = now.profile(id)
    if not (raises := _raises(me.guard, points)):
        return 0
    if me.sheet.temperament is Temperament.CAREFUL and now.scene.fight.round == 1:
        return raises[-1].points
    threats = [
        (share / (1 + now.moves_to(foe, id) / 3), now.matchup(foe, id))
        for share, foe in zip(SHARES, now.foes(id), strict=False)
    ]

    def worth(way: Raise) -> float:
        danger = sum(share * round_worth(match.against(way.level)) for share, match in threats)
        return otherwise(points - way.points) - me.style.guard_rounds * danger

    return max((Raise(0, me.guard.level), *raises), key=worth).points


def tend_guard(now: Situation, id: int, points: int) -> Decision | None:
    if not (raises := _raises(now.profile(id).guard, points)):
        return None
    if raises[-1].mends:
        return Decision(id, MendGuard(fighter=id, points=raises[-1].points), say("why.mends"))
    return Decision(id, FillGuard(fighter=id, points=raises[-1].points), say("why.fills"))


def on_the_way(now: Situation, id: int, foe: int, points: int) -> float:
    """What points are worth to someone who must first close in: the moves, then the blows."""
    match, move_cost = now.matchup(id, foe), now.profile(id).move_cost
    walk, rate = max(1, now.moves_to(id, foe)) * move_cost, round_worth(match) / match.allowance / 2
    return rate * min(walk, points - points % move_cost) + plan(match, max(0, points - walk)).worth


def opening_points(now: Situation, id: int) -> int:
    me, points, foes = now.profile(id), now.allowance(id), now.foes(id)
    if not foes:
        return max((way.points for way in _raises(me.guard, points)), default=0)
    if target := next((foe for foe in foes if now.reaches(id, foe)), None):
        match = now.matchup(id, target)
        return points_for_guard(now, id, points, lambda left: plan(match, left).worth)
    # The reckless keep what it takes to close in.
    kept = min(points, me.move_cost) if me.is_reckless else 0
    return points_for_guard(now, id, points - kept, lambda left: on_the_way(now, id, foes[0], left + kept))


def opening_decision(now: Situation, id: int) -> Decision:
    spent = opening_points(now, id)
    whole = spent == max(
        (way.points for way in _raises(now.profile(id).guard, now.allowance(id))), default=-1
    )
    reason = say("why.guard_first" if whole else "why.guard_shared" if spent else "why.no_guard")
    return Decision(id, SetOpeningGuard(fighter=id, points=spent), reason)
