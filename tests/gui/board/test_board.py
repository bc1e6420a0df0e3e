"""The board under the pointer, the touchpad and the keys."""

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QNativeGestureEvent, QPointingDevice
from PySide6.QtWidgets import QApplication

from gui.board.marks import Area, Ghost, Trail
from gui.widgets import theme
from model.board.board import Token
from tests.support.window.driver import CTRL, MIDDLE, RIGHT, SHIFT, items_of, title_of

MOVE = ("Dexterity", "Move")


def lit(gm):
    return {square for area in gm.marks(Area) if area.colour == theme.REACHABLE for square in area.squares}


def within(metres, x, y):
    span = range(-metres, metres + 1)
    return {(x + dx, y + dy) for dx in span for dy in span}


def view(gm):
    return gm.board.camera.scale, gm.board.camera.x, gm.board.camera.y


def facing(gm, name):
    return gm.state.get(Token, gm.id_of(name)).facing


def test_a_drag_shows_the_lit_squares_the_path_and_its_cost_then_allocates_it(gm):
    gm.duel(apart=4)
    gm.alone("Dexterity", "Attack", dice=4)
    assert gm.chips("Ysolde") == {"Action": 1, "Movement": 3}
    with gm.dragging("Ysolde", (5, 3)):
        assert lit(gm) == within(4, 5, 5) - {(9, 5)}
        assert [tuple(trail.squares) for trail in gm.marks(Trail)] == [((5, 5), (5, 4), (5, 3))]
        assert gm.captions == ["2 m · 2 successes · too far (4 m, reach 1 m)"]
        gm.move_to((8, 4))
        assert gm.captions == ["3 m · 3 successes · in reach"]
        gm.move_to((5, 3))
        assert gm.undo_text == "Undo: roll for Ysolde"
    assert gm.chips("Ysolde") == {"Action": 2, "Movement": 2}
    assert gm.marks(Ghost) == [Ghost(gm.id_of("Ysolde"), (5, 3))]
    gm.press("Ctrl+Z")
    assert gm.chips("Ysolde") == {"Action": 1, "Movement": 3}
    gm.press("Ctrl+Y", "Return")
    assert gm.square_of("Ysolde") == (5, 3)


@pytest.mark.parametrize("by", ["Space", "right click"])
def test_a_waypoint_bends_the_path(gm, by):
    gm.duel(apart=6)
    gm.alone(*MOVE, dice=4)
    with gm.dragging("Ysolde", (5, 3)):
        gm.press("Space") if by == "Space" else gm.click_square((5, 3), RIGHT)
        gm.move_to((7, 3))
        assert lit(gm) == within(2, 5, 3)
        assert gm.captions == ["4 m · 4 successes"]
    assert QApplication.activePopupWidget() is None
    assert gm.fighter("Ysolde").allocation.path == ((5, 4), (5, 3), (6, 3), (7, 3))


def test_diagonals_1_2_1_are_counted_across_waypoints(gm):
    gm.duel(apart=6, alternate_diagonals=True)
    gm.alone(*MOVE, dice=4)
    with gm.dragging("Ysolde", (6, 4)):
        assert gm.captions == ["1 m · 1 success"]
        gm.press("Space")
        gm.move_to((7, 5))
        assert gm.captions == ["3 m · 3 successes"]


def test_a_drag_too_far_gives_its_reason_and_can_be_forced(gm):
    gm.duel(apart=6)
    gm.alone(*MOVE, dice=2)
    with gm.dragging("Ysolde", (5, 1)):
        assert gm.captions == ["4 m · 4 successes · only 2 available"]
    assert gm.notice == "That takes 4 successes, and Ysolde has 2."
    assert gm.fighter("Ysolde").allocation.path == ()
    gm.click("Force")
    assert gm.notice is None
    assert gm.log[-1] == "The GM overrules this: “That takes 4 successes, and Ysolde has 2.”"
    gm.press("Return")
    assert gm.square_of("Ysolde") == (5, 1)


def test_strength_buys_no_movement_and_the_drag_says_so(gm):
    gm.duel()
    gm.alone("Strength", "Strike", dice=3)
    with gm.dragging("Ysolde", (4, 5)):
        assert (lit(gm) - {(5, 5)}, gm.captions) == (
            set(),
            ["Strength buys no movement: only Dexterity does."],
        )
    assert gm.notice == "Strength buys no movement: only Dexterity does."
    gm.press("Esc")
    assert gm.notice is None


def test_escape_gives_up_a_drag(gm):
    gm.duel()
    before = gm.state
    with gm.dragging("Ysolde", (2, 2)):
        gm.press("Esc")
    assert gm.state == before


def test_a_click_on_a_lit_square_or_shift_and_arrows_walk_too(gm):
    gm.duel(apart=6)
    gm.alone(*MOVE, dice=3)
    gm.click_square((5, 3))
    gm.click_square((15, 3))
    assert gm.fighter("Ysolde").allocation.path[-1] == (5, 3)
    gm.press("Shift+Up")
    assert gm.fighter("Ysolde").allocation.path == ((5, 4), (5, 3), (5, 2))
    gm.drag((5, 2), (4, 5))  # by its ghost
    assert gm.fighter("Ysolde").allocation.path == ((4, 5),)


