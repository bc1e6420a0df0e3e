"""Making characters and preparing encounters, by clicks."""

import pytest

from gui.widgets.tile import Tile
from model.campaign.new import new_campaign
from model.core.state import BaseCharacter
from model.fight.scene import BaseFight
from model.rulesets.registry import RULESETS
from tests.support.affrontement.table import blow
from tests.support.window.driver import CTRL, RIGHT, Driver

both = pytest.mark.parametrize("rules", RULESETS)


@pytest.fixture
def begin(drive):
    def start(rules):
        gm = drive(Driver)
        gm.load(new_campaign(rules, language="en", seed=3))
        gm.click("Add characters")
        gm.click("Guided creation")
        return gm

    return start


def screen(gm):
    return gm.window.view.current


def step(gm, title):
    gm.click(next(tab for tab in gm.widgets(screen(gm), Tile) if tab.label == title))
    return screen(gm).steps[screen(gm).place]


def progress(gm):
    return {tab.label: tab.detail for tab in gm.widgets(screen(gm), Tile)}


def set_dots(gm, page, **values):
    for name, value in values.items():
        gm.click_cell(gm.find(name.replace("_", " "), page), value - 1)


def hero(gm):
    return gm.state.all(BaseCharacter)[0]


def summon(gm, who, count):
    gm.click("Bestiary")
    gm.click_cell(f"How many: {who}", count - 1)


def finish_and_fight(gm):
    assert "Every point is spent, and no rule is broken. Ready to play!" in gm.texts(step(gm, "Review"))
    gm.click("Finish")
    assert gm.window.view.screen_name == "characters"
    gm.click("Table")
    summon(gm, "Brigand", 1)
    gm.click("Start the fight")
    assert gm.document.scene.in_fight(hero(gm).id)
    for _ in range(150):
        if not gm.document.scene.fighting:
            break
        gm.press("Return")
        assert gm.notice is None
    assert sum(tally.dealt for tally in gm.state.get(BaseFight).tallies) > 0


def test_an_affrontement_hero_is_made_by_clicks_alone_and_fights(begin):
    gm = begin("affrontement")
    page = step(gm, "Attributes")
    gm.click("Mental: 5 points")
    assert progress(gm)["Attributes"] == "7 + 3 + 5 left"
    set_dots(gm, page, Strength=3, Dexterity=4, Stamina=3, Charisma=4, Perception=4, Wits=3)
    page = step(gm, "Abilities")
    gm.click("Skills: 13 points")
    set_dots(gm, page, Melee=3, Shooting=3, Stealth=3, Leadership=3, Driving=1)
    set_dots(gm, page, Dodge=3, Brawl=3, Athletics=3, Law=3, Culture=2)
    page = step(gm, "Background")
    set_dots(gm, page, Allies=5, Fortune=2)
    gm.click("Weakness: Appearance")
    gm.click("Roll the purse")
    assert page.purse.text().endswith("Fortune is worth 1600 crowns more.")
    set_dots(gm, step(gm, "Bonus points"), Melee=5, Strength=4, Dodge=4, Willpower=9)
    set_dots(gm, step(gm, "Specialities and gifts"), Caparisoned=2)
    page = step(gm, "Gear")
    for gear in ("Longsword", "Plate (half)"):
        gm.click(gm.find(gear, page))
    assert page.deck.text() == "Opening 4   ·   Protection 6   ·   Wear 3"
    assert page.caps.text().startswith("Dexterity: 3 of 4 dice")
    finish_and_fight(gm)


def test_a_garde_hero_is_made_by_clicks_alone_and_fights(begin):
    gm = begin("garde")
    page = step(gm, "Body and Mind")
    set_dots(gm, page, Body=3)
    assert any(text.startswith("Each level of Wound and Fatigue up to Body") for text in gm.texts(page))
    page = step(gm, "Skills")
    set_dots(gm, page, Combat_Sense=7, Parry=8, Sword=8, Brawl=7)
    gm.choose(gm.find("Guard skill", page), "Parry")
    assert {
        "5 action points (AP) to spend each round: (3 + 7) ÷ 2",
        "4 AP raise the guard to 4, the score that a blow must reach",
    } <= set(gm.texts(page))
    page = step(gm, "Gear")
    for gear in ("Rapier", "Mail"):
        gm.click(gm.find(gear, page))
    assert "Rapier, at skill 8: a blow costs 3 AP, and a move 3" in gm.texts(page)
    finish_and_fight(gm)


def test_gear_shows_its_effect_before_it_is_chosen(begin):
    gm = begin("affrontement")
    gm.click("Duellist")
    page = step(gm, "Gear")
    gm.tab_to(gm.find("Great helm", page))
    assert page.deck.text() == "Opening 6   ·   Protection 2 → 5   ·   Wear 2 → 3"
    assert len(hero(gm).pieces) == 1


def test_a_trait_says_what_it_does_in_a_fight(begin):
    gm = begin("affrontement")
    gm.click_cell(gm.find("Dodge", step(gm, "Abilities")), 0)
    assert screen(gm).lesson.text().startswith("Dodge · The dice for defending")


def test_a_broken_rule_is_listed_and_the_budget_can_be_changed_or_overruled(begin):
    gm = begin("garde")
    page = step(gm, "Body and Mind")
    set_dots(gm, page, Body=5)
    assert gm.notice is None
    assert "Body and Mind add up to 7, and the budget is 5." in screen(gm).breaches.text()
    gm.choose(gm.find("Budget of this campaign", page), "Body + Mind", "7")
    assert screen(gm).breaches.text() == "Body is 5, and may be 4 at most at creation."
    step(gm, "Review")
    gm.click("Accept and finish")
    assert gm.log[-1] == "The GM accepts this for Nameless: “Body is 5, and may be 4 at most at creation.”"


