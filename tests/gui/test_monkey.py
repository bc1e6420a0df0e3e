"""Random gestures raise no exception. For a longer run: `MONKEY_SEEDS=100 MONKEY_GESTURES=500`."""

import os

import pytest
from PySide6.QtWidgets import QApplication, QDialog

from model import new_campaign, read_campaign
from model.rulesets import RULESETS
from tests.gui.garde.master import GameMaster
from tests.gui.monkey import Monkey

SEEDS = int(os.environ.get("MONKEY_SEEDS", "3"))
GESTURES = int(os.environ.get("MONKEY_GESTURES", "150"))


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize("rules", RULESETS)
def test_random_gestures_raise_no_exception(drive, qtbot, rules, seed):
    driver = drive()
    if seed % 2:
        driver.choose("Menu", "Reduce motion")
    driver.load(new_campaign(rules, demo=seed % 3 < 2, seed=seed))
    monkey = Monkey(driver, seed)
    with qtbot.capture_exceptions() as exceptions:
        while len(monkey.trail) < GESTURES and not exceptions:
            monkey.act()
    if exceptions:
        exceptions[0][1].add_note(f"After: {monkey.trail[-12:]}")
        raise exceptions[0][1]
    if driver.document:
        assert read_campaign(driver.path) == driver.state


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
