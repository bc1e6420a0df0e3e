"""What a fighter can do on their turn."""

from collections.abc import Iterable

from pydantic import Field, NonNegativeInt, PositiveInt

from model.board.facing import facing_toward
from model.board.grid import Square, Token
from model.board.pathfinding import route
from model.core.command import Command
from model.core.cues import Walked
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say, term
from model.garde.rules import action_points
from model.garde.rules.action_points import MOST_COMPLEXITY, MOST_EFFORT, Price
from model.garde.rules.after_command import may_hold_over
from model.garde.rules.attack import break_off, pay, weapon_test
from model.garde.rules.movement import move_refusals, moves_for
from model.garde.state.fight import Deed, Fight, Fighter, PendingRoll, Saving
from model.garde.state.scene import Scene

MOST_PREPARED = MOST_BID = 30


def face(draft: Draft, id: int, target: int) -> None:
    here, there = Scene(draft).square(id), Scene(draft).square(target)
    draft.edit(Fighter, id, target=target)
    if here and there:
        draft.edit(Token, id, facing=facing_toward(here, there))


class _Blow(Command):
    """Paid for at once. Until its dice are thrown, the target may answer with an engagement."""

    fighter: int
    target: int
    sloppy: bool = False
    ignores_cover: bool = False

    def declare(self, draft: Draft, deed: Deed, difficulty: int, effort: int = 0) -> int:
        scene, id = Scene(draft), self.fighter
        scene.expect_nothing_waiting()
        if scene.fighter(self.target).id == id:
            raise InvalidCommand(say("refusal.no_target", who=scene.name(id)))
        cost, rank = action_points.price(scene, id, deed, effort, self.sloppy), scene.fighter(id).rank
        draft.refuse_any(action_points.blow_refusals(scene, id, self.target, cost))
        pay(draft, id, cost)
        face(draft, id, self.target)
        cover = 0 if self.ignores_cover else scene.cover_malus(id, self.target)
        test = weapon_test(draft, id, difficulty, self.sloppy, cover=cover)
        draft.edit(
            Fight,
            waiting=PendingRoll(
                deed=deed, actor=id, target=self.target, rank=rank, tests=(test,), effort=effort
            ),
        )
        return cost.total


class Attack(_Blow):
    def run(self, draft: Draft) -> Message:
        scene = Scene(draft)
        points = self.declare(draft, Deed.ATTACK, scene.character(self.target).guard)
        draft.log("log.attacks", who=scene.name(self.fighter), target=scene.name(self.target), points=points)
        return say("step.attack", who=scene.name(self.fighter))


class Feint(_Blow):
    effort: int = Field(ge=1, le=MOST_EFFORT)
    complexity: int = Field(ge=1, le=MOST_COMPLEXITY)

    def run(self, draft: Draft) -> Message:
        scene, points = Scene(draft), self.declare(draft, Deed.FEINT, self.complexity, self.effort)
        who = scene.name(self.fighter)
        draft.log(
            "log.feints", who=who, target=scene.name(self.target), points=points, complexity=self.complexity
        )
        return say("step.feint", who=who)


class Move(Command):
    """The shortest path through the waypoints. With no board, one move that the GM narrates."""

    fighter: int
    waypoints: tuple[Square, ...] = ()

    def run(self, draft: Draft) -> Message:
        scene, id = Scene(draft), self.fighter
        scene.expect_nothing_waiting()
        start, metres = scene.square(id), scene.rules.move_metres
        path = route(scene.grid_for(id), start, self.waypoints, scene.barred(id)) if start else ()
        if start and not self.waypoints:
            raise InvalidCommand(say("error.drag_to_move", who=scene.name(id)))
        if path is None or (start and (not path or path[-1] in scene.taken(id))):
            raise InvalidCommand(say("refusal.no_way"))
        moves = 1
        if start:
            metres = scene.grid.length((start, *path))
            moves = moves_for(scene, scene.grid_for(id).cost((start, *path)))
        draft.refuse_any(move_refusals(scene, id, moves))
        cost = action_points.price(scene, id, Deed.MOVE, moves=moves)
        pay(draft, id, cost)
        if start:
            draft.edit(Token, id, square=path[-1], facing=facing_toward((start, *path)[-2], path[-1]))
            draft.cues.append(Walked(id, (start, *path)))
        draft.log("log.moved", who=scene.name(id), metres=metres, points=cost.total)
        return say("step.place", who=scene.name(id))


class _Spending(Command):
    """An action with no test, which costs just the points put into it."""

    fighter: int
    points: PositiveInt

    def spend(self, draft: Draft, points: int, while_engaged: bool = False) -> None:
        scene, id = Scene(draft), self.fighter
        scene.expect_nothing_waiting()
        cost = action_points.plain_price(scene, id, points)
        draft.refuse_any(
            [
                *action_points.turn_refusals(scene, id, while_engaged),
                *action_points.cost_refusals(scene, id, cost),
            ]
        )
        pay(draft, id, cost)


