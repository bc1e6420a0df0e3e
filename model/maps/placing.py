"""Where tokens may stand, and putting them there."""

import math
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice

from model.board.board import Board, Token, board_of, tokens_on
from model.board.facing import facing_toward
from model.board.geometry import Square
from model.board.grid import Grid, footprint
from model.board.lines import meets_any
from model.core.draft import Draft
from model.core.messages import InvalidCommand, say
from model.core.state import BaseCharacter, Side, State
from model.fight.scene import BaseFighter
from model.rulesets.registry import ruleset

# Where each side gathers, in metres from the middle of the board.
GATHERING = ((-3, 0), (3, 0), (0, -4), (0, 4))
# A side that has moved farther than this from there is joined where it is.
GATHERING_METRES = 12
SQUARES_CONSIDERED = 400


def squares_under(state: State, token: Token) -> list[Square]:
    return footprint(token.square, state.get(BaseCharacter, token.id).size)


def is_a_body(state: State, id: int) -> bool:
    return ruleset(state.rules).scene(state).is_out(id)


def token_at(state: State, square: Square) -> Token | None:
    """On the table. Someone standing comes before a body."""
    found = (token for token in tokens_on(state) if square in squares_under(state, token))
    scene = ruleset(state.rules).scene(state)
    return min(found, key=lambda t: (scene.is_out(t.id), not scene.takes_room(t.id), t.hidden), default=None)


def occupied(state: State, map: int | None = None, but: Collection[int] = ()) -> set[Square]:
    others = (token for token in tokens_on(state, map) if token.id not in but)
    return {square for token in others for square in squares_under(state, token)}


def free_places(grid: Grid, size: int, near: Square, taken: set[Square]) -> Iterator[Square]:
    """Nearest first, and only those behind a wall if none can be walked to."""
    board, mover = grid.board, grid.sized(size)
    rings = (
        (near[0] + dx, near[1] + dy)
        for far in range(max(board.width, board.height))
        for dx in range(-far, far + 1)
        for dy in (range(-far, far + 1) if abs(dx) == far else (-far, far))
    )
    seen, found = set[Square](), False
    for start in rings:
        if found:
            return
        if start in seen or not board.is_open(start):
            continue
        seen.add(start)
        frontier = deque([start])
        while frontier:
            square = frontier.popleft()
            exits = grid.exits(square)
            has_a_way_out = exits or not grid.barriers.solid
            if has_a_way_out and mover.fits(square) and taken.isdisjoint(footprint(square, size)):
                found = True
                yield square
            frontier += [step for step in exits if step not in seen]
            seen.update(exits)


def put_near(draft: Draft, token: Token, cost: Callable[[Square], float] | None = None) -> Token:
    """Puts it on the free square that costs least, which by default is the nearest to its own."""
    grid, size = Grid.of(draft, token.map), draft.get(BaseCharacter, token.id).size
    free = free_places(grid, size, token.square, occupied(draft, token.map, (token.id,)))
    if not (places := sorted(islice(free, SQUARES_CONSIDERED))):
        raise InvalidCommand(say("error.board_full"))
    return draft.put(token.but(square=min(places, key=cost or partial(math.dist, token.square))))


def make_room(draft: Draft) -> None:
    """After every command: whoever gets up from under someone steps aside."""
    was, now = (ruleset(draft.rules).scene(state) for state in (draft.before, draft))
    fight_ends = was.fighting and not now.fighting
    for id in [one.id for one in (draft.all if fight_ends else draft.edited)(BaseCharacter)]:
        if not draft.before.find(Token, id) or was.takes_room(id) or not now.takes_room(id):
            continue
        if token := draft.find(Token, id):
            lying = [other.id for other in tokens_on(draft, token.map) if not now.takes_room(other.id)]
            if occupied(draft, token.map, (id, *lying)).intersection(squares_under(draft, token)):
                with suppress(InvalidCommand):  # on a full board, they stay
                    put_near(draft, token)


