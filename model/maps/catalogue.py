"""The campaign's maps, and which is on the table."""

from itertools import chain, count

from pydantic import Field

from model.board.barriers import Fixtures, Walls
from model.board.geometry import clipped
from model.board.grid import Board, Stage, Token, board_of
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import Message, say
from model.core.state import NAME_LIMIT, BaseCharacter, State
from model.fight.names import checked_name
from model.maps.fog import Fog
from model.maps.placing import place_with_side, put_back, squares_under


def maps_of(state: State) -> list[Board]:
    """The campaign's maps, without the blank grid."""
    return [board for board in state.all(Board) if board.id]


def lay_out(draft: Draft, id: int) -> None:
    """Puts a map on the table, with everyone where they last stood on it."""
    leaving, tokens = board_of(draft), draft.all(Token)
    if draft.get(Board, id).id == leaving.id:
        return
    draft.put(leaving.but(places=tokens))
    draft.put(Stage(map=id))
    places = {token.id: token for token in draft.get(Board, id).places}
    for token in tokens:
        draft.remove(Token, token.id)
    put_back(draft, [places[t.id].but(hidden=t.hidden) for t in tokens if t.id in places])
    for token in tokens:
        place_with_side(draft, token.id, token.hidden)
    draft.edit(Board, id, places=(), hidden=False)


def add_map(draft: Draft, name: str, width: int, height: int, **fields: object) -> Board:
    """Adds a map under a name that no other has, without laying it on the table."""
    taken, stem = {board.name for board in draft.all(Board)}, checked_name(name)
    names = chain([stem], (f"{stem[: NAME_LIMIT - 6]} {number}" for number in count(2)))
    name = next(free for free in names if free not in taken)
    return draft.put(Board(id=draft.new_id(), name=name, width=width, height=height).but(**fields))


class NewMap(Command):
    name: str
    width: int = 30
    height: int = 20

    def run(self, draft: Draft) -> Message:
        board = add_map(draft, self.name, self.width, self.height)
        lay_out(draft, board.id)
        return say("step.add", who=board.name or "")


class ShowMap(Command):
    """Lays a map on the table. The id 0 is the blank grid."""

    map: int

    def run(self, draft: Draft) -> Message:
        lay_out(draft, self.map)
        return say("step.show_map")


class RenameMap(Command):
    map: int = Field(gt=0)
    name: str

    def run(self, draft: Draft) -> Message:
        draft.edit(Board, self.map, name=(name := checked_name(self.name)))
        return say("step.edit", who=name)


class DeleteMap(Command):
    map: int = Field(gt=0)

    def run(self, draft: Draft) -> Message:
        board = draft.get(Board, self.map)
        if board == board_of(draft):
            lay_out(draft, 0)
        for kind in (Board, Walls, Fixtures, Fog):
            draft.remove(kind, board.id)
        return say("step.delete", who=board.name or "")


def resize(draft: Draft, width: int, height: int) -> None:
    """Resizes the map on the table. It cuts off what lies outside, and refuses if a token does."""
    board = board_of(draft).but(width=width, height=height)
    draft.put(
        board.but(
            blocked=frozenset(filter(board.contains, board.blocked)),
            difficult=frozenset(filter(board.contains, board.difficult)),
            labels=[label for label in board.labels if board.contains(label.square)],
        )
    )
    if walls := draft.find(Walls, board.id):
        draft.put(
            walls.but(segments=[cut for wall in walls.segments if (cut := clipped(wall, width, height))])
        )
    if fixtures := draft.find(Fixtures, board.id):
        cuts = ((fixture, clipped(fixture.bounds, width, height)) for fixture in fixtures.all)
        draft.put(fixtures.but(all=[fixture.but(bounds=cut) for fixture, cut in cuts if cut]))
    outside = [t for t in draft.all(Token) if not all(map(board.contains, squares_under(draft, t)))]
    for token in outside:
        draft.refuse(say("refusal.left_outside", who=draft.get(BaseCharacter, token.id).name))
        draft.remove(Token, token.id)
    # Only now, or one would look for a place beside an ally who is still outside.
    for token in outside:
        place_with_side(draft, token.id, token.hidden)


class ResizeBoard(Command):
    width: int
    height: int

    def run(self, draft: Draft) -> Message:
        resize(draft, self.width, self.height)
        return say("step.resize")


class HideBoard(Command):
    hidden: bool

    def run(self, draft: Draft) -> Message:
        draft.put(board_of(draft).but(hidden=self.hidden))
        return say("step.hide_board") if self.hidden else say("step.show_board")