def test_shift_and_a_drag_move_a_token_outside_the_rules(gm):
    gm.duel()
    gm.alone(*MOVE, dice=0)
    gm.drag("Pirate", (12, 2), keys=SHIFT)
    assert (gm.square_of("Pirate"), gm.notice) == ((12, 2), None)


def test_a_token_dropped_on_someone_targets_them(demo):
    demo.drag("Ysolde", "Pirate 2")
    assert demo.in_row("Ysolde", "Target").label == "→ Pirate 2"
    assert demo.square_of("Ysolde") == (7, 4)


def test_a_charge_is_run_and_its_reserve_spent_next_turn(gm):
    gm.duel(apart=4)
    gm.announce("Ysolde", "Strength", "Charge")
    assert gm.captions == ["Charge 3 m · diff. 9 · 53 %"]
    with gm.dragging("Ysolde", (9, 4)):
        assert gm.captions == ["Charge 4 m · diff. 10 · 30 %"]
    assert gm.in_row("Ysolde", "Difficulty and modifiers").label == "6 dice · diff. 10"
    gm.announce("Pirate", "Catch breath")
    gm.click("To the dice")
    gm.type_dice("Ysolde", "10 10 9 8 4 3")
    assert gm.chips("Ysolde") == {"Reserve": 2}
    gm.click("Resolve")
    assert gm.square_of("Ysolde") == (9, 4)

    gm.click("Next turn")
    assert "Reserve 2" in gm.texts(gm.table.sheet)
    gm.announce("Ysolde", "Dexterity", "Defend")
    assert gm.notice == "After a charge, Ysolde must strike, push or knock down with Strength."
    gm.click("Dismiss")
    gm.announce("Pirate", "Catch breath")
    gm.click("To the dice")
    gm.type_dice("Ysolde", "1")
    assert gm.chips("Ysolde") == {"Action": 3}
    gm.click("Resolve")
    assert "Ysolde strikes Pirate: 3 successes." in gm.log
    gm.click("Next turn")
    assert "Reserve 2" not in gm.texts(gm.table.sheet)


def test_a_charge_from_too_near_says_why_before_it_is_chosen(gm):
    gm.duel(apart=2)
    gm.click(gm.in_row("Ysolde", "Intention"))
    gm.pick("Strength")
    assert "A charge runs 3 to 6 m, not 1." in gm.item("Charge").toolTip()
    gm.pick("Charge")
    assert gm.notice == "A charge runs 3 to 6 m, not 1."
    gm.press("Ctrl+Return")
    assert gm.in_row("Ysolde", "Intention").label == "Charge"


def test_a_push_is_drawn_then_drives_the_target_back(gm):
    gm.duel()
    gm.alone("Strength", "Push", dice=3)
    assert gm.captions == ["Moved 3 m"]
    gm.click_cell(gm.in_row("Ysolde", "Action"), 1)
    assert gm.marks(Ghost) == [Ghost(gm.id_of("Pirate"), (8, 5))]
    gm.click("Resolve")
    assert gm.square_of("Pirate") == (8, 5)


def test_a_lure_leads_the_target_toward_the_square_clicked(gm):
    gm.duel(apart=4)
    gm.alone("Manipulation", "Move from afar", dice=2)
    gm.click_square((9, 1))
    assert gm.marks(Ghost) == [Ghost(gm.id_of("Pirate"), (9, 3))]
    gm.click("Resolve")
    assert gm.square_of("Pirate") == (9, 3)


def test_a_grapple_holds_until_its_victim_breaks_free(gm):
    gm.duel()
    gm.alone("Strength", "Grapple", dice=4)
    gm.click("Resolve")
    gm.click_square("Pirate")
    assert "Held by Ysolde" in gm.texts(gm.table.sheet)
    assert "Held by Ysolde" in gm.tooltip(gm.board, gm.board.centre_of(gm.id_of("Pirate")))
    gm.click("Next turn")
    gm.announce("Pirate", "Wits", "Break free")
    gm.click("To the dice")
    gm.type("2\n3\n")
    gm.click("Resolve")
    assert "Pirate breaks free, 3 against 2." in gm.log
    assert "Held by Ysolde" not in gm.texts(gm.table.sheet)


def test_the_ruler_measures_and_changes_nothing(gm):
    gm.duel()
    before = gm.state
    gm.click("Ruler")
    with gm.dragging("Ysolde", (9, 5)):
        assert gm.captions == ["4 m"]
        gm.press("Space")
        gm.move_to((9, 2))
    assert (gm.captions, gm.state) == (["7 m"], before)
    gm.press("Esc")
    gm.drag("Ysolde", (2, 2))
    assert gm.square_of("Ysolde") == (2, 2)


