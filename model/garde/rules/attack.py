"""From an action paid for to its dice, and from its dice to what it does."""

from model.core.draft import Draft
from model.core.messages import Message, say
from model.fight.scene import count_harm
from model.garde.rules.action_points import SLOPPY_MALUS, Price, feint_damage
from model.garde.rules.damage import best_spread, boxes_hit, damage_through, harmed
from model.garde.rules.dice import Test, prepare_test
from model.garde.rules.rounds import part
from model.garde.state.degrees import degree_name
from model.garde.state.fight import Deed, Engagement, Fight, Fighter, PendingHit, PendingRoll
from model.garde.state.gear import Scores
from model.garde.state.options import Way
from model.garde.state.scene import Scene
from model.garde.state.sheet import Character


def pay(draft: Draft, id: int, cost: Price) -> None:
    """Points never go below 0, even when forced. Any action ends what was being saved for."""
    fighter = draft.get(Fighter, id)
    if fighter.saving and not cost.saved:
        draft.log("log.saving_lost", who=Scene(draft).name(id), points=fighter.saving.paid)
    if cost.sloppy:
        draft.log("log.sloppy", who=Scene(draft).name(id))
    if cost.rush:
        draft.log("log.rushes", who=Scene(draft).name(id), rank=fighter.points + cost.rush, points=cost.rush)
    draft.put(
        fighter.but(points=max(0, fighter.points - cost.total), rush=0, saving=None, just_arrived=False)
    )
    draft.edit(Fight, last_tests=(), last_outcome=None)


def coming_test(
    scene: Scene, id: int, difficulty: int, sloppy: bool = False, way: Way | None = None, cover: int = 0
) -> Test:
    modifiers = (
        (say("term.prepared"), scene.fighter(id).prepared),
        (say("term.sloppy"), -SLOPPY_MALUS * sloppy),
        (say("term.cover"), -cover),
    )
    return prepare_test(
        scene.character(id), way or scene.rules.way, scene.weapon(id).skill, difficulty, *modifiers
    )


def weapon_test(
    draft: Draft, id: int, difficulty: int, sloppy: bool = False, way: Way | None = None, cover: int = 0
) -> Test:
    """Uses up what was prepared."""
    test = coming_test(Scene(draft), id, difficulty, sloppy, way, cover)
    draft.edit(Fighter, id, prepared=0)
    return test


def begin_hit(draft: Draft, actor: int, target: int, margin: int) -> None:
    scene = Scene(draft)
    base = scene.weapon(actor).scores
    added = best_spread(scene.character(target), scene.armour(target), base, margin, scene.rules)
    draft.edit(Fight, waiting=PendingHit(actor=actor, target=target, margin=margin, base=base, added=added))


def inflict(draft: Draft, target: int, scores: Scores, by: int | None, armoured: bool = True) -> Message:
    scene = Scene(draft)
    victim, damage = (
        scene.character(target),
        damage_through(scores, scene.armour(target) if armoured else None),
    )
    marks = []
    for gauge, taken in damage.items():
        if hit := boxes_hit(victim, gauge, taken.amount, scene.rules.damage_fills):
            marks.append(say(f"mark.{gauge}", degree=degree_name(hit[-1][0], feminine=True)))
            count_harm(draft, target, by, len(hit))
    draft.put(harmed(victim, damage, scene.rules))
    draft.lines.append(
        say("log.harmed", who=victim.name, marks=tuple(marks))
        if marks
        else say("log.unharmed", who=victim.name)
    )
    return draft.lines[-1]


def _conclude_feint(draft: Draft, roll: PendingRoll, test: Test, margin: int) -> Message:
    scene, target = Scene(draft), draft.get(Character, roll.target)
    if margin < 0:
        return say("log.feint_fails", who=scene.name(roll.actor), margin=margin)
    boxes = feint_damage(
        scene, target.id, test.difficulty + (margin if scene.rules.feint_margin else 0), roll.effort
    )
    draft.put(target.but(guard_damage=target.guard_damage + boxes))
    return say("log.feint_works", who=scene.name(roll.actor), target=target.name, boxes=boxes)


def _conclude_exchange(draft: Draft, roll: PendingRoll) -> Message:
    scene, margins = Scene(draft), {test.who: test.margin or 0 for test in roll.tests}
    engagement = scene.engagement(roll.actor)
    assert engagement, "an exchange is dropped when its engagement ends"
    gained = margins[engagement.first] - margins[engagement.second]
    engagement = draft.put(engagement.but(margin=engagement.margin + gained, held_over=False))
    if engagement.leader is None:
        return say("log.level")
    return say("log.leads", who=scene.name(engagement.leader), margin=abs(engagement.margin))


def conclude(draft: Draft, roll: PendingRoll) -> None:
    """Once every test of the trial has its dice."""
    scene, test = Scene(draft), roll.tests[0]
    margin = test.margin or 0
    draft.edit(Fight, waiting=None)
    if roll.deed is Deed.EXCHANGE:
        outcome = _conclude_exchange(draft, roll)
    elif roll.deed is Deed.FEINT:
        outcome = _conclude_feint(draft, roll, test, margin)
    else:
        who, target = scene.name(roll.actor), scene.name(roll.target)
        outcome = say(
            "log.hits" if margin >= 0 else "log.misses",
            who=who,
            target=target,
            guard=test.difficulty,
            margin=margin,
        )
        if margin >= 0:
            begin_hit(draft, roll.actor, roll.target, margin)
    draft.lines.append(outcome)
    draft.edit(Fight, last_tests=roll.tests, last_outcome=outcome)


def break_off(draft: Draft, engagement: Engagement) -> None:
    """Whoever leads hits with the running margin; at 0 nobody does. A rush to get there is paid for."""
    scene, leader = Scene(draft), engagement.leader
    for fighter in map(scene.fighter, engagement.pair):
        if fighter.rush:
            draft.log("log.rushes", who=scene.name(fighter.id), rank=fighter.rank, points=fighter.rush)
            draft.put(fighter.but(points=max(0, fighter.points - fighter.rush), rush=0))
    part(draft, engagement)
    if leader is None:
        outcome = say(
            "log.broken_level", who=scene.name(engagement.first), target=scene.name(engagement.second)
        )
    else:
        loser, margin = engagement.opponent(leader), abs(engagement.margin)
        outcome = say("log.broken_hit", who=scene.name(leader), target=scene.name(loser), margin=margin)
        begin_hit(draft, leader, loser, margin)
    draft.lines.append(outcome)
    own_dice = [
        test for test in scene.fight.last_tests if test.who in engagement.pair and not test.difficulty
    ]
    draft.edit(Fight, last_tests=own_dice, last_outcome=outcome)
