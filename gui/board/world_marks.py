"""What the GM's board shows of a map whether or not anyone fights: areas, heaps and waiting groups."""

from collections.abc import Iterable, Iterator, Sequence

from gui.board.marks import Area, Caption, DroppedItems, Frame, Ghost, Mark, Trail, hazard_marks
from gui.document.selection import times
from gui.text.keys import modifier_names
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets import theme
from model.board.areas import LastingArea, areas_on
from model.board.board import Token, board_of
from model.board.geometry import Square
from model.board.grid import Grid
from model.core.conditions import lasting
from model.core.messages import say
from model.core.state import State
from model.fight.scene import BaseScene
from model.maps.encounters import Encounter, encounters_on
from model.maps.ground import Heap, heaps_on
from model.maps.placing import squares_under
from model.maps.travel import plan_walks

MARGIN = 0.25  # metres around a group


def _group_marks(state: State, encounter: Encounter, chosen: bool) -> Iterator[Mark]:
    tokens = (
        token for id in encounter.members if (token := state.find(Token, id)) and token.map == encounter.map
    )
    if squares := [square for token in tokens for square in squares_under(state, token)]:
        (left, right), (top, bottom) = ((min(axis), max(axis) + 1) for axis in zip(*squares, strict=True))
        colour = theme.ACCENT if chosen else theme.MUTED
        yield Frame((left - MARGIN, top - MARGIN, right + MARGIN, bottom + MARGIN), colour)
        yield Caption(((left + right - 1) / 2, top - 3 * MARGIN), encounter.name, colour)


def heap_contents(heap: Heap) -> list[str]:
    money = [word(say("term.crowns", count=heap.purse))] if heap.purse else []
    return [*(times(item.name, item.count) for item in heap.items), *money]


def world_marks(state: State, selected: int | None) -> Iterator[Mark]:
    map = board_of(state).id
    for area in areas_on(state, map):
        yield from hazard_marks(area.hazard, area.squares)
    yield from (DroppedItems(heap.square, heap_contents(heap), "board/heap") for heap in heaps_on(state, map))
    for encounter in encounters_on(state, map):
        if not encounter.met:
            yield from _group_marks(state, encounter, selected in encounter.members)


def area_text(area: LastingArea) -> str:
    return f"{word(area.hazard)} · {word(lasting(area.rounds))}"


def walk_marks(state: State, characters: Sequence[int], waypoints: Sequence[Square]) -> Iterator[Mark]:
    """Where a walk outside a fight would take them."""
    leader = state.get(Token, characters[0])
    if not (walks := plan_walks(state, characters, waypoints)):
        yield Ghost(leader.id, waypoints[-1])
        yield Caption(
            waypoints[-1], tr("No way there. {shift} lifts it over.", **modifier_names()), theme.BAD_TEXT
        )
        return
    way = (leader.square, *walks[leader.id])
    yield Trail(way, theme.WHITE, dashed=True)
    yield from (Ghost(id, walk[-1]) for id, walk in walks.items() if walk)
    yield Caption(way[-1], tr("{metres} m", metres=Grid.of(state).length(way)), theme.WHITE)


def targets_lit(scene: BaseScene, ids: Iterable[int]) -> Area:
    squares = (square for id in ids for square in squares_under(scene.state, scene.state.get(Token, id)))
    return Area(frozenset(squares), theme.ACCENT, 0.42)