def test_obstacles_are_painted_in_one_step_and_paths_go_round_them(gm):
    gm.duel(apart=6)
    gm.click("Draw on the map")
    gm.click("Obstacles")
    gm.drag((6, 3), (6, 7))
    assert gm.board.board.blocked == {(6, y) for y in range(3, 8)}
    gm.drag((6, 7), (6, 6))
    assert gm.board.board.blocked == {(6, 3), (6, 4), (6, 5)}
    gm.press("Ctrl+Z", "Ctrl+Z")
    assert not gm.board.board.blocked
    gm.click_square((6, 5))
    gm.click("Select")
    gm.alone(*MOVE, dice=4)
    with gm.dragging("Ysolde", (6, 5)):
        assert gm.captions == ["There is no way to that square."]
        gm.move_to((7, 5))
        assert gm.captions == ["4 m · 4 successes"]


def test_the_wheel_zooms_about_the_pointer(demo):
    spot, scale = demo.board.camera.centre((12, 4)), demo.board.camera.scale
    for _ in range(3):
        demo.wheel(demo.board, (0, 120), spot)
    assert demo.board.camera.scale > 1.6 * scale
    assert demo.board.camera.square_at(spot) == (12, 4)
    demo.wheel(demo.board, (0, -600), spot)
    assert demo.board.camera.scale < scale


def test_two_fingers_pan_and_a_pinch_zooms(demo):
    scale, x, y = view(demo)
    demo.wheel(demo.board, (0, 120), pixels=(12, -30), phase=Qt.ScrollPhase.ScrollUpdate)
    assert view(demo) == (scale, x + 12, y - 30)
    demo.wheel(demo.board, (0, 14))  # Windows tells a touchpad only by its small steps
    assert view(demo) == (scale, x + 12, y - 23)
    demo.wheel(demo.board, (0, 60), keys=CTRL)
    assert demo.board.camera.scale > scale

    scale, spot = demo.board.camera.scale, QPointF(200, 200)
    kind, device = Qt.NativeGestureType.ZoomNativeGesture, QPointingDevice.primaryPointingDevice()
    QApplication.sendEvent(demo.board, QNativeGestureEvent(kind, device, 2, spot, spot, spot, 1.0, QPointF()))
    assert demo.board.camera.scale == 2 * scale


def test_the_ground_is_dragged_and_the_keys_pan_and_zoom(demo):
    before, (scale, x, y) = demo.state, view(demo)
    with demo.dragging((1, 3), (3, 4)):
        assert view(demo) == (scale, x + 2 * scale, y + scale)
    demo.drag("Ysolde", (5, 3), MIDDLE)
    assert view(demo) == (scale, x, y)
    demo.press("Right", "Up")
    assert view(demo) == (scale, x - 48, y + 48)
    demo.press("+")
    assert demo.board.camera.scale > scale
    demo.press("-", "-")
    assert demo.board.camera.scale < scale
    demo.press("0")
    assert view(demo) == (scale, x, y)
    demo.click("Zoom in")
    demo.click("See the whole board")
    assert (view(demo), demo.state) == ((scale, x, y), before)


def test_a_turned_back_makes_the_attack_easier(gm):
    gm.duel()
    pool = gm.in_row("Ysolde", "Difficulty and modifiers")
    gm.click_square("Pirate")
    gm.press("R", "R", "R", "Shift+R")
    assert (facing(gm, "Pirate"), pool.label) == (6, "6 dice · diff. 5")
    gm.click_square((9, 5), RIGHT)
    gm.pick("Turn Pirate this way")
    assert (facing(gm, "Pirate"), pool.label) == (0, "6 dice · diff. 4")
    assert "From behind" in gm.tooltip(pool)


def test_a_token_has_its_characters_menu(gm):
    gm.duel()
    gm.click_square("Pirate", RIGHT)
    assert title_of(items_of(gm.menu)[0]) == "Pirate"
    gm.pick("States", "Prone")
    assert gm.board.figures[gm.id_of("Pirate")].status.badges == ("prone",)


@pytest.mark.parametrize("by", ["Apply", "Return"])
def test_the_board_is_resized(gm, by):
    gm.duel()
    gm.click("Maps")
    gm.fill(gm.find("Width", gm.menu), "30")
    gm.fill(gm.find("Height", gm.menu), "20")
    gm.press(by) if by == "Return" else gm.click(gm.find(by, gm.menu))
    assert (gm.board.board.width, gm.board.board.height, gm.next_step) == (30, 20, "To the dice")


def test_a_fight_runs_with_the_board_hidden(gm):
    gm.duel(apart=12)
    gm.choose("Maps", "Play without the board")
    assert not gm.board.isVisible()
    gm.alone("Dexterity", "Attack", dice=3)
    gm.add_success("Ysolde", "Movement")
    assert gm.chips("Ysolde") == {"Action": 2, "Movement": 1}
    gm.press("Return")
    assert {"Ysolde moves 1 m.", "Ysolde attacks Pirate: 2 successes."} <= set(gm.log)
    scene = gm.find("Fighters")
    gm.click(scene, scene.centre_of(gm.id_of("Ysolde")))
    assert gm.table.sheet.header.name.text() == "Ysolde"
    gm.click("Show the board")
    assert gm.square_of("Ysolde") == (5, 5)
