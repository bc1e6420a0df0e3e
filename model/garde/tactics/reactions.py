"""Choices made on someone else's turn: cutting in, engaging, and following or breaking off."""

from collections.abc import Callable

from model.core.messages import say
from model.garde.commands.act import MOST_BID, MOST_PREPARED, Pass, Prepare, Rush
from model.garde.commands.engage import BreakOff, Engage
from model.garde.rules.action_points import (
    SLOPPY_MALUS,
    feint_damage,
    most_to_prepare,
    pair_rank,
    price_to_follow,
)
from model.garde.rules.after_command import may_hold_over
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
    guard_at,
    plan,
    round_worth,
)
from model.garde.tactics.own_turn import best_target
from model.garde.tactics.profiles import Decision, way_of
from model.garde.tactics.situation import WEIGHED, Situation

# A rush also gives up the points that could have paid to engage.
WORTH_THE_HASTE = 1.15


def _rush(situation: Situation, id: int, actor: int, extra: int) -> bool:
    """Whether weakening the actor before their blow is worth the points that it takes to get there first."""
    fighter, me = situation.fighters[id], situation.profile(id)
    if fighter.saving or not situation.knows(id, actor) or situation.scene.engagement(id):
        return False
    victim = situation.foes(actor)[0]
    if not situation.reaches(id, actor) or not situation.reaches(actor, victim):
        return False
    if (target := best_target(situation, id)) is None or target[0] != actor:
        return False
    match, left = target[1], fighter.points - extra - target[1].inertia
    first = blow_worth(match, fighter.prepared - SLOPPY_MALUS * (left < 0))
    menace = situation.fighters[actor]
    threat = plan(situation.match(actor, victim), menace.points - menace.rush, menace.prepared).worth
    spared = threat * min(1, first / (WHOLE - situation.profile(actor).weakness + 1))
    waiting = 0 if fighter.passed else plan(match, fighter.points, fighter.prepared).worth
    if victim == id:
        waiting *= max(0, 1 - threat / (WHOLE - me.weakness + 1))
    rushing = first + LATER * plan(match, max(0, left)).worth + me.style.fear * spared
    return first > 0 and rushing > WORTH_THE_HASTE * waiting


def rush_decision(situation: Situation, actor: int, plays: Callable[[int], bool]) -> Decision | None:
    rank = situation.fighters[actor].rank
    if actor not in situation.standing:
        return None
    for id in situation.foes(actor)[:WEIGHED]:
        points = situation.fighters[id].points
        extra = max(1, rank + 1 - points)
        if (
            extra >= points
            or extra > MOST_BID
            or points - extra < situation.profile(id).arms.weapon.inertia - 1
        ):
            continue
        if plays(id) and _rush(situation, id, actor, extra):
            return Decision(
                id, Rush(fighter=id, extra=extra), say("why.rushes", target=situation.sheets[actor].name)
            )
    return None


def _forgone(situation: Situation, id: int, match: Matchup, cost: int) -> float:
    """What the points that an exchange takes would have been worth."""
    fighter = situation.fighters[id]
    if fighter.passed:
        return 0
    kept = plan(match, fighter.points, fighter.prepared).worth
    return LATER * (kept - plan(match, max(0, fighter.points - cost)).worth)


def engage_decision(situation: Situation, roll: PendingRoll) -> Decision:
    """For a target who is free to engage."""
    id, foe, test, scene = roll.target, roll.actor, roll.tests[0], situation.scene
    me, mine, theirs = situation.profile(id), situation.match(id, foe), situation.match(foe, id)
    dice = Dice(way_of(test.way), test.bonus, test.cap)
    if roll.deed is Deed.FEINT:
        damage = me.sheet.guard_damage + feint_damage(scene, id, test.difficulty, roll.effort)
        breach = round_worth(theirs.against(guard_at(me.sheet.guard_full, damage))) - round_worth(theirs)
        danger = chance(dice, 0, test.difficulty) * breach
    else:
        danger = blow_worth(theirs._replace(dice=dice, guard=test.difficulty), 0)
    own = me.arms.dice.plus(situation.fighters[id].prepared)
    worth = exchange_worth(own, dice, 0, mine.hits, theirs.hits, me.style.fear)
    if (
        worth - _forgone(situation, id, mine, price_to_follow(scene, id, roll.rank).total)
        > -me.style.fear * danger
    ):
        return Decision(id, Engage(), say("why.engages"))
    return Decision(id, None, say("why.declines"))


def _share_left(match: Matchup, lead: int) -> float:
    """Whoever is about to be hit hard will have little use for the points that they keep."""
    return 1 - max(0, break_worth(lead, match.hits, match.hits, 1)) / (match.hits[-1] + 1)


def _would_follow(situation: Situation, engagement: Engagement, id: int, more: int = 0) -> bool:
    """`more` is what this fighter would prepare first."""
    scene, foe = situation.scene, engagement.opponent(id)
    margin, rank = (
        engagement.margin * (1 if id == engagement.first else -1),
        pair_rank(scene, engagement.pair),
    )
    mine, theirs, fear = situation.match(id, foe), situation.match(foe, id), situation.profile(id).style.fear
    own, other = (
        situation.profile(who).arms.dice.plus(situation.fighters[who].prepared) for who in (id, foe)
    )
    gain = exchange_worth(own.plus(more), other, margin, mine.hits, theirs.hits, fear)
    gain -= break_worth(margin, mine.hits, theirs.hits, fear)
    gain -= _share_left(theirs, -margin) * _forgone(
        situation, id, mine, price_to_follow(scene, id, rank).total + more
    )
    gain += (
        _share_left(mine, margin)
        * fear
        * _forgone(situation, foe, theirs, price_to_follow(scene, foe, rank).total)
    )
    return gain > 0


def follow_decision(situation: Situation, engagement: Engagement, id: int) -> Decision:
    """At the pair's turn. With no command, this fighter is ready for another exchange."""
    scene, foe, leads = situation.scene, engagement.opponent(id), engagement.leader == id
    stop = Decision(id, BreakOff(fighter=id), say("why.cashes_in" if leads else "why.gives_up"))
    if may_hold_over(scene, engagement):
        return (
            stop if leads else Decision(id, Pass(fighter=id) if scene.actor == id else None, say("why.holds"))
        )
    fighter, rank = situation.fighters[id], pair_rank(scene, engagement.pair)
    if (cost := price_to_follow(scene, id, rank).total) > fighter.points:
        return stop if leads or scene.actor == id else Decision(id, None, say("why.holds"))
    # The higher fighter can come down to a rank that the other can pay for, by preparing.
    if (short := price_to_follow(scene, foe, rank).total - situation.fighters[foe].points) > 0:
        affordable = short <= min(
            most_to_prepare(fighter), fighter.points - fighter.rush - cost, MOST_PREPARED
        )
        if affordable and _would_follow(situation, engagement, id, short):
            return Decision(id, Prepare(fighter=id, points=short), say("why.aims"))
        return stop
    return Decision(id, None, say("why.presses")) if _would_follow(situation, engagement, id) else stop
