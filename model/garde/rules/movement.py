"""Déplacement: one move costs the armour's Inertie, and covers 3 m or what the option says.

A path crosses allies and the fallen, and ends on a free square. Each move is an action, so several are
made at once only if nobody else's turn would come between them. With no board, the GM narrates one move.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from model.board.board import Token
from model.board.facing import facing_toward
from model.board.grid import Square
from model.board.pathfinding import Path, approach, reachable, route, walk, within
from model.core.beats import Walked
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.garde.rules.action_points import cost_refusals, pay, price
from model.garde.rules.engagement import turn_refusals
from model.garde.rules.order import precedence, turn_order
from model.garde.rules.reach import out_of_reach_from
from model.garde.state.fight import Deed
from model.garde.state.scene import Scene


class Walk(NamedTuple):
    squares: Path  # starting with the mover's own
    metres: int
    moves: int


def moves_for(scene: Scene, metres: int) -> int:
    return max(1, -(-metres // scene.rules.move_metres))


def plan_walk(scene: Scene, id: int, start: Square, waypoints: Sequence[Square]) -> Walk | None:
    """The shortest path through the waypoints. None if there is none, or if the last one is taken."""
    path = route(scene.grid_for(id), start, waypoints, scene.barred(id))
    if path is None or waypoints[-1] in scene.taken(id):
        return None
    squares = (start, *path)
    return Walk(squares, scene.grid.length(squares), moves_for(scene, scene.grid_for(id).cost(squares)))


def _overtaker(scene: Scene, id: int, moves: int) -> int | None:
    """Who would come to act before the last of these moves, if anyone."""
    if moves == 1:
        return None
    mover = scene.fighter(id)
    left = mover.points - price(scene, id, Deed.MOVE, moves=moves - 1).total
    rivals = (other for other in turn_order(scene) if other.id != id)
    # Someone who had passed is back for one action only.
    place = precedence(mover.but(points=0 if mover.passed else max(0, left), rush=0))
    return next((other.id for other in rivals if precedence(other) > place), None)


def move_refusals(scene: Scene, id: int, moves: int) -> Iterator[Message]:
    yield from turn_refusals(scene, id)
    yield from cost_refusals(scene, id, price(scene, id, Deed.MOVE, moves=moves))
    if (rival := _overtaker(scene, id, moves)) is not None:
        yield say("refusal.overtaken", who=scene.name(rival), metres=scene.rules.move_metres)


def move(draft: Draft, id: int, waypoints: Sequence[Square]) -> None:
    scene = Scene(draft)
    planned: Walk | None = Walk((), scene.rules.move_metres, 1)
    if start := scene.square(id):
        if not waypoints:
            raise InvalidCommand(say("error.drag_to_move", who=scene.name(id)))
        planned = plan_walk(scene, id, start, waypoints)
    if planned is None or planned.squares == (start,):
        raise InvalidCommand(say("refusal.no_way"))
    draft.refuse_any(move_refusals(scene, id, planned.moves))
    cost = price(scene, id, Deed.MOVE, moves=planned.moves)
    pay(draft, id, cost)
    if start:
        draft.edit(Token, id, square=planned.squares[-1], facing=facing_toward(*planned.squares[-2:]))
        draft.show(Walked(token=id, squares=planned.squares))
    draft.log("log.moved", who=scene.name(id), metres=planned.metres, points=cost.total)


def metres_allowed(scene: Scene, id: int) -> int:
    """As far as one gesture can go now."""
    moves = 0
    while not scene.waiting and not any(move_refusals(scene, id, moves + 1)):
        moves += 1
    return moves * scene.rules.move_metres


def walkable(scene: Scene, id: int, start: Square) -> set[Square]:
    """The squares on which one gesture can end."""
    if not (metres := metres_allowed(scene, id)):
        return set()
    return reachable(scene.grid_for(id), (start,), metres, scene.barred(id)) - scene.taken(id)


def closing_in(scene: Scene, id: int, target: int) -> Path:
    """One move toward the nearest square from which the target is in reach."""
    start, goal, grid = scene.square(id), scene.square(target), scene.grid_for(id)
    if start is None or goal is None:
        return ()
    barred, taken = scene.barred(id), scene.taken(id)
    farthest = scene.weapon(id).reach + max(scene.size(id), scene.size(target)) - 1

    def will_do(square: Square) -> bool:
        return square not in taken and not out_of_reach_from(scene, id, square, target, goal)

    way = approach(grid, start, goal, barred, will_do, farthest)
    return walk(grid, start, within(grid, start, way or (), scene.rules.move_metres), barred, taken)
