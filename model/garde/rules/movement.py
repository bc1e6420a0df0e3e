"""Movement, bought a few metres at a time with the armour's Inertie."""

from collections.abc import Iterator

from model.board.pathfinding import Path, approach, walk, within
from model.core.messages import Message, say
from model.garde.rules.action_points import cost_refusals, price, turn_refusals
from model.garde.state.fight import Deed
from model.garde.state.scene import Scene


def moves_for(scene: Scene, metres: int) -> int:
    return max(1, -(-metres // scene.rules.move_metres))


def _overtaker(scene: Scene, id: int, moves: int) -> int | None:
    """Each move is an action: who would come first before the last of these, if anyone."""
    if moves == 1:
        return None
    mover = scene.fighter(id)
    left = mover.points - price(scene, id, Deed.MOVE, moves=moves - 1).total
    rivals = (other for other in scene.order() if other.id != id)
    # Someone who had passed is back for one action only.
    standing = (0 if mover.passed else left, mover.tie_die, mover.tie_lot)
    return next((other.id for other in rivals if (other.rank, other.tie_die, other.tie_lot) > standing), None)


def move_refusals(scene: Scene, id: int, moves: int) -> Iterator[Message]:
    yield from turn_refusals(scene, id)
    yield from cost_refusals(scene, id, price(scene, id, Deed.MOVE, moves=moves))
    if (rival := _overtaker(scene, id, moves)) is not None:
        yield say("refusal.overtaken", who=scene.name(rival), metres=scene.rules.move_metres)


def metres_allowed(scene: Scene, id: int) -> int:
    """As far as one gesture can go now."""
    moves = 0
    while not scene.waiting and not any(move_refusals(scene, id, moves + 1)):
        moves += 1
    return moves * scene.rules.move_metres


def closing_in(scene: Scene, id: int, target: int) -> Path:
    """One move toward the nearest square from which the target is in reach."""
    start, goal, grid = scene.square(id), scene.square(target), scene.grid_for(id)
    if start is None or goal is None:
        return ()
    barred, taken = scene.barred(id), scene.taken(id)
    way = approach(
        grid,
        start,
        goal,
        barred,
        lambda s: s not in taken and not scene.shortfall(id, s, goal, target),
        scene.weapon(id).reach + max(scene.size(id), scene.size(target)) - 1,
    )
    return walk(grid, start, within(grid, start, way or (), scene.rules.move_metres), barred, taken)
