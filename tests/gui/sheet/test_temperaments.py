"""Choosing how the app plays a character."""

import pytest

from model import new_campaign
from model.core.state import BaseCharacter, Temperament
from model.rulesets.registry import RULESETS


@pytest.mark.parametrize("rules", RULESETS)
def test_a_temperament_is_set_on_the_sheet(drive, rules):
    gm = drive()
    gm.load(new_campaign(rules))
    gm.press("Ctrl+2")
    gm.click("New opponent")
    gm.choose("Temperament", "Brute")
    assert gm.state.all(BaseCharacter)[0].temperament is Temperament.BRUTE
    assert "Temperament: Brute" in gm.texts()
    gm.press("Ctrl+Z")
    assert "Temperament: Balanced" in gm.texts()
