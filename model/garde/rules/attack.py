"""Attaquer: for the weapon's Inertie, test its skill against the guard of a target within reach.

The attack is paid for at once. Until its dice are rolled, the target may answer with an engagement.
A margin of 0 or more hits: it is spread over the weapon's scores (`margin.py`), which do the damage.
An attack and a feint are both called a blow, and share their conditions and the way they are declared.
"""

from collections.abc import Iterator
from contextlib import AbstractContextManager

from model.core.beats import Act, Verdict
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.fight.ammunition import ammunition_refusal, count_shot
from model.garde.rules.action_points import Price, cost_refusals, pay, price
from model.garde.rules.cover import cover_malus
from model.garde.rules.dice import weapon_test
from model.garde.rules.engagement import turn_refusals
from model.garde.rules.guard import guard_of
from model.garde.rules.margin import begin_hit
from model.garde.rules.prepare import use_preparation
from model.garde.rules.reach import face, reach_refusals
from model.garde.rules.sloppy import may_be_sloppy
from model.garde.state.fight import Deed, Fight, PendingRoll, Test
from model.garde.state.scene import Scene


def blow_refusals(scene: Scene, id: int, target: int, cost: Price) -> Iterator[Message]:
    yield from turn_refusals(scene, id)
    if scene.is_out(target):
        yield say("refusal.out", who=scene.name(target))
    yield from reach_refusals(scene, id, target)
    if empty := ammunition_refusal(scene.character(id), scene.weapon(id).name):
        yield empty
    if cost.sloppy and not may_be_sloppy(cost.base + cost.effort):
        yield say("refusal.sloppy_for_nothing")
    yield from cost_refusals(scene, id, cost)


def blow_test(
    scene: Scene, id: int, target: int, sloppy: bool, ignores_cover: bool, complexity: int | None = None
) -> Test:
    """The test that an attack would call for or, given its Complexité, a feint."""
    cover = 0 if ignores_cover else cover_malus(scene, id, target, scene.weapon(id))
    return weapon_test(scene, id, complexity or guard_of(scene.character(target)).level, sloppy, cover=cover)


def declare_blow(draft: Draft, deed: Deed, target: int, cost: Price, test: Test) -> None:
    scene, id = Scene(draft), test.who
    if scene.fighter(target).id == id:
        raise InvalidCommand(say("refusal.no_target", who=scene.name(id)))
    draft.refuse_any(blow_refusals(scene, id, target, cost))
    rank = scene.fighter(id).rank
    pay(draft, id, cost)
    face(draft, id, target)
    use_preparation(draft, id)
    roll = PendingRoll(deed=deed, actor=id, target=target, rank=rank, tests=(test,), effort=cost.effort)
    draft.edit(Fight, waiting=roll)


def blow_beat(draft: Draft, verb: Message, id: int, target: int) -> AbstractContextManager[None]:
    return draft.beat(Act.SHOT if Scene(draft).weapon(id).shoots else Act.SWING, verb, id, target)


def declare_attack(draft: Draft, id: int, target: int, sloppy: bool, ignores_cover: bool) -> None:
    scene = Scene(draft)
    cost = price(scene, id, Deed.ATTACK, sloppy=sloppy)
    with blow_beat(draft, say("beat.shoot" if scene.weapon(id).shoots else "beat.attack"), id, target):
        declare_blow(draft, Deed.ATTACK, target, cost, blow_test(scene, id, target, sloppy, ignores_cover))
        draft.log("log.attacks", who=scene.name(id), target=scene.name(target), points=cost.total)
        if scene.weapon(id).shoots:
            count_shot(draft, id, scene.weapon(id).name)


def conclude_attack(draft: Draft, roll: PendingRoll) -> Message:
    who, target = map(Scene(draft).name, (roll.actor, roll.target))
    guard, margin = roll.tests[0].difficulty, roll.tests[0].margin or 0
    draft.judge(Verdict.STRUCK if margin >= 0 else Verdict.PARRIED if margin > -guard else Verdict.MISSED)
    if margin >= 0:
        begin_hit(draft, roll.actor, roll.target, margin)
    return say(
        "log.hits" if margin >= 0 else "log.misses", who=who, target=target, guard=guard, margin=margin
    )
