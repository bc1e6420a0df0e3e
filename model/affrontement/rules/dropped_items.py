"""Ramasser: what is dropped or thrown lies on a square, and is picked up from there or from next to it.

Of two who reach for the same thing, the first to move gets it. After the fight it goes back to its owner,
unless they have fallen, fled or surrendered: it is then found by searching them.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from model.affrontement.state.fight import Chore, Fight, Fighter, Scene
from model.affrontement.state.gear import Arm, Carry, Piece
from model.affrontement.state.sheet import Character
from model.board.board import Token
from model.board.grid import Square
from model.board.pathfinding import Path, approach
from model.core.draft import Draft
from model.core.messages import Message, say


class DroppedItem(NamedTuple):
    owner: int
    item: Arm | Piece
    square: Square


def lying(scene: Scene) -> dict[int, DroppedItem]:
    """What is on the ground, by item."""
    fight = scene.state.find(Fight)
    if fight is None or not fight.ground:
        return {}
    return {
        item.id: DroppedItem(character.id, item, fight.ground[item.id])
        for character in scene.state.all(Character)
        for item in character.equipment
        if item.carry is Carry.DROPPED and item.id in fight.ground
    }


def passes_by(scene: Scene, id: int, item: int | None, path: Iterable[Square] = ()) -> bool:
    """Whether the fighter is on or next to the item, now or anywhere along that path."""
    square = scene.state.get(Fight).ground.get(item or 0)
    return square is None or any(scene.can_touch(id, here, square) for here in (scene.square(id), *path))


def is_at_hand(scene: Scene, id: int, arm: Arm) -> bool:
    return arm.carry is not Carry.DROPPED or passes_by(scene, id, arm.id)


def way_to(scene: Scene, id: int, item: int | None) -> Path | None:
    """To the nearest free square from which the item can be picked up."""
    start, square, taken = scene.square(id), scene.state.get(Fight).ground.get(item or 0), scene.taken(id)
    if start is None or square is None:
        return ()

    def arrived(here: Square) -> bool:
        return here not in taken and scene.can_touch(id, here, square)

    return approach(scene.grid_for(id), start, square, scene.barred(id), arrived, 1)


def failed_pickups(
    scene: Scene, in_order: Iterable[Fighter], walks: Mapping[int, Path]
) -> dict[tuple[int, int], Message]:
    """By fighter and item: why what they paid to pick up stays out of their hands."""
    things, takers, failed = lying(scene), dict[int, int](), {}
    for fighter in in_order:
        id, allocation = fighter.id, fighter.allocation
        for item in (c.item for c in allocation.side_costs if c.chore is Chore.PICK_UP and c.item in things):
            name, forced = things[item].item.gear.name.message, allocation.reach_forced
            if item in takers:
                failed[id, item] = say("miss.taken_first", who=scene.name(takers[item]), item=name)
            elif forced or item in allocation.fetched or passes_by(scene, id, item, walks.get(id, ())):
                takers[item] = id
            else:
                failed[id, item] = say("miss.lies_too_far", item=name)
    return failed


def let_fall(draft: Draft, id: int, item: int, at_feet_of: int) -> None:
    draft.put(draft.get(Character, id).with_item(item, carry=Carry.DROPPED))
    draft.edit(Fight, ground={**draft.get(Fight).ground, item: draft.get(Token, at_feet_of).square})


def pick_up(draft: Draft, id: int, thing: DroppedItem) -> None:
    if thing.owner != id:
        draft.put(draft.get(Character, thing.owner).without_item(thing.item.id))
        taker = draft.get(Character, id)
        field = "arms" if isinstance(thing.item, Arm) else "pieces"
        draft.edit(Character, id, **{field: (*getattr(taker, field), thing.item)})
    draft.put(draft.get(Character, id).with_item(thing.item.id, carry=Carry.DRAWN))


def follow_what_falls(draft: Draft) -> None:
    """However it came to be dropped, an item lies where its owner then stood."""
    scene, fight = Scene(draft), draft.get(Fight)
    ground = {id: scene.grid.board.nearest(thing.square) for id, thing in lying(scene).items()}
    for fighter in scene.fighters:
        for item in scene.character(fighter.id).equipment:
            if item.carry is Carry.DROPPED and item.id not in ground:
                ground[item.id] = draft.get(Token, fighter.id).square
    if ground != fight.ground:
        draft.put(fight.but(ground=ground))


def recovered(owner: Character, item: Arm | Piece) -> Character:
    """It goes back in hand, unless another of its kind has taken its place."""
    replaced = any(type(held) is type(item) for held in owner.in_hand)
    return owner.with_item(item.id, carry=Carry.SHEATHED if replaced else Carry.DRAWN)


def give_back(draft: Draft) -> None:
    scene = Scene(draft)
    for thing in (thing for thing in lying(scene).values() if scene.stands_firm(thing.owner)):
        owner = draft.put(recovered(scene.character(thing.owner), thing.item))
        draft.log("log.recovered", who=owner.name, item=thing.item.gear.name.message)
