"""What the heroes see of a map, and what they remember of it."""

import base64
import zlib
from collections.abc import Iterable
from enum import auto

from pydantic import Field

from model.board.barriers import Fixtures, Walls
from model.board.geometry import Square
from model.board.grid import LARGEST_BOARD, Board, Grid, Token, board_of, footprint, tokens_on
from model.core.beats import Walked
from model.core.draft import Draft
from model.core.memo import by_identity
from model.core.messages import GameTerm
from model.core.state import BaseCharacter, Campaign, Entity, Key, State
from model.maps.encounters import waiting
from model.rulesets.registry import ruleset

FARTHEST_SIGHT = 100


class Veil(GameTerm, prefix="veil"):
    OFF = auto()
    SIGHT = auto()
    HAND = auto()


class Fog(Entity):
    """Has the id of its map. `explored` is a byte for each square, row by row, compressed."""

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


@by_identity(4)
def explored_mask(fog: Fog, board: Board) -> bytes:
    """A byte for each square, row by row: 1 where it was explored."""
    try:
        stored = zlib.decompressobj().decompress(base64.b64decode(fog.explored), LARGEST_BOARD**2)
    except (zlib.error, ValueError):
        stored = b""
    rows = (stored[y * fog.width : (y + 1) * fog.width] for y in range(board.height))
    return b"".join(row[: board.width].ljust(board.width, b"\0") for row in rows)


def marked(mask: bytes, width: int, squares: Iterable[Square], value: int) -> bytes:
    changed = bytearray(mask)
    for x, y in squares:
        changed[y * width + x] = value
    return bytes(changed)


def set_explored(
    draft: Draft, squares: Iterable[Square], explored: bool = True, map: int | None = None
) -> None:
    fog, board = fog_of(draft, map), board_of(draft, map)
    before = explored_mask(fog, board)
    if (after := marked(before, board.width, squares, explored)) != before:
        draft.put(fog.but(explored=base64.b64encode(zlib.compress(after)).decode(), width=board.width))


def eyes(state: State, map: int | None = None) -> list[Token]:
    """The tokens of the heroes who are standing on that map or, if none is, of the fallen."""
    heroes, scene = state.heroes, ruleset(state.rules).scene(state)
    tokens = [token for token in tokens_on(state, map) if scene.side(token.id) == heroes and not token.hidden]
    return [token for token in tokens if not scene.is_out(token.id)] or tokens


def in_sight(state: State, map: int | None = None) -> frozenset[Square]:
    grid, metres = Grid.of(state, map), fog_of(state, map).sight_metres
    return frozenset[Square]().union(*(grid.seen_from(token.square, metres) for token in eyes(state, map)))


UNKNOWN, REMEMBERED, VISIBLE = 0, 1, 2


@by_identity(2)
def knowledge(campaign: Campaign) -> bytes | None:
    """For each square, row by row, what the players know of it. None when there is no fog."""
    fog, board = fog_of(campaign), board_of(campaign)
    if fog.veil is Veil.OFF:
        return None
    explored = explored_mask(fog, board)
    if fog.veil is Veil.HAND:
        return explored.replace(bytes([REMEMBERED]), bytes([VISIBLE]))
    return marked(explored, board.width, in_sight(campaign), VISIBLE)


def seen_tokens(campaign: Campaign) -> set[int]:
    """Those on the table's map that the players may know of: not hidden, and a hero or out of the fog.

    Even with no fog, a group that waits is seen only once a hero has it in sight.
    """
    board, heroes, unmet = board_of(campaign), campaign.heroes, waiting(campaign)
    known = None if board.hidden else knowledge(campaign)
    watched = in_sight(campaign) if unmet and known is None and not board.hidden else frozenset()

    def is_seen(token: Token) -> bool:
        character = campaign.get(BaseCharacter, token.id)
        if token.hidden or character.side == heroes:
            return not token.hidden
        under = filter(board.contains, footprint(token.square, character.size))
        if known is None:
            return token.id not in unmet or not watched.isdisjoint(under)
        return any(known[y * board.width + x] == VISIBLE for x, y in under)

    return {token.id for token in tokens_on(campaign) if is_seen(token)}


def _explore(draft: Draft, fog: Fog) -> None:
    heroes, before = eyes(draft, fog.id), draft.before
    terrain = (Key(kind.kind, fog.id) for kind in (Board, Walls, Fixtures, Fog))
    if not heroes or (
        all(draft.at(key) is before.at(key) for key in terrain) and heroes == eyes(before, fog.id)
    ):
        return
    grid, ids = Grid.of(draft, fog.id), {token.id for token in heroes}
    effects = (effect for beat in draft.recorder.beats for effect in beat.effects)
    walks = (walk for walk in effects if isinstance(walk, Walked) and walk.token in ids and not walk.placed)
    walked = {square for walk in walks for square in walk.squares}
    glimpses = (grid.seen_from(square, fog.sight_metres) for square in walked if grid.board.contains(square))
    set_explored(draft, in_sight(draft, fog.id).union(*glimpses), map=fog.id)


def explore(draft: Draft) -> None:
    """After every command, marks as explored what the heroes see, and what they saw on their way."""
    for fog in draft.all(Fog):
        if fog.veil is Veil.SIGHT:
            _explore(draft, fog)
