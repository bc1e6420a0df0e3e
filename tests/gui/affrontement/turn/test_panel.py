"""The turn's table: announcing, typing dice, allocating, joining and leaving."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from model.affrontement.state.fight import Phase
from tests.support.window.driver import CTRL


def test_real_dice_are_typed_one_row_after_another(demo):
    demo.press("Return")
    demo.type("1\n2\n3\n4\n5\n6\n")
    assert [demo.fighter(name).roll.net for name in demo.names] == [1, 2, 3, 4, 5, 6]
    assert demo.next_step == "Resolve"


def test_typing_goes_on_to_the_next_row_after_forced_dice(gm):
    gm.duel()
    gm.press("Return")
    gm.type("9 8\n")
    assert gm.notice.startswith("This roll has 6 dice, and you typed 2.")
    gm.press("Ctrl+Return")
    gm.type("3\n")
    assert [gm.fighter(name).budget for name in gm.names] == [2, 3]


def test_a_slip_of_the_finger_cannot_be_forced_and_stays_to_be_corrected(gm):
    gm.duel()
    gm.press("Return")
    gm.type("9 8 7 3 2 11\n")
    assert gm.notice.startswith("“11” is not a face of a d10.")
    assert not gm.find_all("Force")
    gm.press("Backspace", "Return")
    assert (gm.notice, gm.fighter("Ysolde").budget) == (None, 2)


def test_the_app_does_not_roll_over_dice_that_it_has_just_refused(gm):
    gm.duel()
    gm.press("Return")
    gm.type("9 8 7")
    gm.click("Roll for everyone")
    assert gm.notice.startswith("This roll has 6 dice, and you typed 3.")
    assert gm.fighter("Ysolde").roll is None


def test_the_last_dice_typed_then_a_click_on_roll_do_not_resolve_the_turn(gm):
    gm.duel()
    gm.press("Return")
    gm.type("2\n3")
    gm.click("Roll for everyone")
    assert (gm.fighter("Pirate").budget, gm.next_step) == (3, "Resolve")


def test_rolling_for_everyone_keeps_the_sheet_that_was_shown(demo):
    demo.select("Mirabelle")
    demo.press("Return", "Return")
    assert demo.table.sheet.header.name.text() == "Mirabelle"


def test_dice_already_rolled_are_corrected_by_a_click(gm):
    gm.duel()
    gm.press("Return", "Return")
    gm.click(gm.in_row("Pirate", "Dice"))
    gm.type("10 10 6 5 4 1\n")
    assert "2 successes" in gm.texts(gm.row("Pirate"))
    assert "3 at 6 or more − 1 cancelled = 2" in gm.tooltip(gm.in_row("Pirate", "Dice"))


def test_the_fight_can_end_while_dice_are_being_corrected(gm):
    gm.duel()
    gm.press("Return", "Return")
    gm.click(gm.in_row("Pirate", "Dice"))
    gm.click("End the fight")
    assert (gm.scene.fighting, gm.notice) == (False, None)


def test_the_same_dice_typed_again_put_the_field_away(gm):
    gm.duel()
    gm.alone("Strength", "Strike", dice=2)
    gm.click(gm.in_row("Ysolde", "Dice"))
    gm.type("2\n")
    assert not gm.find_all("Dice thrown")


def test_dice_are_handed_over_by_tab_or_by_a_click_in_another_row(demo):
    demo.press("Return")
    demo.type("1\t2")
    demo.type_dice("Pirate 2", "3")
    assert [demo.fighter(name).budget for name in demo.names] == [1, 2, 0, 0, 3, 0]
    demo.type("4")
    demo.click("Roll for everyone")
    assert (demo.fighter("Mirabelle").budget, demo.next_step) == (4, "Resolve")


def test_willpower_buys_a_success(gm):
    gm.duel()
    gm.alone("Strength", "Strike", dice=2)
    gm.click(gm.in_row("Ysolde", "Spend 1 Willpower for one more success"))
    assert (gm.chips("Ysolde"), gm.sheet("Ysolde").willpower) == ({"Action": 3}, 4)


def test_a_counter_follows_its_targets_new_name(gm):
    gm.duel()
    gm.press("Return")
    gm.type("2\n3\n")
    gm.select("Pirate")
    gm.edit()
    gm.fill("Name", "Barbe Noire")
    gm.press("Ctrl+1")
    assert "Counter BN" in gm.chips("Ysolde")


def test_the_initiative_rolls_first_and_is_then_locked(gm):
    gm.duel()
    gm.click(gm.in_row("Pirate", "Take the initiative"))
    gm.press("Return")
    assert gm.next_step == "Roll for the initiative"
    gm.type("3\n2\n")
    gm.add_success("Pirate", "Counter Ys")
    assert gm.notice.startswith("Pirate has the initiative: the allocation was fixed")


def test_modifiers_are_ticked_and_the_arithmetic_is_shown(gm):
    gm.duel()
    pool = gm.in_row("Ysolde", "Difficulty and modifiers")
    gm.choose(pool, "Target hampered")
    gm.choose(pool, "More or fewer dice", "−1")
    assert pool.label == "5 dice · diff. 4"
    assert "Dexterity 3 + Brawl 3 − 1 = 5 dice" in gm.tooltip(pool)


def test_a_free_action_is_told_in_the_gms_words(gm):
    gm.duel()
    gm.announce("Ysolde", "Wits", "Free action…")
    gm.type("Cuts the rope\n")
    assert QApplication.activeModalWidget() is None
    assert (gm.in_row("Ysolde", "Intention").label, gm.next_step) == ("Cuts the rope", "To the dice")


def test_a_crowd_is_added_and_announced_together(gm):
    gm.duel(apart=5)
    gm.choose(gm.in_row("Pirate", "More for this fighter"), "Duplicate", "4 copies")
    gm.announce("Pirate 5", "Stamina", "Hold ground")
    gm.choose(gm.in_row("Pirate 5", "More for this fighter"), "Same announcement for the whole side")
    assert [gm.in_row(name, "Intention").label for name in gm.names[1:]] == ["Hold ground"] * 5


def test_someone_leaves_and_comes_back_mid_turn(demo):
    demo.press("Return")
    demo.choose(demo.in_row("Pirate 2", "More for this fighter"), "Leave the fight")
    assert demo.id_of("Pirate 2") in demo.board.squares.keys() - demo.table.turn.rows.keys()
    demo.choose("Bring in", "Pirate 2")
    assert "Acts from next turn" in demo.texts(demo.row("Pirate 2"))


def test_announcements_reopen_only_by_force_once_dice_are_cast(demo):
    demo.press("Return", "Return")
    demo.click("✓  Announcement")
    assert demo.notice.startswith("The dice are cast")
    demo.click("Force")
    assert demo.scene.phase is Phase.ANNOUNCE


def test_a_line_is_added_to_the_log_and_undone(demo):
    demo.fill("Add a line to the log", "The mast <i>cracks</i>.\n")
    assert (demo.log, demo.next_step) == (["The mast <i>cracks</i>."], "To the dice")
    demo.press("Ctrl+Z")
    assert demo.log == []


def test_a_selection_fights_and_a_bystander_joins_in_one_click(demo):
    demo.click("End the fight")
    demo.press("Return")
    squares = dict(demo.board.squares)
    demo.click_square("Ysolde")
    demo.click(demo.board, demo.board.camera.centre(demo.square_of("Pirate 2")), keys=CTRL)
    demo.press("Return")
    assert "The fight begins: Ysolde, Pirate 2." in demo.log
    demo.click_square("Gaspard")
    demo.click(demo.find("Gaspard", demo.board))
    assert (demo.log[-1], demo.board.squares) == ("Gaspard joins the fight.", squares)


def test_two_clicks_at_one_spot_put_two_successes_on_a_counter(demo):
    demo.press("Return", "Return")
    chip, row = demo.in_row("Ysolde", "Counter P1"), demo.table.turn.rows[demo.id_of("Ysolde")]
    end_of_its_name = chip.mapTo(row, chip.dot(0).toPoint() - QPoint(14, 0))
    for _ in range(2):
        demo.click(row, end_of_its_name)
    assert chip.value == 2