def token_of(state: State, id: int, map: int, square: Square) -> Token:
    """The character's token as it would be there, with its facing and its secrecy if it has one."""
    return (state.find(Token, id) or Token(id=id, square=square)).but(map=map, square=square)


def place_with_side(draft: Draft, character: int, map: int | None = None) -> None:
    """Puts someone who is not on that map in a loose line with their side."""
    board, side = board_of(draft, map), draft.get(BaseCharacter, character).side
    if (token := draft.find(Token, character)) and token.map == board.id:
        return
    dx, dy = GATHERING[draft.get(Side, side).emblem % len(GATHERING)]
    middle = (board.width // 2, board.height // 2)
    x, y = middle[0] + dx, middle[1] + dy
    allies = (t for t in tokens_on(draft, board.id) if draft.get(BaseCharacter, t.id).side == side)
    ally, grid = (
        min(allies, key=lambda t: not draft.find(BaseFighter, t.id), default=None),
        Grid.of(draft, board.id),
    )
    if ally and (grid.distance(ally.square, (x, y)) > GATHERING_METRES or grid.barriers.solid):
        x, y = ally.square
    in_view = (
        grid.seen_from((x, y), GATHERING_METRES) if grid.barriers.opaque and board.contains((x, y)) else None
    )

    def awkwardness(square: Square) -> int:
        depth, breadth = abs(square[0] - x), abs(square[1] - y)
        if not dx:
            depth, breadth = breadth, depth
        walled_off = in_view is not None and square not in in_view
        return 3 * depth + breadth + 12 * (breadth % 2 + depth % 2) + 40 * walled_off

    facing = facing_toward((x, y), middle)
    put_near(draft, token_of(draft, character, board.id, (x, y)).but(facing=facing), awkwardness)


def put_back(draft: Draft, tokens: Iterable[Token]) -> None:
    """Puts tokens in their remembered places or, where something now stands, beside them."""
    places, displaced = list(tokens), []
    for token in places:
        draft.remove(Token, token.id)
    for token in places:
        under, board = squares_under(draft, token), Grid.of(draft, token.map).board
        if all(map(board.is_open, under)) and occupied(draft, token.map).isdisjoint(under):
            draft.put(token)
        else:
            displaced.append(token.but(square=board.nearest(token.square)))
    for token in displaced:
        put_near(draft, token)


def _arriving(state: State, id: int, board: Board, square: Square) -> Token:
    """Someone new to the map faces the nearest foe, or else its middle."""
    token, side = token_of(state, id, board.id, square), state.get(BaseCharacter, id).side
    if (before := state.find(Token, id)) and before.map == board.id:
        return token
    foes = (t.square for t in tokens_on(state, board.id) if state.get(BaseCharacter, t.id).side != side)
    goal = min(foes, key=partial(math.dist, square), default=(board.width // 2, board.height // 2))
    return token.but(facing=facing_toward(square, goal))


def gather(draft: Draft, characters: Iterable[int], map: int, around: Square) -> None:
    grid = Grid.of(draft, map)
    if not grid.board.contains(around):
        raise InvalidCommand(say("error.off_board"))
    tokens = [_arriving(draft, id, grid.board, around) for id in characters]
    for token in tokens:
        draft.remove(Token, token.id)

    def remoteness(square: Square) -> int:
        walled_off = meets_any(grid.barriers.solid, (*grid.point(around), *grid.point(square)))
        return (square[0] - around[0]) ** 2 + (square[1] - around[1]) ** 2 + 100 * walled_off

    for token in tokens:
        put_near(draft, token, remoteness)


def note_displaced(draft: Draft, before: Iterable[Token]) -> None:
    """Tells the ruleset of each fighter whom the GM's hand has moved since."""
    for token in before:
        if draft.find(BaseFighter, token.id) and draft.get(Token, token.id).square != token.square:
            ruleset(draft.rules).displaced(draft, token.id)
