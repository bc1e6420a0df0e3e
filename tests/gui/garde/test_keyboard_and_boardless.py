"""Typing where the GM expects to, and playing with no board."""

from PySide6.QtTest import QTest

from gui.board.marks import Link
from tests.support.window.driver import LEFT, PLAIN, settle


def drag_in_the_lineup(gm, name, onto):
    scene = gm.table.board.boardless
    start, end = (scene.mapTo(gm.window, scene.centre_of(gm.id_of(who)).toPoint()) for who in (name, onto))
    QTest.mousePress(gm.window.windowHandle(), LEFT, PLAIN, start)
    QTest.mouseMove(gm.window.windowHandle(), end)
    QTest.mouseRelease(gm.window.windowHandle(), LEFT, PLAIN, end)
    settle()


def test_with_no_board_a_drag_attacks_and_the_running_margin_is_drawn(gm):
    gm.duel()
    gm.choose("Maps", "Play without the board")
    drag_in_the_lineup(gm, "Arty", "Brigand")
    assert gm.log[-1] == "Arty attacks Brigand (2 AP)."
    gm.click("Engage")
    gm.type("=4\n=1\n")
    [link] = gm.board.gestures.links()
    assert link == Link(gm.id_of("Arty"), gm.id_of("Brigand"), link.colour, "Engaged · Arty +3")


def test_dice_typed_after_a_click_on_a_skill_go_to_that_test_and_not_to_the_round(gm):
    gm.duel()
    gm.click(gm.on_sheet("Dodge"))
    gm.type("5 5 4 1 1 1\n")
    assert "Success, margin 1" in gm.sheet_texts
    assert (gm.points("Arty"), gm.scene.waiting) == ([5], None)


def test_skills_above_nine_and_new_ones_are_typed_in_one_run(gm):
    gm.duel()
    gm.edit()
    gm.tab_to("Combat Sense")
    gm.type("12" + "1" + "7" + "10")
    gm.fill("Another skill", "Whip\n9")
    skills = gm.sheet("Arty").skills
    assert [skills[key] for key in ("combat_sense", "dodge", "parry", "shield", "own:Whip")] == [
        12,
        1,
        7,
        10,
        9,
    ]


def test_the_title_says_how_much_of_the_margin_is_left(gm):
    gm.duel()
    gm.act("Attack")
    gm.type("=3\n")
    assert "Margin 2 to spread" in gm.beside
    gm.click_cell("Severity", 2)
    assert "Margin 2, 2 left to spread" in gm.beside
