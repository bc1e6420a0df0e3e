"""What a ruleset is given to fill its part of the view, and what it answers with."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import product

from model.board.barriers import Fixtures, lines_of
from model.board.geometry import Square
from model.board.grid import Grid, footprint
from model.board.pathfinding import reachable
from model.board.walls import Walls
from model.core.draft import Draft
from model.core.messages import Message
from model.core.state import BaseCharacter, State
from model.fight.scene import BaseScene
from model.maps.catalogue import drawn_on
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
        return self.terrain.knowledge is None or self.terrain.knowledge.sees(square)

    @property
    def on_known_ground(self) -> State:
        """For a rule that would otherwise count what lies in the fog."""
        if self.terrain is None or self.terrain.knowledge is None:
            return self.state
        draft, board = Draft(self.state.before.patched(self.state.changes())), self.terrain.board
        draft.put(board)
        known = {part.id for parts in self.terrain.decor for part in parts}
        for part in drawn_on(draft, board.id):
            if part.id not in known:
                draft.remove(type(part), part.id)
        draft.put(Walls.model_construct(id=-1, map=board.id, segments=self.terrain.walls))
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
            known = Grid.furnished(
                terrain.board, False, lines_of(terrain.walls), terrain.fixtures, terrain.decor
            )
            grid = replace(
                grid, board=known.board, barriers=known.barriers, uncluttered=None, clutter=frozenset()
            )
            grid = grid.cluttered(scene.clutter())
        return self.in_sight(reachable(grid, (start,), metres, barred) - scene.taken(id))


@dataclass(frozen=True)
class Disclosure:
    """What a ruleset lets the players see."""

    showing: Callable[[Visibility, int], Showing]
    play: Callable[[Visibility], Play]
    # The names of the cards' faces, if it has cards.
    faces: Mapping[str, Message] | None = None
    # Undoes what ties others to an unseen fighter, who is then taken out of the draft.
    untie: Callable[[Draft, int], None] = lambda _draft, _id: None
