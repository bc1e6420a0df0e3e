"""Random gestures raise no exception. For a longer run: `MONKEY_SEEDS=100 MONKEY_GESTURES=500`."""

import os

import pytest

from model import new_campaign, read_campaign
from model.rulesets import RULESETS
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
