"""The source text's examples and a whole fight, from the Welcome screen on, by clicks and keys alone."""

import pytest

from model.affrontement.state.cards import Face
from model.affrontement.state.fight import Phase

pytestmark = pytest.mark.windows
LONGSWORD, PISTOL, BRIGANDINE = ("Weapon", "Longsword"), ("Weapon", "Pistol"), ("Armour", "Brigandine (half)")


def new_campaign(gm):
    gm.type("La Belle Étoile\n")
    assert gm.next_step == "Add characters"
    gm.press("Return")


def pirate_ambush(gm, *ally_wears):
    """Up to Narration, where the two examples part."""
    new_campaign(gm)
    gm.add_character("New hero", "Ysolde", "333222222", {"Melee": 3}, [LONGSWORD])
    gm.add_character("New hero", "Gaspard", "333222222", {"Dodge": 3}, ally_wears)
    gm.add_character("New opponent", "Pirate", "333222222", {"Shooting": 3}, [PISTOL])
    gm.choose("Pistol", "Sheathed")
    gm.click("Table")
    gm.click("We draw real cards")
    gm.press("Return")
    x, y = gm.square_of("Ysolde")
    gm.drag("Pirate", (x + 5, y))

    gm.announce("Pirate", "Dexterity", "Shoot", target="Gaspard")
    gm.announce("Ysolde", "Dexterity", "Attack", target="Pirate")
    gm.announce("Gaspard", "Catch breath")
    assert gm.in_row("Pirate", "Attribute and Ability").label == "Shooting"
    assert gm.in_row("Ysolde", "Attribute and Ability").label == "Melee"
    gm.press("Return")

    gm.type("10 8 7 6 6 2\n9 8 7 7 6 3\n")
    gm.add_success("Ysolde", "Counter Pi")
    gm.add_success("Ysolde", "Counter Pi")
    assert gm.chips("Pirate") == {"Draw": 1, "Action": 4, "Counter Ys": 0}
    assert gm.chips("Ysolde") == {"Action": 0, "Movement": 3, "Counter Pi": 2}
    gm.press("Return")
    assert gm.square_of("Ysolde") == (x + 3, y)
    assert "Pirate shoots at Gaspard: 4 − 2 = 2." in gm.log


def test_the_example_without_armour(gm):
    pirate_ambush(gm)
    assert gm.question == "Gaspard draws a Wound. Which is it?"
    gm.name_card("−1 die")
    assert gm.question is None
    assert gm.wounds("Gaspard") == [None, Face.WEAKENED]
    assert {"2 taken · falls at 8", "felt from next turn"} <= set(gm.texts(gm.table.sheet))

    gm.press("Return")
    gm.announce("Gaspard", "Dexterity", "Defend")
    assert "Dexterity 3 + Dodge 3 − 1 = 5 dice" in gm.texts(gm.table.sheet)


def test_the_example_with_armour(gm):
    pirate_ambush(gm, BRIGANDINE)
    assert gm.question == "Gaspard draws Defence card 1 of 2. Which is it?"
    gm.name_card("Opening")
    gm.name_card("Wear")
    assert gm.question is None
    assert gm.wounds("Gaspard") == [None]
    shown = {"1 taken · falls at 8", "11 cards · 1 worn out", "6 Opening · 3 Protection · 2 Wear"}
    assert shown <= set(gm.texts(gm.table.sheet))


def test_the_demo_followed_as_its_hints_say(demo):
    hint = demo.table.hint
    assert hint.text().startswith("Pirate 1 is about to draw and shoot, and Ysolde rushes in")
    demo.press("Return")
    assert hint.text().startswith("Press Enter and the app rolls.")
    demo.press("Return")
    assert "click “Counter” twice" in hint.text()
    demo.add_success("Ysolde", "Counter P1")
    demo.add_success("Ysolde", "Counter P1")
    assert hint.text().startswith("Ysolde spoils the shot")
    demo.press("Return")
    assert "Pirate 1 shoots at Gaspard: 4 − 2 = 2." in demo.log
    assert "Gaspard draws for Defence: Opening, Wear." in demo.log
    assert demo.wounds("Gaspard") == [None]
    demo.click("Hide the hints")
    assert not hint.isVisible()


def test_a_party_typed_in_fights_to_the_summary(gm):
    new_campaign(gm)
    gm.add_character("New hero", "Aliénor", "353222222", {"Melee": 5}, [LONGSWORD, BRIGANDINE])
    gm.add_character("New opponent", "Brigand", "221111111", {"Melee": 2}, [("Weapon", "Dagger")])
    gm.choose("Duplicate", "1 copy")
    gm.press("Ctrl+1")
    gm.click("We draw real cards")
    gm.press("Return")
    assert gm.log[:2] == ["The fight begins: Aliénor, Brigand 1, Brigand 2.", "Turn 1"]

    while gm.next_step != "End the fight":
        assert gm.scene.turn < 6
        gm.press("Return")
        gm.type("=8\n")
        while gm.next_step != "Resolve":
            gm.type("=0\n")
        gm.press("Return")
        while gm.question:
            gm.name_card("−1 die")
        assert gm.notice is None
        if gm.next_step == "Next turn":
            gm.press("Return")

    turns = gm.scene.turn
    gm.press("Return")
    assert gm.scene.phase is Phase.OVER
    assert gm.log[-1] == f"Victory after {turns} turns: Heroes."
    summary = gm.texts(gm.table.turn)
    assert f"Victory after {turns} turns: Heroes" in summary
    assert (summary.count("still standing"), summary.count("out of the fight")) == (1, 2)
    gm.press("Return")
    assert gm.next_step == "Add opponents"
    assert (len(gm.board.squares), "beaten" in gm.texts()) == (3, True)


def test_enter_alone_plays_the_demo_to_its_end(demo):
    for _ in range(200):
        if demo.scene.phase is Phase.OVER:
            break
        demo.press("Return")
        assert demo.notice is None
    assert demo.next_step == "Close the summary"
