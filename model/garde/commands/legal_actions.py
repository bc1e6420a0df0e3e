"""What a fighter could do and what it would call for, before anything is paid."""

from model.board.grid import Square
from model.board.pathfinding import reachable
from model.core.messages import say
from model.garde.commands.act import Attack, Feint
from model.garde.odds.actions import blow_test
from model.garde.rules.action_points import engage_refusals
from model.garde.rules.dice import Test
from model.garde.rules.movement import metres_allowed
from model.garde.state.fight import Deed, PendingRoll
from model.garde.state.scene import Scene


def walkable(scene: Scene, id: int, start: Square) -> set[Square]:
    """The squares on which one gesture can end."""
    if not (metres := metres_allowed(scene, id)):
        return set()
    return reachable(scene.grid_for(id), (start,), metres, scene.barred(id)) - scene.taken(id)


def declared_test(scene: Scene, blow: Attack | Feint) -> Test:
    complexity = blow.complexity if isinstance(blow, Feint) else None
    return blow_test(scene, blow.fighter, blow.target, blow.sloppy, blow.ignores_cover, complexity)


def could_engage(scene: Scene, id: int, attacker: int) -> bool:
    """In answer to a blow that the attacker would declare now."""
    roll = PendingRoll(
        deed=Deed.ATTACK, actor=attacker, target=id, rank=scene.fighter(attacker).rank, tests=()
    )
    return not any(engage_refusals(scene, roll))


def points_once_healed(scene: Scene, id: int) -> int:
    return max(1, sum(term.value for term in scene.point_terms(id) if term.label != say("term.wounds")))
