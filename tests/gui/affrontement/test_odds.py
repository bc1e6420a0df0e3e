"""Affrontement's odds, as the window shows them. The figures of rolls are those of the rules' own table."""

import pytest

from gui.text.language import percent
from model.affrontement.state.actions import Action
from model.affrontement.state.roll import Twist
from tests.support.affrontement.master import GameMaster
from tests.support.affrontement.table import Table, duel
from tests.support.window.inspection import layout_faults
from tests.support.window.odd_names import LONG, renamed_demo

ARMOURED = {"gear": ["brigandine_half"]}


def odds(gm, name):
    return "".join(figure.accessibleDescription() for figure in gm.find_all("Odds", gm.row(name)))


def hover(gm, name):
    return " ".join(gm.tooltip(gm.in_row(name, "Odds")).split())


def test_only_the_certain_reads_0_or_100(home):
    shown = [percent(chance) for chance in (0, 1e-15, 0.005, 0.006, 0.874, 0.995, 1 - 1e-15, 1)]
    assert shown == ["0 %", "<1 %", "<1 %", "1 %", "87 %", ">99 %", ">99 %", "100 %"]


@pytest.mark.parametrize(
    ("twists", "shown"),
    [
        ((), "88 % · botch 4 %"),
        ((Twist.IMPLODE,), "80 % · botch 11 %"),
        ((Twist.ADVANTAGE,), "96 % · botch 1 %"),
        (tuple(Twist), "93 % · botch 3 %"),
    ],
)
def test_a_row_gives_its_chance_until_it_is_rolled(gm, twists, shown):
    table, hero, _ = duel()
    table.announce(hero, Action.DEFEND, twists=frozenset(twists))
    gm.load(table.state)
    assert odds(gm, "Ysolde") == shown
    assert gm.on_sheet("Odds").accessibleDescription() == f"Success {shown}"
    gm.press("Return")
    assert odds(gm, "Ysolde") == shown
    gm.type_dice("Ysolde", "=2")
    assert odds(gm, "Ysolde") == ""


def test_hovering_draws_the_histogram(gm):
    gm.duel()
    assert hover(gm, "Ysolde").startswith("At least 1 success: 88 % Botch 4 % \ufffc 0 successes 8 % \ufffc")
    assert "6 successes 2 % \ufffc" in hover(gm, "Ysolde")
    gm.announce("Ysolde", "Catch breath")
    assert odds(gm, "Ysolde") == ""


def test_a_gift_makes_success_certain_and_a_grapple_needs_more(gm):
    gm.duel(hero={"gifts": ["battering_ram"]})
    gm.announce("Ysolde", "Strength", "Push")
    assert odds(gm, "Ysolde") == "100 % · 1 assured"
    gm.announce("Ysolde", "Strength", "Grapple")
    assert hover(gm, "Ysolde").startswith("At least 4 successes: 26 %")


def test_the_sheet_gives_the_chance_of_the_pool_being_built_in_french(gm):
    gm.duel(hero={"wits": 5})
    gm.click(gm.on_sheet("Wits"))
    assert gm.on_sheet("Odds").accessibleDescription() == "Success 84 % · botch 5 %"
    gm.choose("Menu", "Français")
    assert gm.on_sheet("Chances").accessibleDescription() == "Réussite 88\xa0% · éch. crit. 4\xa0%"


def test_a_charge_lane_gives_its_chance(gm):
    gm.duel(apart=4, hero={"strength": 4})
    gm.announce("Ysolde", "Strength", "Charge")
    assert "Charge 3 m · diff. 9 · 55 %" in gm.captions


def test_the_wounds_follow_the_allocation_being_tried(gm):
    table, hero, pirate = duel(pirate=ARMOURED)
    table.announce(hero, Action.ATTACK, pirate)
    table.announce(pirate, Action.DEFEND)
    table.roll({hero: 3, pirate: 3})
    table.allot(hero, main=3)
    table.allot(pirate, counters={hero: 1})
    gm.load(table.state)
    assert odds(gm, "Ysolde") == "Wounds 77 %"
    assert "0 Wounds 23 % \ufffc 1 Wound 55 % \ufffc 2 Wounds 23 %" in hover(gm, "Ysolde")
    gm.add_success("Pirate", "Counter Ys")
    assert odds(gm, "Ysolde").startswith("Wounds 50 %")
    gm.add_success("Pirate", "Counter Ys")
    assert odds(gm, "Ysolde") == "0 Wounds"


def test_several_blows_on_one_target_are_also_added_up(gm):
    table = Table()
    first, second, pirate = table.hero((5, 5)), table.hero((6, 4), "Anne"), table.pirate((6, 5))
    table.start()
    table.announce(first, Action.ATTACK, pirate)
    table.announce(second, Action.ATTACK, pirate)
    table.roll({first: 1, second: 2})
    gm.load(table.state)
    assert odds(gm, "Anne") == "2 Wounds"
    assert "From all of this turn’s blows 3 Wounds 100 %" in hover(gm, "Anne")


def test_one_switch_hides_them_all_and_is_remembered(gm):
    gm.duel(apart=4)
    gm.announce("Ysolde", "Strength", "Charge")
    gm.choose(gm.in_row("Ysolde", "Difficulty and modifiers"), "Show the odds")
    assert (gm.find_all("Odds"), gm.undo_text) == ([], "Undo: hide the odds")
    gm.restart()
    assert (gm.find_all("Odds"), "Charge 3 m · diff. 9" in gm.captions) == ([], True)
    gm.press("Return", "Ctrl+4")
    gm.click("Show the odds")
    gm.press("Ctrl+1")
    assert len(gm.find_all("Odds")) == 3
    gm.press("Ctrl+Z")
    assert gm.find_all("Odds") == []


@pytest.mark.parametrize("language", ["English", "Français"])
def test_they_fit_the_smallest_window(drive, language):
    gm = drive(GameMaster, size=(1120, 620))
    gm.choose("Menu", language)
    gm.load(renamed_demo(LONG))
    for _ in range(3):
        assert (layout_faults(gm.table.turn), gm.window.size().toTuple()) == ([], (1120, 620))
        gm.press("Return")
