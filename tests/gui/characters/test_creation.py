"""Making characters and preparing encounters, by clicks."""

import pytest

from gui.widgets.tile import Tile
from model.campaign.new import new_campaign
from model.characters.gear_tables import GearTables
from model.characters.templates import kept_with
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
    assert "Boxes by level: 2 2 2 1 1 1" in gm.texts(page)
    page = step(gm, "Skills")
    set_dots(gm, page, Combat_Sense=7, Parry=8, Sword=8, Brawl=7)
    gm.choose(gm.find("Guard skill", page), "Parry")
    assert {"5 AP = (3 + 7) ÷ 2", "Guard: 8 boxes, Potential 4"} <= set(gm.texts(page))
    page = step(gm, "Gear")
    for gear in ("Rapier", "Mail"):
        gm.click(gm.find(gear, page))
    assert "Rapier: 8 dice for 3 AP · a move costs 3 AP" in gm.texts(page)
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


def prepare(gm, name, who, count):
    gm.click("Prepare an encounter…")
    gm.press("Ctrl+A")
    gm.type(f"{name}\n")
    summon(gm, who, count)


def test_encounters_keep_their_fighters_and_places_and_wounds_carry_over(begin):
    gm = begin("affrontement")
    gm.type("Aude")
    gm.click("Duellist")
    step(gm, "Review")
    gm.click("Finish")
    gm.press("Ctrl+1")
    prepare(gm, "Ambush", "Brigand", 2)
    gm.drag("Brigand 2", (20, 2))
    prepare(gm, "Den", "Wolf", 3)
    gm.drag("Aude", (2, 2))
    gm.click("Wolf 3 fights")
    gm.restart()
    gm.click("Ambush")
    assert [figure.name for figure in gm.board.figures.values()] == ["Aude", "Brigand 1", "Brigand 2"]
    assert gm.square_of("Brigand 2") == (20, 2)
    gm.click("Start the fight")
    gm.document.submit(blow(gm.id_of("Aude"), 12))
    hurt = hero(gm)
    assert hurt.cards
    assert any(piece.worn for piece in hurt.pieces)
    gm.click("End the fight")
    gm.click("Close the summary")
    gm.click("Den")
    assert [figure.name for figure in gm.board.figures.values()] == ["Aude", "Wolf 1", "Wolf 2"]
    assert gm.square_of("Aude") == (2, 2)
    assert (len(hero(gm).cards), hero(gm).pieces) == (len(hurt.cards), hurt.pieces)
    gm.choose("Den", "Delete, with its opponents")
    assert gm.names == ["Aude", "Brigand 1", "Brigand 2", "Wolf 3"]


@both
def test_deleting_gear_names_those_in_the_bestiary_who_carry_it(begin, rules):
    gm = begin(rules)
    gm.type("Aude")
    gm.click(gm.find("Dagger", step(gm, "Gear")))
    gm.click("Finish later")
    gm.choose("More for this character", "Keep in the bestiary")
    gm.press("Ctrl+3")
    gm.fill("Search the gear", "dagger")
    assert "In the bestiary: Aude" in gm.texts()
    gm.click("Delete")
    assert "is carried by Aude, Aude (bestiary)." in gm.notice
    gm.click("Take back: Aude")
    gm.click("Delete")
    assert "is carried by Aude (bestiary)." in gm.notice
    gm.press("Ctrl+Return")
    assert ("dagger" in gm.state.get(GearTables).removed, kept_with(gm.state, "dagger")) == (True, [])
    gm.press("Ctrl+Z")
    assert "In the bestiary: Aude" in gm.texts()


@both
def test_the_shelf_follows_gear_that_is_undone_while_it_is_pointed_at(begin, rules):
    gm = begin(rules)
    gm.press("Ctrl+3")
    gm.fill("Search the gear", "dagger")
    gm.click("Duplicate")
    gm.press("Ctrl+2")
    gm.click("Resume guided creation")
    page = step(gm, "Gear")
    gm.tab_to(gm.find("Dagger 2", page))
    gm.press("Ctrl+Z")
    assert gm.find_all("Dagger 2", page) == []
    gm.click("Redo")
    gm.click(gm.find("Dagger 2", page))
    assert gm.find("Dagger 2", page).isChecked()


@both
def test_who_fights_outlasts_a_change_of_language_but_not_the_character(begin, rules):
    gm = begin(rules)
    gm.press("Ctrl+1")
    summon(gm, "Brigand", 2)
    gm.click("Brigand 2 fights")
    gm.choose("Menu", "Français")
    gm.choose("Menu", "English")
    assert [gm.find(f"Brigand {n} fights").isChecked() for n in (1, 2)] == [True, False]
    gm.press("Ctrl+Z")
    summon(gm, "Brigand", 2)
    assert gm.find("Brigand 2 fights").isChecked()


def test_enter_on_a_trait_buys_it_and_grants_nothing(begin):
    gm = begin("garde")
    step(gm, "Review")
    gm.click("Finish")
    gm.click("Experience")
    gm.press("Return")
    gm.tab_to("Buy: Axe")
    gm.press("Return")
    assert (hero(gm).experience, hero(gm).skill("axe")) == (4, 1)


@both
def test_an_encounter_prepared_before_the_heroes_were_made_takes_them_in(begin, rules):
    gm = begin(rules)
    gm.press("Ctrl+1")
    prepare(gm, "Ambush", "Brigand", 1)
    prepare(gm, "Den", "Wolf", 1)
    gm.press("Ctrl+2")
    gm.click("New hero")
    gm.type("Aude\n")
    gm.press("Ctrl+1")
    gm.click("Ambush")
    assert sorted(figure.name for figure in gm.board.figures.values()) == ["Aude", "Brigand"]
    gm.click("Start the fight")
    assert gm.document.scene.in_fight(gm.id_of("Aude"))
