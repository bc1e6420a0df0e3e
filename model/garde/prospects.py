"""What a fighter could do and what it would call for, before anything is paid."""

from model.board.grid import Square
from model.board.pathfinding import reachable
from model.core.messages import say
from model.garde.actions import engage_refusals
from model.garde.commands.act import Attack, Feint
from model.garde.dice import Test
from model.garde.fight import Deed, Trial
from model.garde.moving import metres_allowed
from model.garde.odds_actions import blow_test
from model.garde.scene import Scene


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
    trial = Trial(deed=Deed.ATTACK, actor=attacker, target=id, rank=scene.fighter(attacker).rank, tests=())
    return not any(engage_refusals(scene, trial))


def points_once_healed(scene: Scene, id: int) -> int:
    return max(1, sum(term.value for term in scene.point_terms(id) if term.label != say("term.wounds")))
