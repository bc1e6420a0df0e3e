"""The GM's hand on the tokens: placing, turning, gathering, hiding and sizing them."""

from functools import partial

from model.board.board import Token, board_of, tokens_on
from model.board.geometry import Square
from model.board.grid import Grid
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.core.state import BaseCharacter
from model.maps.placing import gather, is_a_body, note_displaced, put_near, squares_under
from model.rulesets.registry import ruleset


def _put_down(draft: Draft, token: Token, square: Square) -> None:
    """Forced onto others, it moves them aside; forced onto a blocked square, it clears it, but for a prop."""
    board, under = board_of(draft, token.map), set(squares_under(draft, token.but(square=square)))
    if not all(map(board.contains, under)):
        raise InvalidCommand(say("error.off_board"))
    if under & Grid.of(draft, token.map).board.blocked:
        draft.refuse(say("refusal.blocked_square"))
        draft.put(board.but(blocked=board.blocked - under))
    draft.put(token.but(square=square))
    for other in () if is_a_body(draft, token.id) else tokens_on(draft, token.map):
        in_the_way = other.id != token.id and under.intersection(squares_under(draft, other))
        if in_the_way and not is_a_body(draft, other.id):
            draft.refuse(say("refusal.square_taken", who=draft.get(BaseCharacter, other.id).name))
            put_near(
                draft,
                other.but(square=token.square),
                partial(Grid.of(draft, token.map).distance, token.square),
            )


class PlaceToken(Command):
    """The GM's hand. It has to be forced on a fighter whose movement is paid for."""

    character: int
    square: Square

    def run(self, draft: Draft) -> Message:
        scene, id, before = ruleset(draft.rules).scene(draft), self.character, draft.all(Token)
        if scene.pays_for_actions(id):
            draft.refuse(say("refusal.free_move", who=scene.name(id)))
        _put_down(draft, draft.get(Token, id), self.square)
        note_displaced(draft, before)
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
    """Puts characters around a square of the table, from wherever they are. It is the GM's hand, so free."""

    characters: tuple[int, ...]
    square: Square

    def run(self, draft: Draft) -> Message:
        scene, map, before = ruleset(draft.rules).scene(draft), board_of(draft).id, draft.all(Token)
        for id in filter(scene.in_fight, self.characters) if scene.map != map else ():
            raise InvalidCommand(say("error.fighting_elsewhere", who=scene.name(id)))
        gather(draft, dict.fromkeys(self.characters), map, self.square)
        note_displaced(draft, before)
        return say("step.place", who=tuple(scene.name(id) for id in self.characters))


class HideTokens(Command):
    """Hides tokens from the players, or shows them."""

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
        before = draft.get(BaseCharacter, self.character)
        draft.put(before.but(size=self.size))
        if self.size > before.size and (token := draft.find(Token, self.character)):
            put_near(draft, token)
        return say("step.edit", who=before.name)
