"""Garde's odds, as the window shows them. Six dice against 3 make .73047 in the rules' own table."""

import pytest

from gui.widgets.odds import OddsButton
from tests.support.garde.master import GameMaster
from tests.support.window.driver import RIGHT
from tests.support.window.inspection import layout_faults
from tests.support.window.odd_names import LONG, renamed_demo


def under(button):
    return button.told.line if button.told else ""


def hover(gm, widget):
    return " ".join(gm.tooltip(widget).replace("\ufffc", "").split())


def beside(gm):
    return gm.find("Odds", gm.table.action).accessibleDescription()


def test_an_attack_gives_its_chance_its_wound_and_what_would_change_them(gm):
    gm.duel(guards=(0, 3))
    assert under(gm.action("Attack")) == "73 % · Respectable Wound"
    assert (under(gm.action("Prepare")), gm.find("Sloppy").label) == ("+1 → 83 %", "Sloppy · 43 %")
    details = hover(gm, gm.action("Attack"))
    assert "To hit: 73 % Miss 27 % Ordinary Wound 24 %" in details
    assert "With 1 more AP of preparation: 83 % If sloppy: 43 %" in details
    assert "To hit: 73 % → 83 %" in hover(gm, gm.action("Prepare"))
    with gm.dragging("Arty", "Brigand"):
        assert gm.captions == ["Attack · 2 AP · Guard 3 · 73 % · Respectable Wound"]
    assert beside(gm) == "73 % · Respectable Wound"


def test_being_sloppy_and_preparing_are_counted(gm):
    gm.duel(guards=(0, 3))
    gm.click("Sloppy")
    assert under(gm.action("Attack")).startswith("43 %")
    gm.click("Target")
    assert gm.item("Brigand").text().endswith("Guard 3 · 43 %")
    gm.press("Escape")
    gm.click(gm.action("Prepare"))
    assert gm.item("+2").text().endswith("2 AP · 73 %")
    gm.pick("+2")
    assert under(gm.action("Attack")).startswith("73 %")


@pytest.mark.parametrize(("way", "shown"), [("plain_pool", "66 %"), ("one_die", "50 %"), ("own", "")])
def test_each_way_of_testing_has_its_own_odds(gm, way, shown):
    gm.duel(guards=(0, 3), way=way)
    assert under(gm.action("Attack"))[:4] == shown
    assert ("%" in gm.everything_readable()) == bool(shown)


def test_a_feint_gives_its_chance_and_its_boxes(gm):
    gm.duel(guards=(0, 3))
    gm.set_chip("Complexity", 5)
    assert under(gm.action("Feint")) == "28 % · 5 boxes"
    assert "Failure 72 % 5 boxes 28 %" in hover(gm, gm.action("Feint"))
    gm.act("Feint")
    assert beside(gm) == "28 % · 5 boxes"


def test_engaging_and_each_exchange_give_the_chance_of_leading(gm):
    gm.duel(hero={"points": 7}, brigand={"points": 7}, way="one_die")
    assert "By engaging, Brigand would lead: 42 %" in hover(gm, gm.action("Attack"))
    gm.act("Attack")
    assert under(gm.find("Engage")) == "Brigand leads 42 % · Arty 42 %"
    gm.click("Engage")
    assert beside(gm) == "Arty leads 42 % · Brigand 42 %"
    gm.type("5\n")
    assert beside(gm) == "Arty leads 67 % · Brigand 17 %"
    gm.type("3\n")
    oppose = gm.table.round.controls.buttons.oppose
    assert (under(oppose), under(gm.action("Prepare"))) == ("Arty leads 72 % · Brigand 17 %", "+1 → 83 %")
    assert "Nobody leads 11 %" in hover(gm, oppose)


def test_a_test_from_the_sheet_gives_its_chance(gm):
    gm.duel()
    gm.click(gm.on_sheet("Dodge"))
    gm.choose(gm.on_sheet("Difficulty and modifiers"), "Respectable")
    assert gm.on_sheet("Odds").accessibleDescription() == "73 %"
    assert hover(gm, gm.on_sheet("Odds")).startswith("Success: 73 % Failure 27 % Margin 0 24 %")


def test_one_switch_hides_them_all(gm):
    gm.duel()
    gm.click(gm.on_sheet("Dodge"))
    gm.click(gm.action("Attack"), button=RIGHT)
    gm.pick("Show the odds")
    assert "%" not in gm.everything_readable() + hover(gm, gm.action("Attack"))
    gm.choose("Target", "Show the odds")
    assert under(gm.action("Attack")).startswith("98 %")
    gm.act("Attack")
    gm.press("Ctrl+4")
    gm.click("Show the odds")
    assert "%" not in gm.everything_readable()


@pytest.mark.parametrize("language", ["English", "Français"])
def test_they_fit_the_smallest_window(drive, language):
    gm = drive(GameMaster, size=(1120, 620))
    gm.choose("Menu", language)
    gm.load(renamed_demo(LONG, rules="garde"))
    for _ in range(2):
        gm.press("Return")
        assert layout_faults(gm.table.round) + layout_faults(gm.table.action) == []
        assert all("%" in button.small_print for button in gm.widgets(kind=OddsButton) if button.told)
