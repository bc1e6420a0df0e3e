"""What a ruleset is given to fill its part of the view, and what it answers with."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import product

from model.board.barriers import Barriers, Fitting, Fixtures, Walls, indexed
from model.board.geometry import Segment, Square
from model.board.grid import footprint
from model.board.pathfinding import reachable
from model.core.draft import Draft
from model.core.state import BaseCharacter, State
from model.fight.scene import BaseScene
from model.maps.fog import VISIBLE
from model.player_view.view import Play, SeenTerrain, Showing


@dataclass(frozen=True)
class Visibility:
    """The state without the unseen, so that the rules give order and reach as if they were absent."""

    state: Draft
    terrain: SeenTerrain | None
    focus: int | None  # whoever the GM is looking at, if they are seen

    def is_hero(self, id: int) -> bool:
        return self.state.get(BaseCharacter, id).side == self.state.heroes

    def sees(self, square: Square) -> bool:
        if self.terrain is None or not self.terrain.board.contains(square):
            return False
        known = self.terrain.knowledge
        return known is None or known[square[1] * self.terrain.board.width + square[0]] == VISIBLE

    @property
    def on_known_ground(self) -> State:
        """For a rule that would otherwise count what lies in the fog."""
        if self.terrain is None or self.terrain.knowledge is None:
            return self.state
        draft, board = Draft(self.state.before.patched(self.state.changes())), self.terrain.board
        draft.put(board)
        draft.put(Walls.model_construct(id=board.id, segments=self.terrain.walls))
        draft.put(Fixtures.model_construct(id=board.id, all=self.terrain.fixtures))
        return draft

    def in_sight(self, squares: Iterable[Square]) -> frozenset[Square]:
        return frozenset(filter(self.sees, squares))

    def reachable(self, scene: BaseScene, id: int, metres: int) -> frozenset[Square]:
        """Where a token could walk over visible ground: a hole or a detour would give something away."""
        start, terrain = scene.square(id), self.terrain
        if start is None or terrain is None or not metres:
            return frozenset()
        grid, barred = scene.grid_for(id), scene.barred(id)
        if terrain.knowledge is not None:
            columns, rows = (range(at - metres, at + metres + 1) for at in start)
            barred |= {s for s in product(columns, rows) if not all(map(self.sees, footprint(s, grid.size)))}
            near = _near(terrain, start, metres + grid.size + 1)
            grid = replace(grid, board=terrain.board, barriers=near, uncluttered=None, clutter=frozenset())
            grid = grid.cluttered(scene.clutter())
        return self.in_sight(reachable(grid, (start,), metres, barred) - scene.taken(id))


def _near(terrain: SeenTerrain, centre: Square, metres: int) -> Barriers:
    left, top, right, bottom = centre[0] - metres, centre[1] - metres, centre[0] + metres, centre[1] + metres

    def nearby(segments: Iterable[Segment]) -> Iterable[Segment]:
        across = (s for s in segments if (s[0] >= left or s[2] >= left) and (s[0] <= right or s[2] <= right))
        return (s for s in across if max(s[1], s[3]) >= top and min(s[1], s[3]) <= bottom)

    shut = [fixture for fixture in terrain.fixtures if not fixture.open]
    solid = (*terrain.walls, *(f.bounds for f in shut if f.fitting is not Fitting.LOW_COVER))
    low = (f.bounds for f in shut if f.fitting is Fitting.LOW_COVER)
    return Barriers(solid=indexed(nearby(solid)), low=indexed(nearby(low)))


@dataclass(frozen=True)
class Disclosure:
    """What a ruleset lets the players see."""

    showing: Callable[[Visibility, int], Showing]
    play: Callable[[Visibility], Play]
    # Undoes what ties others to an unseen fighter, who is then taken out of the draft.
    untie: Callable[[Draft, int], None] = lambda _draft, _id: None
