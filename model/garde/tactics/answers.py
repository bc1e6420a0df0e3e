"""Choices made on someone else's turn: cutting in, engaging, and following or breaking off."""

from collections.abc import Callable

from model.core.messages import say
from model.garde.actions import (
    SLOPPY_MALUS,
    feint_damage,
    most_to_prepare,
    pair_rank,
    price_to_follow,
)
from model.garde.commands.act import MOST_BID, MOST_PREPARED, Pass, Prepare, Rush
from model.garde.commands.engage import BreakOff, Engage
from model.garde.fight import Deed, Engagement, Trial
from model.garde.settling import may_hold_over
from model.garde.tactics.figures import Choice, way_of
from model.garde.tactics.survey import WEIGHED, Survey
from model.garde.tactics.turns import best_target
from model.garde.tactics.worth import (
    LATER,
    WHOLE,
    Dice,
    Match,
    blow_worth,
    break_worth,
    chance,
    exchange_worth,
    guard_at,
    plan,
    round_worth,
)

# A rush also gives up the points that could have paid to engage.
WORTH_THE_HASTE = 1.15


def _rush(survey: Survey, id: int, actor: int, extra: int) -> bool:
    """Whether weakening the actor before their blow is worth the points that it takes to get there first."""
    fighter, me = survey.fighters[id], survey.figures(id)
    if fighter.saving or not survey.knows(id, actor) or survey.scene.engagement(id):
        return False
    victim = survey.foes(actor)[0]
    if not survey.reaches(id, actor) or not survey.reaches(actor, victim):
        return False
    if (target := best_target(survey, id)) is None or target[0] != actor:
        return False
    match, left = target[1], fighter.points - extra - target[1].inertia
    first = blow_worth(match, fighter.prepared - SLOPPY_MALUS * (left < 0))
    menace = survey.fighters[actor]
    threat = plan(survey.match(actor, victim), menace.points - menace.rush, menace.prepared).worth
    spared = threat * min(1, first / (WHOLE - survey.figures(actor).weakness + 1))
    waiting = 0 if fighter.passed else plan(match, fighter.points, fighter.prepared).worth
    if victim == id:
        waiting *= max(0, 1 - threat / (WHOLE - me.weakness + 1))
    rushing = first + LATER * plan(match, max(0, left)).worth + me.style.fear * spared
    return first > 0 and rushing > WORTH_THE_HASTE * waiting


def rush_choice(survey: Survey, actor: int, plays: Callable[[int], bool]) -> Choice | None:
    rank = survey.fighters[actor].rank
    if actor not in survey.standing:
        return None
    for id in survey.foes(actor)[:WEIGHED]:
        points = survey.fighters[id].points
        extra = max(1, rank + 1 - points)
        if extra >= points or extra > MOST_BID or points - extra < survey.figures(id).arms.weapon.inertia - 1:
            continue
        if plays(id) and _rush(survey, id, actor, extra):
            return Choice(
                id, Rush(fighter=id, extra=extra), say("why.rushes", target=survey.sheets[actor].name)
            )
    return None


def _forgone(survey: Survey, id: int, match: Match, cost: int) -> float:
    """What the points that an exchange takes would have been worth."""
    fighter = survey.fighters[id]
    if fighter.passed:
        return 0
    kept = plan(match, fighter.points, fighter.prepared).worth
    return LATER * (kept - plan(match, max(0, fighter.points - cost)).worth)


def engage_choice(survey: Survey, trial: Trial) -> Choice:
    """For a target who is free to engage."""
    id, foe, test, scene = trial.target, trial.actor, trial.tests[0], survey.scene
    me, mine, theirs = survey.figures(id), survey.match(id, foe), survey.match(foe, id)
    dice = Dice(way_of(test.way), test.bonus, test.cap)
    if trial.deed is Deed.FEINT:
        damage = me.sheet.guard_damage + feint_damage(scene, id, test.difficulty, trial.effort)
        breach = round_worth(theirs.against(guard_at(me.sheet.guard_full, damage))) - round_worth(theirs)
        danger = chance(dice, 0, test.difficulty) * breach
    else:
        danger = blow_worth(theirs._replace(dice=dice, guard=test.difficulty), 0)
    own = me.arms.dice.plus(survey.fighters[id].prepared)
    worth = exchange_worth(own, dice, 0, mine.hits, theirs.hits, me.style.fear)
    if (
        worth - _forgone(survey, id, mine, price_to_follow(scene, id, trial.rank).total)
        > -me.style.fear * danger
    ):
        return Choice(id, Engage(), say("why.engages"))
    return Choice(id, None, say("why.declines"))


def _left_of(match: Match, lead: int) -> float:
    """Whoever is about to be hit hard will have little use for the points that they keep."""
    return 1 - max(0, break_worth(lead, match.hits, match.hits, 1)) / (match.hits[-1] + 1)


def _would_follow(survey: Survey, engagement: Engagement, id: int, more: int = 0) -> bool:
    """`more` is what this fighter would prepare first."""
    scene, foe = survey.scene, engagement.opponent(id)
    margin, rank = (
        engagement.margin * (1 if id == engagement.first else -1),
        pair_rank(scene, engagement.pair),
    )
    mine, theirs, fear = survey.match(id, foe), survey.match(foe, id), survey.figures(id).style.fear
    own, other = (survey.figures(who).arms.dice.plus(survey.fighters[who].prepared) for who in (id, foe))
    gain = exchange_worth(own.plus(more), other, margin, mine.hits, theirs.hits, fear)
    gain -= break_worth(margin, mine.hits, theirs.hits, fear)
    gain -= _left_of(theirs, -margin) * _forgone(
        survey, id, mine, price_to_follow(scene, id, rank).total + more
    )
    gain += (
        _left_of(mine, margin) * fear * _forgone(survey, foe, theirs, price_to_follow(scene, foe, rank).total)
    )
    return gain > 0


def follow_choice(survey: Survey, engagement: Engagement, id: int) -> Choice:
    """At the pair's turn. With no command, this fighter is ready for another exchange."""
    scene, foe, leads = survey.scene, engagement.opponent(id), engagement.leader == id
    stop = Choice(id, BreakOff(fighter=id), say("why.cashes_in" if leads else "why.gives_up"))
    if may_hold_over(scene, engagement):
        return (
            stop if leads else Choice(id, Pass(fighter=id) if scene.actor == id else None, say("why.holds"))
        )
    fighter, rank = survey.fighters[id], pair_rank(scene, engagement.pair)
    if (cost := price_to_follow(scene, id, rank).total) > fighter.points:
        return stop if leads or scene.actor == id else Choice(id, None, say("why.holds"))
    # The higher fighter can come down to a rank that the other can pay for, by preparing.
    if (short := price_to_follow(scene, foe, rank).total - survey.fighters[foe].points) > 0:
        affordable = short <= min(
            most_to_prepare(fighter), fighter.points - fighter.rush - cost, MOST_PREPARED
        )
        if affordable and _would_follow(survey, engagement, id, short):
            return Choice(id, Prepare(fighter=id, points=short), say("why.aims"))
        return stop
    return Choice(id, None, say("why.presses")) if _would_follow(survey, engagement, id) else stop
