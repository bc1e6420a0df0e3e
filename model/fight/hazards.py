"""Stepping out of an area that does harm, under either ruleset."""

import math
from collections.abc import Callable

from model.board.geometry import Square
from model.board.pathfinding import reachable
from model.fight.scene import BaseScene


def safe_square(scene: BaseScene, id: int, metres: int, serves: Callable[[Square], bool]) -> Square | None:
    """The nearest within `metres`, or a farther one that `serves`. None for someone who is in no danger."""
    here, hazards = scene.square(id), scene.hazards(id)
    if here is None or here not in hazards:
        return None
    safe = reachable(scene.grid_for(id), (here,), metres, scene.barred(id)) - scene.taken(id) - hazards
    return min(safe, key=lambda square: (not serves(square), math.dist(here, square), square), default=None)
