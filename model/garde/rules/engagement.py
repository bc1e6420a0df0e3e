"""Engagement: a counter-attack that locks two fighters together until one stops following.

A fighter who is attacked or feinted, and has the attacker within reach, may engage before the dice are
rolled. It costs the weapon's Inertie, plus the points to rush up to the attacker's rank. It replaces the
attack or feint, whose points stay spent, by an exchange: both test their weapon's skill, with no guard,
and the difference adds to a running margin.

The two then share their turn, and can only prepare, rush or oppose each other: another exchange at the
higher of their ranks, which both pay for. When either cannot or will not follow, it breaks, and whoever
leads hits with the running margin; at 0 nobody does. Under an option, it lasts one more round if neither
can pay. It ends with no hit if either falls or leaves. Others attack either of them as usual.
"""

from collections.abc import Iterator

from model.core.beats import Act, Verdict
from model.core.draft import Draft
from model.core.messages import Message, say
from model.garde.rules.action_points import Price, cost_refusals, pay
from model.garde.rules.dice import weapon_test
from model.garde.rules.margin import begin_hit
from model.garde.rules.order import whose_turn
from model.garde.rules.prepare import use_preparation
from model.garde.rules.reach import face, reach_refusals
from model.garde.rules.rush import bid_to_reach, pay_bid_alone
from model.garde.state.fight import Deed, Engagement, Fight, Fighter, PendingRoll, Test
from model.garde.state.scene import Scene

# What it forbids


def has_turn(scene: Scene, id: int) -> bool:
    actor, engagement = whose_turn(scene), scene.engagement(id)
    return actor == id or (engagement is not None and actor in engagement.pair)


def engaged_refusals(scene: Scene, id: int) -> Iterator[Message]:
    if scene.engagement(id):
        yield say("refusal.engaged", who=scene.name(id))


def turn_refusals(scene: Scene, id: int, while_engaged: bool = False) -> Iterator[Message]:
    """Every action takes one's turn, and most cannot be done while engaged."""
    if not while_engaged:
        yield from engaged_refusals(scene, id)
    if not has_turn(scene, id):
        yield say("refusal.not_your_turn", who=scene.name(id))


# Engaging


def price_to_follow(scene: Scene, id: int, rank: int) -> Price:
    return Price(scene.weapon(id).inertia, rush=bid_to_reach(scene.fighter(id), rank))


def engage_refusals(scene: Scene, defender: int, attacker: int, rank: int) -> Iterator[Message]:
    yield from engaged_refusals(scene, defender)
    yield from engaged_refusals(scene, attacker)
    yield from reach_refusals(scene, defender, attacker)
    yield from cost_refusals(scene, defender, price_to_follow(scene, defender, rank))


def first_exchange(scene: Scene, declared: Test, defender: int) -> tuple[Test, Test]:
    """The attacker keeps the test that was declared, with its modifiers."""
    return declared.but(difficulty=0), weapon_test(scene, defender, 0, way=declared.way)


def engage(draft: Draft, blow: PendingRoll) -> None:
    scene, attacker, defender = Scene(draft), blow.actor, blow.target
    draft.refuse_any(engage_refusals(scene, defender, attacker, blow.rank))
    cost = price_to_follow(scene, defender, blow.rank)
    for id in (attacker, defender):  # engaged with someone else only if the GM forced it
        end_with_no_hit(draft, id)
    passed = {id for id in (attacker, defender) if scene.fighter(id).passed}
    for id in passed:  # back in the order while it lasts; the engagement remembers to take them out again
        draft.edit(Fighter, id, passed=False)
    with draft.beat(Act.STILL, say("beat.engages"), defender, attacker):
        draft.log("log.engages", who=scene.name(defender), target=scene.name(attacker), points=cost.total)
        pay(draft, defender, cost)
    face(draft, defender, attacker)
    draft.put(Engagement(id=draft.new_id(), first=attacker, second=defender, passed=passed))
    tests = first_exchange(scene, blow.tests[0], defender)
    use_preparation(draft, defender)
    draft.edit(Fight, waiting=blow.but(deed=Deed.EXCHANGE, tests=tests, effort=0))


# Exchanges


def pair_rank(scene: Scene, engagement: Engagement) -> int:
    return max(scene.fighter(id).rank for id in engagement.pair)


def oppose_prices(scene: Scene, engagement: Engagement) -> dict[int, Price]:
    return {id: price_to_follow(scene, id, pair_rank(scene, engagement)) for id in engagement.pair}


def oppose_refusals(scene: Scene, engagement: Engagement) -> Iterator[Message]:
    yield from turn_refusals(scene, engagement.first, while_engaged=True)
    for id, cost in oppose_prices(scene, engagement).items():
        yield from cost_refusals(scene, id, cost)


