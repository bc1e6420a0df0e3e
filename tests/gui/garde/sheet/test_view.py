"""The sheet, on the table and on the Characters screen."""

import pytest
from PySide6.QtWidgets import QDialog

from gui.widgets.dice import DiceStrip
from model.garde.commands.fight import MOST_POINTS, SetPoints
from model.garde.commands.sheet import MOST_GUARD_DAMAGE, MarkGuard
from tests.support.garde.table import Table, duel
from tests.support.window.inspection import access_faults, layout_faults


@pytest.fixture
def arty(gm):
    """With no fight."""
    table = Table()
    table.hero()
    gm.load(table.state)
    return gm


def guard_boxes(gm):
    """Full, damaged or empty, without the last box, which only deals damage."""
    boxes = gm.table.sheet.guard.track.boxes[:-1]
    return "".join("F" if box.filled else "x" if box.marked else "." for box in boxes)


def test_each_level_has_two_boxes_up_to_the_body(arty):
    for gauge in ("Wound", "Fatigue"):
        assert [arty.on_sheet(f"{gauge} {level}").count() for level in range(1, 7)] == [2, 2, 2, 1, 1, 1]


def test_the_penalty_the_cap_and_the_points_follow_each_click(arty):
    arty.mark("Wound 2")
    assert {"No penalty", "5 a round"} <= set(arty.sheet_texts)
    arty.mark("Fatigue 2")
    assert {"Actions −2", "3 a round", "(3 + 7) ÷ 2 − 2"} <= set(arty.sheet_texts)
    arty.mark("Fatigue 3")
    assert "Actions −2  ·  Dice capped at 5" in arty.sheet_texts
    assert "Cap: 6 − max(0, 3 − 2) → 5" in arty.tooltip(arty.table.sheet.gauges.effect)
    arty.mark("Fatigue 3", "Fatigue 2")
    arty.click_cell(arty.on_sheet("Wound 2"), 1)
    assert arty.levels("Arty") == ([2, 2], [])
    assert {"No penalty", "5 a round"} <= set(arty.sheet_texts)


@pytest.mark.parametrize(("box", "state"), [("Wound 6", "Dying"), ("Fatigue 6", "Unconscious")])
def test_the_last_box_takes_a_fighter_out_at_once(gm, box, state):
    gm.melee(5, 4, 3)
    start = gm.state
    gm.mark(box)
    assert (gm.order, gm.actor) == ("Brigand 4, Brune 3", "Brigand")
    assert gm.board.figures[gm.id_of("Arty")].status.about[-1] == state
    assert gm.table.sheet.header.name.text() == "Arty", "a slip is put right by a second click"
    assert state in gm.sheet_texts
    gm.press("Ctrl+Z")
    assert (gm.state, gm.order) == (start, "Arty 5, Brigand 4, Brune 3")


def test_guard_boxes_are_filled_damaged_overflowed_and_mended(arty):
    track = arty.on_sheet("Guard")
    assert guard_boxes(arty) == "......"
    arty.click_cell(track, 5)
    assert (guard_boxes(arty), "Respectable (3)" in arty.sheet_texts) == ("FFFFFF", True)
    arty.click_cell(track, 4)
    arty.click_cell(track, track.count() - 1)
    assert (guard_boxes(arty), "Negligible (1)" in arty.sheet_texts) == ("FFFx..", True)
    for _ in range(6):
        arty.click_cell(track, track.count() - 1)
    assert guard_boxes(arty) == "xxxxxxx"
    assert {"Broken", "Guard broken"} <= set(arty.sheet_texts)
    arty.click_cell(track, 0)
    assert (guard_boxes(arty), "Broken" in arty.sheet_texts) == ("xxxxxx", False)


def test_counters_spend_points_and_give_them_back(gm):
    gm.duel(brigand={"points": 2})
    gm.click_cell(gm.on_sheet("Action points"), 3)
    assert (gm.order, "3 free" in gm.sheet_texts) == ("Arty 3, Brigand 2", True)
    gm.click_cell(gm.on_sheet("Action points"), 4)
    gm.click_cell(gm.on_sheet("Action points"), 5)
    assert gm.order == "Arty 6, Brigand 2"


def test_counters_and_guard_damage_stop_at_their_limits(gm):
    table, arty, _ = duel()
    table.do(SetPoints(fighter=arty, points=MOST_POINTS))
    table.do(MarkGuard(character=arty, guard_damage=MOST_GUARD_DAMAGE))
    gm.load(table.state)
    counters = gm.on_sheet("Action points")
    gm.click(counters, counters.cell(counters.count() - 1).center())
    guard = gm.on_sheet("Guard")
    gm.click(guard, guard.cell(guard.count() - 1).center())
    assert gm.points("Arty") == [MOST_POINTS]
    assert gm.sheet("Arty").guard_damage == MOST_GUARD_DAMAGE


def test_french_degrees_agree_in_gender(arty):
    arty.choose("Menu", "Français")
    arty.click_cell(arty.on_sheet("Garde"), 3)
    assert {"Corps Respectable · Mental Banal", "2  Banale", "4  Magistrale", "Banale (2)"} <= set(
        arty.sheet_texts
    )


