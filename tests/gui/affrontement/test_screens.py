"""The Characters, Gear and Rules screens."""

import pytest
from PIL import Image
from PySide6.QtWidgets import QListWidget, QTextBrowser

from gui.text.wording import word
from gui.widgets import fields
from model import describe, read_campaign
from model.affrontement.state.gear import Armoury
from model.affrontement.state.options import OPTIONS
from model.affrontement.state.traits import ABILITIES, ATTRIBUTES, Trait
from model.core.messages import say
from tests.support.window.driver import RIGHT
from tests.support.window.shelf import take_down


@pytest.fixture
def editor(demo):
    demo.edit()
    return demo


def pick_from_list(gm, name):
    [listing] = gm.widgets(kind=QListWidget)
    gm.click(listing.viewport(), listing.visualItemRect(listing.item(gm.names.index(name))).center())


def test_a_whole_sheet_is_copied_digit_after_digit(editor):
    editor.click("New hero")
    editor.type("Éloïse\tCartographer\t\t" + "234512345" + "0123450123" * 3 + "7")
    sheet = editor.sheet("Éloïse")
    assert "".join(str(sheet.rating(trait)) for trait in ATTRIBUTES) == "234512345"
    assert "".join(str(sheet.rating(trait)) for trait in ABILITIES) == "0123450123" * 3
    assert (sheet.concept, sheet.max_willpower) == ("Cartographer", 7)
    assert "8 HP · Endurance 12" in editor.texts()


def test_a_french_keyboard_needs_no_shift_for_its_digits(editor):
    editor.tab_to("Strength")
    editor.type("é(&")
    assert [editor.sheet("Ysolde").rating(trait) for trait in ATTRIBUTES[:3]] == [2, 5, 1]


def test_a_click_on_the_last_full_dot_clears_it(editor):
    editor.click_cell("Melee", 4)
    editor.click_cell("Brawl", 0)
    assert [editor.sheet("Ysolde").rating(trait) for trait in (Trait.MELEE, Trait.BRAWL)] == [5, 0]


def test_a_character_is_duplicated_deleted_and_brought_back(editor):
    start = editor.state
    pick_from_list(editor, "Pirate 2")
    editor.choose("Duplicate", "2 copies")
    assert (editor.names[-2:], editor.find("Name").text()) == (["Pirate 3", "Pirate 4"], "Pirate 4")
    editor.click("Delete")
    assert (editor.find("Name").text(), editor.undo_text) == ("Pirate 3", "Undo: delete Pirate 4")
    editor.click("Undo")
    assert "Pirate 4" in editor.names
    editor.press("Ctrl+Z")
    assert editor.state == start


def test_everyone_can_be_deleted_mid_fight(demo):
    demo.press("Return", "Return", "Ctrl+2")
    while demo.names:
        demo.click("Delete")
    assert "Nobody yet. Add a hero, then someone to fight." in demo.texts()
    demo.press("Ctrl+1", "Return", "Return", "Return")
    assert demo.next_step == "Add characters"


def test_an_empty_name_is_refused_and_the_old_one_comes_back(editor):
    editor.fill("Name", " \n")
    assert (editor.notice, editor.find("Name").text()) == (
        "A name needs between 1 and 80 characters.",
        "Ysolde",
    )


def test_sides_specialities_and_gifts_are_entered(editor):
    editor.choose("Side", "New side…")
    editor.type("Navy\n")
    editor.click("Dexterity", button=RIGHT)
    editor.type("Feints\n")
    editor.choose("Add a gift", "Another…")
    editor.type("Sea legs\n")
    editor.choose("Add a gift", "Weapon at the ready")
    assert editor.notice == "“Weapon at the ready” needs Melee 5."
    editor.click("Force")
    ysolde = describe(editor.state)["characters"][0]
    assert (ysolde["side"], ysolde["specialities"]) == ("Navy", {"dexterity": "Feints"})
    assert ysolde["gifts"] == ["quick_draw", "Sea legs"]


