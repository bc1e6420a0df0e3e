"""The journal, replays and the recap, from the window."""

from itertools import product

import pytest
from PySide6.QtCore import QDate, QLocale, Qt
from PySide6.QtGui import QTextCursor, QTextDocument
from PySide6.QtWidgets import QApplication

from gui.journal.actions import whole_text
from gui.journal.replay_window import ReplayWindow
from gui.journal.window import JournalWindow
from gui.table.log_view import LogView
from gui.widgets.fields import LineField
from model import new_campaign
from model.campaign.autoplay import next_command
from model.characters.belongings import AddItem, SetPurse, TakeEverything
from model.core.state import BaseCharacter
from model.maps.token_commands import HideTokens
from model.rulesets.registry import RULESETS
from tests.support.window.driver import Driver
from tests.support.window.players import opened, screens
from tests.support.window.printed import pages_of, text_of

MARKUP = "<b>Élise</b> [x](http://y) *a* # `b`"


@pytest.fixture(params=RULESETS)
def played(drive, request):
    """The demo's fight is over, and the GM has written a secret and a word for the players."""
    gm = drive(Driver)
    gm.load(new_campaign(request.param, demo=True, language="en"))
    while command := next_command(gm.state):
        gm.document.session.submit(command)
    gm.restart()
    while gm.document.scene.fighting:
        gm.press("Return")
    gm.click(gm.table.findChild(LogView).findChild(LineField))
    gm.type(f"# The crypt\n{MARKUP}\n")
    gm.click("For the players too")
    gm.type("The tide rises\n")
    return gm


def test_the_journal_is_searched_whatever_the_accents_and_copied_whole(played):
    gm = played
    gm.click("Journal")
    [window] = gm.widgets(kind=JournalWindow)
    whole = window.pages.toPlainText()
    assert QLocale("en").toString(QDate.currentDate(), "d MMMM yyyy") in whole
    gm.type("ELISE")
    assert window.pages.toPlainText().splitlines()[-1] == MARKUP
    assert len(window.pages.toPlainText().splitlines()) == 3
    gm.click("Copy it all")
    copied = QApplication.clipboard().text()
    assert len(copied.splitlines()) >= len(whole.splitlines()) > 30
    gm.click("As the players know it")
    assert "Nothing here." in gm.texts(window)
    gm.press("Escape")
    QApplication.clipboard().clear()
    text = gm.table.findChild(LogView).text
    text.selectAll()
    text.copy()
    assert QApplication.clipboard().text() == copied


def test_a_replay_changes_nothing_and_gives_the_players_screen_back(played):
    gm, screen = played, opened(played)
    state, live = gm.state, screen.view
    gm.click("Replay the last fight")
    [window] = gm.widgets(kind=ReplayWindow)
    assert not any(fighter.out for fighter in window.screen_.view.fighters)
    assert screen.view == live
    gm.click(gm.find("On the players’ screen", window))
    assert not any(fighter.out for fighter in screen.view.fighters)
    window.slider.setFocus()
    for _ in range(window.slider.maximum()):
        gm.press("Right")
    assert {f.id: f.square for f in screen.view.fighters} == {f.id: f.square for f in live.fighters}
    gm.press("Home", "Escape")
    assert (gm.state, screen.view) == (state, live)


def test_one_click_recalls_the_evening_and_another_takes_it_away(played):
    gm = played
    gm.click("Previously…")
    [screen] = screens()
    text = screen.view.handout.text
    assert [part in text for part in ("The tide rises", "A fight against", "Those who fell")] == [True] * 3
    assert "Élise" not in text
    gm.click("Previously…")
    assert screen.view.handout is None


def test_the_exports_keep_text_as_text_and_secrets_for_the_gm(played, tmp_path):
    gm, read = played, {}
    for whose, (kind, suffix) in product(
        ("All of it", "What the players know"), (("PDF", "pdf"), ("Markdown", "md"))
    ):
        gm.dialog.answer = path = tmp_path / f"{whose}.{suffix}"
        gm.click("Journal")
        gm.choose("Export the journal", f"{whose}, as {kind}")
        gm.press("Escape")
        if suffix == "md":
            (document := QTextDocument()).setMarkdown(path.read_text("utf-8"))
            read[path.name] = document.toPlainText()
        else:
            read[path.name] = " ".join(map(text_of, pages_of(path)))
            assert any(page.images for page in pages_of(path))
    assert [MARKUP in text for text in read.values()] == [True, True, False, False]
    assert all("The tide rises" in text for text in read.values())


def test_with_no_fight_behind_there_is_nothing_to_replay_or_recall(drive):
    gm = drive(Driver)
    gm.load(new_campaign("garde", language="en"))
    gm.click("Replay the last fight")
    assert gm.notice == "No fight has been played here yet."
    gm.click("Previously…")
    assert gm.notice == "The players have seen nothing to recall yet."


def test_only_the_next_line_goes_to_the_players_and_it_can_be_taken_back(played):
    gm, log = played, played.table.findChild(LogView).text
    gm.type("The captain lies\n")
    assert gm.log_shown[-2:] == ["To the players: The tide rises", "The captain lies"]
    gm.click("Previously…")
    [screen] = screens()
    assert ["tide" in screen.view.handout.text, "captain lies" in screen.view.handout.text] == [True, False]
    told = log.cursorRect(QTextCursor(log.document().lastBlock().previous())).center()
    gm.click(log.viewport(), at=told, button=Qt.MouseButton.RightButton)
    gm.pick("Take it back from the players")
    assert screen.view.handout is None
    assert "tide" not in whole_text(gm.document, for_players=True)
    assert "\nThe tide rises\n" in whole_text(gm.document)
    gm.press("Ctrl+Z")
    assert "\nThe tide rises\n" in whole_text(gm.document, for_players=True)


def test_the_recap_adds_up_what_was_found_and_goes_when_play_goes_on(played):
    gm = played
    hero, *_, first, second = (one.id for one in gm.state.all(BaseCharacter))
    for id, things in ((first, ["rope"]), (second, ["3 rope", "key"])):
        for command in (*(AddItem(holder=id, text=thing) for thing in things), SetPurse(holder=id, crowns=7)):
            assert gm.document.submit(command)
    assert gm.document.submit(TakeEverything(holders=(first, second), to=hero))
    gm.click("Previously…")
    [screen] = screens()
    assert screen.view.handout.text.splitlines()[-1] == "Found: key, rope × 4, 14 crowns."
    assert gm.document.submit(HideTokens(characters=(first,)))
    assert screen.view.handout is None