def test_an_own_skill_is_added_tested_and_removed(arty):
    arty.edit()
    arty.fill("Another skill", "Juggling\n")
    arty.click_cell("Juggling", 7)
    arty.press("Ctrl+1")
    assert "8 · Masterful" in arty.sheet_texts
    arty.click(arty.on_sheet("Juggling"))
    assert "Juggling 8 = 8 dice" in arty.sheet_texts
    arty.edit()
    arty.click("Remove: Juggling")
    assert not arty.find_all("Juggling")


def test_lowering_body_never_drops_a_box_silently(arty):
    arty.click_cell(arty.on_sheet("Wound 3"), 0)
    arty.click_cell(arty.on_sheet("Wound 3"), 1)
    arty.edit()
    arty.click_cell("Body", 1)
    assert arty.notice.startswith("Arty has 1 marked box that this Body does not have.")
    assert (arty.sheet("Arty").body, arty.find("Body").value) == (3, 3)
    arty.click("Force")
    assert (arty.levels("Arty"), arty.sheet("Arty").body) == (([3, 4], []), 2)


def test_weapons_and_armour_show_their_scores_and_are_changed(arty):
    assert "Sev. 2 · Shock 1 · Pen. 3 · Impact 1 · Inertia 2" in arty.sheet_texts
    arty.choose("Add a weapon", "Rapier")
    assert {"reach 2 m · Handling +1", "6 a round"} <= set(arty.sheet_texts)
    arty.choose("No armour", "Full plate")
    assert "Resistance 5 · Padding 4 · Inertia 4" in arty.sheet_texts
    arty.choose("Rapier", "Remove from the sheet")
    assert arty.sheet("Arty").in_hand == "dagger"


def test_a_skill_is_tested_with_typed_dice_or_the_apps(arty):
    arty.mark("Fatigue 3")
    arty.click(arty.on_sheet("Dodge"))
    arty.choose("Difficulty and modifiers", "Respectable (3)")
    assert "Dodge 6 = 6 dice · cap 5" in arty.sheet_texts
    arty.fill("Dice thrown from the sheet", "6 5 4 4 2 1\n")
    [strip] = arty.widgets(arty.table.sheet, DiceStrip)
    assert [(die.face, die.capped_from) for die in strip.dice][:2] == [(5, 6), (5, None)]
    assert "Success, margin 1" in arty.sheet_texts
    assert arty.log[-1] == "Arty passes a test of Dodge against 3: margin 1."
    arty.click(arty.on_sheet("Roll"))
    assert len(arty.log) == 4
    arty.click("Put the dice away")
    assert not arty.find_all("Dice thrown from the sheet")


@pytest.mark.parametrize(("armoured", "marks"), [(True, ([2], [])), (False, ([4], [2]))])
def test_a_fall_is_entered_as_four_scores(arty, armoured, marks):
    arty.choose("No armour", "Padded leather")
    arty.more("A fall, a fire…")
    [dialog] = arty.widgets(kind=QDialog)
    arty.click_cell("Severity", 3)
    arty.click_cell("Shock", 1)
    assert "Arty: Ordinary Wound (2), No Fatigue" in arty.texts(dialog)
    assert layout_faults(dialog) + access_faults(dialog) == []
    if not armoured:
        arty.click("Armour protects")
    arty.press("Return")
    assert (arty.levels("Arty"), arty.widgets(kind=QDialog)) == (marks, [])


def test_healing_and_rest(arty):
    arty.mark("Wound 1", "Wound 2", "Wound 4", "Fatigue 1", "Fatigue 2", "Fatigue 3")
    steps = {
        "Heal the worst Wound": ([1, 2], [1, 2, 3]),
        "Short rest": ([1, 2], [1, 2]),
        "Heal every Wound": ([], [1, 2]),
        "Rest and repair": ([], []),
    }
    for care, left in steps.items():
        arty.more("Heal and rest", care)
        assert arty.levels("Arty") == left


def test_enter_on_dismiss_deals_no_damage(arty):
    arty.more("A fall, a fire…")
    [dialog] = arty.widgets(kind=QDialog)
    arty.click_cell("Severity", 3)
    arty.tab_to(arty.find("Dismiss", dialog))
    arty.press("Return")
    assert (arty.levels("Arty"), arty.widgets(kind=QDialog)) == (([], []), [])


def test_the_same_dice_twice_are_shown_twice_and_undo_brings_back_no_older_test(arty):
    for dice, margin in (("=5", 0), ("=5", 0), ("=6", 1)):
        arty.click(arty.on_sheet("Dodge"))
        arty.choose("Difficulty and modifiers", "Respectable (3)")
        arty.fill("Dice thrown from the sheet", f"{dice}\n")
        assert f"Success, margin {margin + 2}" in arty.sheet_texts
        if not margin:
            arty.click("Put the dice away")
    arty.press("Ctrl+Z")
    assert not [text for text in arty.sheet_texts if text.startswith("Success, margin")]
