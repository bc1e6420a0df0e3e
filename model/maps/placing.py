"""Putting tokens on the board."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice

from model.board.barriers import met
from model.board.facing import facing_toward
from model.board.geometry import Square, centre
from model.board.grid import Grid, Token, board_of, footprint
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.core.state import BaseCharacter, Side, State
from model.rulesets.registry import ruleset

# Where each side gathers, in metres from the middle of the board.
GATHERING = ((-3, 0), (3, 0), (0, -4), (0, 4))
# A side that has moved farther than this from there is joined where it is.
GATHERING_METRES = 12
SQUARES_CONSIDERED = 400


def squares_under(state: State, token: Token) -> list[Square]:
    return footprint(token.square, state.get(BaseCharacter, token.id).size)


def token_at(state: State, square: Square) -> Token | None:
    return next((token for token in state.all(Token) if square in squares_under(state, token)), None)


def occupied(state: State, but: int = 0) -> set[Square]:
    return {square for token in state.all(Token) if token.id != but for square in squares_under(state, token)}


def _free_places(state: State, character: int, near: Square) -> Iterator[Square]:
    """Free squares, nearest first, and those that can be walked to before those behind a wall."""
    grid, taken = Grid.of(state), occupied(state, character)
    board, mover = grid.board, grid.sized(state.get(BaseCharacter, character).size)
    reach = range(max(board.width, board.height))
    rings = (
        (near[0] + dx, near[1] + dy)
        for far in reach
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
            if (
                (exits or not grid.barriers.solid)
                and mover.fits(square)
                and taken.isdisjoint(footprint(square, mover.size))
            ):
                found = True
                yield square
            frontier += [step for step in exits if step not in seen]
            seen.update(exits)


def place_near(draft: Draft, character: int, near: Square, cost: Callable[[Square], float]) -> Square:
    places = sorted(islice(_free_places(draft, character, near), SQUARES_CONSIDERED))
    if not places:
        raise InvalidCommand(say("error.board_full"))
    return min(places, key=cost)


def place_with_side(draft: Draft, character: int, hidden: bool = False) -> None:
    """Gives a token to a character who has none, in a loose line with its side."""
    if draft.find(Token, character):
        return
    board, side = board_of(draft), draft.get(BaseCharacter, character).side
    dx, dy = GATHERING[draft.get(Side, side).emblem % len(GATHERING)]
    middle = (board.width // 2, board.height // 2)
    x, y = middle[0] + dx, middle[1] + dy
    ally = next(
        (token.square for token in draft.all(Token) if draft.get(BaseCharacter, token.id).side == side), None
    )
    grid = Grid.of(draft)
    if ally and (grid.distance(ally, (x, y)) > GATHERING_METRES or grid.barriers.solid):
        x, y = ally

    in_view = (
        grid.seen_from((x, y), GATHERING_METRES) if grid.barriers.opaque and board.contains((x, y)) else None
    )

    def awkwardness(square: Square) -> int:
        depth, breadth = abs(square[0] - x), abs(square[1] - y)
        if not dx:
            depth, breadth = breadth, depth
        walled_off = in_view is not None and square not in in_view
        return 3 * depth + breadth + 12 * (breadth % 2 + depth % 2) + 40 * walled_off

    square = place_near(draft, character, (x, y), awkwardness)
    draft.put(Token(id=character, square=square, facing=facing_toward((x, y), middle), hidden=hidden))


def put_back(draft: Draft, tokens: Iterable[Token]) -> None:
    """Puts tokens in their remembered places, except where something has since been built."""
    grid, taken = Grid.of(draft), occupied(draft)
    for token in tokens:
        under = squares_under(draft, token)
        if all(map(grid.board.is_open, under)) and taken.isdisjoint(under):
            draft.put(token)
            taken.update(under)


def put_down(draft: Draft, character: int, square: Square) -> None:
    """Moves a token. Forced onto others, it moves them aside; forced onto a blocked square, it clears it."""
    board, token = board_of(draft), draft.get(Token, character)
    under = set(squares_under(draft, token.but(square=square)))
    if not all(map(board.contains, under)):
        raise InvalidCommand(say("error.off_board"))
    if under & board.blocked:
        draft.refuse(say("refusal.blocked_square"))
        draft.put(board.but(blocked=board.blocked - under))
    draft.put(token.but(square=square))
    for other in draft.all(Token):
        if other.id != character and under.intersection(squares_under(draft, other)):
            draft.refuse(say("refusal.square_taken", who=draft.get(BaseCharacter, other.id).name))
            near = partial(Grid.of(draft).distance, token.square)
            draft.put(other.but(square=place_near(draft, other.id, token.square, near)))


class PlaceToken(Command):
    """The GM's hand. It has to be forced on a fighter whose movement is paid for."""

    character: int
    square: Square

    def run(self, draft: Draft) -> Message:
        system, id = ruleset(draft.rules), self.character
        scene = system.scene(draft)
        if scene.pays_for_actions(id):
            draft.refuse(say("refusal.free_move", who=scene.name(id)))
        before = scene.squares()
        put_down(draft, id, self.square)
        for moved in (other for other, square in scene.squares().items() if before[other] != square):
            system.displaced(draft, moved)
        return say("step.place", who=scene.name(id))


class TurnToken(Command):
    character: int
    facing: int

    def run(self, draft: Draft) -> Message:
        scene = ruleset(draft.rules).scene(draft)
        if not scene.may_turn(self.character):
            draft.refuse(say("refusal.turn_later"))
        draft.edit(Token, self.character, facing=self.facing)
        return say("step.turn", who=scene.name(self.character))


class Gather(Command):
    """Puts characters around a square, with or without a token so far. It is the GM's hand, so it is free."""

    characters: tuple[int, ...]
    square: Square

    def run(self, draft: Draft) -> Message:
        grid, scene = Grid.of(draft), ruleset(draft.rules).scene(draft)
        if not grid.board.contains(self.square):
            raise InvalidCommand(say("error.off_board"))
        tokens = [draft.find(Token, id) or Token(id=id, square=self.square) for id in self.characters]
        for token in tokens:
            if scene.fighting and not scene.in_fight(token.id):
                raise InvalidCommand(say("error.not_fighting", who=scene.name(token.id)))
            draft.remove(Token, token.id)

        def remoteness(square: Square) -> int:
            walled_off = bool(met(grid.barriers.solid, (*centre(self.square), *centre(square))))
            return (square[0] - self.square[0]) ** 2 + (square[1] - self.square[1]) ** 2 + 100 * walled_off

        for token in tokens:
            draft.put(token.but(square=place_near(draft, token.id, self.square, remoteness)))
        return say("step.place", who=tuple(map(scene.name, self.characters)))


class HideTokens(Command):
    """Hides tokens from the players, or shows them. The rules still count them."""

    characters: tuple[int, ...]
    hidden: bool = True

    def run(self, draft: Draft) -> Message:
        for id in self.characters:
            draft.edit(Token, id, hidden=self.hidden)
        names = tuple(draft.get(BaseCharacter, id).name for id in self.characters)
        return say("step.hide_token" if self.hidden else "step.show_token", who=names)


class SetSize(Command):
    """Sets how many squares wide a token is. One that no longer fits moves to where it does."""

    character: int
    size: int

    def run(self, draft: Draft) -> Message:
        name = draft.edit(BaseCharacter, self.character, size=self.size).name
        if token := draft.find(Token, self.character):
            near = partial(math.dist, token.square)
            draft.put(token.but(square=place_near(draft, token.id, token.square, near)))
        return say("step.edit", who=name)
