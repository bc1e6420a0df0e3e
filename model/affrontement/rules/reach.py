"""Whether an action carries from one square to another."""

from model.affrontement.state.fight import Announcement
from model.affrontement.state.scene import Scene
from model.board.grid import Square
from model.core.messages import Message, say


def reach_miss(
    scene: Scene,
    id: int,
    announcement: Announcement,
    here: Square | None,
    there: Square | None,
    target: int | None = None,
) -> Message | None:
    """Why the action does not carry that far, if it does not. `target` replaces the one announced."""
    spec = announcement.spec
    if here is None or there is None or not spec.needs_reach:
        return None
    here, there = scene.between(id, here, target or announcement.target, there)
    grid, reach = scene.grid, scene.reach(id, announcement)
    if reach is not None and (distance := grid.distance(here, there)) > reach:
        return say("miss.too_far", distance=distance, reach=reach)
    in_the_way = grid.hiding if spec.by_sight else grid.obstacles
    return say("miss.obstacle") if in_the_way(here, there) else None
