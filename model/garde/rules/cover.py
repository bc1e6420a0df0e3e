"""Couvert: a shot is at −1 past the corner of a wall, −2 past low cover or someone, −3 through a slit.

The source post has no shooting, so this rule is ours, and an option turns it off.
"""

from functools import lru_cache

from model.board.board import tokens_on
from model.board.cover import Cover, shelter
from model.board.grid import Grid, Square, footprint, line
from model.garde.state.gear import Weapon
from model.garde.state.scene import Scene

COVER_MALUS = {Cover.CORNER: 1, Cover.BREASTWORK: 2, Cover.SLIT: 3}


@lru_cache(maxsize=4096)
def _malus_between(grid: Grid, here: Square, there: Square) -> int:
    sheltered = shelter(grid, here, there)
    return COVER_MALUS[sheltered.cover] if sheltered else 0


def is_screened(scene: Scene, id: int, target: int, here: Square, there: Square) -> bool:
    """Whether someone stands in the line. A hidden token does not count: it would give itself away."""
    between, map = set(line(here, there)), scene.map
    return any(
        not between.isdisjoint(footprint(token.square, scene.size(token.id))) and not scene.is_out(token.id)
        for token in tokens_on(scene.state, map)
        if not token.hidden and token.id not in (id, target)
    )


def cover_malus(scene: Scene, id: int, target: int, weapon: Weapon) -> int:
    ends = scene.line_to(id, target) if weapon.shoots and scene.rules.cover_counts else None
    if ends is None:
        return 0
    screened = COVER_MALUS[Cover.BREASTWORK] * is_screened(scene, id, target, *ends)
    return max(screened, _malus_between(scene.grid, *ends))
