"""The Adaptation phase: each command moves successes to one use, and the others make room."""

from abc import abstractmethod

from pydantic import NonNegativeInt

from model.affrontement.rules import movement
from model.affrontement.rules.dropped_items import lying, passes_by, way_to
from model.affrontement.rules.initiative import is_locked
from model.affrontement.rules.side_costs import side_costs_open, swap_costs
from model.affrontement.rules.turn.allocating import rebalanced, refusals
from model.affrontement.rules.turn.default_allocation import closing_in
from model.affrontement.rules.turn.turn_preview import obstacles_to, preview_turn
from model.affrontement.state.actions import Action
from model.affrontement.state.fight import (
    UNSPENT,
    Allocation,
    Chore,
    Fighter,
    Phase,
    PutAway,
    Scene,
    SideCost,
)
from model.board.grid import Square
from model.board.pathfinding import route, within
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say


def rolled_row(draft: Draft, id: int) -> Fighter:
    """A fighter whose successes may be changed now."""
    scene = Scene(draft).during(Phase.ADAPT)
    fighter = scene.fighter(id)
    if fighter.roll is None:
        raise InvalidCommand(say("error.roll_first", who=scene.name(id)))
    if is_locked(scene, fighter):
        draft.refuse(say("refusal.locked", who=scene.name(id)))
    return fighter


class Reallocation(Command):
    fighter: int

    @abstractmethod
    def wanted(self, draft: Draft, fighter: Fighter) -> Allocation: ...

    def run(self, draft: Draft) -> Message:
        scene, fighter = Scene(draft), rolled_row(draft, self.fighter)
        allocation = rebalanced(scene, fighter, self.wanted(draft, fighter))
        granted = list(refusals(scene, fighter, fighter.allocation))
        draft.refuse_any(reason for reason in refusals(scene, fighter, allocation) if reason not in granted)
        draft.put(fighter.but(allocation=allocation, reason=None))
        return say("step.allocate", who=scene.name(fighter.id))


class SetMain(Reallocation):
    successes: NonNegativeInt

    def wanted(self, draft: Draft, fighter: Fighter) -> Allocation:
        return fighter.allocation.but(main=self.successes)


class SetCounter(Reallocation):
    against: int
    successes: NonNegativeInt

    def wanted(self, draft: Draft, fighter: Fighter) -> Allocation:
        if self.against == fighter.id:
            raise InvalidCommand(say("refusal.no_target", who=Scene(draft).name(fighter.id)))
        return fighter.allocation.but(counters={**fighter.allocation.counters, self.against: self.successes})


def _paying(draft: Draft, fighter: Fighter, allocation: Allocation, side_cost: SideCost) -> Allocation:
    """One thing is done with an item. A fighter who can move goes to fetch what lies farther off."""
    scene, id, item = Scene(draft), fighter.id, side_cost.item
    if side_cost not in side_costs_open(scene, id):
        raise InvalidCommand(say("error.gone"))
    allocation = allocation.but(side_costs=[*(c for c in allocation.side_costs if c.item != item), side_cost])
    if item is None or side_cost.chore is not Chore.PICK_UP or passes_by(scene, id, item, allocation.path):
        return allocation
    if not movement.refusal(scene, fighter, allocation) and (way := way_to(scene, id, item)):
        return allocation.but(path=way)
    draft.refuse(say("refusal.lies_too_far", item=lying(scene)[item].item.gear.name.message))
    return allocation.but(fetched=allocation.fetched | {item})


class SetSideCost(Reallocation):
    side_cost: SideCost
    paid: bool = True

    def wanted(self, draft: Draft, fighter: Fighter) -> Allocation:
        if self.paid:
            return _paying(draft, fighter, fighter.allocation, self.side_cost)
        others = [side_cost for side_cost in fighter.allocation.side_costs if side_cost != self.side_cost]
        return fighter.allocation.but(side_costs=others)