def test_a_portrait_is_chosen_kept_in_the_file_and_removed(editor, tmp_path):
    def cheek():
        image = editor.find("Portrait").grab().toImage()
        return image.pixelColor(image.width() // 7, image.height() // 2).name()

    picture, plain = tmp_path / "face.png", cheek()
    picture.write_text("not a picture")
    editor.dialog.answer = picture
    editor.choose("Portrait", "Choose a portrait…")
    assert editor.notice.startswith("face.png is not a whole PNG")
    Image.new("RGB", (300, 400), "#ff00ff").save(picture)
    editor.dialog.answer = picture
    editor.choose("Portrait", "Choose a portrait…")
    editor.press("Return")
    picture.unlink()
    editor.restart()
    assert cheek() == "#ff00ff"
    editor.choose("Portrait", "Remove the portrait")
    assert cheek() == plain


LEAVINGS = {
    "another screen": lambda gm: gm.press("Ctrl+4"),
    "another language": lambda gm: gm.choose("Menu", "Français"),
    "closing": lambda gm: gm.choose("Menu", "Close the campaign"),
    "quitting": lambda gm: gm.window.close(),
}


@pytest.mark.parametrize("leaving", LEAVINGS)
@pytest.mark.parametrize(
    ("way", "field"),
    [(["Table"], "Notes"), (["Characters"], "Backstory"), (["Characters", "Edit"], "Concept")],
)
def test_what_is_being_typed_is_saved_on_leaving(demo, way, field, leaving):
    path = demo.path
    for tab in way:
        demo.click(tab)
    demo.fill(field, "Dette : 3 écus")
    LEAVINGS[leaving](demo)
    assert describe(read_campaign(path))["characters"][0][field.lower()] == "Dette : 3 écus"


@pytest.mark.parametrize("screen", ["Table", "Characters"])
def test_notes_stay_with_their_character(demo, screen):
    demo.click(screen)
    demo.fill("Notes", "Owes money\nto Gaspard")
    (demo.select if screen == "Table" else lambda name: pick_from_list(demo, name))("Gaspard")
    assert demo.find("Notes").toPlainText() == ""
    assert [demo.sheet(name).notes for name in ("Ysolde", "Gaspard")] == ["Owes money\nto Gaspard", ""]
    demo.press("Ctrl+Z")
    assert demo.sheet("Ysolde").notes == ""


def test_notes_are_saved_after_a_pause(gm, monkeypatch, qtbot):
    monkeypatch.setattr(fields, "PAUSE_MILLISECONDS", 0)
    gm.duel()
    gm.fill("Notes", "Owes money")
    qtbot.waitUntil(lambda: gm.sheet("Ysolde").notes == "Owes money", timeout=60_000)
    gm.type("!")
    assert gm.find("Notes").toPlainText() == "Owes money!"


@pytest.mark.parametrize("leaving", LEAVINGS)
def test_a_number_being_typed_is_saved_on_leaving(demo, leaving):
    path = demo.path
    take_down(demo, "Bow")
    demo.fill("Range band", "3")
    LEAVINGS[leaving](demo)
    assert read_campaign(path).get(Armoury).weapons["bow"].band == 3


def test_each_option_is_shown_with_its_standing_and_can_be_changed(demo):
    demo.click("Rules")
    assert sum(text.startswith("[") for text in demo.texts()) == len(OPTIONS)
    assert "Affrontement, as the app plays it" in demo.widgets(kind=QTextBrowser)[0].toPlainText()
    start = demo.scene.rules
    for option in OPTIONS:
        name, before = word(say(f"option.{option.name}")), getattr(start, option.name)
        demo.fill(name, "7\n") if option.span else demo.click(name)
        assert getattr(demo.scene.rules, option.name) == (7 if option.span else not before)
    for _ in OPTIONS:
        demo.click("Undo")
    assert demo.scene.rules == start
    assert (demo.find("Real cards").isChecked(), demo.find("Radius of panache").value()) == (False, 3)
