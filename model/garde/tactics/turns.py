"""What a fighter who is not engaged does on their turn."""

from model.core.messages import Message, say
from model.core.state import Temperament
from model.garde.actions import SLOPPY_MALUS, may_save_for, most_to_prepare, price, spare_points
from model.garde.commands.act import MOST_PREPARED, Attack, Feint, Pass, Prepare, SaveUp
from model.garde.fight import Deed
from model.garde.tactics.arming import better_weapon
from model.garde.tactics.figures import Choice
from model.garde.tactics.footwork import back_off, go_to
from model.garde.tactics.guarding import on_the_way, points_for_guard, tend_guard
from model.garde.tactics.survey import WEIGHED, Survey
from model.garde.tactics.worth import WHOLE, Match, best_feint, blow_worth, plan, round_worth

# How much more a target is worth for being the leader's, and to a skirmisher for being all but down.
CALLED, WOUNDED = 3, 8


def _appeal(survey: Survey, id: int, foe: int, mark: int | None) -> float:
    temperament = survey.sheets[id].temperament
    if temperament is Temperament.SKIRMISHER:
        return 1 + WOUNDED * survey.figures(foe).weakness / WHOLE
    return CALLED if foe == mark else 1


def _why_them(survey: Survey, id: int, foe: int, call: tuple[int, int] | None) -> Message | None:
    """The reason for that target, when temperament has a part in it."""
    temperament, name = survey.sheets[id].temperament, survey.sheets[foe].name
    if temperament is Temperament.SKIRMISHER:
        return say("why.weakest", target=name) if survey.figures(foe).weakness else None
    if temperament is Temperament.LEADER:
        return say("why.calls", target=name)
    if call and call[1] == foe:
        return say("why.follows", leader=survey.sheets[call[0]].name)
    return say("why.straight_in") if temperament is Temperament.BRUTE else None


def _candidates(survey: Survey, id: int, mark: int | None) -> list[int]:
    foes = survey.foes(id)
    if survey.sheets[id].temperament is Temperament.SKIRMISHER:
        return sorted(foes, key=lambda foe: -survey.figures(foe).weakness)
    return [mark, *(foe for foe in foes if foe != mark)] if mark else foes


def best_target(survey: Survey, id: int, mark: int | None = None) -> tuple[int, Match] | None:
    """Among those in reach who can be hurt."""
    found, reach = [], survey.figures(id).arms.weapon.reach
    for foe in _candidates(survey, id, mark):
        if survey.distance(id, foe) <= reach and survey.reaches(id, foe):
            if (match := survey.match(id, foe)).hits[-1]:
                found.append((foe, match))
            if len(found) == WEIGHED:
                break
    if len(found) < 2:
        return found[0] if found else None
    return max(found, key=lambda pair: round_worth(pair[1]) * _appeal(survey, id, pair[0], mark))


def _committed(survey: Survey, id: int, foe: int, match: Match) -> Choice | None:
    """Points that were saved up, or bid to cut in, go to a blow at once."""
    scene, fighter = survey.scene, survey.fighters[id]
    saving = fighter.saving is not None and fighter.saving.deed is Deed.ATTACK
    if not saving and not fighter.rush:
        return None
    for sloppy in (False, True)[: 1 + (match.inertia > 1)]:
        cost = price(scene, id, Deed.ATTACK, sloppy=sloppy)
        if not blow_worth(match, fighter.prepared - SLOPPY_MALUS * sloppy):
            return None
        if cost.total <= fighter.points:
            reason = say("why.saved" if saving else "why.strikes_first")
            return Choice(id, Attack(fighter=id, target=foe, sloppy=sloppy), reason)
        if saving and may_save_for(scene, id, cost):
            return Choice(id, SaveUp(fighter=id, deed=Deed.ATTACK), say("why.saves"))
    return None


def _feint(survey: Survey, id: int, foe: int, match: Match, points: int, to_beat: float) -> Choice | None:
    me, target = survey.figures(id), survey.sheets[foe]
    if match.guard < 2 or points <= match.inertia:
        return None
    # Anyone feints who has no other way through, even with a bow.
    rounds = (0 if me.arms.weapon.shoots else me.style.breach_rounds) if round_worth(match) > 1 else 1
    helped = 0
    if me.sheet.temperament is Temperament.LEADER:
        friends = (other for other in survey.foes(foe)[:4] if survey.sheets[other].side == me.sheet.side)
        helped = sum(other != id and survey.reaches(other, foe) for other in friends)
    if not (rounds := rounds + 2 * helped):
        return None
    gauge = (target.guard_potential, target.guard_full, target.guard_damage)
    ruse = best_feint(match, points, survey.fighters[id].prepared, gauge, survey.rules.feint_margin, rounds)
    if ruse.worth <= to_beat:
        return None
    reason = say("why.opens_for_allies" if helped else "why.feints")
    return Choice(id, Feint(fighter=id, target=foe, effort=ruse.effort, complexity=ruse.complexity), reason)


