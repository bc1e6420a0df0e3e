"""Random legal play, against which tactics are measured: any kind of action, then any way of doing it."""

from collections.abc import Iterator
from random import Random

from model.board.pathfinding import reachable
from model.core.command import Command
from model.core.state import RandomState
from model.garde.commands.act import (
    MOST_PREPARED,
    Attack,
    Feint,
    FillGuard,
    MendGuard,
    Move,
    Pass,
    Prepare,
    SaveUp,
)
from model.garde.commands.engage import BreakOff
from model.garde.commands.fight import SetOpeningGuard
from model.garde.commands.wield import Wield
from model.garde.rules import action_points
from model.garde.rules.action_points import MOST_COMPLEXITY, MOST_EFFORT, price
from model.garde.rules.movement import move_refusals
from model.garde.rules.wielding import carried, change_price, change_refusals
from model.garde.state.fight import Deed
from model.garde.state.gear import FIST
from model.garde.state.scene import Scene


def seeded_random(scene: Scene, id: int) -> Random:
    """It follows from the state, so that a seed gives the same fight."""
    chance = scene.state.get(RandomState)
    return Random(f"{chance.seed}/{chance.counter}/{id}/{scene.fighter(id).points}")


def any_guard(scene: Scene, id: int) -> Command:
    most = min(scene.action_points(id), scene.character(id).points_to_fill_guard)
    return SetOpeningGuard(fighter=id, points=seeded_random(scene, id).randint(0, most))


def _blows(scene: Scene, id: int, random: Random) -> Iterator[list[Command]]:
    foes = [foe for foe in scene.enemies(id) if not scene.gap(id, foe)]
    if not foes:
        return
    foe, complexity = random.choice(foes), random.randint(1, MOST_COMPLEXITY)

    def legal(deed: Deed, effort: int, sloppy: bool) -> bool:
        return not any(action_points.blow_refusals(scene, id, foe, price(scene, id, deed, effort, sloppy)))

    yield [Attack(fighter=id, target=foe, sloppy=s) for s in (False, True) if legal(Deed.ATTACK, 0, s)]
    yield [
        Feint(fighter=id, target=foe, sloppy=sloppy, effort=effort, complexity=complexity)
        for effort in range(1, MOST_EFFORT + 1)
        for sloppy in (False, True)
        if legal(Deed.FEINT, effort, sloppy)
    ]


def _kinds(scene: Scene, id: int, random: Random) -> Iterator[list[Command]]:
    fighter, sheet, here = scene.fighter(id), scene.character(id), scene.square(id)
    yield [Pass(fighter=id)]
    if scene.is_out(id):
        return
    yield from _blows(scene, id, random)
    if here and not any(move_refusals(scene, id, 1)):
        squares = reachable(scene.grid_for(id), (here,), scene.rules.move_metres, scene.barred(id))
        if free := sorted(squares - scene.taken(id) - {here}):
            yield [Move(fighter=id, waypoints=(random.choice(free),))]
    for kind, most in (
        (Prepare, min(MOST_PREPARED, action_points.most_to_prepare(fighter))),
        (FillGuard, 0 if sheet.guard_broken else sheet.points_to_fill_guard),
        (MendGuard, sheet.guard_damage),
    ):
        yield [kind(fighter=id, points=n + 1) for n in range(min(most, action_points.spare_points(fighter)))]
    dear = (
        deed
        for deed in (Deed.ATTACK, Deed.MOVE)
        if action_points.may_save_for(scene, id, price(scene, id, deed))
    )
    yield [SaveUp(fighter=id, deed=deed) for deed in dear]
    yield [
        Wield(fighter=id, weapon=key)
        for key in (*carried(scene, id), FIST)
        if key != sheet.in_hand
        and (cost := change_price(scene, id, key, drop=False))
        and not any(change_refusals(scene, id, cost))
    ]


def any_action(scene: Scene, id: int) -> Command:
    random = seeded_random(scene, id)
    return random.choice(random.choice([kind for kind in _kinds(scene, id, random) if kind]))


def any_break(scene: Scene, id: int) -> Command | None:
    """None to follow."""
    return BreakOff(fighter=id) if seeded_random(scene, id).getrandbits(1) else None
