"""The sheet on the table: its boxes, its pool and its gear."""

import pytest

from model.affrontement.state.cards import Pile
from model.affrontement.state.gear import Carry
from model.affrontement.state.traits import Gift


def marked(gm, gauge):
    return "".join("x" if box.marked else "." for box in gm.on_sheet(gauge).boxes)


def shown(gm):
    return gm.texts(gm.table.sheet)


def roll_from_the_sheet(gm, attribute, ability, dice):
    gm.click(gm.on_sheet(attribute))
    gm.click(gm.on_sheet(ability))
    gm.fill("Dice thrown from the sheet", f"{dice}\n")


@pytest.mark.parametrize(("gauge", "pile"), [("Wounds", Pile.WOUNDS), ("Disturbances", Pile.DISTURBANCES)])
def test_an_empty_box_deals_a_card_and_a_marked_one_discards_that_card(demo, gauge, pile):
    for box in (0, 1, 5):
        demo.click_cell(demo.on_sheet(gauge), box)
    first, _, third = cards = demo.sheet("Ysolde").held(pile)
    assert marked(demo, gauge).startswith("xxx...")
    assert not any(card.face_up for card in cards)
    demo.click_cell(demo.on_sheet(gauge), 1)
    assert demo.sheet("Ysolde").held(pile) == [first, third]
    assert (demo.deck(gauge).size_left, demo.deck(gauge).discarded) == (47, 1)


def test_the_last_box_is_out_of_the_fight(demo):
    for box in range(8):
        assert "Out of the fight" not in shown(demo)
        demo.click_cell(demo.on_sheet("Wounds"), box)
    assert marked(demo, "Wounds") == "xxxxxxxx"
    assert "Out of the fight" in shown(demo)
    assert demo.find("Those who no longer fight").label == "Ysolde"
    demo.click_cell(demo.on_sheet("Wounds"), 7)
    assert demo.log[-1] == "Ysolde can fight again."


def test_endurance_is_marked_up_to_a_box_and_goes_below_zero(demo):
    endurance = demo.on_sheet("Endurance")
    demo.click_cell(endurance, 3)
    assert (marked(demo, "Endurance"), "5 left of 9" in shown(demo)) == ("xxxx......", True)
    demo.click_cell(endurance, 2)
    assert marked(demo, "Endurance") == "xx........"
    demo.click_cell(endurance, 9)
    demo.click_cell(endurance, 10)
    assert endurance.boxes[9].text == "−2"
    assert {"−2 left of 9", "Exhausted"} <= set(shown(demo))
    demo.click_cell(endurance, 9)
    demo.click_cell(endurance, 9)
    assert (marked(demo, "Endurance"), demo.sheet("Ysolde").endurance) == ("xxxxxxxxx.", 0)


def test_willpower_spent_leaves_fewer_disturbance_boxes(demo):
    demo.click_cell(demo.on_sheet("Willpower"), 1)
    assert (marked(demo, "Willpower"), marked(demo, "Disturbances")) == ("xx....", ".....")
    assert demo.undo_text == "Undo: set Ysolde’s Willpower to 4"
    demo.click_cell(demo.on_sheet("Willpower"), 0)
    assert marked(demo, "Willpower") == "......"


def test_boxes_are_reached_and_marked_by_keyboard(demo):
    demo.tab_to(demo.on_sheet("Willpower"))
    demo.press("Right", "Right", "Space")
    assert marked(demo, "Willpower") == "xxx..."


def test_a_box_says_what_a_click_will_do(demo):
    wounds = demo.on_sheet("Wounds")
    demo.click_cell(wounds, 0)
    assert demo.tooltip(wounds, wounds.cell(0).center()) == "Face down. Click to discard it."
    assert demo.tooltip(wounds, wounds.cell(1).center()) == "Click to deal a card face down."


def test_a_pool_is_built_and_rolled_with_no_fight(demo):
    demo.click("End the fight")
    demo.click("Close the summary")
    roll_from_the_sheet(demo, "Wits", "Alertness", "9 8 7 3 1")
    assert {"Wits 3 + Alertness 2 = 5 dice", "2 successes"} <= set(shown(demo))
    assert not demo.find_all("Announce this pool")
    demo.click("Spend 1 Willpower for one more success")
    assert ("3 successes" in shown(demo), marked(demo, "Willpower")) == (True, "x.....")
    demo.choose(demo.on_sheet("Difficulty and modifiers"), "Harder or easier", "+2")
    demo.click("Roll")
    assert "Ysolde tries Wits, Alertness: 5 dice, difficulty 8." in demo.log
    assert len(demo.find("Last roll").dice) == 5
    demo.click("Put the dice away")
    assert "To roll, click an Attribute and an Ability." in shown(demo)