def _keep_away(survey: Survey, id: int, foe: int, match: Match, points: int) -> Choice | None:
    """Before a blow that carries farther than the foe's, or after one if there is time to come back."""
    me = survey.figures(id)
    if me.sheet.temperament is not Temperament.SKIRMISHER or points < me.stride or not survey.patient:
        return None
    cheapest, weapon = max(1, match.inertia - 1), me.arms.weapon
    outreaches = weapon.reach > survey.figures(survey.foes(id)[0]).arms.weapon.reach
    before = outreaches and points >= me.stride + cheapest
    after = (
        points < me.stride + cheapest and points < match.inertia and match.allowance >= me.stride + cheapest
    )
    return back_off(survey, id, foe) if before or (after and points < match.allowance) else None


def _fight(survey: Survey, id: int, foe: int, match: Match, why: Message | None) -> Choice | None:
    fighter, me = survey.fighters[id], survey.figures(id)
    points, prepared = spare_points(fighter), fighter.prepared
    if choice := _committed(survey, id, foe, match) or better_weapon(survey, id, foe):
        return choice
    if choice := _keep_away(survey, id, foe, match, points):
        return choice
    kept = points_for_guard(survey, id, points, lambda left: plan(match, left, prepared).worth)
    best = plan(match, points - kept, prepared)
    # A blow loses by waiting, as the rank falls with the points spent.
    if kept and (best.first not in ("attack", "sloppy") or me.sheet.temperament is Temperament.CAREFUL):
        return tend_guard(survey, id, kept)
    if choice := _feint(survey, id, foe, match, points - kept, best.worth):
        return choice
    match best.first:
        case "attack":
            shoots = me.arms.weapon.shoots
            why = why or say("why.shoots" if shoots else "why.open" if match.guard == 1 else "why.attacks")
            return Choice(id, Attack(fighter=id, target=foe), why)
        case "sloppy":
            return Choice(id, Attack(fighter=id, target=foe, sloppy=True), say("why.sloppy"))
        case "aim" | "get_ready":
            reason = say("why.aims" if best.first == "aim" else "why.gets_ready")
            return Choice(id, Prepare(fighter=id, points=min(best.points, MOST_PREPARED)), reason)
        case "save" if may_save_for(survey.scene, id, price(survey.scene, id, Deed.ATTACK)):
            return Choice(id, SaveUp(fighter=id, deed=Deed.ATTACK), say("why.saves"))
    return None


def _get_ready(survey: Survey, id: int, reason: Message) -> Choice | None:
    points = min(most_to_prepare(survey.fighters[id]), MOST_PREPARED)
    return Choice(id, Prepare(fighter=id, points=points), reason) if points else None


def _lets_them_come(survey: Survey, id: int, foe: int, points: int) -> bool:
    """The careful do not step up to a blade with nothing left to strike with. They wait once, prepared."""
    me, fighter = survey.figures(id), survey.fighters[id]
    if me.sheet.temperament is not Temperament.CAREFUL or fighter.prepared or not survey.patient:
        return False
    blade = not survey.figures(foe).arms.weapon.shoots and not survey.reaches(foe, id)
    return (
        blade and survey.moves_to(id, foe) == 1 and me.stride <= points < me.stride + me.arms.weapon.inertia
    )


def _close_in(survey: Survey, id: int, call: tuple[int, int] | None) -> Choice | None:
    fighter, me, here, foes = survey.fighters[id], survey.figures(id), survey.square(id), survey.foes(id)
    points, nearest = spare_points(fighter), foes[0]
    if not fighter.saving:
        if choice := better_weapon(survey, id, nearest):
            return choice
        if kept := points_for_guard(survey, id, points, lambda left: on_the_way(survey, id, nearest, left)):
            return tend_guard(survey, id, kept)
        if _lets_them_come(survey, id, nearest, points):
            return _get_ready(survey, id, say("why.waits"))
    if here and (points >= me.stride or me.stride > fighter.allowance or fighter.saving):
        placed = [foe for foe in foes if survey.square(foe) and not survey.reaches(id, foe)]
        first = _candidates(survey, id, call and call[1])[0]
        # A favourite is worth one more move than the nearest.
        if first != nearest and first in placed and survey.patient:
            near_enough = survey.moves_to(id, first) <= survey.moves_to(id, nearest) + 1
            why = _why_them(survey, id, first, call) if near_enough else None
            if why and (going := go_to(survey, id, [survey.goal(id, first)], why)):
                return going
        if me.sheet.temperament is Temperament.BRUTE:
            why = say("why.straight_in")
        else:
            why = say("why.seeks_line" if me.arms.weapon.shoots else "why.closes_in")
        if placed and (going := go_to(survey, id, [survey.goal(id, foe) for foe in placed[:WEIGHED]], why)):
            return going
    if me.style.guard_rounds and (choice := tend_guard(survey, id, points)):
        return choice
    return _get_ready(survey, id, say("why.gets_ready")) if survey.moves_to(id, nearest) <= 2 else None


def turn_choice(survey: Survey, id: int) -> Choice:
    choice, known = None, id in survey.standing and bool(survey.foes(id))
    if known:
        call = survey.leader(id)
        if target := best_target(survey, id, call and call[1]):
            choice = _fight(survey, id, *target, _why_them(survey, id, target[0], call))
        else:
            choice = _close_in(survey, id, call)
    if choice is None and id in survey.standing:
        choice = tend_guard(survey, id, spare_points(survey.fighters[id]))
    return choice or Choice(id, Pass(fighter=id), say("why.passes" if known else "why.sees_nobody"))
