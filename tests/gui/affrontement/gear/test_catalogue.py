"""The Matériel screen in Affrontement, and what it shares with Garde's."""

import pytest

from gui.app.window import SMALLEST_SIZE
from gui.text.language import set_language, tr
from model import new_campaign
from model.affrontement.state.gear import Armoury, Slot, shipped_protections
from model.affrontement.state.traits import Trait
from model.characters.gear_commands import DeleteGear
from model.rulesets.registry import RULESETS
from tests.support.window.driver import settle
from tests.support.window.inspection import access_faults, layout_faults, markup_faults
from tests.support.window.shelf import listed, shown, take_down

LONG = "<b>Bob & Co</b> " + "W" * 24


def test_a_weapon_is_added_named_rated_and_given(demo):
    demo.click("Gear")
    demo.choose("Add", "New weapon")
    demo.type("Fronde\n")
    demo.click("Strikes from afar")
    demo.fill("Range band", "15")
    demo.click("Takes a turn to reload")
    demo.click("Raise: Range band")
    demo.choose("Ability", "Athletics")
    demo.choose("Give to…", "Gaspard")
    sling = demo.sheet("Gaspard").arms[-1].gear
    assert (sling.name.en, sling.band, sling.reloads, sling.ability) == ("Fronde", 16, True, Trait.ATHLETICS)
    demo.restart()
    take_down(demo, "Fronde")
    demo.click("Take back: Gaspard")
    assert "Nobody carries it." in demo.texts()


def test_a_copy_of_a_shield_becomes_a_helmet_that_sheets_offer(demo):
    take_down(demo, "Buckler")
    demo.click("Duplicate")
    assert shown(demo) == "Buckler 2"
    demo.type("Marmite\n")
    demo.click("Helmet")
    demo.click_cell("Wear", 2)
    demo.click_cell("Perception at most", 1)
    assert "Cards that stop a Wound: 4 in 10, or 40%." in demo.texts()
    demo.click("Characters")
    demo.choose("Add gear", "Helmet", "Marmite")
    pot = demo.sheet("Ysolde").pieces[-1].gear
    assert (pot.slot, pot.protection, pot.wear, pot.max_perception) == (Slot.HELMET, 1, 3, 2)


def test_all_five_dots_lift_a_limit(demo):
    take_down(demo, "Great helm")
    demo.click_cell("Perception at most", 4)
    assert demo.state.get(Armoury).protections["great_helm"].max_perception is None


def test_an_edit_reaches_the_sheet_is_restored_and_an_undo_shows_it(demo):
    take_down(demo, "Longsword")
    demo.click_cell("Reach", 2)
    assert demo.sheet("Ysolde").arms[0].gear.reach == 3
    demo.click("Restore")
    assert (demo.state.get(Armoury), demo.find_all("Restore")) == (Armoury(), [])
    demo.click("Shields")
    demo.press("Ctrl+Z")
    assert (shown(demo), demo.find("Reach").value, "Longsword" in listed(demo)) == ("Longsword", 3, True)


def test_deleting_says_who_carries_it_and_deleted_gear_is_restored(demo):
    take_down(demo, "Longsword")
    demo.click("Delete")
    assert demo.notice == "“Longsword” is carried by Ysolde. Forcing takes it off their sheets."
    demo.click("Force")
    assert all(arm.gear.key != "longsword" for arm in demo.sheet("Ysolde").arms)
    assert (shown(demo), listed(demo)[-2:]) == ("Axe", ["Deleted", "Longsword"])
    take_down(demo, "Longsword")
    demo.click("Restore")
    assert demo.state.get(Armoury) == Armoury()
    take_down(demo, "Bare hands")
    assert demo.find_all("Delete") == []


def test_a_name_that_is_taken_is_refused(demo):
    take_down(demo, "Axe")
    demo.fill("Name", "EPEE longue\n")
    assert demo.notice.startswith("“Épée longue” is already the name of other gear (Longsword).")
    assert shown(demo) == "Axe"


def test_what_was_being_typed_belongs_to_the_gear_that_was_shown(demo):
    take_down(demo, "Bow")
    demo.fill("Name", "Longbow")
    demo.fill("Range band", "35")
    shelf = demo.find("List of gear")
    demo.click(shelf.viewport(), shelf.visualItemRect(shelf.item(listed(demo).index("Pistol"))).center())
    [bow] = demo.state.get(Armoury).edited.values()
    assert (bow.key, bow.name.fr, bow.band, shown(demo)) == ("bow", "Longbow", 35, "Pistol")


def test_the_shelf_is_searched_in_either_language_and_walked_by_keyboard(demo):
    demo.click("Gear")
    demo.fill("Search the gear", "ACIER ecu")
    assert (listed(demo), shown(demo)) == (["Shields", "Heater shield (steel)"], "Heater shield (steel)")
    demo.fill("Search the gear", "zzz")
    assert "No gear matches." in demo.texts()
    demo.fill("Search the gear", "bas\n")
    demo.press("Down")
    assert shown(demo) == "Visored bascinet"
    demo.press("Ctrl+1", "Ctrl+3")
    assert shown(demo) == "Visored bascinet"
    demo.press("Return")
    demo.pick("A copy of")
    assert shown(demo) == "Visored bascinet 2"
    demo.press("Ctrl+Z")
    assert demo.state.get(Armoury) == Armoury()


def test_two_armours_are_worked_out_and_given_in_one_step(demo):
    start = demo.state
    take_down(demo, "Plate (half)")
    demo.click("Composite armour")
    demo.choose("Second armour", "Leather (full)")
    sums = {"Gap: 9 − 6 = 3 cards", "Protection: 6 + 0 = 6", "Wear: 3 + 1 = 4", "Dexterity at most: 3"}
    assert sums <= set(demo.texts())
    demo.choose("Give both to…", "Gaspard")
    worn = [piece.gear.key for piece in demo.sheet("Gaspard").pieces if piece.gear.slot is Slot.ARMOUR]
    assert (worn, "Gaspard" in demo.texts()) == (["plate_half", "leather_full"], True)
    demo.press("Ctrl+Z")
    assert demo.state == start


def test_composite_armour_says_when_there_is_nothing_to_pick(gm):
    gm.load(new_campaign("affrontement"))
    gm.click("Gear")
    gm.click("Composite armour")
    for key, gear in shipped_protections().items():
        if gear.slot is Slot.ARMOUR:
            gm.document.submit(DeleteGear(gear=key))
    settle()
    assert "This campaign has no armour. Add one first." in gm.texts()


@pytest.mark.parametrize("code", ["en", "fr"])
@pytest.mark.parametrize("rules", RULESETS)
def test_every_kind_of_card_fits_the_smallest_window(drive, rules, code):
    def faults():
        cut = [w.label for w in gm.widgets(gm.window.view.current) if getattr(w, "is_cut", False)]
        return layout_faults(gm.window) + access_faults(gm.window) + markup_faults(gm.window) + cut

    set_language(code)
    gm = drive(size=SMALLEST_SIZE)
    gm.load(new_campaign(rules, demo=True))
    gm.click(tr("Gear"))
    gm.click(tr("Composite armour"))
    assert faults() == []
    for number, kind in enumerate((tr("New weapon"), tr("New armour"))):
        gm.choose(tr("Add"), kind)
        gm.type(f"{number}{LONG}\n")
        gm.choose(tr("Give to…"), gm.names[0])
        assert faults() == []
