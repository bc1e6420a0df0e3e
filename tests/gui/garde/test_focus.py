"""Whatever was done last, Enter does what is highlighted, and Undo takes one step back."""

import pytest


def by_keyboard(gm, control):
    gm.tab_to(control)
    gm.press("Space")


def typed_hit(gm):
    gm.press("Return")
    gm.type("=3\n")


def skill_test(gm):
    gm.click(gm.on_sheet("Dodge"))
    gm.fill("Dice thrown from the sheet", "=2\n")
    gm.click("Put the dice away")


def fall(gm):
    gm.more("A fall, a fire…")
    gm.click_cell("Shock", 0)
    gm.press("Return")


def gear_by_keyboard(gm):
    by_keyboard(gm, gm.on_sheet("No armour"))
    gm.pick("Mail")


def apply_by_keyboard(gm):
    typed_hit(gm)
    by_keyboard(gm, "Apply")


def undone_attack(gm):
    gm.press("Return", "Ctrl+Z")


GESTURES = {
    "a drag": lambda gm: gm.drag("Arty", (4, 5)),
    "a box": lambda gm: gm.mark("Wound 1"),
    "a menu": lambda gm: gm.act("Prepare", "+1"),
    "a badge": lambda gm: gm.click("Rush: Brigand"),
    "a badge, by keyboard": lambda gm: by_keyboard(gm, "Rush: Brigand"),
    "a pass, by keyboard": lambda gm: by_keyboard(gm, gm.action("Pass")),
    "an attack, by keyboard": lambda gm: by_keyboard(gm, gm.action("Attack")),
    "a typed miss": lambda gm: (gm.press("Return"), gm.type("=0\n")),
    "an exchange": lambda gm: gm.engage(1, 2),
    **{
        gesture.__name__: gesture
        for gesture in (typed_hit, skill_test, fall, gear_by_keyboard, apply_by_keyboard, undone_attack)
    },
}


@pytest.mark.parametrize("gesture", GESTURES)
def test_enter_still_plays_after(gm, gesture):
    gm.duel()
    GESTURES[gesture](gm)
    for _ in range(2):
        before = gm.state
        assert gm.highlighted
        gm.press("Return")
        assert gm.undo_text not in ("", "Undo")
        assert (gm.state != before, gm.notice) == (True, None)
    gm.press("Ctrl+Z")
    assert gm.state == before


def test_a_button_pressed_by_keyboard_keeps_the_focus(gm):
    gm.duel()
    by_keyboard(gm, gm.action("Pass"))
    assert gm.action("Pass").hasFocus()
    gm.press("Space")
    assert gm.highlighted == "Next round"
