"""Drawing a place."""

import json
from base64 import b64decode
from io import BytesIO

import pytest
from PIL import Image
from PySide6.QtCore import Qt

from gui.board.drawing import PALETTE
from gui.cli import main
from gui.text.language import LANGUAGES
from gui.widgets.art import svg
from model import create_campaign, new_campaign, read_campaign
from model.board.decor import PROPS, Decor
from model.board.grid import Grid
from model.maps.building import walls_of
from model.player_view.filtering import player_view
from tests.support.affrontement.master import GameMaster
from tests.support.files.maps import last_map
from tests.support.window.driver import RIGHT, settle
from tests.support.window.inspection import access_faults, layout_faults

CTRL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def drawing(gm):
    gm.load(new_campaign("affrontement", language="en"))
    gm.click("Draw on the map")
    return gm


def props(gm):
    return [(prop.what, prop.square, prop.turns) for prop in gm.board.plan.decor.props]


def test_a_room_is_one_drag_and_one_undo(drawing):
    drawing.click("Flagstones")
    drawing.drag((8, 6), (2, 1))
    [floor] = drawing.board.plan.decor.floors
    assert (floor.material, floor.box, walls_of(drawing.state).count) == ("flagstones", (2, 1, 9, 7), 4)
    drawing.press("Ctrl+Z")
    assert (drawing.board.plan.decor.floors, walls_of(drawing.state).count) == ((), 0)


def test_a_prop_is_placed_turned_moved_copied_and_erased(drawing):
    drawing.click("Props")
    drawing.click_square((5, 5))
    assert props(drawing) == [("long_table", (4, 5), 0)]
    drawing.click_square((5, 5))
    drawing.drag((5, 5), (8, 6))
    assert props(drawing) == [("long_table", (8, 5), 1)]
    drawing.drag((8, 6), (12, 6), keys=CTRL)
    assert [square for _, square, _ in props(drawing)] == [(8, 5), (12, 5)]
    assert "Long table · low cover" in drawing.board.about(drawing.board.camera.centre((8, 6)))
    drawing.click("Eraser")
    drawing.click_square((8, 7))
    drawing.click_square((12, 5), RIGHT)
    drawing.pick("Long table · low cover", "Remove it")
    assert props(drawing) == []


def test_a_drag_lays_a_row_and_four_turns_bring_a_prop_back(drawing):
    drawing.click("Props")
    drawing.choose("Other props", "Outdoors")
    drawing.click("Bush")
    drawing.drag((3, 8), (3, 6))
    assert props(drawing) == [("bush", (3, y), 3) for y in (8, 7, 6)]
    drawing.choose("Other props", "Indoors")
    drawing.click("Bed")
    drawing.drag((10, 5), (11, 5))
    before = props(drawing)
    for _ in range(4):
        drawing.click_square(props(drawing)[-1][1])
    assert props(drawing) == before


def test_the_pen_and_a_note_of_several_lines(drawing):
    drawing.click("Pen")
    drawing.click("Blue")
    drawing.drag((2, 2), (6, 4))
    [stroke] = drawing.board.plan.decor.strokes
    assert (stroke.ink, stroke.points[-1]) == ("blue", pytest.approx((6.5, 4.5), abs=0.1))
    drawing.click("Note")
    drawing.click_square((9, 9))
    drawing.type("<b>A trapdoor\nLocked\t\n")
    assert drawing.board.about(drawing.board.camera.centre((9, 9))) == ["<b>A trapdoor", "Locked"]
    assert player_view(drawing.state).terrain.decor == Decor(strokes=(stroke,))


def test_every_prop_has_its_picture_in_its_proportions(qapp):
    for what, spec in PROPS.items():
        assert svg(f"props/{what}").viewBox().size().toTuple() == (64 * spec.width, 64 * spec.depth)


@pytest.mark.parametrize("size", [(1120, 620), (1366, 768)])
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_tools_and_their_choices_fit(drive, language, size):
    gm = drive(GameMaster, size=size)
    gm.choose("Menu", LANGUAGES[language])
    gm.load(new_campaign("affrontement"))
    for tool in PALETTE:
        gm.board.set_tool(tool)
        settle()
        assert layout_faults(gm.board) + access_faults(gm.board) == [], tool.name


def test_a_ready_made_place_is_exported_and_comes_back_with_the_same_walls_and_doors(gm, tmp_path, capsys):
    gm.load(new_campaign("affrontement", language="en"))
    gm.choose("Maps", "Ready-made place", "The vault")
    out, other = tmp_path / "vault.uvtt", tmp_path / "other.escarmouche"
    assert main(["export", str(gm.path), str(out), "--map", "the VAULT"]) == 0
    assert main(["export", str(gm.path), str(out), "--map", "The attic"]) == 1
    create_campaign(other, new_campaign("garde"))
    assert main(["import", str(other), str(out)]) == 0
    before, after = last_map(gm.state), last_map(back := read_campaign(other))
    assert [after[key] for key in ("walls", "doors", "windows")] == [
        before[key] for key in ("walls", "doors", "windows")
    ]
    assert (after["cell_pixels"], Grid.of(back).board.blocked) == (100, Grid.of(gm.state).board.blocked)
    red, green, _ = Image.open(BytesIO(b64decode(json.loads(out.read_bytes())["image"]))).getpixel(
        (1975, 665)
    )
    assert red > 1.5 * green, "the rug"
    capsys.readouterr()
    assert main(["reach", str(other), "12,7", "--open-doors", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert ([21, 7] in found["walk"], [21, 7] in found["sight"], [0, 0] in found["sight"]) == (
        True,
        True,
        False,
    )
