"""Simuler, from the window."""

import multiprocessing
import threading

import pytest
from PySide6.QtWidgets import QLabel

from gui.simulation import window as simulation
from model import new_campaign
from model.characters.bestiary import Summon
from model.characters.roster import AddCharacter
from model.rulesets.registry import RULESETS
from tests.support.window.driver import RIGHT, Driver, settle


@pytest.fixture
def ambush(drive, monkeypatch):
    """Two heroes against one brigand, before the fight."""
    monkeypatch.setattr(simulation, "FIGHT_COUNTS", (8, 12, 50_000))

    def start(rules):
        gm = drive(Driver)
        gm.load(new_campaign(rules, language="en"))
        gm.document.submit(Summon(template="watchman", count=2, side="Heroes", language="en"))
        gm.document.submit(Summon(template="brigand", language="en"))
        settle()
        return gm

    return start


def finished(gm, qtbot):
    [window] = gm.widgets(kind=simulation.SimulationWindow)
    qtbot.waitUntil(lambda: not window.running, timeout=120_000)
    return window


@pytest.mark.parametrize("rules", RULESETS)
def test_the_gm_adds_brigands_runs_it_again_and_sees_both_results(ambush, qtbot, rules):
    gm = ambush(rules)
    before = gm.state
    gm.click("Simulate")
    window = finished(gm, qtbot)
    assert (gm.state, window.progress.value()) == (before, 12)
    assert "Over 12 fights" in window.sentence.text()
    assert f"{'rounds' if rules == 'garde' else 'turns'} on average" in window.sentence.text()
    assert "Watchman 2" in gm.find("Chance of falling").accessibleDescription()
    gm.click(gm.find("Bestiary", window))
    gm.click_cell("How many: Brigand", 4)
    gm.click("Simulate again")
    finished(gm, qtbot)
    assert {"Watchman × 2 against Brigand × 6", "Watchman × 2 against Brigand"} <= set(gm.texts(window))
    heroes = window.forecast.sides[0].id
    assert window.earlier[0].wins(heroes) > window.forecast.wins(heroes)


def test_results_come_in_while_play_goes_on_and_stop_keeps_them(ambush, qtbot):
    gm = ambush("garde")
    gm.click("Simulate")
    window = finished(gm, qtbot)
    gm.choose("Number of fights", "50000")
    gm.click("Simulate again")
    qtbot.waitUntil(lambda: window.progress.value() > 0, timeout=120_000)
    gm.click("Start the fight")
    assert window.running
    gm.click("Stop")
    assert 0 < len(finished(gm, qtbot).forecast.fights) < 50_000


def test_stopped_before_the_first_fight_it_no_longer_says_that_dice_roll(ambush, qtbot, monkeypatch):
    def nothing_yet(*arguments):
        cancelled = arguments[-1]
        cancelled.wait()
        yield from ()

    monkeypatch.setattr("gui.simulation.window.running_results", nothing_yet)
    gm = ambush("garde")
    gm.click("Simulate")
    assert "The dice are rolling…" in gm.texts()
    gm.click("Stop")
    assert finished(gm, qtbot).verdict.text() == ""


def test_closing_the_campaign_stops_the_simulation(ambush, monkeypatch):
    gm = ambush("garde")
    monkeypatch.setattr(simulation, "FIGHT_COUNTS", (50_000,) * 2)
    gm.click("Simulate")
    [worker] = [thread for thread in threading.enumerate() if thread.name == "simulation"]
    gm.choose("Menu", "Close the campaign")
    worker.join()
    assert multiprocessing.active_children() == []


def test_with_one_side_it_says_why_there_is_nothing_to_simulate(ambush):
    gm = ambush("garde")
    gm.press("Return")
    gm.click_square("Brigand", RIGHT)
    gm.pick("Surrender")
    gm.click("Simulate")
    assert "There is nothing to simulate: it takes two sides with someone standing." in gm.texts()


def test_a_long_cast_is_shown_whole(ambush, monkeypatch):
    monkeypatch.setattr(simulation.Runner, "start", lambda *_: None)
    gm = ambush("garde")
    for letter in "ABCD":
        gm.document.submit(AddCharacter(name=f"{letter} de Montmorency-Waldheim"))
    gm.click("Simulate")
    [cast] = [label for label in gm.widgets(kind=QLabel) if " against " in label.text()]
    assert cast.height() >= cast.heightForWidth(cast.width()) > 1.5 * cast.fontMetrics().height()
