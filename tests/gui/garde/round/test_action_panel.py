"""Attacks, their dice and their margin, and engagements."""

import pytest

from gui.board.marks import Caption, Trail
from gui.text.wording import word
from gui.widgets.dice import DiceStrip
from gui.widgets.odds import OddsButton
from model.garde.state.options import Way
from model.maps.token_commands import PlaceToken


def dice(gm):
    [strip] = gm.widgets(gm.table.action, DiceStrip)
    return strip.dice


@pytest.mark.parametrize("by_drag", [True, False], ids=["drag", "Enter"])
def test_an_attack_is_three_gestures_and_only_enter_takes_the_advice_to_be_sloppy(gm, by_drag):
    gm.duel(hero={"dagger": 12})
    assert gm.highlighted == "Sloppy attack · 1 AP"
    gm.drag("Arty", "Brigand") if by_drag else gm.press("Return")
    assert gm.highlighted == "Roll"
    gm.press("Return")
    assert gm.highlighted == "Apply"
    gm.press("Return")
    assert gm.sheet("Brigand").wounds
    assert (gm.scene.waiting, gm.points("Arty"), gm.notice) == (None, [3 if by_drag else 4], None)


def test_a_drag_shows_the_cost_and_the_guard(gm):
    gm.duel(hero={"points": 3}, brigand={"points": 3}, guards=(0, 2))
    with gm.dragging("Arty", "Brigand"):
        assert gm.captions == ["Attack · 2 AP · Guard 2 · 91 % · Masterful Wound"]


def test_the_margin_is_spread_by_clicks_with_its_preview(gm):
    gm.duel(brigand={"gear": ("dagger", "mail")})
    gm.act("Attack")
    gm.type("=4\n")
    best = gm.spread
    assert (sum(best), gm.table.sheet.header.name.text()) == (3, "Brigand")
    gm.click_cell("Shock", 3)
    assert gm.spread == [0, 3, 0, 0]
    assert {"Negligible Wound (1)", "2 − max(0, 4 − 3) = 1", "Respectable Fatigue (3)"} <= set(gm.beside)
    gm.click_cell("Shock", 3)
    gm.click_cell("Penetration", 3)
    assert gm.spread == [0, 2, 1, 0]
    gm.click_cell("Impact", 5)
    assert (gm.notice, gm.spread) == ("The margin is only 3.", [0, 2, 1, 0])
    gm.click("Back to the best spread")
    assert gm.spread == best
    gm.press("Ctrl+Z")
    gm.click("Apply")
    assert gm.levels("Brigand") == ([2], [2])


@pytest.mark.parametrize(
    ("way", "formula", "typed", "margin"),
    [
        (Way.TWO_DICE, "2d6 + Dagger 6 · needs 3", "5 4", 3),
        (Way.POOL, "Dagger 6 = 6 dice", "6 5 4 3 2 1 4", 3),
        (Way.PLAIN_POOL, "Dagger 6 = 6 dice", "6 5 4 3 2 1", 2),
        (Way.ONE_DIE, "1d6 + Dagger 3", "6", 4),
        (Way.OWN, "Dagger 6", "5", 5),
    ],
)
def test_each_way_of_testing_is_chosen_on_the_rules_screen(gm, way, formula, typed, margin):
    gm.duel(way=Way.OWN if way is Way.POOL else Way.POOL)
    gm.press("Ctrl+4")
    assert any("our reconstruction" in text for text in gm.texts())
    gm.click(word(way))
    gm.press("Ctrl+1")
    gm.act("Attack")
    assert formula in gm.beside
    gm.type(f"{typed}\n")
    assert f"Margin {margin} to spread" in gm.beside
    gm.press("Ctrl+Z", "Return")
    if way is Way.OWN:
        assert gm.notice == "This table rolls its own way: type the margin, such as 2 or −1."
    else:
        assert dice(gm)


def test_the_hint_does_not_offer_to_roll_for_a_table_that_rolls_its_own_way(demo):
    demo.press("Ctrl+4")
    demo.click(word(Way.OWN))
    demo.press("Ctrl+1", "Return", "Return")
    assert "type the margin" in demo.table.hint.text()


def test_capped_dice_are_shown_as_capped(gm):
    gm.duel()
    gm.mark("Fatigue 4")
    gm.act("Attack")
    assert "Dagger 6 = 6 dice · cap 4" in gm.beside
    gm.type("1 6 5 4 3 2\n")
    assert [(die.face, die.capped_from) for die in dice(gm)][:3] == [(4, 6), (4, 5), (4, None)]
    assert "Margin 2 to spread" in gm.beside


def test_wrong_dice_stay_to_be_corrected_or_forced(gm):
    gm.duel()
    gm.act("Attack")
    gm.type("6 5 4 3 2 1\n")
    assert gm.notice.startswith("Each 6 adds a die")
    gm.type(" 5\n")
    assert "Margin 3 to spread" in gm.beside
    gm.press("Ctrl+Z")
    gm.type("5 5\n")
    gm.press("Ctrl+Return")
    assert "Margin 1 to spread" in gm.beside
    gm.press("Return")
    assert gm.sheet("Brigand").wounds


@pytest.mark.parametrize("away", ["reopening", "another screen"])
def test_dice_can_be_typed_straight_away_on_coming_back(gm, away):
    gm.duel()
    gm.act("Attack")
    gm.restart() if away == "reopening" else gm.press("Ctrl+4", "Ctrl+1")
    gm.type("=6\n")
    assert "Margin 5 to spread" in gm.beside


def test_reopening_on_a_waiting_test_shows_no_blank_control(gm):
    gm.duel()
    gm.act("Attack")
    gm.restart()
    assert (gm.offers[0], all(gm.offers)) == ("Attack · 2 AP", True)
    assert gm.find("Target").label == "→ Brigand"


