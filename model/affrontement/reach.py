"""Whether an action carries from one square to another."""

from model.affrontement.actions import Span
from model.affrontement.fight import Announcement
from model.affrontement.scene import Scene
from model.board.grid import Grid, Square
from model.messages import Message, say


def within_reach(grid: Grid, here: Square | None, there: Square | None, metres: int) -> bool:
    if here is None or there is None:
        return True
    return grid.distance(here, there) <= metres and not grid.obstacles(here, there)


def is_behind_cover(grid: Grid, here: Square, there: Square) -> bool:
    """A blocked square right in front of the target is cover. One in mid-field hides it altogether."""
    return any(grid.distance(square, there) == 1 for square in grid.obstacles(here, there))


def shortfall(
    scene: Scene, id: int, announcement: Announcement, here: Square | None, there: Square | None
) -> Message | None:
    """Why the action does not carry between these squares, if it does not."""
    span = announcement.rule.span
    if here is None or there is None or span in (None, Span.RUN):
        return None
    grid, reach = scene.grid, scene.reach(id, announcement)
    if reach is not None and (distance := grid.distance(here, there)) > reach:
        return say("miss.too_far", distance=distance, reach=reach)
    in_the_way = grid.hiding if span in (Span.SHOT, Span.SIGHT) else grid.obstacles
    return say("miss.obstacle") if in_the_way(here, there) else None
