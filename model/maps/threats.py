"""Menaces: the squares that the opponents could strike next turn. Shooters count from where they stand."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import prod

from model.board.geometry import Square
from model.board.grid import footprint
from model.board.pathfinding import walking_costs
from model.core.state import State
from model.fight.scene import BaseScene
from model.rulesets.autoplay import Danger
from model.rulesets.registry import ruleset

# By square and then by opponent: each way in which they could strike it, with the metres that it takes.
Threats = Mapping[Square, Mapping[int, Sequence[tuple[Danger, int]]]]


def _struck(scene: BaseScene, id: int, here: Square, danger: Danger) -> dict[Square, int]:
    """Each square, with the shortest move that brings it within reach."""
    if danger.shoots:
        return dict.fromkeys(scene.carried_to(id, here, danger.reach, shot=True), 0)
    grid, taken, found = scene.grid, scene.taken(id), dict[Square, int]()
    costs = walking_costs(scene.grid_for(id), (here,), danger.metres, scene.barred(id))
    for stop in sorted(costs.keys() - taken | {here}, key=costs.__getitem__):
        for start in footprint(stop, scene.size(id)):
            for square in grid.around(start, danger.reach):
                if square not in found and grid.is_clear(start, square):
                    found[square] = costs[stop] // 2
    return found


def threats_in(state: State) -> Threats:
    """Of the fight going on. Empty with no board."""
    system = ruleset(state.rules)
    scene, found = system.scene(state), defaultdict[Square, dict[int, list[tuple[Danger, int]]]](dict)
    for id in scene.standing() if scene.fighting else ():
        if scene.side(id) != state.heroes and (here := scene.square(id)):
            for danger in system.autoplay().dangers(state, id):
                for square, metres in _struck(scene, id, here, danger).items():
                    if scene.grid.board.is_open(square):
                        found[square].setdefault(id, []).append((danger, metres))
    return dict(found)


def chance_of_harm(threats: Threats, square: Square, hero: int) -> float:
    """If all who can go for that hero, who neither parries nor has cover."""
    best = (
        max(danger.chance(hero, metres) for danger, metres in ways)
        for ways in threats.get(square, {}).values()
    )
    return 1 - prod(1 - chance for chance in best)