class SwapWeapon(Reallocation):
    """Both halves of a change of weapon. The action keeps the weapon that it was rolled for."""

    weapon: int
    swap: PutAway

    def wanted(self, draft: Draft, fighter: Fighter) -> Allocation:
        allocation, change = fighter.allocation, fighter.announcement.but(weapon=self.weapon, swap=self.swap)
        if not (side_costs := swap_costs(Scene(draft).character(fighter.id), change)):
            raise InvalidCommand(say("error.gone"))
        for side_cost in side_costs:
            allocation = _paying(draft, fighter, allocation, side_cost)
        return allocation


class Walk(Reallocation):
    """The shortest path through the waypoints. With none, the fighter stays put."""

    waypoints: tuple[Square, ...]

    def wanted(self, draft: Draft, fighter: Fighter) -> Allocation:
        scene, id = Scene(draft), fighter.id
        start = scene.square(id)
        path = route(scene.grid_for(id), start, self.waypoints, scene.barred(id)) if start else None
        if path is None:
            raise InvalidCommand(say("refusal.no_way"))
        return fighter.allocation.but(path=path)


class SetMovement(Reallocation):
    """Movement as a number: the path is cut short, or goes on toward the target."""

    metres: NonNegativeInt

    def wanted(self, draft: Draft, fighter: Fighter) -> Allocation:
        scene, path = Scene(draft), fighter.allocation.path
        start, target = scene.square(fighter.id), scene.target(fighter)
        if start is None:
            return fighter.allocation.but(metres=self.metres)
        if self.metres <= scene.grid_for(fighter.id).cost((start, *path)):
            return fighter.allocation.but(path=within(scene.grid_for(fighter.id), start, path, self.metres))
        toward = closing_in(scene, fighter, target, self.metres, preview_turn(scene).after) if target else ()
        if len(toward) <= len(path):
            raise InvalidCommand(say("error.drag_to_move", who=scene.name(fighter.id)))
        return fighter.allocation.but(path=toward)


class Retarget(Reallocation):
    """The pool stays as it was rolled. A fighter who can move heads for the new target."""

    target: int

    def wanted(self, draft: Draft, fighter: Fighter) -> Allocation:
        scene = Scene(draft)
        if scene.fighter(self.target).id == fighter.id:
            raise InvalidCommand(say("refusal.no_target", who=scene.name(fighter.id)))
        if fighter.announcement.action is Action.CHARGE:
            raise InvalidCommand(say("error.charge_target"))
        if scene.is_out(self.target):
            draft.refuse(say("refusal.out", who=scene.name(self.target)))
        plans = preview_turn(scene).after
        path = closing_in(scene, fighter, self.target, movement.allowance(scene, fighter), plans)
        return fighter.allocation.but(target=self.target, path=path, lure_to=None, reach_forced=False)


class LureTo(Reallocation):
    square: Square

    def wanted(self, draft: Draft, fighter: Fighter) -> Allocation:
        if not Scene(draft).grid.board.contains(self.square):
            raise InvalidCommand(say("error.off_board"))
        return fighter.allocation.but(lure_to=self.square)


class ForceReach(Reallocation):
    """The GM rules that the action and the counters carry, whatever the board says."""

    def wanted(self, draft: Draft, fighter: Fighter) -> Allocation:
        draft.refuse_any(obstacles_to(preview_turn(Scene(draft)), fighter))
        return fighter.allocation.but(reach_forced=True)


class ProposeAgain(Command):
    fighter: int

    def run(self, draft: Draft) -> Message:
        scene = Scene(draft).during(Phase.ADAPT)
        if is_locked(scene, scene.fighter(self.fighter)):
            raise InvalidCommand(say("refusal.locked", who=scene.name(self.fighter)))
        draft.edit(Fighter, self.fighter, allocation=UNSPENT, reason=None)
        return say("step.allocate", who=scene.name(self.fighter))


class AllowOpenings(Command):
    """How many of the Ouvertures that a seeker holds may be played this turn."""

    fighter: int
    count: NonNegativeInt

    def run(self, draft: Draft) -> Message:
        draft.edit(Fighter, self.fighter, openings_allowed=self.count)
        return say("step.allocate", who=Scene(draft).name(self.fighter))
