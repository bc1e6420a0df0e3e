"""A waiting group's chance, and Équilibrer, from the window."""

import pytest
from PySide6.QtWidgets import QDialog

from gui.simulation import balance_window, group_chances
from gui.simulation.wording import changes_told
from model import new_campaign
from model.campaign.commands import Narrate
from model.characters.bestiary import Summon
from model.characters.recovery import Inflict
from model.core.conditions import Harm
from model.rulesets.registry import RULESETS, ruleset
from model.simulation import balancing
from model.simulation.adjusting import Copy
from tests.support.window.driver import Driver, settle


@pytest.fixture(params=RULESETS)
def waiting(drive, request, monkeypatch):
    monkeypatch.setattr(group_chances, "FIGHTS", 10)
    monkeypatch.setattr(balancing, "PROBE", 4)
    monkeypatch.setattr(balancing, "CHECK", 10)
    gm = drive(Driver)
    gm.load(new_campaign(request.param, language="en"))
    gm.document.submit(Summon(template="watchman", count=2, side="Heroes", language="en"))
    settle()
    gm.summon("Brigand", 1, (12, 5))
    return gm


def test_a_groups_chance_is_kept_until_something_changes(waiting, qtbot):
    gm = waiting
    gm.click("Chance against: Brigand")
    qtbot.waitUntil(lambda: "heroes" in gm.find("Chance against: Brigand").label, timeout=60_000)
    gm.document.submit(Narrate(text="It rains"))
    settle()
    assert "heroes" in gm.find("Chance against: Brigand").label
    gm.document.submit(
        Inflict(
            characters=[gm.id_of("Brigand")],
            harm=Harm(scores={str(ruleset(gm.state.rules).harm_scores[0][0]): 3}),
        )
    )
    settle()
    assert gm.find("Chance against: Brigand").label == ""


def balance(gm, qtbot):
    gm.click("Chance against: Brigand")
    qtbot.waitUntil(lambda: "heroes" in gm.find("Chance against: Brigand").label, timeout=60_000)
    gm.click("Chance against: Brigand")
    [window] = gm.widgets(kind=balance_window.BalanceWindow)
    gm.click("Hard")
    return window


def test_one_click_applies_a_version_and_one_undo_takes_it_back(waiting, qtbot):
    gm, before = waiting, waiting.state
    window = balance(gm, qtbot)
    qtbot.waitUntil(lambda: not window.runner.running, timeout=120_000)
    settle()
    assert any("a hero falls in" in text for text in gm.texts(window))
    assert gm.state == before
    gm.click("Apply version 1")
    assert (gm.state != before, gm.widgets(kind=QDialog)) == (True, [])
    gm.press("Ctrl+Z")
    assert gm.state == before


def test_cancel_stops_the_search(waiting, qtbot):
    window = balance(waiting, qtbot)
    waiting.click(waiting.find("Cancel", window))
    qtbot.waitUntil(lambda: window.message.text() == "The search was stopped.", timeout=60_000)
    assert waiting.find("Hard").isEnabled()


def test_a_newcomer_is_named_by_their_kind_and_not_by_a_number(waiting):
    changes = (Copy(who=waiting.id_of("Brigand")),)
    assert list(changes_told(waiting.state, balancing.Version(changes, None))) == ["Add Brigand"]
