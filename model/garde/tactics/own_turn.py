"""What a fighter who is not engaged does on their turn."""

from functools import partial

from model.core.messages import Message, say
from model.core.state import Temperament
from model.garde.commands import legal_actions
from model.garde.commands.act import Attack, Feint, Pass, Prepare
from model.garde.rules.action_points import spare_points
from model.garde.rules.prepare import MOST_PREPARED, most_to_prepare
from model.garde.rules.sloppy import SLOPPY_MALUS, sloppy_choices, sloppy_cost
from model.garde.state.fight import Deed
from model.garde.tactics.evaluation import WHOLE, Matchup, best_feint, blow_worth, plan, round_worth
from model.garde.tactics.giving_up import give_up
from model.garde.tactics.guard_points import on_the_way, points_for_guard, tend_guard
from model.garde.tactics.movement import back_off, go_to, leave_hazard
from model.garde.tactics.profiles import Decision
from model.garde.tactics.situation import WEIGHED, Situation
from model.garde.tactics.weapon_choice import better_weapon

# How much more a target is worth for being the leader's, and to a skirmisher for being all but down.
LEADERS_TARGET, WOUNDED_TARGET = 3, 8
# Later, a breach counts for less: two fighters could otherwise feint and mend for ever.
EARLY_ROUNDS, LATE_BREACH = 5, 0.4


def _appeal(now: Situation, id: int, foe: int, mark: int | None) -> float:
    temperament = now.sheets[id].temperament
    if temperament is Temperament.SKIRMISHER:
        return 1 + WOUNDED_TARGET * now.profile(foe).weakness / WHOLE
    return LEADERS_TARGET if foe == mark else 1


def _why_them(now: Situation, id: int, foe: int, call: tuple[int, int] | None) -> Message | None:
    """The reason for that target, when temperament has a part in it."""
    temperament, name = now.sheets[id].temperament, now.sheets[foe].name
    if temperament is Temperament.SKIRMISHER:
        return say("why.weakest", target=name) if now.profile(foe).weakness else None
    if temperament is Temperament.LEADER:
        return say("why.calls", target=name)
    if call and call[1] == foe:
        return say("why.follows", leader=now.sheets[call[0]].name)
    return say("why.straight_in") if now.profile(id).is_reckless else None


def _candidates(now: Situation, id: int, mark: int | None) -> list[int]:
    foes = now.foes(id)
    if now.sheets[id].temperament is Temperament.SKIRMISHER:
        return sorted(foes, key=lambda foe: -now.profile(foe).weakness)
    return [mark, *(foe for foe in foes if foe != mark)] if mark else foes


def best_target(now: Situation, id: int, mark: int | None = None) -> tuple[int, Matchup] | None:
    """The best of the foes who are in reach and can be hurt. `mark` is the leader's target."""
    found, reach = [], now.profile(id).arms.weapon.reach
    for foe in _candidates(now, id, mark):
        if now.distance(id, foe) <= reach and now.reaches(id, foe):
            if (match := now.matchup(id, foe)).hits[-1]:
                found.append((foe, match))
            if len(found) == WEIGHED:
                break
    if len(found) < 2:
        return found[0] if found else None
    return max(found, key=lambda pair: round_worth(pair[1]) * _appeal(now, id, pair[0], mark))


def _committed(now: Situation, id: int, foe: int, match: Matchup) -> Decision | None:
    """Points that were saved up, or bid to cut in, go to a blow at once."""
    scene, fighter = now.scene, now.fighters[id]
    saving = fighter.saving is not None and fighter.saving.deed is Deed.ATTACK
    if not saving and not fighter.rush:
        return None
    for sloppy in sloppy_choices(match.inertia):
        if not blow_worth(match, fighter.prepared - SLOPPY_MALUS * sloppy):
            return None
        offer = legal_actions.attack(scene, id, foe, sloppy)
        if not offer.refusal:
            return Decision(id, offer.command, say("why.saved" if saving else "why.strikes_first"))
        if saving and offer.save_up:
            return Decision(id, offer.save_up, say("why.saves"))
    return None


def _feint(now: Situation, id: int, foe: int, match: Matchup, points: int, to_beat: float) -> Decision | None:
    me, guard, prepared = now.profile(id), now.profile(foe).guard, now.fighters[id].prepared
    if match.guard < 2 or points <= match.inertia:
        return None
    # Anyone feints who has no other way through, even with a bow.
    breach = me.style.breach_rounds * (1 if now.scene.fight.round <= EARLY_ROUNDS else LATE_BREACH)
    rounds = (0 if me.arms.weapon.shoots else breach) if round_worth(match) > 1 else 1
    helped = 0
    if me.sheet.temperament is Temperament.LEADER:
        friends = (other for other in now.foes(foe)[:4] if now.sheets[other].side == me.sheet.side)
        helped = sum(other != id and now.reaches(other, foe) for other in friends)
    if not (rounds := rounds + 2 * helped):
        return None
    feint = best_feint(match, points, prepared, guard, now.rules.feint_margin, rounds)
    if feint.worth <= to_beat:
        return None
    reason = say("why.opens_for_allies" if helped else "why.feints")
    return Decision(
        id, Feint(fighter=id, target=foe, effort=feint.effort, complexity=feint.complexity), reason
    )


