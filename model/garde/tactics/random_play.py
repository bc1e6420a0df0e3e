"""Random legal play, against which tactics are measured: any kind of action, then any way of doing it."""

from collections.abc import Iterable, Iterator
from random import Random

from model.board.pathfinding import reachable
from model.core.command import Command
from model.core.state import RandomState
from model.garde.commands import legal_actions
from model.garde.commands.act import BreakOff, Feint, FillGuard, MendGuard, Move, Pass, Prepare, SaveUp, Wield
from model.garde.commands.fight import SetOpeningGuard
from model.garde.rules.action_points import may_save_for, price
from model.garde.rules.feint import MOST_COMPLEXITY, MOST_EFFORT
from model.garde.rules.guard import guard_of, most_opening_guard
from model.garde.rules.prepare import most_to_prepare
from model.garde.rules.reach import out_of_reach
from model.garde.rules.sloppy import sloppy_choices
from model.garde.rules.wielding import carried
from model.garde.state.fight import Deed
from model.garde.state.gear import FIST
from model.garde.state.scene import Scene


def seeded_random(scene: Scene, id: int) -> Random:
    """It follows from the state, so that a seed gives the same fight."""
    chance = scene.state.get(RandomState)
    return Random(f"{chance.seed}/{chance.counter}/{id}/{scene.fighter(id).points}")


def any_guard(scene: Scene, id: int) -> Command:
    return SetOpeningGuard(
        fighter=id, points=seeded_random(scene, id).randint(0, most_opening_guard(scene, id))
    )


def _allowed(offers: Iterable[legal_actions.Offer[Command]]) -> list[Command]:
    return [offer.command for offer in offers if not offer.refusal]


def _blows(scene: Scene, id: int, random: Random) -> Iterator[list[Command]]:
    if not (foes := [foe for foe in scene.enemies(id) if not out_of_reach(scene, id, foe)]):
        return
    foe, complexity = random.choice(foes), random.randint(1, MOST_COMPLEXITY)
    yield _allowed(legal_actions.attack(scene, id, foe, s) for s in sloppy_choices(scene.weapon(id).inertia))
    feint = Feint(fighter=id, target=foe, effort=1, complexity=complexity)
    feints = (feint.but(effort=n + 1, sloppy=s) for n in range(MOST_EFFORT) for s in (False, True))
    yield _allowed(legal_actions.feint(scene, feint) for feint in feints)


def _kinds(scene: Scene, id: int, random: Random) -> Iterator[list[Command]]:
    fighter, guard, here = scene.fighter(id), guard_of(scene.character(id)), scene.square(id)
    yield [Pass(fighter=id)]
    if scene.is_out(id):
        return
    yield from _blows(scene, id, random)
    if here and not legal_actions.move(scene, id).refusal:
        squares = reachable(scene.grid_for(id), (here,), scene.rules.move_metres, scene.barred(id))
        if free := sorted(squares - scene.taken(id) - {here}):
            yield [Move(fighter=id, waypoints=(random.choice(free),))]
    useful: dict[type[Prepare | FillGuard | MendGuard], int]
    useful = {Prepare: most_to_prepare(fighter), FillGuard: guard.points_to_fill, MendGuard: guard.damage}
    for kind, most in useful.items():
        yield _allowed(legal_actions.spend(scene, kind(fighter=id, points=n + 1)) for n in range(most))
    dear = (deed for deed in (Deed.ATTACK, Deed.MOVE) if may_save_for(fighter, price(scene, id, deed)))
    yield [SaveUp(fighter=id, deed=deed) for deed in dear]
    if scene.pays_for_actions(id):
        others = (key for key in (*carried(scene, id), FIST) if key != scene.character(id).in_hand)
        yield _allowed(legal_actions.change_weapon(scene, Wield(fighter=id, weapon=key)) for key in others)


def any_action(scene: Scene, id: int) -> Command:
    random = seeded_random(scene, id)
    return random.choice(random.choice([kind for kind in _kinds(scene, id, random) if kind]))


def any_break(scene: Scene, id: int) -> Command | None:
    """None means that the fighter follows."""
    return BreakOff(fighter=id) if seeded_random(scene, id).getrandbits(1) else None
