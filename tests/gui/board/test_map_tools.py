"""Drawing on the map, and playing on what was drawn."""

import pytest
from PySide6.QtTest import QTest

from gui.board.marks import Strokes
from model.board.barriers import Fitting
from model.board.cells import FINE
from model.maps.building import walls_of
from model.maps.editing import DrawLine
from tests.support.window.driver import CTRL, LEFT, RIGHT, SHIFT

DOOR = (6, 5, 6, 6)


def at(x, y):
    """A point in metres, as the driver names places: by squares, from their centres."""
    return x - 0.5, y - 0.5


@pytest.fixture
def drawing(gm):
    gm.duel(apart=4, hero={"gear": ("bow",)})
    gm.click("Draw on the map")
    gm.click("Wall")
    return gm


def walls(gm):
    return list(walls_of(gm.state).segments)


def partition(gm, fitting="Door"):
    gm.drag(at(6, 2), at(6, 11))
    gm.click(fitting)
    gm.click_square(at(6.1, 5.5))
    gm.press("Escape")


def test_a_wall_snaps_to_the_grid_turns_corners_and_is_one_undo_step(drawing):
    with drawing.dragging(at(2.1, 2.9), at(7.9, 3.1)):
        drawing.press("Space")
        drawing.move_to(at(8.1, 7.9))
        assert drawing.captions == ["11 m"]
    assert walls(drawing) == [(2, 3, 8, 3), (8, 3, 8, 8)]
    drawing.press("Ctrl+Z")
    assert walls(drawing) == []
    drawing.drag(at(2, 3), at(4, 6), keys=CTRL)
    assert len(walls(drawing)) == 4


def test_a_wall_snaps_to_the_end_of_another(drawing):
    drawing.document.submit(DrawLine(points=((1, 4), (3.3, 4.3))))
    drawing.drag(at(3.35, 4.25), at(9, 4))
    assert walls(drawing)[1] == (3.3, 4.3, 9, 4)


def test_a_click_opens_a_door_and_the_fog_follows(drawing):
    partition(drawing)
    drawing.choose("Fog", "Fog lifted by the heroes’ sight")
    pirate = drawing.id_of("Pirate")
    assert drawing.board.figures[pirate].unseen
    drawing.click_square(at(6.1, 5.5))
    assert drawing.undo_text == "Undo: open a door"
    assert not drawing.board.figures[pirate].unseen
    drawing.choose("Fog", "How far the heroes see", "3 m")
    assert drawing.board.figures[pirate].unseen


def test_what_stops_a_shot_or_shelters_its_target_is_drawn(drawing):
    partition(drawing)
    drawing.announce("Ysolde", "Dexterity", "Shoot")
    assert [DOOR] in [strokes.segments for strokes in drawing.marks(Strokes)]
    drawing.click_square(at(6.1, 5.5), RIGHT)
    drawing.pick("Window")
    drawing.click("Draw on the map")
    drawing.click("Low cover")
    drawing.click_square(at(8.9, 5.5))
    assert [(9, 5, 9, 6)] in [strokes.segments for strokes in drawing.marks(Strokes)]
    assert drawing.captions == ["4 m · Target behind a wall +3 · Shooting from behind a wall +3"]


def test_a_garde_archer_is_offered_the_cover_and_can_waive_it(drive):
    from tests.support.garde.table import duel
    from tests.support.window.driver import Driver

    table, *_ = duel(apart=7, hero={"gear": ("bow",), "points": 6})
    table.do(DrawLine(points=((12, 3), (12, 8)), fitting=Fitting.LOW_COVER))
    gm = drive(Driver)
    gm.load(table.state)
    assert (gm.captions, gm.find("Cover").label) == (["Behind low cover"], "Cover −2")
    gm.press("Return")
    assert "Archery 6 − 2 = 4 dice" in gm.texts()
    gm.press("Ctrl+Z")
    gm.click("Cover")
    gm.click("Attack")
    assert "Archery 6 = 6 dice" in gm.texts()


def test_ground_labels_and_the_eraser(drawing):
    drawing.drag(at(2, 3), at(8, 3))
    drawing.click("Difficult ground")
    drawing.drag((2, 7), (3, 8), keys=CTRL)
    assert len(drawing.board.board.difficult) == 4
    drawing.click("Label")
    drawing.click_square((2, 7))
    drawing.type("<b>Marsh\n")
    drawing.click("Select")
    drawing.click_square((2, 7), RIGHT)
    drawing.pick("Show the label to the players")
    assert [(label.text, label.public) for label in drawing.board.board.labels] == [("<b>Marsh", True)]
    drawing.click("Draw on the map")
    drawing.click("Eraser")
    drawing.click_square(at(4.5, 3.05))
    assert walls(drawing) == []
    drawing.drag((2, 7), (3, 7))
    assert (drawing.board.board.difficult, drawing.board.board.labels) == ({(2, 8), (3, 8)}, ())


def test_fog_is_lifted_and_laid_by_hand(drawing):
    drawing.click("Lift the fog")
    drawing.drag((3, 3), (10, 7))
    assert sum(row.bit_count() for row in drawing.board.plan.knowledge.explored.rows) == 40 * FINE**2
    drawing.click("Lay fog")
    drawing.drag((9, 3), (10, 7))
    assert drawing.board.figures[drawing.id_of("Pirate")].unseen
    drawing.choose("Fog", "No fog")
    assert drawing.board.plan.knowledge is None


def test_several_tokens_are_selected_moved_and_hidden_together(gm):
    gm.duel(apart=1)
    gm.drag((4, 4), (7, 6), keys=SHIFT)
    gm.drag("Ysolde", (6, 5))
    gm.press("Ctrl+Z", "Ctrl+Y")
    assert (gm.square_of("Ysolde"), gm.square_of("Pirate")) == ((6, 5), (7, 5))
    gm.click_square("Pirate", RIGHT)
    gm.pick("Hidden from the players")
    assert all(figure.unseen for figure in gm.board.figures.values())
    gm.board.setFocus()
    gm.press("H")
    assert not any(figure.unseen for figure in gm.board.figures.values())


def test_a_large_token_is_gripped_by_any_of_its_squares(gm):
    gm.duel(apart=4)
    gm.click_square("Pirate", RIGHT)
    gm.pick("Size of the token", "3 × 3 m")
    gm.drag((11, 7), (15, 8))
    assert gm.square_of("Pirate") == (13, 6)


def test_a_double_click_pings_and_changes_nothing(gm):
    gm.duel()
    pings, before = [], gm.state
    gm.document.pinged.connect(pings.append)
    QTest.mouseDClick(gm.board, LEFT, pos=gm.board.camera.centre((12, 3)).toPoint())
    assert (pings, gm.board.ping_timeline.running, gm.state) == ([(12, 3)], True, before)


def test_maps_are_made_switched_renamed_and_deleted(demo):
    demo.choose("Maps", "New empty map")
    demo.type("Hold\n")
    assert (demo.board.board.name, walls(demo)) == ("Hold", [])
    demo.click_square((3, 3), RIGHT)
    demo.pick("Bring the party here")
    assert demo.square_of("Ysolde") == (3, 3)
    demo.choose("Maps", "Rename")
    demo.type("Bilge\n")
    demo.choose("Maps", "The Tern’s deck")
    assert demo.board.squares == {}
    demo.click("Bring the party here")
    assert demo.square_of("Ysolde") == (7, 4)
    demo.choose("Maps", "Bilge")
    demo.choose("Maps", "Delete this map")
    assert demo.board.board.id == 0
