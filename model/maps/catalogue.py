"""The campaign's maps, and which is on the table."""

from pydantic import Field

from model.board.areas import areas_on
from model.board.barriers import Fixtures
from model.board.board import Board, board_of, stage_of, tokens_on
from model.board.decor import DECOR, Prop, decor_on, squares_in
from model.board.geometry import clipped
from model.board.grid import Grid
from model.board.parts import MapPart, parts_on
from model.board.walls import Walls, replace_walls, walls_on
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.core.state import BaseCharacter, State
from model.fight.names import checked_name
from model.maps.building import add_map, lay_out
from model.maps.encounters import Encounter, encounters_on, strike_off
from model.maps.fog import Fog, Veil
from model.maps.ground import heaps_on
from model.maps.placing import put_back, squares_under
from model.rulesets.registry import ruleset


def drawn_on(state: State, map: int) -> list[MapPart]:
    kinds: tuple[type[MapPart], ...] = (Walls, *DECOR)
    return [part for kind in kinds for part in parts_on(state, kind, map)]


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


class ShowToPlayers(Command):
    """Puts the map that is on the table on the players' screen too."""

    def run(self, draft: Draft) -> Message:
        draft.put(stage_of(draft).but(shown=(map := board_of(draft).id)))
        # Unless the GM has chosen a fog, or none, a dungeon must not give all its rooms away.
        if draft.find(Fog, map) is None and Grid.of(draft).barriers.opaque:
            draft.put(Fog(id=map, veil=Veil.SIGHT))
        return say("step.show_to_players")


class RenameMap(Command):
    map: int
    name: str

    def run(self, draft: Draft) -> Message:
        draft.edit(Board, self.map, name=(name := checked_name(self.name)))
        return say("step.edit", who=name)


class DeleteMap(Command):
    map: int = Field(gt=0)

    def run(self, draft: Draft) -> Message:
        board, stage, scene = draft.get(Board, self.map), stage_of(draft), ruleset(draft.rules).scene(draft)
        if scene.fighting and scene.map == board.id:
            raise InvalidCommand(say("error.fight_on_map"))
        if heaps := heaps_on(draft, board.id):
            draft.refuse(say("refusal.things_on_map"))
        draft.put(
            stage.but(**{screen: 0 for screen in ("map", "shown") if getattr(stage, screen) == board.id})
        )
        tokens, areas = tokens_on(draft, board.id), areas_on(draft, board.id)
        for entity in (*tokens, *areas, *heaps, *encounters_on(draft, board.id), *drawn_on(draft, board.id)):
            draft.remove(type(entity), entity.id)
        strike_off(draft, {t.id for group in draft.all(Encounter) for t in group.places if t.map == board.id})
        for kind in (Board, Fixtures, Fog):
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
    cut_off = ((wall, clipped(wall, width, height)) for wall in walls_on(draft, board.id).segments)
    replace_walls(draft, board.id, {wall: [left] if left else [] for wall, left in cut_off if left != wall})
    decor = decor_on(draft, board.id)
    for floor in decor.floors:
        draft.put(floor.but(box=tuple(map(min, floor.box, board.size * 2))))
    for prop in (prop for prop in decor.props if not all(map(board.contains, squares_in(prop.box)))):
        draft.remove(Prop, prop.id)
    for note in decor.notes:
        draft.put(note.but(square=board.nearest(note.square)))
    if fixtures := draft.find(Fixtures, board.id):
        cuts = ((fixture, clipped(fixture.bounds, width, height)) for fixture in fixtures.all)
        draft.put(fixtures.but(all=[fixture.but(bounds=cut) for fixture, cut in cuts if cut]))
    for heap in heaps_on(draft, board.id):
        draft.put(heap.but(square=board.nearest(heap.square)))
    for area in areas_on(draft, board.id):
        draft.put(area.but(squares=frozenset(filter(board.contains, area.squares))))
    outside = [t for t in tokens_on(draft) if not all(map(board.contains, squares_under(draft, t)))]
    for token in outside:
        draft.refuse(say("refusal.left_outside", who=draft.get(BaseCharacter, token.id).name))
    put_back(draft, outside)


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
