"""Couvert: a shot is at −1 past the corner of a wall, −2 over low cover and −3 through a slit.

The source post has no shooting, so this rule is ours, and an option turns it off.
"""

from functools import lru_cache

from model.board.cover import Cover, shelter
from model.board.grid import Grid, Square
from model.garde.state.gear import Weapon
from model.garde.state.scene import Scene

COVER_MALUS = {Cover.CORNER: 1, Cover.BREASTWORK: 2, Cover.SLIT: 3}


@lru_cache(maxsize=4096)
def _malus_between(grid: Grid, here: Square, there: Square) -> int:
    sheltered = shelter(grid, here, there)
    return COVER_MALUS[sheltered.cover] if sheltered else 0


def cover_malus(scene: Scene, id: int, target: int, weapon: Weapon) -> int:
    ends = scene.line_to(id, target) if weapon.shoots and scene.rules.cover_counts else None
    return _malus_between(scene.grid, *ends) if ends else 0