def test_a_pool_is_rolled_in_a_fight_without_touching_the_turn(demo):
    row = demo.fighter("Ysolde")
    roll_from_the_sheet(demo, "Perception", "Alertness", "3")
    assert (demo.log[-1], demo.fighter("Ysolde")) == ("Ysolde: 3 successes", row)


def test_a_pool_from_the_sheet_becomes_the_announcement(demo):
    demo.click(demo.on_sheet("Charisma"))
    demo.choose(demo.on_sheet("Another…"), "Talents", "Intimidation")
    assert "Charisma 2 + Intimidation 0 = 2 dice" in shown(demo)
    demo.click("Announce this pool")
    assert "Charisma + Intimidation" in demo.in_row("Ysolde", "Attribute and Ability").toolTip()


def test_enter_after_typed_dice_does_the_highlighted_thing_and_rolls_nothing(demo):
    roll_from_the_sheet(demo, "Wits", "Alertness", "3")
    demo.press("Return")
    assert (demo.log[-1], demo.next_step) == ("Ysolde: 3 successes", "Roll for everyone")


def test_dice_forced_from_the_sheet_are_not_left_to_be_rolled_twice(demo):
    roll_from_the_sheet(demo, "Wits", "Alertness", "9 8")
    assert demo.notice.startswith("This roll has 5 dice, and you typed 2.")
    demo.click("Force")
    assert "2 successes" in shown(demo)
    assert demo.find("Dice thrown from the sheet").text() == ""


def test_gear_is_dropped_worn_and_repaired(demo):
    demo.choose(demo.on_sheet("Longsword"), "Dropped")
    assert demo.sheet("Ysolde").arms[0].carry is Carry.DROPPED
    demo.choose(demo.on_sheet("Brigandine (half)"), "Discard one Wear card")
    assert "6 Opening · 3 Protection · 2 Wear" in shown(demo)
    assert (demo.deck("Defence").size_left, demo.deck("Defence").discarded) == (11, 1)
    demo.choose(demo.on_sheet("Brigandine (half)"), "Repair")
    assert "6 Opening · 3 Protection · 3 Wear" in shown(demo)


def test_a_state_is_set_from_the_menu_and_lifted_by_a_click(demo):
    demo.choose("More for this character", "States", "Prone")
    demo.click(demo.on_sheet("Prone"))
    assert not demo.sheet("Ysolde").states


def test_once_a_pool_is_built_the_keyboard_is_for_its_dice(demo):
    for trait in ("Wits", "Alertness"):
        demo.click(demo.on_sheet(trait))
    demo.press("Return")
    assert (demo.log[0], demo.next_step) == (
        "Ysolde tries Wits, Alertness: 5 dice, difficulty 6.",
        "To the dice",
    )


def test_a_state_that_appears_leaves_the_boxes_under_the_pointer(demo):
    boxes = demo.on_sheet("Willpower")
    before = boxes.mapTo(demo.window, boxes.rect().topLeft())
    demo.click_cell(boxes, 5)
    assert "At breaking point" in shown(demo)
    assert boxes.mapTo(demo.window, boxes.rect().topLeft()) == before


def test_tab_goes_down_the_sheet_as_it_is_read(demo):
    demo.tab_to(demo.on_sheet("Wits"))
    demo.press("Tab")
    assert demo.window.focusWidget() is demo.on_sheet("Dodge")


def test_the_arithmetic_of_endurance_counts_the_gift_that_adds_to_it(gm):
    gm.duel(hero={"gifts": [Gift.ENDURING] * 2})
    explanation = gm.tooltip(gm.on_sheet("Endurance").heading)
    assert "11 left of 11" in shown(gm)
    assert "Stamina 3 × 3 = 9." in explanation
    assert "Gift: Enduring ×2" in explanation


def test_undoing_a_roll_from_the_sheet_does_not_bring_back_an_older_one(demo):
    roll_from_the_sheet(demo, "Wits", "Alertness", "3")
    demo.click("Put the dice away")
    roll_from_the_sheet(demo, "Wits", "Alertness", "2")
    demo.press("Ctrl+Z")
    assert not {"2 successes", "3 successes"} & set(shown(demo))
