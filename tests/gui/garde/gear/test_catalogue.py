"""The Matériel screen in Garde."""

from model.garde.commands.traits import AddSkill
from model.garde.state.gear import Armoury
from tests.support.window.shelf import shown, take_down


def test_gear_edits_reach_the_fight_and_are_undone(gm):
    gm.duel()
    take_down(gm, "Dagger")
    gm.click_cell("Inertia", 3)
    gm.click_cell("Severity", 4)
    gm.press("Ctrl+1")
    assert gm.offers[0] == "Attack · 4 AP"
    assert "Sev. 5 · Shock 1 · Pen. 3 · Impact 1 · Inertia 4" in gm.sheet_texts
    gm.press("Ctrl+3", "Ctrl+Z", "Ctrl+Z")
    assert (gm.find("Inertia").value, gm.find("Severity").value) == (2, 2)
    take_down(gm, "Mail")
    gm.choose("Give to…", "Arty")
    gm.press("Ctrl+1")
    assert gm.offers[2] == "Move · 3 AP"


def test_a_new_weapon_is_typed_in_one_run_with_a_skill_of_the_campaign(gm):
    gm.duel()
    gm.document.submit(AddSkill(character=gm.id_of("Arty"), name="Fouet"))
    gm.click("Gear")
    gm.choose("Add", "New weapon")
    gm.type("Chat à neuf queues\t\t19300")
    gm.click("Lower: Handling")
    gm.fill("Reach", "3")
    gm.click("Strikes from afar")
    gm.choose("Skill", "Fouet")
    gm.choose("Give to…", "Arty")
    whip = gm.scene.weapon(gm.id_of("Arty"))
    assert (whip.severity, whip.penetration, whip.shock, whip.impact, whip.inertia) == (1, 6, 3, 0, 1)
    assert (whip.handling, whip.reach, whip.shoots, whip.skill) == (-1, 3, True, "own:Fouet")
    gm.choose("Skill", "Another skill…")
    gm.type("Lasso\n")
    assert gm.find("Skill").label == "Lasso"


def test_a_weapon_in_hand_is_deleted_only_by_force(gm):
    gm.duel()
    take_down(gm, "Dagger")
    gm.click("Delete")
    assert "carried by Arty, Brigand" in gm.notice
    gm.click("Force")
    gm.press("Ctrl+1")
    assert gm.offers[0] == "Attack · 1 AP"


def test_an_armour_is_made_of_two_by_a_rule_said_to_be_ours(demo):
    take_down(demo, "Full plate")
    demo.click("Composite armour")
    demo.choose("Second armour", "Mail")
    assert any("this rule is ours" in text for text in demo.texts())
    sums = {"Resistance: 5 + 4 ÷ 2 = 7, brought down to 6", "Padding: 4 + 2 ÷ 2 = 5", "Inertia: 4 + 1 = 5"}
    assert sums <= set(demo.texts())
    demo.click("Make this armour")
    [made] = demo.state.get(Armoury).edited_armours.values()
    assert (shown(demo), made.resistance, made.padding, made.inertia) == ("Full plate + Mail", 6, 5, 5)
