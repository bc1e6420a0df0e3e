"""An engagement, from the counter-attack that starts it to its break."""

from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.garde.commands.act import face
from model.garde.rules.action_points import (
    engage_refusals,
    oppose_refusals,
    pair_rank,
    price_to_follow,
    turn_refusals,
)
from model.garde.rules.attack import break_off, pay, weapon_test
from model.garde.rules.rounds import disentangle
from model.garde.state.fight import Deed, Engagement, Fight, Fighter, PendingRoll
from model.garde.state.scene import Scene


def _engagement_of(scene: Scene, id: int) -> Engagement:
    scene.expect_nothing_waiting()
    if (engagement := scene.engagement(id)) is None:
        raise InvalidCommand(say("error.not_engaged", who=scene.name(id)))
    return engagement


class Engage(Command):
    """The target of the waiting attack or feint counter-attacks. That action is replaced, and stays paid."""

    def run(self, draft: Draft) -> Message:
        scene = Scene(draft)
        roll = scene.waiting
        if not isinstance(roll, PendingRoll) or roll.deed is Deed.EXCHANGE:
            raise InvalidCommand(say("error.phase"))
        attacker, defender = roll.actor, roll.target
        draft.refuse_any(engage_refusals(scene, roll))
        cost = price_to_follow(scene, defender, roll.rank)
        for id in (attacker, defender):
            disentangle(draft, id)
        passed = {id for id in (attacker, defender) if scene.fighter(id).passed}
        for id in passed:
            draft.edit(Fighter, id, passed=False)
        draft.log("log.engages", who=scene.name(defender), target=scene.name(attacker), points=cost.total)
        pay(draft, defender, cost)
        face(draft, defender, attacker)
        draft.put(Engagement(id=draft.new_id(), first=attacker, second=defender, passed=passed))
        declared = roll.tests[0].but(difficulty=0)
        tests = (declared, weapon_test(draft, defender, difficulty=0, way=declared.way))
        draft.edit(Fight, waiting=roll.but(deed=Deed.EXCHANGE, tests=tests, effort=0))
        return say("step.engage", who=scene.name(defender))


class Oppose(Command):
    """Another exchange, at the rank of the higher of the two, each paying again."""

    fighter: int

    def run(self, draft: Draft) -> Message:
        scene = Scene(draft)
        first, second = pair = _engagement_of(scene, self.fighter).pair
        draft.refuse_any(oppose_refusals(scene, pair))
        rank = pair_rank(scene, pair)
        draft.log("log.oppose", who=scene.name(first), target=scene.name(second), rank=rank)
        for id in pair:
            pay(draft, id, price_to_follow(scene, id, rank))
        tests = tuple(weapon_test(draft, id, difficulty=0) for id in pair)
        draft.edit(
            Fight, waiting=PendingRoll(deed=Deed.EXCHANGE, actor=first, target=second, rank=rank, tests=tests)
        )
        return say("step.oppose")


class BreakOff(Command):
    """Either may refuse to follow, the leader included."""

    fighter: int

    def run(self, draft: Draft) -> Message:
        scene = Scene(draft)
        engagement = _engagement_of(scene, self.fighter)
        draft.refuse_any(turn_refusals(scene, self.fighter, while_engaged=True))
        break_off(draft, engagement)
        return say("step.break_off")
