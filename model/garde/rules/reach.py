"""Allonge: a blow carries as far as its weapon's reach, unless something stands in the way.

A shot is stopped only by what hides the target. With no board, everyone is within reach.
"""

from collections.abc import Iterator

from model.board.board import Token
from model.board.facing import facing_toward
from model.board.grid import Square
from model.core.draft import Draft
from model.core.messages import Message, say
from model.garde.state.fight import Fighter
from model.garde.state.scene import Scene


def out_of_reach_from(
    scene: Scene, id: int, here: Square | None, target: int, there: Square | None
) -> Message | None:
    """Why this fighter's weapon would not carry between these squares, if it would not."""
    if here is None or there is None:
        return None
    grid, weapon, ends = scene.grid, scene.weapon(id), scene.between(id, here, target, there)
    if (distance := grid.distance(*ends)) > weapon.reach:
        return say("miss.too_far", distance=distance, reach=weapon.reach)
    return None if grid.is_clear(*ends, weapon.shoots) else say("miss.obstacle")


def out_of_reach(scene: Scene, id: int, target: int) -> Message | None:
    return out_of_reach_from(scene, id, scene.square(id), target, scene.square(target))


def reach_refusals(scene: Scene, id: int, target: int) -> Iterator[Message]:
    if why := out_of_reach(scene, id, target):
        yield say("refusal.gap", who=scene.name(target), gap=why)


def likely_target(scene: Scene, id: int) -> int | None:
    """Someone in reach if there is one: the last target if possible, else the nearest."""
    last, enemies = scene.fighter(id).target, scene.enemies(id)
    preferred = sorted(enemies, key=lambda enemy: enemy != last)
    in_reach = (enemy for enemy in preferred if not out_of_reach(scene, id, enemy))
    return next(in_reach, enemies[0] if enemies else None)


def face(draft: Draft, id: int, target: int) -> None:
    here, there = Scene(draft).square(id), Scene(draft).square(target)
    draft.edit(Fighter, id, target=target)
    if here and there:
        draft.edit(Token, id, facing=facing_toward(here, there))