def _keep_away(now: Situation, id: int, foe: int, match: Matchup, points: int) -> Decision | None:
    """A skirmisher steps back before striking with a longer weapon, or afterwards if able to come back."""
    me = now.profile(id)
    if me.sheet.temperament is not Temperament.SKIRMISHER or points < me.move_cost or not now.patient:
        return None
    move_and_blow = me.move_cost + sloppy_cost(match.inertia)
    outreaches = me.arms.weapon.reach > now.profile(now.foes(id)[0]).arms.weapon.reach
    before = outreaches and points >= move_and_blow
    after = points < match.inertia and points < move_and_blow <= match.allowance
    return back_off(now, id, foe) if before or after else None


def _fight(now: Situation, id: int, foe: int, match: Matchup, why: Message | None) -> Decision | None:
    fighter, me = now.fighters[id], now.profile(id)
    points, prepared = spare_points(fighter), fighter.prepared
    if decision := _committed(now, id, foe, match) or better_weapon(now, id, foe):
        return decision
    if decision := _keep_away(now, id, foe, match, points):
        return decision
    kept = points_for_guard(now, id, points, lambda left: plan(match, left, prepared).worth)
    best = plan(match, points - kept, prepared)
    if me.is_reckless and (at_once := plan(match, points - kept, prepared, False)).worth:
        best = at_once
    # A blow loses by waiting, as the rank falls with the points spent.
    if kept and (best.first not in ("attack", "sloppy") or me.sheet.temperament is Temperament.CAREFUL):
        return tend_guard(now, id, kept)
    if decision := _feint(now, id, foe, match, points - kept, best.worth):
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
        case "save" if saving := legal_actions.attack(now.scene, id, foe).save_up:
            return Decision(id, saving, say("why.saves"))
    return None


def _get_ready(now: Situation, id: int, reason: Message) -> Decision | None:
    points = most_to_prepare(now.fighters[id])
    return Decision(id, Prepare(fighter=id, points=points), reason) if points else None


def _lets_them_come(now: Situation, id: int, foe: int, points: int) -> bool:
    """The careful wait, once, rather than step within a foe's reach with no points left to strike."""
    me, fighter = now.profile(id), now.fighters[id]
    if me.sheet.temperament is not Temperament.CAREFUL or fighter.prepared or not now.patient:
        return False
    blade = not now.profile(foe).arms.weapon.shoots and not now.reaches(foe, id)
    return blade and now.moves_to(id, foe) == 1 and 0 <= points - me.move_cost < me.arms.weapon.inertia


def _close_in(now: Situation, id: int, call: tuple[int, int] | None) -> Decision | None:
    fighter = now.fighters[id]
    me = now.profile(id)
    here = now.square(id)
    foes = now.foes(id)
    points, nearest = spare_points(fighter), foes[0]
    if not fighter.saving:
        if decision := better_weapon(now, id, nearest):
            return decision
        worth = partial(on_the_way, now, id, nearest)
        if not me.is_reckless and (kept := points_for_guard(now, id, points, worth)):
            return tend_guard(now, id, kept)
        if _lets_them_come(now, id, nearest, points):
            return _get_ready(now, id, say("why.waits"))
    if here and (points >= me.move_cost or me.move_cost > fighter.allowance or fighter.saving):
        placed = [foe for foe in foes if now.square(foe) and not now.reaches(id, foe)]
        first = _candidates(now, id, call and call[1])[0]
        # The preferred target is worth one more move than the nearest.
        if first != nearest and first in placed and now.patient:
            near_enough = now.moves_to(id, first) <= now.moves_to(id, nearest) + 1
            why = _why_them(now, id, first, call) if near_enough else None
            if why and (going := go_to(now, id, [now.goal(id, first)], why)):
                return going
        if me.is_reckless:
            why = say("why.straight_in")
        else:
            why = say("why.seeks_line" if me.arms.weapon.shoots else "why.closes_in")
        if placed and (going := go_to(now, id, [now.goal(id, foe) for foe in placed[:WEIGHED]], why)):
            return going
    if decision := tend_guard(now, id, points):
        return decision
    return _get_ready(now, id, say("why.gets_ready")) if now.moves_to(id, nearest) <= 2 else None


def turn_decision(now: Situation, id: int) -> Decision:
    decision, known = None, id in now.standing and bool(now.foes(id))
    if known and not (decision := give_up(now, id) or leave_hazard(now, id)):
        call = now.leader(id)
        if target := best_target(now, id, call and call[1]):
            decision = _fight(now, id, *target, _why_them(now, id, target[0], call))
        else:
            decision = _close_in(now, id, call)
    if decision is None and id in now.standing:
        decision = tend_guard(now, id, spare_points(now.fighters[id]))
    return decision or Decision(id, Pass(fighter=id), say("why.passes" if known else "why.sees_nobody"))
