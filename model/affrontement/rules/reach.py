"""Allonge and portée: how far an action carries.

A blow carries as far as the weapon, and a shot as far as one sees. Social and Mental actions need sight,
within 10 m (a house rule). An action is in reach if it was so before movement or is after it, so a step back
does not void a blow; by a house rule, melee counts only after.
"""

from collections.abc import Mapping

from model.affrontement.rules import improvised_weapon
from model.affrontement.state.actions import Action, Span
from model.affrontement.state.fight import Announcement, Scene
from model.affrontement.state.gear import Armoury, Weapon
from model.board.grid import Square
from model.core.frozen import EMPTY
from model.core.messages import Message, say


def _weapon(scene: Scene, id: int, announcement: Announcement) -> Weapon:
    arm = scene.character(id).arm(announcement.weapon)
    return arm.gear if arm else scene.state.get(Armoury).bare_hands


def reach_of(scene: Scene, id: int, announcement: Announcement) -> int | None:
    """In metres; none if only sight limits it."""
    span = announcement.spec.span
    if span is Span.WEAPON:
        return _weapon(scene, id, announcement).reach
    if span is Span.CONTACT:
        return 1
    if announcement.action is Action.THROW:
        return improvised_weapon.LONGEST_THROW
    return scene.rules.social_range if span is Span.SIGHT else None


def band_of(scene: Scene, id: int, announcement: Announcement) -> int:
    return _weapon(scene, id, announcement).band or improvised_weapon.BAND


def counts_before_moving(scene: Scene, melee: bool = True) -> bool:
    return not (melee and scene.rules.reach_after_only)


def reach_miss(
    scene: Scene, id: int, announcement: Announcement, target: int | None, moved: Mapping[int, Square] = EMPTY
) -> Message | None:
    """Why the action does not carry, if it does not. Those not in `moved` stand where they are."""
    here, there = moved.get(id) or scene.square(id), moved.get(target or 0) or scene.square(target)
    if here is None or there is None or not announcement.spec.needs_reach:
        return None
    here, there = scene.between(id, here, target, there)
    grid, reach = scene.grid, reach_of(scene, id, announcement)
    if reach is not None and (distance := grid.distance(here, there)) > reach:
        return say("miss.too_far", distance=distance, reach=reach)
    return None if grid.is_clear(here, there, announcement.spec.by_sight) else say("miss.obstacle")
