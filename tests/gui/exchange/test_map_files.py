"""Importing a map through the window, then aligning and rescaling it."""

from io import BytesIO
from threading import Event

import pytest
from PIL import Image, ImageOps

from gui.board.aligning import ALIGN, AlignmentBar
from gui.board.picture_levels import decode
from gui.board.tools import SELECT
from gui.exchange import import_job
from gui.exchange.progress import Progress
from model import describe, new_campaign
from model.exchange.map_picture import checked_picture
from tests.support.files.maps import door, last_map, picture, ruled, vtt
from tests.support.files.parties import PARTIES, delimited, written
from tests.support.window.driver import settle
from tests.support.window.importing import drop, wait
from tests.support.window.inspection import access_faults, layout_faults, markup_faults
from tests.support.window.pacing import await_pictures

pytestmark = pytest.mark.windows

PICTURE = ("Maps", "Picture and scale")


@pytest.fixture
def table(drive):
    gm = drive()
    gm.load(new_campaign("garde", language="en"))
    return gm


def size(gm):
    return gm.board.board.width, gm.board.board.height


def colour_at(gm, square):
    await_pictures(gm.document)
    return gm.board.grab().toImage().pixelColor(gm.board.camera.centre(square).toPoint()).name()


def test_a_dropped_map_is_on_the_table_in_one_step_and_stays_in_the_file(table, monkeypatch):
    monkeypatch.setattr(import_job, "QUICK_BYTES", 0)
    table.press("Ctrl+2")
    drop(table, vtt(image=picture()), "cave & co.dd2vtt")
    assert (table.window.view.screen_name, size(table), table.board.tool) == ("table", (8, 6), SELECT)
    assert (colour_at(table, (1, 1)), table.undo_text) == ("#0000ff", "Undo: import 1 map")
    table.restart()
    table.board.grab()
    assert (colour_at(table, (1, 1)), colour_at(table, (6, 4))) == ("#0000ff", "#ff0000")
    table.press("Ctrl+Z")
    assert describe(table.state)["maps"] == []


@pytest.mark.parametrize("way", [("Menu", "Import…"), ("Maps", "Import a map…")])
def test_a_picture_from_either_menu_is_aligned_by_its_name(table, way):
    table.dialog.answer = written(table.home, picture((300, 200), "JPEG"), "cave_30x20.jpg")
    table.choose(*way)
    wait(table)
    assert (size(table), table.board.tool) == ((30, 20), SELECT)


def test_maps_that_come_with_characters_wait_for_the_preview(table):
    table.drop(written(table.home, vtt(), "cave.uvtt"), written(table.home, delimited(PARTIES["garde"])))
    wait(table)
    assert "Map imported: cave, 8 × 6 m, 1 door." in table.texts()
    assert describe(table.state)["maps"] == []
    table.click("Add 3 characters")
    assert (size(table), table.undo_text) == ((8, 6), "Undo: import 3 characters and 1 map")


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_truncated_picture_changes_nothing(table, kind):
    before = table.path.read_bytes()
    cut = written(table.home, picture(kind=kind, noisy=True)[:-900], "cut.png")
    table.drop(written(table.home, picture(), "whole.png"), cut)
    wait(table)
    assert table.notice.startswith("Nothing was imported. cut.png: the ")
    assert table.path.read_bytes() == before


def test_the_window_lives_while_a_map_is_read_and_cancel_stores_nothing(table, monkeypatch):
    reached, gate, before = Event(), Event(), table.path.read_bytes()

    def held_up(data, follow):
        reached.set()
        gate.wait(20)
        return decode(data, follow)

    monkeypatch.setattr(import_job, "decode", held_up)
    table.drop(written(table.home, picture(), "cave.png"))
    [bar] = table.widgets(kind=Progress)
    worker = bar.worker
    assert reached.wait(20)
    assert layout_faults(bar) + access_faults(bar) + markup_faults(bar) == []
    table.click("Cancel")
    gate.set()
    worker.join()
    settle()
    assert (table.widgets(kind=Progress), table.notice, table.path.read_bytes()) == ([], None, before)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_every_orientation_is_shown_as_pillow_turns_it(qapp, kind):
    for orientation in range(1, 9):
        data = picture((64, 300), kind, orientation)
        upright, shown = ImageOps.exif_transpose(Image.open(BytesIO(data))), decode(data)[0]
        assert shown.size().toTuple() == upright.size == checked_picture(data, "a").pixels
        for x in (0, upright.width - 1):
            for y in (0, upright.height - 1):
                assert shown.pixelColor(x, y).getRgb()[:3] == pytest.approx(upright.getpixel((x, y)), abs=8)


