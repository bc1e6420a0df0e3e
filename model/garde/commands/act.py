"""What a fighter does in a round. Each command calls its rule."""

from collections.abc import Collection, Iterator
from contextlib import AbstractContextManager

from pydantic import Field, PositiveInt

from model.board.grid import Square
from model.core.beats import Act
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.fight.names import checked_name
from model.garde.commands.sheet import RollFromSheet
from model.garde.rules import attack, engagement, feint, guard, movement, order, prepare, rush, wielding
from model.garde.rules.action_points import cost_refusals, pay, plain_price, price, save_up
from model.garde.state.fight import Deed, DroppedWeapon, Engagement, Fight, FreeRoll, PendingRoll
from model.garde.state.gear import FIST
from model.garde.state.scene import Scene
from model.garde.state.sheet import Character


class _Action(Command):
    """It needs a round under way, with no dice or hit waiting."""

    fighter: int

    def scene(self, draft: Draft) -> Scene:
        scene = Scene(draft)
        scene.expect_nothing_waiting()
        return scene

    def beat(
        self, draft: Draft, verb: Message, act: Act = Act.STILL, words: str = ""
    ) -> AbstractContextManager[None]:
        return draft.beat(act, verb, self.fighter, words=words)


class _Blow(_Action):
    target: int
    sloppy: bool = False
    ignores_cover: bool = False


class Attack(_Blow):
    def run(self, draft: Draft) -> Message:
        scene = self.scene(draft)
        attack.declare_attack(draft, self.fighter, self.target, self.sloppy, self.ignores_cover)
        return say("step.attack", who=scene.name(self.fighter))


class Feint(_Blow):
    effort: int = Field(ge=1, le=feint.MOST_EFFORT)
    complexity: int = Field(ge=1, le=feint.MOST_COMPLEXITY)

    def run(self, draft: Draft) -> Message:
        scene, id, target = self.scene(draft), self.fighter, self.target
        feint.declare_feint(draft, id, target, self.effort, self.complexity, self.sloppy, self.ignores_cover)
        return say("step.feint", who=scene.name(id))


class Move(_Action):
    waypoints: tuple[Square, ...] = ()

    def run(self, draft: Draft) -> Message:
        scene = self.scene(draft)
        with self.beat(draft, say("beat.moves"), Act.WALK):
            movement.move(draft, self.fighter, self.waypoints)
        return say("step.place", who=scene.name(self.fighter))


class _Spending(_Action):
    """An action with no test, which costs just the points put into it."""

    points: PositiveInt

    def refusals(self, scene: Scene) -> Iterator[Message]:
        yield from engagement.turn_refusals(scene, self.fighter, while_engaged=isinstance(self, Prepare))
        yield from cost_refusals(scene, self.fighter, plain_price(scene, self.fighter, self.points))

    def spend(self, draft: Draft) -> None:
        scene = self.scene(draft)
        draft.refuse_any(self.refusals(scene))
        pay(draft, self.fighter, plain_price(scene, self.fighter, self.points))


class Prepare(_Spending):
    points: int = Field(ge=1, le=prepare.MOST_PREPARED)

    def refusals(self, scene: Scene) -> Iterator[Message]:
        yield from super().refusals(scene)
        yield from prepare.prepare_refusals(scene, self.fighter, self.points)

    def run(self, draft: Draft) -> Message:
        with self.beat(draft, say("beat.prepares")):
            self.spend(draft)
            prepare.prepare(draft, self.fighter, self.points)
        return say("step.prepare", who=Scene(draft).name(self.fighter))


class FillGuard(_Spending):
    def refusals(self, scene: Scene) -> Iterator[Message]:
        yield from super().refusals(scene)
        yield from guard.fill_refusals(scene.character(self.fighter))

    def run(self, draft: Draft) -> Message:
        character = Scene(draft).character(self.fighter)
        if not (points := min(self.points, guard.guard_of(character).points_to_fill)):
            raise InvalidCommand(say("error.guard_full", who=character.name))
        with self.beat(draft, say("beat.guards")):
            self.but(points=points).spend(draft)
            guard.fill_guard(draft, self.fighter, points)
        return say("step.guard", who=character.name)


class MendGuard(_Spending):
    def run(self, draft: Draft) -> Message:
        character = Scene(draft).character(self.fighter)
        if not (points := min(self.points, character.guard_damage)):
            raise InvalidCommand(say("error.guard_whole", who=character.name))
        with self.beat(draft, say("beat.mends")):
            self.but(points=points).spend(draft)
            guard.mend_guard(draft, self.fighter, points)
        return say("step.guard", who=character.name)


