"""Adds a map, and draws its walls and floors: what the commands share with the ready-made places."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from itertools import chain, count

from model.board.barriers import Fitting, Fixture, Fixtures
from model.board.board import Board, board_of, stage_of
from model.board.decor import (
    MOST_OF_A_KIND,
    Floor,
    Material,
)
from model.board.geometry import (
    Extent,
    Segment,
    Square,
    length,
    opened,
    outline,
    squares_touched,
)
from model.board.parts import P, parts_on
from model.board.walls import (
    LONGEST_WALLS,
    MOST_WALLS,
    NO_WALLS,
    MapWalls,
    add_walls,
    replace_walls,
    walls_on,
)
from model.core.draft import Draft
from model.core.messages import InvalidCommand, say
from model.core.state import State
from model.core.texts import NAME_LIMIT
from model.fight.names import checked_name


def maps_of(state: State) -> list[Board]:
    """The campaign's maps. The blank grid is one once it has a name."""
    return [board for board in state.all(Board) if board.name]


def lay_out(draft: Draft, id: int) -> None:
    """Puts a map on the GM's table. Nobody moves, and the players go on seeing theirs."""
    if draft.get(Board, id).id != stage_of(draft).map:
        draft.put(stage_of(draft).but(map=id))


def add_map(draft: Draft, name: str, width: int, height: int, **fields: object) -> Board:
    """Adds a map under a name that no other has, without laying it on the table."""
    taken, stem = {board.name for board in draft.all(Board)}, checked_name(name)
    names = chain([stem], (f"{stem[: NAME_LIMIT - 6]} {number}" for number in count(2)))
    name = next(free for free in names if free not in taken)
    return draft.put(Board(id=draft.new_id(), name=name, width=width, height=height).but(**fields))


def walls_of(state: State) -> MapWalls:
    return walls_on(state, board_of(state).id)


def fixtures_of(state: State, map: int | None = None) -> Fixtures:
    id = board_of(state, map).id
    return state.find(Fixtures, id) or Fixtures(id=id)


def within_limits(segments: Collection[Segment], beside: MapWalls = NO_WALLS) -> bool:
    metres = beside.metres + sum(map(length, segments))
    return beside.count + len(segments) <= MOST_WALLS and metres <= LONGEST_WALLS


def cut_lines(draft: Draft, remains: Callable[[Segment], list[Segment]], near: Collection[Segment]) -> None:
    """Only the walls in `near` are looked at, which keeps a stroke quick on a large map."""
    fixtures = fixtures_of(draft)
    replace_walls(draft, fixtures.id, {wall: left for wall in near if (left := remains(wall)) != [wall]})
    kept = []
    for fixture in fixtures.all:
        left = remains(fixture.bounds)
        if left == [fixture.bounds]:
            kept.append(fixture)
        elif fixture.fitting is not Fitting.DOOR:  # half a door is no door
            kept += [fixture.but(bounds=piece) for piece in left]
    if tuple(kept) != fixtures.all:
        draft.put(fixtures.but(all=kept))


def walls_in(state: State, squares: Iterable[Square]) -> set[Segment]:
    lines = walls_of(state).lines
    return {wall for square in squares for wall in lines.near(square)}


def draw_lines(draft: Draft, pieces: Sequence[Segment], fitting: Fitting | None = None) -> None:
    """They replace what they are drawn along."""
    for piece in pieces:
        cut_lines(draft, partial(opened, opening=piece), walls_in(draft, squares_touched(piece)))
    fixtures = fixtures_of(draft)
    if not within_limits([*pieces, *(fixture.bounds for fixture in fixtures.all)], walls_of(draft)):
        raise InvalidCommand(say("error.too_many_walls", most=MOST_WALLS))
    if fitting is None:
        add_walls(draft, fixtures.id, pieces)
    elif pieces:
        draft.put(fixtures.but(all=(*fixtures.all, *(Fixture(fitting=fitting, bounds=p) for p in pieces))))


def add_decor(draft: Draft, part: P) -> P:
    map = board_of(draft).id
    if len(parts_on(draft, type(part), map)) >= MOST_OF_A_KIND:
        raise InvalidCommand(say("error.too_much_decor", most=MOST_OF_A_KIND))
    return draft.put(part.but(id=draft.new_id(), map=map))


def lay_floor(draft: Draft, material: Material, box: Extent, walls: bool) -> None:
    """With `walls`, it is a room. The doors and windows in the walls that it shares with others stay."""
    board, (left, top, right, bottom) = board_of(draft), box
    left, top, right, bottom = box = (
        max(0, left),
        max(0, top),
        min(board.width, right),
        min(board.height, bottom),
    )
    if left >= right or top >= bottom:
        raise InvalidCommand(say("error.off_board"))
    for old in parts_on(draft, Floor, board.id):
        if left <= old.box[0] and top <= old.box[1] and old.box[2] <= right and old.box[3] <= bottom:
            draft.remove(Floor, old.id)
    add_decor(draft, Floor(material=material, box=box))
    if walls:
        sides = outline(box)
        for fixture in fixtures_of(draft).all:
            if fixture.fitting is not Fitting.LOW_COVER:
                sides = [piece for side in sides for piece in opened(side, fixture.bounds)]
        draw_lines(draft, sides)