def test_the_grid_found_on_a_picture_is_shown_for_enter_to_accept_or_to_halve_and_double(table):
    drop(table, ruled((907, 611), 45, (20, 31)), "cave.dat")
    [bar] = table.widgets(kind=AlignmentBar)
    assert "This grid was found on the picture. Enter accepts it." in table.texts(bar)
    assert (bar.tracing.isVisible(), last_map(table.state)["cell_pixels"]) == (
        True,
        pytest.approx(45, rel=0.003),
    )
    table.click("Twice as large")
    assert last_map(table.state)["cell_pixels"] == pytest.approx(90, rel=0.003)
    table.click("Half as large")
    table.press("Return")
    assert (size(table), bar.isVisible(), bar.tracing.isVisible()) == ((21, 14), False, False)


def test_an_import_says_what_it_left_out(table):
    drop(table, vtt(image="maps/mill.jpg", portals=[door(40, 2, 41, 2)]), "mill.uvtt")
    assert "only names its picture (maps/mill.jpg)" in table.notice
    assert "1 door lies off the map, and was left out." in table.notice


def test_a_picture_with_no_hint_is_aligned_by_a_drag_in_one_step(table):
    drop(table, picture((900, 600)), "cave.png")
    [bar] = table.widgets(kind=AlignmentBar)
    assert (size(table), table.board.tool) == ((18, 12), ALIGN)
    assert layout_faults(bar) + access_faults(bar) == []
    with table.dragging((3.5, 5.5), (9.5, 9.5)):
        assert (bar.tracing.isVisible(), table.find("Squares across").text()) == (True, "9")
    assert (size(table), table.undo_text) == ((9, 6), "Undo: align the grid")
    table.press("Ctrl+Z")
    table.fill("Squares in a drag", "4")
    table.drag((3.5, 5.5), (9.5, 9.5))
    assert table.find("Pixels a square").text() == "75"
    table.click("Done")
    assert (table.board.tool, bar.isVisible()) == (SELECT, False)


def test_a_size_is_typed_in_squares_or_in_pixels(table):
    drop(table, picture((900, 600)), "cave_9x6.png")
    table.choose(*PICTURE, "Align the grid")
    table.fill("Squares across", "45\n")
    assert size(table) == (45, 30)
    table.fill("Pixels a square", "37,5\n")
    assert size(table) == (24, 16)
    table.fill("Squares down", "none\n")
    assert table.notice.startswith("Type the size as a number")
    table.press("Ctrl+A")
    table.type("5")
    assert table.notice is None
    table.fill("Squares across", "20")
    table.fill("Squares down", "10")
    table.click("Done")
    assert (size(table), table.board.tool) == ((20, 10), SELECT)
    table.press("Ctrl+Z")
    assert size(table) == (24, 16)


def test_enter_in_the_bar_does_not_go_on_with_the_fight(drive):
    gm = drive()
    gm.load(new_campaign("garde", demo=True, language="en"))
    drop(gm, picture(), "cave.png")
    gm.fill("Squares in a drag", "4\n")
    gm.tab_to("Done")
    gm.press("Return")
    assert (gm.undo_text, gm.board.tool) == ("Undo: import 1 map", SELECT)


def test_undoing_the_import_puts_the_aligning_tool_down(table):
    drop(table, picture(), "cave.png")
    table.press("Ctrl+Z")
    assert (table.board.tool, table.widgets(kind=AlignmentBar)) == (SELECT, [])


def test_a_map_is_rescaled_from_the_menu(table):
    drop(table, vtt(), "cave.uvtt")
    table.choose(*PICTURE, "One cell of the map is", "1.5 m")
    assert (size(table), last_map(table.state)["walls"][0]) == ((12, 9), [6, 0, 6, 3])
    table.choose(*PICTURE, "One cell of the map is", "Another size…")
    table.type("2,5\n")
    assert (size(table), table.undo_text) == ((20, 15), "Undo: rescale the map")


def test_a_typed_size_outlasts_the_choice_of_what_the_walls_do(table):
    drop(table, vtt(), "cave.uvtt")
    table.dialog.answer = written(table.home, picture((90, 90)), "new.png")
    table.choose(*PICTURE, "Add a picture…")
    wait(table)
    table.fill("Squares across", "18")
    table.click("The walls stay where they are")
    table.click("Done")
    assert size(table) == (18, 18)


def test_a_picture_is_added_replaced_and_removed_under_the_walls(table):
    drop(table, vtt(), "cave.uvtt")
    walls = last_map(table.state)["walls"]
    for item, shape, tool in (
        ("Add a picture…", (80, 60), SELECT),
        ("Replace the picture…", (90, 90), ALIGN),
    ):
        table.dialog.answer = written(table.home, picture(shape), "new.png")
        table.choose(*PICTURE, item)
        wait(table)
        assert (table.board.board.backdrop.pixels, table.board.tool) == (shape, tool)
    table.fill("Squares across", "9\n")
    assert (size(table), last_map(table.state)["walls"]) == ((9, 9), walls)
    table.click("The walls stay where they are")
    table.fill("Squares across", "18\n")
    assert last_map(table.state)["walls"][0] == [8, 0, 8, 4]
    table.choose(*PICTURE, "Remove the picture")
    assert (last_map(table.state)["has_picture"], table.board.tool) == (False, SELECT)
