"""What a fighter who is not engaged does on their turn."""

from model.core.messages import Message, say
from model.core.state import Temperament
from model.garde.commands.act import MOST_PREPARED, Attack, Feint, Pass, Prepare, SaveUp
from model.garde.rules.action_points import SLOPPY_MALUS, may_save_for, most_to_prepare, price, spare_points
from model.garde.state.fight import Deed
from model.garde.tactics.evaluation import WHOLE, Matchup, best_feint, blow_worth, plan, round_worth
from model.garde.tactics.guard_points import on_the_way, points_for_guard, tend_guard
from model.garde.tactics.movement import back_off, go_to
from model.garde.tactics.profiles import Decision
from model.garde.tactics.situation import WEIGHED, Situation
from model.garde.tactics.weapon_choice import better_weapon

# How much more a target is worth for being the leader's, and to a skirmisher for being all but down.
LEADERS_TARGET, WOUNDED_TARGET = 3, 8


def _appeal(situation: Situation, id: int, foe: int, mark: int | None) -> float:
    temperament = situation.sheets[id].temperament
    if temperament is Temperament.SKIRMISHER:
        return 1 + WOUNDED_TARGET * situation.profile(foe).weakness / WHOLE
    return LEADERS_TARGET if foe == mark else 1


def _why_them(situation: Situation, id: int, foe: int, call: tuple[int, int] | None) -> Message | None:
    """The reason for that target, when temperament has a part in it."""
    temperament, name = situation.sheets[id].temperament, situation.sheets[foe].name
    if temperament is Temperament.SKIRMISHER:
        return say("why.weakest", target=name) if situation.profile(foe).weakness else None
    if temperament is Temperament.LEADER:
        return say("why.calls", target=name)
    if call and call[1] == foe:
        return say("why.follows", leader=situation.sheets[call[0]].name)
    return say("why.straight_in") if temperament is Temperament.BRUTE else None


def _candidates(situation: Situation, id: int, mark: int | None) -> list[int]:
    foes = situation.foes(id)
    if situation.sheets[id].temperament is Temperament.SKIRMISHER:
        return sorted(foes, key=lambda foe: -situation.profile(foe).weakness)
    return [mark, *(foe for foe in foes if foe != mark)] if mark else foes


def best_target(situation: Situation, id: int, mark: int | None = None) -> tuple[int, Matchup] | None:
    """Among those in reach who can be hurt."""
    found, reach = [], situation.profile(id).arms.weapon.reach
    for foe in _candidates(situation, id, mark):
        if situation.distance(id, foe) <= reach and situation.reaches(id, foe):
            if (match := situation.match(id, foe)).hits[-1]:
                found.append((foe, match))
            if len(found) == WEIGHED:
                break
    if len(found) < 2:
        return found[0] if found else None
    return max(found, key=lambda pair: round_worth(pair[1]) * _appeal(situation, id, pair[0], mark))


def _committed(situation: Situation, id: int, foe: int, match: Matchup) -> Decision | None:
    """Points that were saved up, or bid to cut in, go to a blow at once."""
    scene, fighter = situation.scene, situation.fighters[id]
    saving = fighter.saving is not None and fighter.saving.deed is Deed.ATTACK
    if not saving and not fighter.rush:
        return None
    for sloppy in (False, True)[: 1 + (match.inertia > 1)]:
        cost = price(scene, id, Deed.ATTACK, sloppy=sloppy)
        if not blow_worth(match, fighter.prepared - SLOPPY_MALUS * sloppy):
            return None
        if cost.total <= fighter.points:
            reason = say("why.saved" if saving else "why.strikes_first")
            return Decision(id, Attack(fighter=id, target=foe, sloppy=sloppy), reason)
        if saving and may_save_for(scene, id, cost):
            return Decision(id, SaveUp(fighter=id, deed=Deed.ATTACK), say("why.saves"))
    return None


def _feint(
    situation: Situation, id: int, foe: int, match: Matchup, points: int, to_beat: float
) -> Decision | None:
    me, target = situation.profile(id), situation.sheets[foe]
    if match.guard < 2 or points <= match.inertia:
        return None
    # Anyone feints who has no other way through, even with a bow.
    rounds = (0 if me.arms.weapon.shoots else me.style.breach_rounds) if round_worth(match) > 1 else 1
    helped = 0
    if me.sheet.temperament is Temperament.LEADER:
        friends = (
            other for other in situation.foes(foe)[:4] if situation.sheets[other].side == me.sheet.side
        )
        helped = sum(other != id and situation.reaches(other, foe) for other in friends)
    if not (rounds := rounds + 2 * helped):
        return None
    gauge = (target.guard_potential, target.guard_full, target.guard_damage)
    feint = best_feint(
        match, points, situation.fighters[id].prepared, gauge, situation.rules.feint_margin, rounds
    )
    if feint.worth <= to_beat:
        return None
    reason = say("why.opens_for_allies" if helped else "why.feints")
    return Decision(
        id, Feint(fighter=id, target=foe, effort=feint.effort, complexity=feint.complexity), reason
    )