class FreeAction(_Spending):
    """Whatever else the player thinks of, at the GM's price. At 0 points it needs no turn."""

    what: str
    points: int = Field(ge=0, le=prepare.MOST_PREPARED)
    test: RollFromSheet | None = None

    def refusals(self, scene: Scene) -> Iterator[Message]:
        if self.points:
            yield from super().refusals(scene)

    def run(self, draft: Draft) -> Message:
        scene, what = self.scene(draft), checked_name(self.what)
        who = scene.name(scene.fighter(self.fighter).id)
        with self.beat(draft, say("beat.free"), words=what):
            if self.points:
                self.spend(draft)
            draft.log("log.free_action", who=who, what=what, points=self.points)
            if self.test:
                self.test.but(character=self.fighter).make(draft)
                made = draft.get(FreeRoll, self.fighter).test
                draft.edit(Fight, last_tests=(made,), last_outcome=draft.lines[-1])
        return say("step.free_action", who=who, what=what)


class SaveUp(_Action):
    """Puts every free point toward an action too dear for one round. `effort` is a feint's."""

    deed: Deed
    effort: int = Field(default=0, ge=0, le=feint.MOST_EFFORT)

    def run(self, draft: Draft) -> Message:
        scene, id = self.scene(draft), self.fighter
        if self.deed is Deed.EXCHANGE:
            raise InvalidCommand(say("error.value", field="deed"))
        cost = price(scene, id, self.deed, max(1, self.effort) if self.deed is Deed.FEINT else 0)
        draft.refuse_any(engagement.turn_refusals(scene, id))
        with self.beat(draft, say("beat.saves")):
            save_up(draft, id, self.deed, cost)
        return say("step.save_up", who=scene.name(id))


class Rush(_Action):
    """An `extra` of 0 withdraws the bid."""

    extra: int = Field(ge=0, le=rush.MOST_BID)

    def run(self, draft: Draft) -> Message:
        scene = self.scene(draft)
        with draft.prelude(self.fighter):
            rush.bid(draft, self.fighter, self.extra)
        return say("step.rush", who=scene.name(self.fighter))


class Pass(_Action):
    def run(self, draft: Draft) -> Message:
        scene, id = self.scene(draft), self.fighter
        draft.refuse_any(engagement.turn_refusals(scene, id, while_engaged=True))
        order.announce_pass(draft, id)
        if engaged := scene.engagement(id):
            engagement.pass_while_engaged(draft, engaged, id)
        order.leave_order(draft, id)
        return say("step.pass", who=scene.name(id))


def free_to_pass(scene: Scene, ids: Collection[int]) -> list[int]:
    """Those of them who are still in the order, and whose passing would break no engagement."""
    return [f.id for f in order.turn_order(scene) if f.id in ids and not scene.engagement(f.id)]


class PassTogether(Pass):
    """The others pass too, without waiting for their rank."""

    others: tuple[int, ...]

    def run(self, draft: Draft) -> Message:
        others = [id for id in free_to_pass(Scene(draft), self.others) if id != self.fighter]
        label = super().run(draft)
        for id in others:
            order.announce_pass(draft, id)
            order.leave_order(draft, id)
        return say("step.pass_together", count=len(others) + 1) if others else label


class Engage(Command):
    """The target of the waiting attack or feint counter-attacks."""

    def run(self, draft: Draft) -> Message:
        blow = Scene(draft).waiting
        if not isinstance(blow, PendingRoll) or blow.deed is Deed.EXCHANGE:
            raise InvalidCommand(say("error.phase"))
        engagement.engage(draft, blow)
        return say("step.engage", who=Scene(draft).name(blow.target))


class _WhileEngaged(_Action):
    def engaged(self, draft: Draft) -> Engagement:
        if (found := self.scene(draft).engagement(self.fighter)) is None:
            raise InvalidCommand(say("error.not_engaged", who=Scene(draft).name(self.fighter)))
        return found


class Oppose(_WhileEngaged):
    def run(self, draft: Draft) -> Message:
        engagement.oppose(draft, self.engaged(draft))
        return say("step.oppose")


class BreakOff(_WhileEngaged):
    def run(self, draft: Draft) -> Message:
        engaged = self.engaged(draft)
        draft.refuse_any(engagement.turn_refusals(Scene(draft), self.fighter, while_engaged=True))
        engagement.break_off(draft, engaged)
        return say("step.break_off")


class Wield(Command):
    """Takes in hand one of the fighter's own weapons, or none. What was there is put away, or dropped."""

    fighter: int
    weapon: str = FIST
    drop: bool = False

    def run(self, draft: Draft) -> Message:
        character = draft.get(Character, self.fighter)
        if self.weapon != character.in_hand:
            if self.weapon not in (FIST, *character.weapons):
                raise InvalidCommand(say("error.gone"))
            thing = wielding.dropped_by(Scene(draft), self.fighter, self.weapon)
            with draft.beat(Act.STILL, say("beat.wields"), self.fighter):
                wielding.change_weapon(draft, self.fighter, self.weapon, self.drop, thing)
        return say("step.wield", who=character.name)


class PickUp(Command):
    fighter: int
    thing: DroppedWeapon
    drop: bool = False

    def run(self, draft: Draft) -> Message:
        with draft.beat(Act.STILL, say("beat.picks_up"), self.fighter):
            wielding.pick_up(draft, self.fighter, self.thing, self.drop)
        return say("step.wield", who=Scene(draft).name(self.fighter))
