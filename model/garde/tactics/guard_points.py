"""How many points are worth putting into the guard."""

from collections.abc import Callable, Iterator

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


def _levels(guard: Guard, points: int) -> Iterator[int]:
    """The guard's level after each point. Filling is twice as quick as mending, so it comes first."""
    for _ in range(points):
        if guard.points_to_fill and not guard.is_broken:
            guard = guard.filled(1)
        elif guard.damage:
            guard = guard.damaged(-1)
        else:
            return
        yield guard.level


def points_for_guard(now: Situation, id: int, points: int, otherwise: Callable[[int], float]) -> int:
    """`otherwise` gives what some points would be worth if they were kept."""
    me = now.profile(id)
    if not me.style.guard_rounds or not (guards := list(_levels(me.guard, points))):
        return 0
    if me.sheet.temperament is Temperament.CAREFUL and guards[-1] > me.guard.level:
        return guards.index(guards[-1]) + 1
    threats = [
        (share / (1 + now.moves_to(foe, id) / 3), now.matchup(foe, id))
        for share, foe in zip(SHARES, now.foes(id), strict=False)
    ]

    def worth(spent: int) -> float:
        guard = guards[spent - 1] if spent else me.guard.level
        danger = sum(share * round_worth(match.against(guard)) for share, match in threats)
        return otherwise(points - spent) - me.style.guard_rounds * danger

    useful = (guards.index(guard) + 1 for guard in sorted(set(guards)) if guard > me.guard.level)
    return max((0, *useful), key=worth)


def tend_guard(now: Situation, id: int, points: int) -> Decision | None:
    guard = now.profile(id).guard
    if points and not guard.is_broken and (needed := guard.points_to_fill):
        return Decision(id, FillGuard(fighter=id, points=min(points, needed)), say("why.fills"))
    if points and guard.damage:
        needed = guard.damage - (guard.boxes if guard.is_broken else 0)
        return Decision(id, MendGuard(fighter=id, points=min(points, needed)), say("why.mends"))
    return None


def on_the_way(now: Situation, id: int, foe: int, points: int) -> float:
    """What points are worth to someone who must first close in: the moves, then the blows."""
    match, move_cost = now.matchup(id, foe), now.profile(id).move_cost
    walk, rate = max(1, now.moves_to(id, foe)) * move_cost, round_worth(match) / match.allowance / 2
    return rate * min(walk, points - points % move_cost) + plan(match, max(0, points - walk)).worth


def opening_decision(now: Situation, id: int) -> Decision:
    me, points, foes = now.profile(id), now.allowance(id), now.foes(id)
    most = min(points, me.guard.points_to_fill)
    if not foes or me.sheet.temperament is Temperament.CAREFUL:
        spent = most
    elif target := next((foe for foe in foes if now.reaches(id, foe)), None):
        match = now.matchup(id, target)
        spent = points_for_guard(now, id, points, lambda left: plan(match, left).worth)
    else:
        spent = points_for_guard(now, id, points, lambda left: on_the_way(now, id, foes[0], left))
    spent = min(spent, most)
    reason = say("why.guard_first" if spent == most > 0 else "why.guard_shared" if spent else "why.no_guard")
    return Decision(id, SetOpeningGuard(fighter=id, points=spent), reason)