def oppose(draft: Draft, engagement: Engagement) -> None:
    scene, (first, second) = Scene(draft), engagement.pair
    draft.refuse_any(oppose_refusals(scene, engagement))
    rank, tests = pair_rank(scene, engagement), tuple(weapon_test(scene, id, 0) for id in engagement.pair)
    draft.log("log.oppose", who=scene.name(first), target=scene.name(second), rank=rank)
    for id, cost in oppose_prices(scene, engagement).items():
        pay(draft, id, cost)
        use_preparation(draft, id)
    exchange = PendingRoll(deed=Deed.EXCHANGE, actor=first, target=second, rank=rank, tests=tests)
    draft.edit(Fight, waiting=exchange)


def conclude_exchange(draft: Draft, roll: PendingRoll) -> Message:
    scene, margins = Scene(draft), {test.who: test.margin or 0 for test in roll.tests}
    engagement = scene.engagement(roll.actor)
    assert engagement, "an exchange is dropped when its engagement ends"
    gained = margins[engagement.first] - margins[engagement.second]
    engagement = draft.put(engagement.but(margin=engagement.margin + gained, held_over=False))
    who, lead = engagement.leader or roll.actor, abs(engagement.margin)
    line = say("log.leads", who=scene.name(who), margin=lead) if lead else say("log.level")
    with draft.beat(Act.SWING, say("beat.exchanges"), roll.actor, roll.target):
        draft.judge((Verdict.LEADS if who == roll.actor else Verdict.TRAILS) if lead else Verdict.LEVEL, lead)
        draft.lines.append(line)
    return line


# Lasting into the next round


def cannot_pay(scene: Scene, id: int) -> bool:
    """Not even the weapon's Inertie. A gap in rank alone can be closed, if the higher fighter prepares."""
    return scene.fighter(id).points < scene.weapon(id).inertia


def may_hold_over(scene: Scene, engagement: Engagement) -> bool:
    both_spent = all(cannot_pay(scene, id) for id in engagement.pair)
    return scene.rules.engagement_lasts and both_spent and not engagement.held_over


def hold_over(draft: Draft) -> None:
    for engagement in draft.all(Engagement):
        draft.put(engagement.but(held_over=True, passed=()))


# Ending


def _separate(draft: Draft, engagement: Engagement) -> None:
    draft.remove(Engagement, engagement.id)
    for id in engagement.passed:
        draft.edit(Fighter, id, passed=True)


def break_off(draft: Draft, engagement: Engagement) -> None:
    scene, leader, (first, second) = Scene(draft), engagement.leader, engagement.pair
    for id in engagement.pair:
        pay_bid_alone(draft, scene.fighter(id))
    _separate(draft, engagement)
    if leader is None:
        line = say("log.broken_level", who=scene.name(first), target=scene.name(second))
        beat = draft.beat(Act.STILL, say("beat.part"), first, second)
    else:
        loser, margin = engagement.opponent(leader), abs(engagement.margin)
        line = say("log.broken_hit", who=scene.name(leader), target=scene.name(loser), margin=margin)
        beat = draft.beat(Act.SWING, say("beat.prevails"), leader, loser, verdict=Verdict.STRUCK)
        begin_hit(draft, leader, loser, margin)
    with beat:
        draft.lines.append(line)
    dice = [test for test in scene.fight.last_tests if test.who in engagement.pair and not test.difficulty]
    draft.edit(Fight, last_tests=dice, last_outcome=line)


def pass_while_engaged(draft: Draft, engagement: Engagement, id: int) -> None:
    """To pass is to refuse to follow, unless it can be held over: then both pass."""
    if may_hold_over(Scene(draft), engagement):
        draft.edit(Fighter, engagement.opponent(id), passed=True, rush=0)
    else:
        break_off(draft, engagement)


def break_those_that_cannot_go_on(draft: Draft) -> None:
    """At the pair's turn if either cannot pay, or when the round has nobody left to act."""
    scene = Scene(draft)
    for engagement in draft.all(Engagement):
        if scene.waiting or may_hold_over(scene, engagement):
            continue
        actor = whose_turn(scene)
        if actor is None or (
            actor in engagement.pair and any(cannot_pay(scene, id) for id in engagement.pair)
        ):
            break_off(draft, engagement)


def end_with_no_hit(draft: Draft, id: int) -> None:
    scene = Scene(draft)
    if engagement := scene.engagement(id):
        _separate(draft, engagement)
        first, second = map(scene.name, engagement.pair)
        draft.log("log.engagement_ends", who=first, target=second)
