"""What the heroes see of a map, and what they remember of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import auto
from functools import lru_cache, reduce
from operator import or_

from pydantic import Field

from model.board.board import Token, board_of, tokens_on
from model.board.cells import Cells
from model.board.geometry import Point, Square, centre
from model.board.grid import LARGEST_BOARD, Grid, footprint
from model.board.sight import View
from model.core.beats import Walked
from model.core.draft import Draft
from model.core.memo import by_identity
from model.core.messages import GameTerm
from model.core.state import BaseCharacter, Campaign, Entity, State
from model.maps.encounters import waiting
from model.rulesets.registry import ruleset

FARTHEST_SIGHT = 100


class Veil(GameTerm, prefix="veil"):
    OFF = auto()
    SIGHT = auto()
    HAND = auto()


class Fog(Entity):
    """Has the id of its map. `explored` is the text of its `Cells`."""

    kind = "fog"

    veil: Veil = Veil.OFF
    sight_metres: int = Field(default=30, ge=1, le=FARTHEST_SIGHT)
    explored: str = ""
    # Of the rows in `explored`, so that resizing the map shifts nothing.
    width: int = Field(default=1, ge=1, le=LARGEST_BOARD)


def fog_of(state: State, map: int | None = None) -> Fog:
    id = board_of(state, map).id
    return state.find(Fog, id) or _CLEAR.but(id=id)


_CLEAR = Fog.model_construct()
_read = lru_cache(maxsize=4)(Cells.read)


def explored_cells(state: State, map: int | None = None) -> Cells:
    fog = fog_of(state, map)
    return _read(fog.explored, fog.width, board_of(state, map).size)


def set_explored(draft: Draft, cells: Cells, map: int | None = None) -> None:
    if cells != explored_cells(draft, map):
        draft.put(fog_of(draft, map).but(explored=cells.text, width=cells.width))


def eyes(state: State, map: int | None = None) -> list[Token]:
    """The tokens of the heroes who are standing on that map or, if none is, of the fallen."""
    heroes, scene = state.heroes, ruleset(state.rules).scene(state)
    tokens = [token for token in tokens_on(state, map) if scene.side(token.id) == heroes and not token.hidden]
    return [token for token in tokens if not scene.is_out(token.id)] or tokens


def heroes_views(state: State) -> list[View]:
    grid, metres = Grid.of(state), fog_of(state).sight_metres
    return [grid.view_from(token.square, metres) for token in eyes(state)]


def heroes_see(state: State, square: Square) -> bool:
    return any(view.within_horizon(square) for view in heroes_views(state))


@dataclass(frozen=True)
class Knowledge:
    """What the players know. Fog that is lifted by hand has no `outlines`: all that is explored is lit."""

    explored: Cells
    lit: Cells
    outlines: tuple[tuple[Point, ...], ...] | None = None
    _views: Sequence[View] = field(default=(), compare=False, repr=False)

    def sees(self, square: Square) -> bool:
        if self.outlines is None:
            return self.lit.has(centre(square))
        return any(view.within_horizon(square) for view in self._views)

    def knows(self, square: Square) -> bool:
        return self.explored.has(centre(square)) or self.sees(square)


@by_identity(2)
def knowledge(campaign: Campaign) -> Knowledge | None:
    """None when there is no fog."""
    veil = fog_of(campaign).veil
    if veil is Veil.OFF:
        return None
    explored = explored_cells(campaign)
    return (
        Knowledge(explored, explored)
        if veil is Veil.HAND
        else known_by_sight(explored, *heroes_views(campaign))
    )


@by_identity(2)
def known_by_sight(explored: Cells, *views: View) -> Knowledge:
    lit = reduce(or_, (view.cells for view in views), explored - explored)
    return Knowledge(explored | lit, lit, tuple(view.outline for view in views), views)


def seen_tokens(campaign: Campaign) -> set[int]:
    """Those on the table's map that the players may know of: not hidden, and a hero or out of the fog.

    Even with no fog, a group that waits is seen only once a hero has it in sight.
    """
    board, heroes, unmet = board_of(campaign), campaign.heroes, waiting(campaign)
    known = None if board.hidden else knowledge(campaign)

    def is_seen(token: Token) -> bool:
        character = campaign.get(BaseCharacter, token.id)
        if token.hidden or character.side == heroes:
            return not token.hidden
        under = footprint(token.square, character.size)
        if known is None:
            return token.id not in unmet or (not board.hidden and any(heroes_see(campaign, s) for s in under))
        return any(map(known.sees, under))

    return {token.id for token in tokens_on(campaign) if is_seen(token)}


def _explore(draft: Draft, fog: Fog) -> None:
    heroes, before = eyes(draft, fog.id), draft.before
    if not heroes:
        return
    grid, ids = Grid.of(draft, fog.id), {token.id for token in heroes}
    if before.find(Fog, fog.id) is fog and heroes == eyes(before, fog.id) and grid is Grid.of(before, fog.id):
        return
    effects = (effect for beat in draft.recorder.beats for effect in beat.effects)
    walks = (walk for walk in effects if isinstance(walk, Walked) and walk.token in ids and not walk.placed)
    walked = {square for walk in walks for square in walk.squares[1:]} - {token.square for token in heroes}
    squares = (*filter(grid.board.contains, walked), *(token.square for token in heroes))
    glimpses = (grid.view_from(square, fog.sight_metres).cells for square in squares)
    set_explored(draft, reduce(or_, glimpses, explored_cells(draft, fog.id)), fog.id)


def explore(draft: Draft) -> None:
    """After every command, marks as explored what the heroes see, and what they saw on their way."""
    for fog in draft.all(Fog):
        if fog.veil is Veil.SIGHT:
            _explore(draft, fog)
