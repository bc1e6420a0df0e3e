"""Importing and exporting through the window."""

import pytest
from PIL import Image
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDragLeaveEvent
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from gui.exchange.preview import Preview
from model import create_campaign, new_campaign
from model.campaign.commands import SetPortrait
from model.characters.portraits import read_portrait
from model.core.state import BaseCharacter
from model.rulesets.registry import RULESETS
from tests.support.files.parties import NAMES, PARTIES, delimited, ods, shown, written, xlsx
from tests.support.files.workbooks import WORKBOOKS, turned
from tests.support.window.inspection import access_faults, layout_faults, markup_faults

FIRST_LINES = {
    "garde": "Aubin\nHeroes · Dagger · Padded leather\n"
    "Boxes 2 2 2 1 1 1, Action points 5, Potential 3, Guard boxes 6",
    "affrontement": "Aubin\nHeroes · Longsword · Brigandine (half)\n"
    "HP 7, Endurance 9, Opening 6, Protection 3, Wear 3",
}


def at_the_table(drive, rules="garde", **options):
    gm = drive()
    gm.load(new_campaign(rules, language="en", **options))
    return gm


def previewed(gm):
    lines = gm.find("Characters to add").model()
    return [lines.index(n).data(Qt.ItemDataRole.AccessibleTextRole) for n in range(lines.rowCount())]


@pytest.mark.parametrize("rules", RULESETS)
def test_the_menu_previews_a_party_then_adds_it_in_one_step(drive, home, rules):
    gm = at_the_table(drive, rules)
    gm.dialog.answer = written(
        home,
        xlsx([[*row, "<b>Joueur"][: None if n == 0 else -1] for n, row in enumerate(PARTIES[rules])]),
        "a.xlsx",
    )
    gm.choose("Menu", "Import…")
    [preview] = gm.widgets(kind=Preview)
    assert (previewed(gm)[0], gm.names) == (FIRST_LINES[rules], [])
    assert "a.xlsx: ignored column: <b>Joueur" in gm.texts(preview)
    assert layout_faults(preview) + access_faults(preview) + markup_faults(preview) == []
    gm.choose("Side of the newcomers", "Opponents")
    assert "Opponents" in previewed(gm)[2]
    gm.click("Add 3 characters")
    assert [(who["name"], who["side"]) for who in shown(gm.state)] == [(name, "Opponents") for name in NAMES]
    assert (gm.window.view.screen_name, gm.undo_text) == ("characters", "Undo: import 3 characters")
    gm.press("Ctrl+Z")
    assert gm.names == []


@pytest.mark.parametrize("kind", WORKBOOKS)
@pytest.mark.parametrize("rules", RULESETS)
def test_a_dropped_workbook_with_one_character_a_column(drive, home, rules, kind):
    gm = at_the_table(drive, rules)
    gm.drop(written(home, WORKBOOKS[kind](turned(PARTIES[rules])), f"a.{kind}"))
    assert previewed(gm)[0] == FIRST_LINES[rules]
    gm.press("Return")
    assert gm.names == NAMES


def test_new_skills_are_named_in_the_preview_and_can_be_unticked(drive, home):
    gm = at_the_table(drive)
    gm.drop(written(home, "Nom;Corps;Mental;Esquive;Danse;<b>Or & co;Chant;Niveau\nAubin;2;2;6;7;8;9;3"))
    [preview] = gm.widgets(kind=Preview)
    assert "3 new skills. Untick what is not a skill:" in gm.texts(preview)
    assert "groupe.csv: ignored column: Niveau" in gm.texts(preview)
    assert layout_faults(preview) + access_faults(preview) + markup_faults(preview) == []
    for name in ("<b>Or & co", "Chant", "Chant"):
        gm.click(name)
    assert [gm.find(name).isChecked() for name in ("Danse", "<b>Or & co", "Chant")] == [True, False, True]
    gm.choose("Side of the newcomers", "Opponents")
    gm.click("Add 1 character")
    assert shown(gm.state)[0]["skills"] == {"Esquive": 6, "Danse": 7, "Chant": 9}


