"""Random gestures raise no exception. For a longer run: `MONKEY_SEEDS=100 MONKEY_GESTURES=500`."""

import os
from threading import Event

import pytest
from PySide6.QtWidgets import QApplication, QDialog

from gui.simulation.runner import Runner
from model import new_campaign, read_campaign
from model.rulesets.registry import RULESETS
from tests.support.garde.master import GameMaster
from tests.support.window.errands import ERRANDS
from tests.support.window.monkey import Monkey

SEEDS = int(os.environ.get("MONKEY_SEEDS", "3"))
GESTURES = int(os.environ.get("MONKEY_GESTURES", "150"))


@pytest.fixture(autouse=True)
def short_simulations(monkeypatch):
    """A fight or two, played on the spot: no thread and no process."""
    monkeypatch.setattr("gui.simulation.window.FIGHT_COUNTS", (1, 1, 1))
    for name in (
        "gui.simulation.group_chances.FIGHTS",
        *(f"model.simulation.balancing.{n}" for n in ("PROBE", "CHECK")),
    ):
        monkeypatch.setattr(name, 1)
    for module in ("window", "group_chances", "balance_window"):
        monkeypatch.setattr(f"gui.simulation.{module}.cores", lambda: None)

    def start(runner, work):
        runner.progressed.emit(next(iter(work(Event()))))
        runner.ended.emit(None)

    monkeypatch.setattr(Runner, "start", start)


def let_loose(monkey, qtbot, gestures):
    with qtbot.capture_exceptions() as exceptions:
        while len(monkey.trail) < gestures and not exceptions:
            monkey.act()
    if exceptions:
        exceptions[0][1].add_note(f"After: {monkey.trail[-12:]}")
        raise exceptions[0][1]
    if monkey.driver.document:
        assert read_campaign(monkey.driver.path) == monkey.driver.state


@pytest.mark.parametrize("seed", range(max(1, SEEDS // 3)))
@pytest.mark.parametrize("errand", ERRANDS)
@pytest.mark.parametrize("rules", RULESETS)
def test_random_gestures_in_each_corner_raise_no_exception(drive, qtbot, rules, errand, seed):
    driver = drive()
    driver.load(new_campaign(rules, demo=True, seed=seed))
    monkey = Monkey(driver, f"{rules} {errand.__name__} {seed}")
    monkey.haunt = errand(driver)
    assert monkey.haunt.isVisible()
    let_loose(monkey, qtbot, GESTURES // 4)


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("rules", RULESETS)
def test_random_gestures_raise_no_exception(drive, qtbot, rules, seed):
    driver = drive()
    if seed % 2:
        driver.choose("Menu", "Reduce motion")
    driver.load(new_campaign(rules, demo=seed % 3 < 2, seed=seed))
    let_loose(Monkey(driver, seed), qtbot, GESTURES)


@pytest.mark.parametrize("seed", range(SEEDS))
def test_a_garde_fight_always_highlights_one_next_step(drive, seed):
    """Left to itself the monkey soon ends the fight or wanders off, so it is brought back each time."""
    gm = drive(GameMaster)
    gm.load(new_campaign("garde", demo=True, seed=seed))
    gm.press("Return")
    monkey = Monkey(gm, seed)
    while len(monkey.trail) < GESTURES:
        monkey.act()
        if QApplication.activePopupWidget() or gm.widgets(kind=QDialog):
            continue
        if not (gm.window.isVisible() and gm.document and gm.scene.fighting):
            gm.dispose()
            gm.launch()
            gm.load(new_campaign("garde", demo=True, seed=len(monkey.trail)))
        elif not gm.table.isVisible():
            gm.click(gm.window.view.tabs["table"])
        assert gm.highlighted, monkey.trail[-12:]
        assert all(gm.offers), monkey.trail[-12:]
