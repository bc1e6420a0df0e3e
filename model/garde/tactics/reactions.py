"""Choices made on someone else's turn: cutting in, engaging, and following or breaking off."""

from collections.abc import Callable

from model.core.messages import say
from model.garde.commands.act import BreakOff, Engage, Pass, Prepare, Rush
from model.garde.rules.action_points import spare_points
from model.garde.rules.engagement import may_hold_over, oppose_prices, price_to_follow
from model.garde.rules.feint import feint_damage
from model.garde.rules.order import whose_turn
from model.garde.rules.prepare import most_to_prepare
from model.garde.rules.rush import MOST_BID, bid_to_reach
from model.garde.rules.sloppy import SLOPPY_MALUS, sloppy_cost
from model.garde.state.fight import Deed, Engagement, PendingRoll
from model.garde.tactics.evaluation import (
    LATER,
    WHOLE,
    Dice,
    Matchup,
    blow_worth,
    break_worth,
    chance,
    exchange_worth,
    plan,
    round_worth,
)
from model.garde.tactics.own_turn import best_target
from model.garde.tactics.profiles import Decision, way_of
from model.garde.tactics.situation import WEIGHED, Situation

# How much better than waiting a rush must be, since it spends points that could have paid to engage.
WORTH_THE_HASTE = 1.15


def _rush(now: Situation, id: int, actor: int, extra: int) -> bool:
    """Whether weakening the actor before their blow is worth the points that it takes to get there first."""
    fighter, me = now.fighters[id], now.profile(id)
    if fighter.saving or not now.knows(id, actor) or now.scene.engagement(id):
        return False
    victim = now.foes(actor)[0]
    if not now.reaches(id, actor) or not now.reaches(actor, victim):
        return False
    if (target := best_target(now, id)) is None or target[0] != actor:
        return False
    match, left = target[1], fighter.points - extra - target[1].inertia
    first = blow_worth(match, fighter.prepared - SLOPPY_MALUS * (left < 0))
    menace = now.fighters[actor]
    threat = plan(now.matchup(actor, victim), menace.points - menace.rush, menace.prepared).worth
    spared = threat * min(1, first / (WHOLE - now.profile(actor).weakness + 1))
    waiting = 0 if fighter.passed else plan(match, fighter.points, fighter.prepared).worth
    if victim == id:
        waiting *= max(0, 1 - threat / (WHOLE - me.weakness + 1))
    rushing = first + LATER * plan(match, max(0, left)).worth + me.style.fear * spared
    return first > 0 and rushing > WORTH_THE_HASTE * waiting


def rush_decision(now: Situation, actor: int, plays: Callable[[int], bool]) -> Decision | None:
    rank = now.fighters[actor].rank
    if actor not in now.standing:
        return None
    for id in now.foes(actor)[:WEIGHED]:
        extra = max(1, bid_to_reach(now.fighters[id], rank + 1))
        if extra > MOST_BID or now.fighters[id].points - extra < sloppy_cost(
            now.profile(id).arms.weapon.inertia
        ):
            continue
        if plays(id) and _rush(now, id, actor, extra):
            return Decision(
                id, Rush(fighter=id, extra=extra), say("why.rushes", target=now.sheets[actor].name)
            )
    return None


def _forgone(now: Situation, id: int, match: Matchup, cost: int) -> float:
    """What the points that an exchange takes would have been worth."""
    fighter = now.fighters[id]
    if fighter.passed:
        return 0
    kept = plan(match, fighter.points, fighter.prepared).worth
    return LATER * (kept - plan(match, max(0, fighter.points - cost)).worth)


def engage_decision(now: Situation, roll: PendingRoll) -> Decision:
    """Whether the target of this blow, who is able to engage, does better to."""
    id, foe, test, scene = roll.target, roll.actor, roll.tests[0], now.scene
    me, mine, theirs = now.profile(id), now.matchup(id, foe), now.matchup(foe, id)
    dice = Dice(way_of(test.way), test.bonus, test.cap)
    if roll.deed is Deed.FEINT:
        damaged = me.guard.damaged(feint_damage(me.guard, test.difficulty, roll.effort))
        breach = round_worth(theirs.against(damaged.level)) - round_worth(theirs)
        danger = chance(dice, 0, test.difficulty) * breach
    else:
        danger = blow_worth(theirs._replace(dice=dice, guard=test.difficulty), 0)
    own = me.arms.dice.plus(now.fighters[id].prepared)
    worth = exchange_worth(own, dice, 0, mine.hits, theirs.hits, me.style.fear)
    if worth - _forgone(now, id, mine, price_to_follow(scene, id, roll.rank).total) > -me.style.fear * danger:
        return Decision(id, Engage(), say("why.engages"))
    return Decision(id, None, say("why.declines"))


def _share_left(match: Matchup, lead: int) -> float:
    """How much of a fighter a break on this lead would leave, and so of the worth of their points."""
    return 1 - max(0, break_worth(lead, match.hits, match.hits, 1)) / (match.hits[-1] + 1)


def _would_follow(now: Situation, engagement: Engagement, id: int, more: int = 0) -> bool:
    """Whether another exchange is better than a break, after preparing `more` points."""
    scene, foe = now.scene, engagement.opponent(id)
    margin = engagement.margin * (1 if id == engagement.first else -1)
    prices = oppose_prices(scene, engagement)
    mine, theirs, fear = now.matchup(id, foe), now.matchup(foe, id), now.profile(id).style.fear
    own, other = (now.profile(who).arms.dice.plus(now.fighters[who].prepared) for who in (id, foe))
    gain = exchange_worth(own.plus(more), other, margin, mine.hits, theirs.hits, fear)
    gain -= break_worth(margin, mine.hits, theirs.hits, fear)
    gain -= _share_left(theirs, -margin) * _forgone(now, id, mine, prices[id].total + more)
    gain += _share_left(mine, margin) * fear * _forgone(now, foe, theirs, prices[foe].total)
    return gain > 0


def follow_decision(now: Situation, engagement: Engagement, id: int) -> Decision:
    """At the pair's turn. With no command, this fighter is ready for another exchange."""
    scene, foe, leads = now.scene, engagement.opponent(id), engagement.leader == id
    stop = Decision(id, BreakOff(fighter=id), say("why.cashes_in" if leads else "why.gives_up"))
    if may_hold_over(scene, engagement):
        return (
            stop
            if leads
            else Decision(id, Pass(fighter=id) if whose_turn(scene) == id else None, say("why.holds"))
        )
    fighter, prices = now.fighters[id], oppose_prices(scene, engagement)
    if (cost := prices[id].total) > fighter.points:
        return stop if leads or whose_turn(scene) == id else Decision(id, None, say("why.holds"))
    # The higher fighter can come down to a rank that the other can pay for, by preparing.
    if (short := prices[foe].total - now.fighters[foe].points) > 0:
        affordable = short <= min(most_to_prepare(fighter), spare_points(fighter) - cost)
        if affordable and _would_follow(now, engagement, id, short):
            return Decision(id, Prepare(fighter=id, points=short), say("why.aims"))
        return stop
    return Decision(id, None, say("why.presses")) if _would_follow(now, engagement, id) else stop
