"""What a fighter may do, at what price, and if not why.

The buttons, the board, Enter and the opponents all ask here. Each answer comes from the rule that its
command will call.
"""

from typing import Generic, NamedTuple, TypeVar

from model.board.geometry import Square
from model.core.command import Command
from model.core.messages import Message
from model.garde.commands.act import (
    Attack,
    Engage,
    Feint,
    FillGuard,
    FreeAction,
    MendGuard,
    Move,
    Oppose,
    PickUp,
    Prepare,
    Rush,
    SaveUp,
    Wield,
)
from model.garde.rules import action_points, engagement
from model.garde.rules.action_points import FREE, Price
from model.garde.rules.attack import blow_refusals, blow_test
from model.garde.rules.movement import move_refusals
from model.garde.rules.rush import MOST_BID, rush_refusals, smallest_rush
from model.garde.rules.sloppy import may_be_sloppy
from model.garde.rules.wielding import change_price, change_refusals, dropped_by
from model.garde.state.fight import Deed, Engagement, PendingRoll, Test
from model.garde.state.scene import Scene

C = TypeVar("C", bound=Command, covariant=True)


class Offer(NamedTuple, Generic[C]):
    command: C
    price: Price
    # The first reason why the rules say no. The GM can still force the command.
    refusal: Message | None
    # What to do instead, if it costs more than a whole round.
    save_up: SaveUp | None = None


def _save_up(scene: Scene, id: int, deed: Deed, cost: Price) -> SaveUp | None:
    saves = action_points.may_save_for(scene.fighter(id), cost)
    return SaveUp(fighter=id, deed=deed, effort=cost.effort) if saves else None


def attack(
    scene: Scene, id: int, target: int, sloppy: bool = False, ignores_cover: bool = False
) -> Offer[Attack]:
    """It is `sloppy` only if that would save a point."""
    sloppy = sloppy and may_be_sloppy(scene.weapon(id).inertia)
    command = Attack(fighter=id, target=target, sloppy=sloppy, ignores_cover=ignores_cover)
    cost = action_points.price(scene, id, Deed.ATTACK, sloppy=sloppy)
    refusal = next(blow_refusals(scene, id, target, cost), None)
    return Offer(command, cost, refusal, _save_up(scene, id, Deed.ATTACK, cost))


def feint(scene: Scene, command: Feint) -> Offer[Feint]:
    id = command.fighter
    cost = action_points.price(scene, id, Deed.FEINT, command.effort, command.sloppy)
    refusal = next(blow_refusals(scene, id, command.target, cost), None)
    return Offer(command, cost, refusal, _save_up(scene, id, Deed.FEINT, cost))


def declared_test(scene: Scene, blow: Attack | Feint) -> Test:
    complexity = blow.complexity if isinstance(blow, Feint) else None
    return blow_test(scene, blow.fighter, blow.target, blow.sloppy, blow.ignores_cover, complexity)


def move(scene: Scene, id: int, waypoints: tuple[Square, ...] = (), moves: int = 1) -> Offer[Move]:
    command = Move(fighter=id, waypoints=waypoints)
    cost = action_points.price(scene, id, Deed.MOVE, moves=moves)
    refusal = next(move_refusals(scene, id, moves), None)
    return Offer(command, cost, refusal, _save_up(scene, id, Deed.MOVE, cost))


def spend(scene: Scene, command: Prepare | FillGuard | MendGuard | FreeAction) -> Offer[Command]:
    cost = action_points.plain_price(scene, command.fighter, command.points)
    return Offer(command, cost, next(command.refusals(scene), None))


def change_weapon(scene: Scene, command: Wield | PickUp) -> Offer[Command]:
    id, weapon = command.fighter, command.thing.weapon if isinstance(command, PickUp) else command.weapon
    thing = command.thing if isinstance(command, PickUp) else dropped_by(scene, id, weapon)
    cost = change_price(scene, id, weapon, command.drop)
    return Offer(command, cost or FREE, next(change_refusals(scene, id, cost, thing), None))


def rush(scene: Scene, id: int, extra: int) -> Offer[Rush]:
    refusal = next(rush_refusals(scene, id, extra), None)
    return Offer(Rush(fighter=id, extra=extra), FREE._replace(rush=extra), refusal)


def cut_in(scene: Scene, id: int) -> Rush | None:
    """The smallest bid that gives this fighter the turn, if they can afford it and do not have the turn."""
    if scene.waiting or engagement.has_turn(scene, id) or (extra := smallest_rush(scene, id)) > MOST_BID:
        return None
    offer = rush(scene, id, extra)
    return None if offer.refusal else offer.command


def engage(scene: Scene, id: int, attacker: int) -> Offer[Engage]:
    """In answer to the blow that waits for its dice, or else to one that the attacker would declare now."""
    rank = scene.waiting.rank if isinstance(scene.waiting, PendingRoll) else scene.fighter(attacker).rank
    refusal = next(engagement.engage_refusals(scene, id, attacker, rank), None)
    return Offer(Engage(), engagement.price_to_follow(scene, id, rank), refusal)


def may_engage(scene: Scene, roll: PendingRoll) -> bool:
    if roll.deed is Deed.EXCHANGE or engagement.cannot_pay(scene, roll.target):
        return False
    return not engage(scene, roll.target, roll.actor).refusal


def oppose(scene: Scene, engaged: Engagement, id: int) -> Offer[Oppose]:
    """The price is this fighter's share of the exchange."""
    refusal = next(engagement.oppose_refusals(scene, engaged), None)
    return Offer(Oppose(fighter=id), engagement.oppose_prices(scene, engaged)[id], refusal)
