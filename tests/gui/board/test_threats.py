"""Menaces."""

import re

import pytest

from gui.board.threats import fight_in_view
from model import new_campaign
from model.board.decor import Material
from model.characters.bestiary import Summon
from model.maps.furnishing import LayFloor
from model.maps.token_commands import Gather, HideTokens
from model.rulesets.registry import RULESETS
from tests.support.window.driver import Driver, settle
from tests.support.window.players import opened


@pytest.mark.parametrize("rules", RULESETS)
def test_threats_stop_at_walls_and_the_players_count_only_whom_they_see(drive, rules):
    gm = drive(Driver)
    gm.load(new_campaign(rules, language="en"))
    gm.document.submit(Summon(template="watchman", side="Heroes", language="en"))
    gm.document.submit(LayFloor(box=(10, 7, 12, 9), material=Material.PLANKS, walls=True))
    gm.document.submit(Gather(characters=[gm.id_of("Watchman")], square=(6, 5)))
    settle()
    gm.summon("Wolf", 2, (9, 5))
    screen = opened(gm)
    gm.click("Fight: Wolf")
    gm.document.select(gm.id_of("Watchman"))
    assert not screen.view.threats
    gm.click("Threats")
    counts = {square: len(who) for square, who in fight_in_view(gm.state)[1].items()}
    assert (counts[8, 5], (10, 7) in counts) == (2, False)
    assert dict(screen.view.threats) == counts
    told = gm.tooltip(gm.board, gm._centre((7, 4)))
    assert "Within reach of: Wolf 1, Wolf 2" in told
    assert 0 < int(re.search(r"hurt here (\d+)", told)[1]) <= 100
    gm.document.submit(HideTokens(characters=[gm.id_of("Wolf 2")]))
    settle()
    assert set(dict(screen.view.threats).values()) == {1}
    gm.click("Threats")
    assert not screen.view.threats