def test_an_engagement_runs_from_its_badge_to_its_break_across_a_reopening(gm):
    gm.duel(hero={"points": 7}, brigand={"points": 7})
    gm.act("Attack")
    assert gm.find("Engage").label == "Brigand engages · 2 AP"
    gm.click("Engage")
    assert gm.captions == ["Engaged · no one leads"]
    gm.type("=4\n")
    gm.restart()
    gm.type("=1\n")
    assert gm.captions == ["Engaged · Arty +3"]
    assert [trail.squares for trail in gm.marks(Trail)] == [((5, 5), (6, 5))]
    gm.restart()
    assert gm.captions == ["Engaged · Arty +3"]
    assert gm.offers == ["Oppose · 2 and 2 AP", "Break off · margin 3 for Arty", "Prepare…"]
    gm.act("Oppose")
    gm.type("=0\n=5\n")
    assert gm.captions == ["Engaged · Brigand +2"]
    gm.act("Break off")
    assert {"Brigand hits Arty", "Margin 2 to spread"} <= set(gm.beside)
    gm.press("Return")
    assert (gm.captions, gm.levels("Arty")[0]) == ([], [4])


def test_the_engaged_can_prepare_and_rush_but_not_walk_away(gm):
    gm.duel(hero={"points": 7}, brigand={"points": 7})
    gm.engage(2, 2)
    gm.drag("Arty", (3, 5))
    assert gm.notice == "Arty is engaged, and can only oppose, prepare or break off."
    gm.click(gm.action("Prepare"))
    gm.click_item(next(item for item in gm.menu.actions() if item.text().startswith("+1")))
    assert gm.offers[0] == "Oppose · 3 and 2 AP"
    gm.set_chip("Rushed", 1)
    assert gm.offers[0] == "Oppose · 4 and 3 AP"
    gm.act("Oppose")
    assert gm.beside[2:6] == ["Arty", "Dagger 6 + 1 = 7 dice", "Brigand", "Dagger 6 = 6 dice"]


@pytest.mark.parametrize("lasts", [False, True])
def test_an_engagement_nobody_can_pay_for_breaks_unless_the_option_holds_it(gm, lasts):
    gm.duel(hero={"points": 3}, brigand={"points": 3})
    if lasts:
        gm.press("Ctrl+4")
        gm.click("Engagements last")
        gm.press("Ctrl+1")
    gm.engage(3, 1)
    if lasts:
        assert gm.highlighted == "Break off · margin 2 for Arty"
        gm.act("Pass")
        gm.press("Return")
        assert (gm.offers[0], gm.captions) == ("Oppose · 2 and 2 AP", ["Engaged · Arty +2"])
    else:
        assert {"Arty hits Brigand", "Margin 2 to spread"} <= set(gm.beside)


def test_who_cannot_pay_to_engage_is_told_why(gm):
    gm.duel(brigand={"points": 2})
    gm.act("Attack")
    assert gm.find("Engage").label == "Cannot engage"
    gm.click("Engage")
    assert gm.notice == "That takes 5 AP, and Brigand has 2."


def test_a_typed_total_stays_in_view_while_the_other_rolls(gm):
    gm.duel(hero={"points": 7}, brigand={"points": 7})
    assert "The target may engage for 2 AP" in gm.table.round.controls.options.forecast.text()
    gm.act("Attack")
    gm.click("Engage")
    gm.type("=4\n")
    assert "4 successes" in gm.beside


def test_the_caption_of_a_pair_one_above_the_other_hangs_from_the_upper(gm):
    gm.duel(hero={"points": 7}, brigand={"points": 7})
    gm.document.submit(PlaceToken(character=gm.id_of("Brigand"), square=(5, 6)), forced=True)
    gm.engage(4, 1)
    assert [caption.square for caption in gm.marks(Caption)] == [(5, 5)]


def test_reopened_during_an_action_the_table_shows_no_odds_for_another(gm):
    gm.duel()
    gm.act("Attack")
    gm.restart()
    assert [button.told for button in gm.widgets(gm.table.round, OddsButton) if button.told] == []
    assert gm.table.round.controls.options.forecast.text() == ""


def test_a_wound_that_goes_a_level_up_says_why(gm):
    gm.duel()
    gm.select("Brigand")
    gm.mark("Wound 4")
    gm.act("Attack")
    gm.type("=4\n")
    gm.click_cell("Severity", 3)
    assert "Extreme Wound (5)" in gm.beside
    assert any(text.endswith("= 4 · level full") for text in gm.beside)


def test_typing_the_dice_attacks_even_when_something_else_is_highlighted(gm):
    gm.duel(hero={"points": 3}, brigand={"points": 3}, guards=(0, 2))
    gm.board.setFocus()
    assert (gm.actor, gm.highlighted.startswith("Attack")) == ("Arty", False)
    gm.type("6 5 4 3 2 1 5\n")
    assert "Arty hits Brigand" in gm.beside


def test_dice_typed_for_a_blow_that_is_refused_play_nothing_else(gm):
    gm.duel()
    gm.document.submit(PlaceToken(character=gm.id_of("Brigand"), square=(12, 5)), forced=True)
    gm.board.setFocus()
    before = gm.state
    gm.type("6 5\n")
    assert gm.state is before
    assert "too far" in gm.notice
    gm.press("Return")
    assert gm.state is not before


def test_typing_the_dice_declares_the_highlighted_blow(gm):
    gm.duel()
    gm.click(gm.board)
    while not gm.highlighted.startswith("Attack"):
        gm.press("Return")
    with gm.at_most(1):
        gm.type("6 5 4 3 2 1 5\n")
    assert "Arty hits Brigand" in gm.beside
