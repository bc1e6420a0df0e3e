"""Putting tokens on the board, and changing the board under them."""

from model.board.facing import facing_toward
from model.board.grid import Board, Square, Token
from model.campaign import Persona, Side, State
from model.commands import Command
from model.draft import Draft
from model.messages import InvalidCommand, Message, say

# Where each side gathers, in metres from the middle of the board.
GATHERING = ((-3, 0), (3, 0), (0, -4), (0, 4))


def token_at(state: State, square: Square) -> Token | None:
    return next((token for token in state.all(Token) if token.square == square), None)


def place_with_side(draft: Draft, character: int) -> None:
    """Gives a token to a character who has none, in a loose line with its side."""
    if draft.find(Token, character):
        return
    board = draft.get(Board)
    emblem = draft.get(Side, draft.get(Persona, character).side).emblem
    dx, dy = GATHERING[emblem % len(GATHERING)]
    middle = (board.width // 2, board.height // 2)
    x, y = middle[0] + dx, middle[1] + dy
    taken = {token.square for token in draft.all(Token)} | board.blocked
    free = [(i, j) for i in range(board.width) for j in range(board.height) if (i, j) not in taken]
    if not free:
        raise InvalidCommand(say("error.board_full"))

    def awkwardness(square: Square) -> int:
        depth, breadth = abs(square[0] - x), abs(square[1] - y)
        if not dx:
            depth, breadth = breadth, depth
        return 3 * depth + breadth + 12 * (breadth % 2 + depth % 2)

    square = min(free, key=awkwardness)
    draft.put(Token(id=character, square=square, facing=facing_toward((x, y), middle)))


def put_down(draft: Draft, character: int, square: Square) -> None:
    """Forced onto someone else, the two tokens swap; forced onto a blocked square, it clears it."""
    board, token, other = draft.get(Board), draft.get(Token, character), token_at(draft, square)
    if not board.contains(square):
        raise InvalidCommand(say("error.off_board"))
    if square in board.blocked:
        draft.refuse(say("refusal.blocked_square"))
        draft.edit(Board, blocked=board.blocked - {square})
    if other and other.id != character:
        draft.refuse(say("refusal.square_taken", who=draft.get(Persona, other.id).name))
        draft.put(other.but(square=token.square))
    draft.put(token.but(square=square))


class BlockSquares(Command):
    squares: frozenset[Square]
    blocked: bool = True

    def run(self, draft: Draft) -> Message:
        board = draft.get(Board)
        if not self.blocked:
            draft.edit(Board, blocked=board.blocked - self.squares)
            return say("step.unblock")
        free = set(filter(board.contains, self.squares)) - {token.square for token in draft.all(Token)}
        draft.edit(Board, blocked=board.blocked | free)
        return say("step.block")


class RoughenSquares(Command):
    squares: frozenset[Square]
    difficult: bool = True

    def run(self, draft: Draft) -> Message:
        board = draft.get(Board)
        if not self.difficult:
            draft.edit(Board, difficult=board.difficult - self.squares)
            return say("step.unblock")
        draft.edit(Board, difficult=board.difficult.union(filter(board.contains, self.squares)))
        return say("step.roughen")


class ResizeBoard(Command):
    width: int
    height: int

    def run(self, draft: Draft) -> Message:
        board = draft.edit(Board, width=self.width, height=self.height)
        draft.edit(
            Board,
            blocked=frozenset(filter(board.contains, board.blocked)),
            difficult=frozenset(filter(board.contains, board.difficult)),
        )
        for token in draft.all(Token):
            if not board.contains(token.square):
                draft.refuse(say("refusal.left_outside", who=draft.get(Persona, token.id).name))
                draft.remove(Token, token.id)
                place_with_side(draft, token.id)
        return say("step.resize")


class HideBoard(Command):
    hidden: bool

    def run(self, draft: Draft) -> Message:
        draft.edit(Board, hidden=self.hidden)
        return say("step.hide_board") if self.hidden else say("step.show_board")