@both
def test_a_draft_survives_a_restart_and_waits_until_it_is_resumed(begin, rules):
    gm = begin(rules)
    gm.click("At random")
    assert hero(gm).name != "Nameless"
    gm.press("Return", "Return")
    drafted = hero(gm)
    gm.restart()
    assert (screen(gm).place, hero(gm)) == (2, drafted)
    gm.click("Finish later")
    gm.press("Ctrl+1")
    assert f"Not in play until their creation is finished: {drafted.name}." in gm.texts()
    gm.press("Ctrl+2")
    gm.click("Resume guided creation")
    gm.click("From nothing")
    assert progress(gm)["Review"].endswith("still to do")
    gm.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    assert (gm.names, gm.window.view.screen_name) == ([], "characters")


@pytest.mark.parametrize(
    ("rules", "trait", "bought"), [("affrontement", "Fieldcraft", "−5"), ("garde", "Axe", "−1")]
)
def test_experience_is_granted_spent_and_listed(begin, rules, trait, bought):
    gm = begin(rules)
    gm.click("Duellist")
    step(gm, "Review")
    gm.click("Finish")
    gm.edit()
    gm.click("Experience")
    gm.click(f"Buy: {trait}")
    assert "and Nameless has 0" in gm.notice
    gm.press("Escape")
    gm.fill("Points to grant", "12")
    gm.click("Grant to the whole side")
    gm.click(f"Buy: {trait}")
    assert {"+12", f"{trait} 1", bought} <= set(gm.texts())


@both
def test_five_brigands_come_in_one_gesture_and_one_undo_step(begin, rules):
    gm = begin(rules)
    gm.press("Ctrl+1")
    gm.click("Bestiary")
    gm.type("BRIGÂND × 5\n")
    assert gm.names[1:] == [f"Brigand {n}" for n in range(1, 6)]
    assert sorted(gm.document.company) == sorted(gm.board.squares) == sorted(map(gm.id_of, gm.names[1:]))
    gm.press("Ctrl+Z")
    assert gm.names == ["Nameless"]


def test_fighters_are_selected_one_by_one_or_by_the_band(demo):
    demo.click_square("Pirate 1")
    demo.click(demo.board, demo.board.centre_of(demo.id_of("Gaspard")), keys=CTRL)
    assert demo.document.company == [demo.id_of("Pirate 1"), demo.id_of("Gaspard")]
    demo.click_square("Pirate 2", RIGHT)
    demo.pick("Select all 2")
    assert sorted(demo.document.company) == [demo.id_of("Pirate 1"), demo.id_of("Pirate 2")]
    demo.click_square("Ysolde")
    assert demo.document.company == [demo.id_of("Ysolde")]


def test_the_gm_adds_to_the_bestiary_and_brings_reinforcements_from_it(demo):
    demo.click_square("Pirate 2", RIGHT)
    demo.pick("Keep in the bestiary")
    demo.choose("Bring in", "From the bestiary")
    demo.type("pirate x2\n")
    assert demo.log[-2:] == ["Pirate 3 joins the fight.", "Pirate 4 joins the fight."]
    original, copy = (demo.state.get(BaseCharacter, demo.id_of(name)) for name in ("Pirate 2", "Pirate 4"))
    assert copy.traits == original.traits
    demo.choose("Bring in", "From the bestiary")
    demo.click("Remove: Pirate")
    assert demo.find_all("Remove: Pirate") == []


def test_groups_keep_their_fighters_and_places_and_wounds_carry_over(begin):
    gm = begin("affrontement")
    gm.type("Aude")
    gm.click("Duellist")
    step(gm, "Review")
    gm.click("Finish")
    gm.press("Ctrl+1")
    gm.drag_out("Bring the party here", (2, 2))
    gm.summon("Brigand", 2, (20, 2))
    gm.summon("Wolf", 3, (10, 9))
    gm.choose("More: Wolf", "Rename")
    gm.type("Den\n")
    squares = dict(gm.board.squares)
    gm.restart()

    gm.click("Fight: Brigand")
    assert "The fight begins: Aude, Brigand 1, Brigand 2." in gm.log
    gm.document.submit(blow(gm.id_of("Aude"), 3))
    hurt = hero(gm)
    gm.click("End the fight")
    gm.click("Close the summary")
    gm.click("Fight: Den")
    assert "The fight begins: Aude, Wolf 1, Wolf 2, Wolf 3." in gm.log
    assert (len(hero(gm).cards), hero(gm).pieces, gm.board.squares) == (len(hurt.cards), hurt.pieces, squares)
    assert hurt.cards
    gm.press("Ctrl+Z")
    gm.choose("More: Den", "Delete, with its opponents")
    assert gm.names == ["Aude", "Brigand 1", "Brigand 2"]


def test_enter_on_a_trait_buys_it_and_grants_nothing(begin):
    gm = begin("garde")
    step(gm, "Review")
    gm.click("Finish")
    gm.edit()
    gm.click("Experience")
    gm.press("Return")
    gm.tab_to("Buy: Axe")
    gm.press("Return")
    assert (hero(gm).experience, hero(gm).skill("axe")) == (4, 1)


@both
def test_an_encounter_prepared_before_the_heroes_were_made_takes_them_in(begin, rules):
    gm = begin(rules)
    gm.press("Ctrl+1")
    gm.summon("Brigand", 1, (20, 2))
    gm.summon("Wolf", 1, (10, 9))
    gm.press("Ctrl+2")
    gm.click("New hero")
    gm.type("Aude\n")
    gm.press("Ctrl+1")
    gm.click("Fight: Brigand")
    assert "The fight begins: Brigand, Aude." in gm.log