def _keep_away(situation: Situation, id: int, foe: int, match: Matchup, points: int) -> Decision | None:
    """Before a blow that carries farther than the foe's, or after one if there is time to come back."""
    me = situation.profile(id)
    if me.sheet.temperament is not Temperament.SKIRMISHER or points < me.move_cost or not situation.patient:
        return None
    cheapest, weapon = max(1, match.inertia - 1), me.arms.weapon
    outreaches = weapon.reach > situation.profile(situation.foes(id)[0]).arms.weapon.reach
    before = outreaches and points >= me.move_cost + cheapest
    after = (
        points < me.move_cost + cheapest
        and points < match.inertia
        and match.allowance >= me.move_cost + cheapest
    )
    return back_off(situation, id, foe) if before or (after and points < match.allowance) else None


def _fight(situation: Situation, id: int, foe: int, match: Matchup, why: Message | None) -> Decision | None:
    fighter, me = situation.fighters[id], situation.profile(id)
    points, prepared = spare_points(fighter), fighter.prepared
    if decision := _committed(situation, id, foe, match) or better_weapon(situation, id, foe):
        return decision
    if decision := _keep_away(situation, id, foe, match, points):
        return decision
    kept = points_for_guard(situation, id, points, lambda left: plan(match, left, prepared).worth)
    best = plan(match, points - kept, prepared)
    # A blow loses by waiting, as the rank falls with the points spent.
    if kept and (best.first not in ("attack", "sloppy") or me.sheet.temperament is Temperament.CAREFUL):
        return tend_guard(situation, id, kept)
    if decision := _feint(situation, id, foe, match, points - kept, best.worth):
        return decision
    match best.first:
        case "attack":
            shoots = me.arms.weapon.shoots
            why = why or say("why.shoots" if shoots else "why.open" if match.guard == 1 else "why.attacks")
            return Decision(id, Attack(fighter=id, target=foe), why)
        case "sloppy":
            return Decision(id, Attack(fighter=id, target=foe, sloppy=True), say("why.sloppy"))
        case "aim" | "get_ready":
            reason = say("why.aims" if best.first == "aim" else "why.gets_ready")
            return Decision(id, Prepare(fighter=id, points=min(best.points, MOST_PREPARED)), reason)
        case "save" if may_save_for(situation.scene, id, price(situation.scene, id, Deed.ATTACK)):
            return Decision(id, SaveUp(fighter=id, deed=Deed.ATTACK), say("why.saves"))
    return None


def _get_ready(situation: Situation, id: int, reason: Message) -> Decision | None:
    points = min(most_to_prepare(situation.fighters[id]), MOST_PREPARED)
    return Decision(id, Prepare(fighter=id, points=points), reason) if points else None


def _lets_them_come(situation: Situation, id: int, foe: int, points: int) -> bool:
    """The careful do not step up to a blade with nothing left to strike with. They wait once, prepared."""
    me, fighter = situation.profile(id), situation.fighters[id]
    if me.sheet.temperament is not Temperament.CAREFUL or fighter.prepared or not situation.patient:
        return False
    blade = not situation.profile(foe).arms.weapon.shoots and not situation.reaches(foe, id)
    return (
        blade
        and situation.moves_to(id, foe) == 1
        and me.move_cost <= points < me.move_cost + me.arms.weapon.inertia
    )


def _close_in(situation: Situation, id: int, call: tuple[int, int] | None) -> Decision | None:
    fighter, me, here, foes = (
        situation.fighters[id],
        situation.profile(id),
        situation.square(id),
        situation.foes(id),
    )
    points, nearest = spare_points(fighter), foes[0]
    if not fighter.saving:
        if decision := better_weapon(situation, id, nearest):
            return decision
        if kept := points_for_guard(
            situation, id, points, lambda left: on_the_way(situation, id, nearest, left)
        ):
            return tend_guard(situation, id, kept)
        if _lets_them_come(situation, id, nearest, points):
            return _get_ready(situation, id, say("why.waits"))
    if here and (points >= me.move_cost or me.move_cost > fighter.allowance or fighter.saving):
        placed = [foe for foe in foes if situation.square(foe) and not situation.reaches(id, foe)]
        first = _candidates(situation, id, call and call[1])[0]
        # A favourite is worth one more move than the nearest.
        if first != nearest and first in placed and situation.patient:
            near_enough = situation.moves_to(id, first) <= situation.moves_to(id, nearest) + 1
            why = _why_them(situation, id, first, call) if near_enough else None
            if why and (going := go_to(situation, id, [situation.goal(id, first)], why)):
                return going
        if me.sheet.temperament is Temperament.BRUTE:
            why = say("why.straight_in")
        else:
            why = say("why.seeks_line" if me.arms.weapon.shoots else "why.closes_in")
        if placed and (
            going := go_to(situation, id, [situation.goal(id, foe) for foe in placed[:WEIGHED]], why)
        ):
            return going
    if me.style.guard_rounds and (decision := tend_guard(situation, id, points)):
        return decision
    return _get_ready(situation, id, say("why.gets_ready")) if situation.moves_to(id, nearest) <= 2 else None


def turn_decision(situation: Situation, id: int) -> Decision:
    decision, known = None, id in situation.standing and bool(situation.foes(id))
    if known:
        call = situation.leader(id)
        if target := best_target(situation, id, call and call[1]):
            decision = _fight(situation, id, *target, _why_them(situation, id, target[0], call))
        else:
            decision = _close_in(situation, id, call)
    if decision is None and id in situation.standing:
        decision = tend_guard(situation, id, spare_points(situation.fighters[id]))
    return decision or Decision(id, Pass(fighter=id), say("why.passes" if known else "why.sees_nobody"))
