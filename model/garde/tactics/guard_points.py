"""How many points are worth putting into the guard."""

from collections.abc import Callable, Iterator

from model.core.messages import say
from model.core.state import Temperament
from model.garde.commands.act import FillGuard, MendGuard
from model.garde.commands.fight import SetOpeningGuard
from model.garde.state.sheet import BOXES_A_POINT, Character
from model.garde.tactics.evaluation import guard_at, plan, round_worth
from model.garde.tactics.profiles import Decision
from model.garde.tactics.situation import Situation

# How much the nearest foe and the next are feared, since they have others to strike at.
SHARES = (1, 0.5)


def _raised(sheet: Character, points: int) -> Iterator[int]:
    """The guard after each point: filling comes first, being twice as quick, unless the guard is broken."""
    boxes, full, damage = sheet.guard_boxes, sheet.guard_full, sheet.guard_damage
    for _ in range(points):
        if full < boxes and damage <= boxes:
            full = min(boxes, full + BOXES_A_POINT)
        elif damage:
            damage -= 1
        else:
            return
        yield guard_at(full, damage)


def points_for_guard(situation: Situation, id: int, points: int, otherwise: Callable[[int], float]) -> int:
    """`otherwise` gives what some points would be worth if they were kept."""
    me = situation.profile(id)
    if not me.style.guard_rounds or not (guards := list(_raised(me.sheet, points))):
        return 0
    if me.sheet.temperament is Temperament.CAREFUL and guards[-1] > me.guard:
        return guards.index(guards[-1]) + 1
    threats = [
        (share / (1 + situation.moves_to(foe, id) / 3), situation.match(foe, id))
        for share, foe in zip(SHARES, situation.foes(id), strict=False)
    ]

    def worth(spent: int) -> float:
        guard = guards[spent - 1] if spent else me.guard
        danger = sum(share * round_worth(match.against(guard)) for share, match in threats)
        return otherwise(points - spent) - me.style.guard_rounds * danger

    return max(
        (0, *(guards.index(guard) + 1 for guard in sorted(set(guards)) if guard > me.guard)), key=worth
    )


def tend_guard(situation: Situation, id: int, points: int) -> Decision | None:
    sheet = situation.sheets[id]
    if points and not sheet.guard_broken and (needed := sheet.points_to_fill_guard):
        return Decision(id, FillGuard(fighter=id, points=min(points, needed)), say("why.fills"))
    if points and sheet.guard_damage:
        needed = sheet.guard_damage - (sheet.guard_boxes if sheet.guard_broken else 0)
        return Decision(id, MendGuard(fighter=id, points=min(points, needed)), say("why.mends"))
    return None


def on_the_way(situation: Situation, id: int, foe: int, points: int) -> float:
    """What points are worth to someone who must first close in: the moves, then the blows."""
    match, move_cost = situation.match(id, foe), situation.profile(id).move_cost
    walk, rate = max(1, situation.moves_to(id, foe)) * move_cost, round_worth(match) / match.allowance / 2
    return rate * min(walk, points - points % move_cost) + plan(match, max(0, points - walk)).worth


def opening_decision(situation: Situation, id: int) -> Decision:
    me, points, foes = situation.profile(id), situation.allowance(id), situation.foes(id)
    most = min(points, me.sheet.points_to_fill_guard)
    if not foes or me.sheet.temperament is Temperament.CAREFUL:
        spent = most
    elif target := next((foe for foe in foes if situation.reaches(id, foe)), None):
        match = situation.match(id, target)
        spent = points_for_guard(situation, id, points, lambda left: plan(match, left).worth)
    else:
        spent = points_for_guard(situation, id, points, lambda left: on_the_way(situation, id, foes[0], left))
    spent = min(spent, most)
    reason = say("why.guard_first" if spent == most > 0 else "why.guard_shared" if spent else "why.no_guard")
    return Decision(id, SetOpeningGuard(fighter=id, points=spent), reason)
