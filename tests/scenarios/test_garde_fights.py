"""Whole Garde fights, by clicks and keys alone."""

import pytest

from model import new_campaign, read_campaign
from model.garde.rules.guard import guard_of
from tests.support.garde.master import GameMaster

pytestmark = pytest.mark.windows


@pytest.fixture
def gm(drive):
    return drive(GameMaster)


def test_a_fight_with_a_feint_a_rush_and_an_engagement_from_an_empty_campaign(gm):
    gm.load(new_campaign("garde", language="en", seed=1))
    assert gm.highlighted == "Add characters"
    gm.press("Return")
    gm.add_character("New hero", "Arty", 3, 2, {"Combat Sense": 11, "Dodge": 6, "Dagger": 8}, "Dagger")
    skills = {"Combat Sense": 10, "Dodge": 4, "Dagger": 6}
    gm.add_character("New opponent", "Brigand", 2, 2, skills, "Dagger", "Padded leather")
    gm.press("Ctrl+1")
    start = gm.state
    gm.press("Return")
    x, y = gm.square_of("Arty")
    gm.drag("Brigand", (x + 1, y))
    gm.set_chip(gm.in_line("Arty", "AP to the guard"), 1)
    gm.set_chip(gm.in_line("Brigand", "AP to the guard"), 2)
    gm.press("Return")
    assert gm.order == "Arty 6, Brigand 4"

    gm.set_chip("Feint AP", 1)
    gm.set_chip("Complexity", 3)
    gm.act("Feint")
    gm.type("4 3\n")
    assert (gm.order, guard_of(gm.sheet("Brigand")).level) == ("Brigand 4, Arty 3", 1)

    gm.click("Rush: Arty")
    gm.click("Sloppy")
    assert gm.highlighted == "Attack · 3 AP"
    gm.drag("Arty", "Brigand")
    gm.type("2 1\n")
    gm.press("Return")
    assert gm.levels("Brigand") == ([2], [])
    gm.act("Pass")
    gm.press("Return")
    assert gm.order == "Arty 7, Brigand 6"

    gm.engage(7, 5)
    assert gm.captions == ["Engaged · Arty +2"]
    gm.act("Break off")
    gm.press("Return")
    assert gm.levels("Brigand") == ([2, 4], [])
    gm.act("Attack")
    gm.type("9\n")
    gm.press("Return")
    assert gm.sheet("Brigand").is_dying
    assert gm.highlighted == "End the fight"
    gm.press("Return")
    assert {"Victory after 2 rounds: Heroes", "Boxes dealt", "3"} <= set(gm.texts(gm.table.round))
    assert read_campaign(gm.path) == gm.state

    end, steps = gm.state, 0
    while gm.state != start:
        before, steps = gm.state, steps + 1
        gm.press("Ctrl+Z")
        assert gm.state != before
        assert gm.highlighted
    gm.press(*["Ctrl+Y"] * steps)
    assert gm.state == end


def test_the_demo_plays_as_its_hints_say(gm):
    gm.click("The Ambush · Garde")
    assert gm.table.hint.text().endswith("press Enter.")
    gm.press("Return")
    assert gm.table.hint.text().startswith("Arty has the most free points, and acts. Drag the token")
    gm.drag("Arty", "Brigand 1")
    assert "Enter" in gm.table.hint.text()
    gm.press("Return")
    assert gm.table.hint.text().startswith("A hit!")
    for _ in range(400):
        if gm.highlighted == "Close the summary":
            break
        before = gm.state
        gm.press("Return")
        assert (gm.state != before, gm.notice) == (True, None)
    assert gm.scene.fight.winner
