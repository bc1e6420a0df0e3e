"""What stands in a line of fire. Each ruleset puts its own price on it."""

import math
from collections.abc import Callable
from enum import auto
from functools import lru_cache, partial
from typing import NamedTuple

from model.board.geometry import HAIR, Segment, Square, length
from model.board.grid import KEPT_LINES, Grid, Obstacle
from model.board.lines import Index, met
from model.core.memo import by_identity
from model.core.messages import GameTerm

# In metres: how near the target something must be to shelter it, and half the width of a body.
SHELTERING = 1.6
HALF_BODY = 0.4


class Cover(GameTerm, prefix="cover"):
    CORNER = auto()
    BREASTWORK = auto()
    SLIT = auto()


class Shelter(NamedTuple):
    cover: Cover
    causes: tuple[Obstacle, ...]


def _beside(index: Index, ray: Segment) -> list[Segment]:
    """The obstacles near the target's end of the ray. Those nearer the shooter give no cover."""
    start = max(0.5, 1 - SHELTERING / length(ray))
    return [wall for along, wall in met(index, ray) if along >= start - HAIR]


@by_identity(4)
def _shelters(grid: Grid) -> Callable[[Square, Square], Shelter | None]:
    return lru_cache(KEPT_LINES)(partial(_shelter, grid))


def shelter(grid: Grid, here: Square, there: Square) -> Shelter | None:
    """The cover that a target in sight has against a shot."""
    return _shelters(grid)(here, there)


def _shelter(grid: Grid, here: Square, there: Square) -> Shelter | None:
    if here == there:
        return None
    (x1, y1), (x2, y2), barriers = grid.point(here), grid.point(there), grid.barriers
    ray, spread = (x1, y1, x2, y2), HALF_BODY / math.hypot(x2 - x1, y2 - y1)
    dx, dy = (y1 - y2) * spread, (x2 - x1) * spread
    flanks = [_beside(barriers.opaque, (x1, y1, x2 + way * dx, y2 + way * dy)) for way in (1, -1)]
    if all(flanks):
        return Shelter(Cover.SLIT, (flanks[0][0], flanks[1][0]))
    crates = [square for square in grid.blocked_between(here, there) if grid.distance(square, there) == 1]
    causes: tuple[Obstacle, ...] = (*_beside(barriers.low, ray), *_beside(barriers.windows, ray), *crates)
    if causes:
        return Shelter(Cover.BREASTWORK, causes)
    return Shelter(Cover.CORNER, tuple(flanks[0] or flanks[1])) if any(flanks) else None
