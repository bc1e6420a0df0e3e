"""Rooms, props, the pen, notes and ready-made places."""

import zlib
from base64 import b64encode

import pytest

from model import apply, new_campaign
from model.board.barriers import Fitting
from model.board.board import board_of
from model.board.cells import Cells
from model.board.cover import Cover
from model.board.decor import Floor, Ink, Material, Prop, PropKind, decor_on, squares_in
from model.board.geometry import length
from model.board.grid import Grid
from model.board.parts import MapPart
from model.board.walls import BATCH, Walls, add_walls
from model.core.draft import Draft
from model.maps.building import walls_of
from model.maps.catalogue import DeleteMap, NewMap, ResizeBoard
from model.maps.editing import DrawLine
from model.maps.fog import Fog, explored_cells
from model.maps.furnishing import DrawWithPen, LayFloor, PinNote, PlaceProps
from model.maps.places import StartFromPlace, place_names
from model.maps.rescaling import RescaleMap
from model.report import reach
from model.storage import format_2
from tests.support.affrontement.table import Table, duel
from tests.support.refusals import refused


def test_a_second_room_shares_a_wall_and_keeps_its_door():
    table = Table()
    table.do(LayFloor(box=(1, 1, 5, 5), material=Material.PLANKS, walls=True))
    table.do(DrawLine(points=((5, 2), (5, 3)), fitting=Fitting.DOOR))
    table.do(LayFloor(box=(5, 1, 99, 5), material=Material.EARTH, walls=True))
    assert sum(map(length, walls_of(table.state).segments)) == 2 * 23 + 3 * 4 - 1
    assert (20, 3) in reach(table.state, (2, 2), open_doors=True)["walk"]
    assert len(reach(table.state, (2, 2))["walk"]) == 16


@pytest.mark.parametrize(
    ("what", "cost", "cover"),
    [
        (PropKind.CRATE, None, Cover.BREASTWORK),
        (PropKind.CHEST, 4, Cover.BREASTWORK),
        (PropKind.BUSH, 4, None),
        (PropKind.CHAIR, 2, None),
    ],
)
def test_each_prop_knows_what_it_is_to_the_rules(what, cost, cover):
    table, hero, pirate = duel(6)
    table.do(PlaceProps(what=what, squares=[(10, 5)]))
    sheltered = table.scene.shelter(hero, pirate)
    assert (table.scene.grid.exits((9, 5)).get((10, 5)), sheltered and sheltered.cover) == (cost, cover)


def test_water_is_difficult_ground_but_for_a_bridge_over_it():
    table = Table()
    table.do(LayFloor(box=(3, 0, 5, 12), material=Material.WATER))
    table.do(LayFloor(box=(3, 1, 5, 12), material=Material.COBBLES))
    assert Grid.of(table.state).board.difficult == {(3, 0), (4, 0)}


def test_an_obstacle_put_on_a_fighter_has_to_be_forced_and_moves_them_aside():
    table, hero, _ = duel(6)
    with refused("refusal.square_taken"):
        table.do(PlaceProps(what=PropKind.WELL, squares=[(5, 5)]))
    table.do(PlaceProps(what=PropKind.WELL, squares=[(5, 5)]), forced=True)
    assert table.scene.grid.board.is_open(table.square(hero))


def test_decor_follows_its_map_when_that_is_rescaled_and_goes_with_it():
    table = Table()
    table.do(StartFromPlace(place="tavern", language="en"))
    table.do(DrawWithPen(points=[(1, 1), (-5, 2)], ink=Ink.RED))
    table.do(PinNote(square=(3, 4), text="A trapdoor"))
    table.do(RescaleMap(cell_metres=2))
    decor = decor_on(table.state, board_of(table.state).id)
    assert (decor.floors[1].box, decor.strokes[0].points, decor.notes[0].square) == (
        (4, 2, 36, 24),
        ((2, 2), (0, 4)),
        (7, 9),
    )
    table.do(ResizeBoard(width=10, height=10))
    assert all(max(prop.box) <= 10 for prop in table.state.all(Prop))
    table.do(DeleteMap(map=board_of(table.state).id))
    assert [part for part in table.state if isinstance(part, MapPart)] == []


@pytest.mark.parametrize("place", place_names("en"))
def test_every_free_square_of_a_ready_made_place_can_be_walked_to(place):
    state = apply(new_campaign("garde"), StartFromPlace(place=place, language="fr")).state
    board, under = (
        Grid.of(state).board,
        [s for p in state.all(Prop) if not p.lies_flat for s in squares_in(p.box)],
    )
    assert (len(set(under)), all(map(board.contains, under))) == (len(under), True)
    floors = [floor for floor in state.all(Floor) if floor.material is not Material.WATER]
    ground = {square for floor in floors for square in squares_in(floor.box) if board.is_open(square)}
    walked = max((reach(state, start, open_doors=True)["walk"] for start in sorted(ground)[::40]), key=len)
    assert ground - set(walked) == set()


def test_a_stroke_stores_only_itself_and_the_batch_that_it_cuts():
    state = apply(new_campaign("garde"), NewMap(name="Maze", width=100, height=100)).state
    draft = Draft(state)
    add_walls(draft, board_of(state).id, [(x, y, x + 1, y) for x in range(0, 100, 2) for y in range(100)])
    state = state.patched(draft.changes())
    outcome = apply(state, DrawLine(points=((10.25, 10), (12.5, 10))))
    stored = [entity for entity in outcome.changes.values() if isinstance(entity, Walls)]
    assert sum(len(batch.segments) for batch in stored) <= 2 * BATCH + 1
    after = Grid.of(outcome.state)
    assert (after.can_step((11, 9), (11, 10)), Grid.of(state).can_step((11, 9), (11, 10))) == (False, True)


def test_the_fog_of_format_1_is_kept_square_for_square():
    old = {
        "id": 0,
        "veil": "hand",
        "width": 3,
        "explored": b64encode(zlib.compress(b"\0\1\0\1\0\1")).decode(),
    }
    fog = Fog(**format_2.upgrade("garde", "fog", old))
    state = new_campaign("garde").patched({fog.key: fog})
    assert explored_cells(state) == Cells.of([(1, 0), (0, 1), (2, 1)], (24, 12))
