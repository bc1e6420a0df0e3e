"""Changer d'arme: 1 point to put a weapon away, and 1 to draw one or pick it up. Dropping is free.

A dropped weapon can be picked up by anyone on its square or next to it. After the fight, it goes back to
its owner, unless they have fallen, fled or surrendered. The source post is silent, so this rule is ours.
"""

from collections.abc import Iterator

from model.board.board import Token
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.garde.rules.action_points import Price, cost_refusals, pay, plain_price
from model.garde.rules.engagement import engaged_refusals, turn_refusals
from model.garde.state.fight import DroppedWeapon, Fight
from model.garde.state.gear import FIST, Armoury
from model.garde.state.scene import Scene
from model.garde.state.sheet import Character


def weapon_name(scene: Scene, key: str) -> Message:
    return scene.state.get(Armoury).weapons[key].name.message


def on_the_ground(scene: Scene) -> tuple[DroppedWeapon, ...]:
    return scene.fight.ground if scene.fighting else ()


def dropped_by(scene: Scene, id: int, weapon: str) -> DroppedWeapon | None:
    return next(
        (thing for thing in on_the_ground(scene) if (thing.owner, thing.weapon) == (id, weapon)), None
    )


def carried(scene: Scene, id: int) -> list[str]:
    """What is on the sheet and not on the ground."""
    return [key for key in scene.character(id).weapons if not dropped_by(scene, id, key)]


def change_price(scene: Scene, id: int, weapon: str, drop: bool) -> Price | None:
    """None if it is free: it is then no action, and needs no turn."""
    dropped = drop and not scene.weapon(id).natural
    points = (scene.character(id).in_hand != FIST and not dropped) + (weapon != FIST)
    return plain_price(scene, id, points) if points and scene.pays_for_actions(id) else None


def busy_refusals(scene: Scene, id: int) -> Iterator[Message]:
    """The weapon in hand cannot change during a blow, since its Inertie paid for that blow."""
    if scene.engagement(id):
        yield from engaged_refusals(scene, id)
    elif scene.waiting and scene.waiting.actor == id:
        yield say("error.finish_action", who=scene.name(id))


def change_refusals(
    scene: Scene, id: int, cost: Price | None, thing: DroppedWeapon | None = None
) -> Iterator[Message]:
    yield from busy_refusals(scene, id)
    if thing and not scene.can_touch(id, scene.square(id), thing.square):
        yield say("refusal.lies_too_far", item=weapon_name(scene, thing.weapon))
    if cost:
        yield from turn_refusals(scene, id)
        yield from cost_refusals(scene, id, cost)


def change_weapon(draft: Draft, id: int, weapon: str, drop: bool, thing: DroppedWeapon | None) -> None:
    """What was in hand is put away or dropped. `thing` is given if the new weapon is on the ground."""
    scene = Scene(draft)
    who, held = scene.name(id), scene.character(id).in_hand
    if drop and not scene.in_fight(id):
        raise InvalidCommand(say("error.phase"))
    cost = change_price(scene, id, weapon, drop)
    drop = drop and not scene.weapon(id).natural
    draft.refuse_any(change_refusals(scene, id, cost, thing))
    if cost:
        if scene.waiting:
            draft.refuse(say("error.finish_action", who=scene.name(scene.waiting.actor)))
        pay(draft, id, cost)
    draft.edit(Character, id, in_hand=weapon)
    deeds = []
    if held != FIST and drop:
        fallen = DroppedWeapon(owner=id, weapon=held, square=draft.get(Token, id).square)
        draft.edit(Fight, ground=(*on_the_ground(scene), fallen))
        deeds.append(say("change.drops", item=weapon_name(scene, held)))
    elif held != FIST:
        deeds.append(say("change.puts_away", item=weapon_name(scene, held)))
    if weapon != FIST:
        deeds.append(say("change.picks_up" if thing else "change.draws", item=weapon_name(scene, weapon)))
    if cost:
        draft.log("log.changes_for", who=who, deeds=tuple(deeds), points=cost.total)
    elif scene.in_fight(id):
        draft.log("log.changes", who=who, deeds=tuple(deeds))


def pick_up(draft: Draft, id: int, thing: DroppedWeapon, drop: bool) -> None:
    """The weapon moves to the sheet of whoever takes it."""
    scene = Scene(draft)
    if thing not in on_the_ground(scene) or not scene.in_fight(id):
        raise InvalidCommand(say("error.gone"))
    if thing.weapon in carried(scene, id):
        raise InvalidCommand(say("error.has_one", who=scene.name(id), item=weapon_name(scene, thing.weapon)))
    own = dropped_by(scene, id, thing.weapon)
    if own is None:
        left = [key for key in scene.character(thing.owner).weapons if key != thing.weapon]
        draft.edit(Character, thing.owner, weapons=left)
        draft.edit(Character, id, weapons=(*scene.character(id).weapons, thing.weapon))
    # A sheet lists a kind of weapon once, so two who dropped the same kind trade theirs.
    others = [
        other.but(owner=thing.owner) if other == own else other
        for other in on_the_ground(scene)
        if other != thing
    ]
    draft.edit(Fight, ground=others)
    change_weapon(draft, id, thing.weapon, drop, thing)


def tidy_ground(draft: Draft) -> None:
    """A weapon leaves the ground with its owner's sheet, or when the GM takes it off that sheet."""
    scene = Scene(draft)
    ground = tuple(
        thing.but(square=scene.grid.board.nearest(thing.square))
        for thing in on_the_ground(scene)
        if (owner := draft.find(Character, thing.owner))
        and thing.weapon in set(owner.weapons) - {owner.in_hand}
    )
    if ground != on_the_ground(scene):
        draft.edit(Fight, ground=ground)


def give_back(draft: Draft) -> None:
    """After the fight, each dropped weapon goes back to its owner, and in hand if that is empty."""
    scene = Scene(draft)
    for thing in (thing for thing in on_the_ground(scene) if scene.stands_firm(thing.owner)):
        if scene.character(thing.owner).in_hand == FIST:
            draft.edit(Character, thing.owner, in_hand=thing.weapon)
        draft.log("log.recovered", who=scene.name(thing.owner), item=weapon_name(scene, thing.weapon))