class Prepare(_Spending):
    points: int = Field(ge=1, le=MOST_PREPARED)

    def run(self, draft: Draft) -> Message:
        scene = Scene(draft)
        self.spend(draft, self.points, while_engaged=True)
        fighter, who = scene.fighter(self.fighter), scene.name(self.fighter)
        prepared = fighter.prepared + self.points
        if prepared > fighter.allowance:
            draft.refuse(say("refusal.over_prepared", who=who, most=fighter.allowance))
        draft.put(fighter.but(prepared=prepared, prepared_until=scene.fight.round + 1))
        draft.log("log.prepares", who=who, bonus=prepared)
        return say("step.prepare", who=who)


class FillGuard(_Spending):
    def run(self, draft: Draft) -> Message:
        character = Scene(draft).character(self.fighter)
        if not (points := min(self.points, character.points_to_fill_guard)):
            raise InvalidCommand(say("error.guard_full", who=character.name))
        self.spend(draft, points)
        draft.refuse_any(action_points.fill_refusals(Scene(draft), self.fighter))
        guard = draft.put(character.filling_guard(points)).guard
        draft.log("log.guard_raised", who=character.name, points=points, guard=guard)
        return say("step.guard", who=character.name)


class MendGuard(_Spending):
    def run(self, draft: Draft) -> Message:
        character = Scene(draft).character(self.fighter)
        if not (points := min(self.points, character.guard_damage)):
            raise InvalidCommand(say("error.guard_whole", who=character.name))
        self.spend(draft, points)
        guard = draft.put(character.but(guard_damage=character.guard_damage - points)).guard
        draft.log("log.guard_mended", who=character.name, points=points, guard=guard)
        return say("step.guard", who=character.name)


class SaveUp(Command):
    """Puts every free point toward an action too dear for one round. `effort` is a feint's."""

    fighter: int
    deed: Deed
    effort: int = Field(default=0, ge=0, le=MOST_EFFORT)

    def run(self, draft: Draft) -> Message:
        scene, id = Scene(draft), self.fighter
        scene.expect_nothing_waiting()
        if self.deed is Deed.EXCHANGE:
            raise InvalidCommand(say("error.value", field="deed"))
        effort = max(1, self.effort) if self.deed is Deed.FEINT else 0
        fighter, cost = scene.fighter(id), action_points.price(scene, id, self.deed, effort)
        draft.refuse_any(action_points.turn_refusals(scene, id))
        if not action_points.may_save_for(scene, id, cost):
            draft.refuse(say("refusal.no_saving", who=scene.name(id)))
        paid = cost.saved + action_points.spare_points(fighter)
        pay(draft, id, Price(paid, rush=fighter.rush, saved=cost.saved))
        draft.edit(Fighter, id, saving=Saving(deed=self.deed, paid=paid, last_round=scene.fight.round + 1))
        draft.log("log.saves", who=scene.name(id), deed=term(self.deed), paid=paid, cost=cost.own)
        return say("step.save_up", who=scene.name(id))


class Rush(Command):
    """A bid to act at a higher rank. It is paid with the action, and 0 withdraws it."""

    fighter: int
    extra: NonNegativeInt = Field(le=MOST_BID)

    def run(self, draft: Draft) -> Message:
        scene = Scene(draft)
        scene.expect_nothing_waiting()
        draft.refuse_any(action_points.rush_refusals(scene, self.fighter, self.extra))
        draft.edit(Fighter, self.fighter, rush=self.extra)
        return say("step.rush", who=scene.name(self.fighter))


def _tell_pass(draft: Draft, id: int) -> None:
    fighter, who = draft.get(Fighter, id), Scene(draft).name(id)
    if fighter.saving:
        draft.log("log.saving_lost", who=who, points=fighter.saving.paid)
    draft.log("log.passes", who=who, points=fighter.points)


def _leave_order(draft: Draft, id: int) -> None:
    draft.edit(Fighter, id, passed=True, rush=0, saving=None, just_arrived=False)


class Pass(Command):
    """The points kept can still pay to rush or engage. Someone engaged who passes will not follow."""

    fighter: int

    def run(self, draft: Draft) -> Message:
        scene, id = Scene(draft), self.fighter
        scene.expect_nothing_waiting()
        engagement = scene.engagement(id)
        draft.refuse_any(action_points.turn_refusals(scene, id, while_engaged=True))
        _tell_pass(draft, id)
        if engagement and may_hold_over(scene, engagement):
            draft.edit(Fighter, engagement.opponent(id), passed=True, rush=0)
        elif engagement:
            break_off(draft, engagement)
        _leave_order(draft, id)
        return say("step.pass", who=scene.name(id))


def free_to_pass(scene: Scene, ids: Iterable[int]) -> list[int]:
    """Those still in the order who would not break an engagement by it."""
    wanted = set(ids)
    return [
        fighter.id for fighter in scene.order() if fighter.id in wanted and not scene.engagement(fighter.id)
    ]


class PassTogether(Pass):
    """The others pass too, without waiting for their rank."""

    others: tuple[int, ...]

    def run(self, draft: Draft) -> Message:
        others = [id for id in free_to_pass(Scene(draft), self.others) if id != self.fighter]
        label = super().run(draft)
        for id in others:
            _tell_pass(draft, id)
            _leave_order(draft, id)
        return say("step.pass_together", count=len(others) + 1) if others else label
