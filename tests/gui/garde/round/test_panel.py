"""The opening, the track, and what a fighter does with their points."""

import pytest

from gui.garde.round.track import SLIDE_MILLISECONDS
from model.characters.bestiary import Summon
from model.garde.commands.fight import SetPoints
from model.garde.rules.guard import guard_of
from model.maps.editing import DrawLine
from model.maps.token_commands import PlaceToken
from tests.support.garde.table import Table
from tests.support.window.driver import RIGHT
from tests.support.window.pacing import hold_at


@pytest.fixture
def opening(gm):
    table = Table()
    table.hero((5, 5), parry=8)
    table.hero((5, 7), "Brune")
    table.brigand((6, 5))
    table.open()
    gm.load(table.state)
    return gm


def test_enter_accepts_the_proposed_opening(opening):
    assert "Rank 2 · Guard 3" in opening.line_texts("Arty")
    assert opening.highlighted == "On guard!"
    opening.press("Return")
    assert (opening.points("Arty"), guard_of(opening.sheet("Arty")).level) == ([2], 3)


def test_skills_surprise_and_guard_points_are_set_on_one_screen(opening):
    opening.choose(opening.in_line("Arty", "Guard skill"), "Parry")
    opening.choose(opening.in_line("Arty", "Situation"), "Surprise, for the whole side")
    opening.set_chip(opening.in_line("Arty", "AP to the guard"), 4)
    assert {"Guard: Parry 8", "Surprise", "Rank 3 · Guard 4"} <= set(opening.line_texts("Arty"))
    opening.set_chip(opening.in_line("Brune", "AP to the guard"), 0)
    opening.choose(opening.in_line("Brigand", "Analysis skill"), "Dagger")
    opening.choose(opening.in_line("Brigand", "Situation"), "+1")
    opening.set_chip(opening.in_line("Brigand", "AP to the guard"), 1)
    opening.press("Return")
    assert opening.order == "Brune 7, Brigand 4, Arty 3"


