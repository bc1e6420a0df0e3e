"""Changing weapons, and those that lie on the ground. The source is silent: all of it is our rule."""

from collections.abc import Iterator

from model.core.draft import Draft
from model.core.messages import Message, say
from model.garde.rules.action_points import Price, cost_refusals, plain_price, turn_refusals
from model.garde.state.fight import DroppedWeapon, Fight, Phase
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


def pays_for_actions(scene: Scene, id: int) -> bool:
    """Outside the rounds, for the fallen and for someone who has just arrived, it is all free."""
    playing = scene.phase is Phase.PLAY and scene.in_fight(id)
    return playing and not scene.is_out(id) and not scene.fighter(id).just_arrived


def change_price(scene: Scene, id: int, weapon: str, drop: bool) -> Price | None:
    """1 PA to put a weapon away, and 1 to take one in hand. Letting go is free, and is no action."""
    points = (scene.character(id).in_hand != FIST and not drop) + (weapon != FIST)
    return plain_price(scene, id, points) if points and pays_for_actions(scene, id) else None


def busy_refusals(scene: Scene, id: int) -> Iterator[Message]:
    """A blow lands with the weapon whose Inertie paid for it."""
    if scene.engagement(id):
        yield say("refusal.engaged", who=scene.name(id))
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


def tidy_ground(draft: Draft) -> None:
    """A weapon leaves the ground with its owner's sheet, or when the GM takes it off that sheet."""
    scene = Scene(draft)
    ground = tuple(
        thing.but(square=scene.resting_place(thing.square))
        for thing in on_the_ground(scene)
        if (owner := draft.find(Character, thing.owner))
        and thing.weapon in set(owner.weapons) - {owner.in_hand}
    )
    if ground != on_the_ground(scene):
        draft.edit(Fight, ground=ground)


def give_back(draft: Draft) -> None:
    """After the fight. It goes back in hand if that is empty."""
    scene = Scene(draft)
    for thing in on_the_ground(scene):
        if scene.character(thing.owner).in_hand == FIST:
            draft.edit(Character, thing.owner, in_hand=thing.weapon)
        draft.log("log.recovered", who=scene.name(thing.owner), item=weapon_name(scene, thing.weapon))