def test_dropped_files_are_previewed_together_and_escape_adds_nobody(drive, home):
    gm = at_the_table(drive)
    paths = (
        written(home, delimited(PARTIES["garde"], "\t"), "a.TSV"),
        written(home, ods(PARTIES["garde"]), "b.ods"),
    )
    assert gm.drop(*paths)
    assert "Numbered, since the names are taken: Aubin 2, Bérénice 2, Côme le Bègue 2" in gm.texts()
    gm.press("Escape")
    assert (gm.widgets(kind=Preview), gm.names) == ([], [])
    gm.drop(*paths)
    gm.press("Return")
    assert len(gm.names) == 6


def test_a_file_dropped_on_the_notes_is_imported_and_not_typed(drive, home):
    gm = at_the_table(drive, demo=True)
    gm.press("Ctrl+2")
    notes = gm.widgets(kind=QPlainTextEdit)[0]
    before = notes.toPlainText()
    gm.drop(written(home, delimited(PARTIES["garde"])), on=notes)
    assert (len(previewed(gm)), notes.toPlainText()) == (3, before)


def test_the_window_says_that_it_takes_a_drop_until_the_drag_leaves(drive, home):
    gm = at_the_table(drive)
    assert not gm.drop(QUrl("mailto:nobody"), let_go=False)
    assert "Drop to import" not in gm.texts()
    gm.drop(home / "groupe.csv", let_go=False)
    assert "Drop to import" in gm.texts()
    QApplication.sendEvent(gm.window.windowHandle(), QDragLeaveEvent())
    assert "Drop to import" not in gm.texts()


def test_one_bad_file_stops_them_all(drive, home):
    gm = at_the_table(drive)
    gm.drop(written(home, delimited(PARTIES["garde"])), written(home, "Nom;Corps;Mental\nA;9;2", "b.csv"))
    assert gm.notice.startswith("Nothing was imported. b.csv, row 2, column Corps: 9 is out of range")
    assert (gm.widgets(kind=Preview), gm.names) == ([], [])


def test_the_welcome_screen_opens_a_dropped_campaign_and_asks_for_one_otherwise(drive, home):
    gm, path = drive(), home / "partie.escarmouche"
    gm.drop(written(home, "Nom\nA"))
    assert gm.notice.startswith("Open a campaign first")
    create_campaign(path, new_campaign("garde"))
    gm.drop(path)
    assert gm.path == path


@pytest.mark.parametrize("rules", RULESETS)
def test_a_character_goes_to_another_campaign_with_the_portrait(drive, home, rules):
    gm = at_the_table(drive, rules, demo=True)
    Image.new("RGB", (40, 40), "teal").save(home / "face.png")
    picture = gm.document.session.store_picture(read_portrait(home / "face.png"))
    gm.document.submit(SetPortrait(character=gm.document.selected, picture=picture))
    sent = shown(gm.state)[0]
    gm.dialog.answer = home / "ami"
    gm.choose("Menu", "Export the selected character…")
    gm.load(new_campaign(rules, language="en"))
    gm.drop(home / "ami.json")
    gm.click("Add 1 character")
    gm.restart()
    assert shown(gm.state) == [sent]
    assert (
        gm.document.picture(gm.state.all(BaseCharacter)[0].portrait).toImage().pixelColor(5, 5).name()
        == "#008080"
    )


def test_the_party_is_exported_but_never_over_the_campaign(drive, home):
    gm = at_the_table(drive, demo=True)
    gm.dialog.answer = home / "party.csv"
    gm.choose("Menu", "Export the party as CSV…")
    lines = (home / "party.csv").read_text(encoding="utf-8-sig").splitlines()
    assert [line.split(";")[0] for line in lines] == ["Name", *gm.names]
    gm.dialog.answer, before = gm.path, gm.path.read_bytes()
    gm.choose("Menu", "Export the party as CSV…")
    assert "in a campaign’s place" in gm.notice
    assert gm.path.read_bytes() == before
