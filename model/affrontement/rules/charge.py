"""The lane of a charge."""

import math
from collections.abc import Collection
from dataclasses import dataclass

from model.affrontement.state.fight import LONGEST_RUN, SHORTEST_RUN, Announcement
from model.affrontement.state.scene import Scene
from model.board.grid import Square, Token, closest, line, neighbours
from model.board.pathfinding import Path, walk
from model.core.messages import Message, say


@dataclass(frozen=True)
class Lane:
    path: Path
    metres: int
    fault: Message | None


def _length_fault(metres: int) -> Message | None:
    if SHORTEST_RUN <= metres <= LONGEST_RUN:
        return None
    return say("refusal.run_length", metres=metres, shortest=SHORTEST_RUN, longest=LONGEST_RUN)


def _lane_to(scene: Scene, id: int, start: Square, end: Square, ends: Collection[Square]) -> Lane:
    grid, path = scene.grid_for(id).headlong(), tuple(line(start, end))
    # Difficult ground makes the run harder and shortens the longest, but gives no run-up.
    distance, metres = grid.distance(start, end), grid.cost((start, *path))
    fault = _length_fault(distance) or _length_fault(metres)
    if end not in ends:
        fault = say("refusal.run_end")
    elif not fault:
        near = scene.squares_near(start, distance + scene.size(id))
        standing = scene.taken(id, {other: at for other, at in near.items() if not scene.is_out(other)})
        if walk(grid, start, path, standing, scene.taken(id, near)) != path:
            fault = say("refusal.run_blocked")
    return Lane(path, metres, fault)


def squares_beside(scene: Scene, id: int, target: int) -> list[Square]:
    """Where the charger would stand next to the target, with no wall between them."""
    there = scene.state.get(Token, target).square
    over = scene.taken(id, {target: there})
    around = dict.fromkeys(step for square in sorted(over) for step in neighbours(square) if step not in over)
    grid, size, other_size = scene.grid, scene.size(id), scene.size(target)
    ends = {square: closest(square, size, there, other_size) for square in around}
    return [
        square for square, (a, b) in ends.items() if grid.distance(a, b) <= 1 and not grid.obstacles(a, b)
    ]


def lane(scene: Scene, id: int, announcement: Announcement) -> Lane:
    """A clear straight line that ends next to the target: the GM's, or else the shortest.

    Running past a target that is too near is no charge, so only its near side is tried.
    """
    start, target = scene.square(id), scene.square(announcement.target)
    if start is None or target is None:
        return Lane((), announcement.run, _length_fault(announcement.run))
    beside = squares_beside(scene, id, announcement.target or id)
    if announcement.run_to is not None:
        return _lane_to(scene, id, start, announcement.run_to, beside)
    near_side = [end for end in beside if math.dist(start, end) < math.dist(start, target)]
    ends = sorted(near_side, key=lambda end: (scene.grid.distance(start, end), math.dist(start, end)))
    lanes = (_lane_to(scene, id, start, end, beside) for end in ends or [start])
    first = next(lanes)
    return next((found for found in lanes if found.fault is None), first) if first.fault else first


def run_difficulty(scene: Scene, metres: int) -> int:
    return max(0, metres - SHORTEST_RUN) if scene.rules.charge_past_third else metres