def test_a_token_slides_along_the_track(gm):
    gm.duel(brigand={"points": 4})
    arty, track = gm.id_of("Arty"), gm.track
    track.timeline.skip()
    start = track.x_of(arty)
    # On its first frame, before the clock can move it.
    gm.document.stepped.connect(lambda: hold_at(track.timeline, 0))
    gm.act("Prepare", "+3")
    assert track.x_of(arty) == start
    hold_at(track.timeline, SLIDE_MILLISECONDS // 2)
    midway, picture = track.x_of(arty), track.grab().toImage()
    hold_at(track.timeline, SLIDE_MILLISECONDS)
    assert start < midway == pytest.approx((start + track.x_of(arty)) / 2)
    assert picture != track.grab().toImage()
    assert gm.order == "Brigand 4, Arty 2"


def test_ties_keep_their_order_after_reopening(demo):
    demo.press("Return")
    order, ranks = demo.order, [fighter.rank for fighter in demo.track.fighters]
    assert len(set(ranks)) < len(ranks)
    demo.press("Ctrl+Z", "Ctrl+Y")
    demo.restart()
    assert demo.order == order


def test_the_die_for_ties_can_be_set(gm):
    gm.duel()
    gm.token_menu("Arty", "Die for ties", "1")
    assert (gm.order, gm.actor) == ("Brigand 5, Arty 5", "Brigand")


def test_prepare_sloppy_and_rushed_combine_at_the_cost_shown(gm):
    gm.duel(hero={"points": 7}, brigand={"points": 6})
    gm.act("Prepare", "+2")
    assert gm.actor == "Brigand"
    assert gm.find("Rush: Arty").label == "+2"
    gm.click("Rush: Arty")
    assert (gm.order, gm.offers[0]) == ("Arty 7, Brigand 6", "Attack · 4 AP")
    gm.click("Sloppy")
    gm.set_chip("Rushed", 3)
    assert (gm.order, gm.highlighted) == ("Arty 8, Brigand 6", "Attack · 4 AP")
    assert gm.tooltip(gm.action("Attack")).splitlines()[:3] == [
        "2 AP for Inertia",
        "−1 for being sloppy",
        "+3 to rush",
    ]
    gm.press("Return")
    assert (gm.points("Arty"), "Dagger 6 + 2 − 2 = 6 dice" in gm.beside) == ([1], True)


def test_sloppy_and_the_target_outlast_a_preparation_but_not_the_blow(gm):
    gm.melee(3, 7, 2)
    gm.choose("Target", "Brune")
    gm.click("Sloppy")
    gm.act("Prepare", "+1")
    assert (gm.find("Target").label, gm.highlighted) == ("→ Brune", "Attack · 1 AP")
    gm.act("Attack")
    gm.type("=0\n")
    assert (gm.find("Target").label, gm.offers[0]) == ("→ Arty", "Attack · 2 AP")


def test_what_enter_does_is_highlighted_when_sloppy_saves_nothing(gm):
    gm.duel(hero={"gear": ()})
    gm.click("Sloppy")
    assert gm.highlighted == "Attack · 1 AP"
    gm.press("Return")
    assert "Brawl 6 = 6 dice" in gm.beside


def test_an_action_dearer_than_a_round_is_saved_up_for(gm):
    gm.duel(hero={"points": 3, "gear": ("great_axe",)}, brigand={"points": 2})
    assert (gm.offers[0], gm.highlighted) == ("Attack · 3 AP of 4", "Sloppy attack · 3 AP")
    gm.act("Attack")
    gm.select("Arty")
    assert "Attack: 3 AP saved up" in gm.sheet_texts
    gm.act("Pass")
    gm.press("Return")
    assert gm.highlighted == "Attack · 1 AP"
    gm.press("Return")
    assert (gm.points("Arty"), "Axe 6 = 6 dice" in gm.beside) == ([2], True)


def test_a_feint_breaks_a_guard_which_is_mended_before_it_is_filled(gm):
    gm.duel(hero={"points": 7}, brigand={"dodge": 4}, guards=(0, 1))
    gm.set_chip("Feint AP", 2)
    gm.set_chip("Complexity", 5)
    assert gm.offers[1] == "Feint · 4 AP"
    assert any(text.startswith("Feint: 5 boxes") for text in gm.texts())
    gm.act("Feint")
    gm.type("=5\n")
    assert gm.log[-1] == "Brigand’s guard is broken!"
    assert (gm.actor, "Broken" in gm.sheet_texts) == ("Brigand", True)
    gm.click(gm.action("Guard"))
    assert "must be mended" in gm.item("Fill 2 boxes").toolTip()
    gm.pick("Fill 2 boxes")
    assert gm.notice == "Brigand’s guard is broken: it must be mended before it is filled."
    gm.act("Guard", "Mend 1 box")
    assert (guard_of(gm.sheet("Brigand")).is_broken, gm.points("Brigand")) == (False, [3])


def test_passing_keeps_the_points_until_the_next_round(gm):
    gm.duel()
    gm.act("Pass")
    assert (gm.actor, gm.log[-1]) == ("Brigand", "Arty passes, keeping 5 AP.")
    assert gm.find("Rush: Arty").label == "+1"
    gm.act("Guard", "Fill 4 boxes")
    gm.act("Pass")
    assert (gm.offers, gm.highlighted) == ([], "Next round")
    gm.press("Return")
    assert "Round 2" in gm.texts()
    assert (gm.points("Arty", "Brigand"), guard_of(gm.sheet("Brigand")).level) == ([5, 5], 2)


def test_acting_out_of_turn_is_refused_and_can_be_forced(gm):
    gm.duel()
    gm.drag("Brigand", "Arty")
    assert gm.notice == "It is not Brigand’s turn. Rushing is the way to act sooner."
    gm.click("Force")
    assert "Brigand attacks Arty" in gm.beside


def test_a_fighter_leaves_and_joins_mid_fight(gm):
    gm.melee(5, 4, 3)
    gm.click(gm.track, gm.track.cell(2).center(), RIGHT)
    gm.pick("Leave the fight")
    assert gm.order == "Arty 5, Brigand 4"
    gm.choose("Bring in", "Brune")
    assert gm.order == "Arty 5, Brigand 4, Brune 3"
    gm.drag("Brune", (2, 2))
    assert (gm.square_of("Brune"), gm.points("Brune")) == ((2, 2), [3])


def test_the_target_leaving_drops_the_attack(gm):
    gm.melee(5, 4, 3)
    gm.press("Return")
    gm.token_menu("Brigand", "Leave the fight")
    assert gm.highlighted == "End the fight"
    gm.press("Return")
    assert gm.highlighted == "Close the summary"


def test_a_click_on_the_highlighted_guard_does_what_enter_does(gm):
    gm.duel(hero={"points": 5, "gear": ["great_axe"]}, guards=(0, 3))
    gm.document.submit(SetPoints(fighter=gm.id_of("Brigand"), points=0))
    gm.document.submit(SetPoints(fighter=gm.id_of("Arty"), points=2))
    assert gm.highlighted == "Guard · 2 AP"
    gm.press("Return")
    by_key = gm.state
    gm.press("Ctrl+Z")
    gm.click(gm.action("Guard"))
    assert gm.state == by_key
    gm.press("Ctrl+Z")
    gm.choose("Other guard choices", "Fill 2 boxes")
    assert guard_of(gm.sheet("Arty")).full == 2


def test_a_blow_at_another_than_the_chosen_target_is_named_before_enter_strikes_it(gm):
    gm.duel(hero={"points": 7})
    gm.document.submit(Summon(template="ogre", count=1, language="en"))
    gm.document.submit(PlaceToken(character=gm.id_of("Ogre"), square=(20, 9)), forced=True)
    gm.document.submit(DrawLine(points=((15, 0), (15, 30))), forced=True)
    gm.select("Ogre")
    assert gm.highlighted == "Attack → Brigand"
