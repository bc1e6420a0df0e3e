"""The Welcome screen, and campaign files as the window meets them."""

import pytest
from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QTextBrowser
from shiboken6 import isValid

from gui.app.backup_keeper import BackupKeeper
from gui.document.story import PAGE_ROWS
from gui.settings import preferences
from gui.text.wording import word
from model import Session, read_campaign
from model.campaign.commands import Narrate
from model.core.messages import say
from model.rulesets.registry import RULESETS
from model.storage.backup_folder import backups_of
from tests.support.files.campaign_file import contents, execute, names, saved
from tests.support.files.mishaps import MISHAPS

pytestmark = pytest.mark.windows

GARBLED_HISTORY = {
    "log line": "UPDATE log SET message = '{'",
    "undo step": "UPDATE steps SET label = '{'",
    "redo step": "UPDATE steps SET label = '{', undone = 1",
    "key of a log line": "UPDATE log SET message = replace(message, 'narration', 'narratiom')",
    "argument of a step": "UPDATE steps SET label = replace(label, 'who', 'whp'), undone = 1",
}


def narrated(folder, lines=1):
    path = saved(folder, "Ysolde")
    with Session(path) as session:
        for number in range(lines):
            session.submit(Narrate(text=f"Line {number}"))
    return path


def test_a_new_campaign_says_what_to_do_first(gm):
    assert "Your campaigns will be listed here. They are saved as you play." in gm.texts()
    gm.type("Acte I : l’île ?")
    gm.click("Create")
    assert gm.window.windowTitle() == "Acte I : l’île ? – Escarmouche"
    assert gm.path == gm.home / "Escarmouche" / "Acte I _ l’île _.escarmouche"
    assert "Nobody yet. Add a hero, then someone to fight." in gm.texts()


def test_a_new_campaign_starts_from_the_rules_of_the_last(gm):
    gm.click("Garde")
    gm.click("Create")
    gm.choose("Menu", "Close the campaign")
    gm.type("Two\n")
    assert (gm.state.name, gm.state.rules) == ("Two", "garde")


def test_recent_campaigns_are_listed_newest_first_while_they_exist(gm):
    for name in ("One", "Two", "One"):
        gm.type(f"{name}\n")
        gm.choose("Menu", "Close the campaign")
    assert [text for text in gm.texts() if text.startswith(("One", "Two"))] == ["One 2", "Two", "One"]
    (gm.home / "Escarmouche" / "Two.escarmouche").unlink()
    gm.click("Two")
    assert gm.notice.endswith("Two.escarmouche does not exist.")
    gm.click("One")
    gm.choose("Menu", "Close the campaign")
    assert [text for text in gm.texts() if text.startswith(("One", "Two"))] == ["One", "One 2"]


def test_a_demo_is_kept_only_if_it_was_played(demo):
    path = demo.path
    demo.choose("Menu", "Close the campaign")
    assert not path.exists()
    demo.click("The Boarding · Affrontement")
    demo.press("Return")
    demo.choose("Menu", "Close the campaign")
    assert list(path.parent.iterdir()) == [path]


def test_reopening_returns_to_where_play_stopped(demo):
    start = demo.state
    demo.press("Return")
    demo.type("4\n")
    demo.select("Pirate 2")
    demo.wheel(demo.board, (0, 240))
    state, camera, log = demo.state, demo.board.camera, demo.log
    demo.restart()
    assert (demo.state, demo.board.camera, demo.log) == (state, camera, log)
    assert demo.table.sheet.header.name.text() == "Pirate 2"
    demo.click("Gear")
    demo.restart()
    assert demo.find("Gear").isChecked()
    demo.press("Ctrl+Z", "Ctrl+Z")
    assert demo.state == start


def test_each_step_stores_the_view_so_that_a_crash_keeps_it(demo):
    demo.select("Pirate 2")
    demo.wheel(demo.board, (0, 240))
    demo.press("Return")
    stored = demo.document.session.bookmark()
    assert (stored["selected"], stored["scale"]) == (demo.document.selected, demo.board.camera.scale)


@pytest.mark.parametrize("rules", RULESETS)
def test_no_signal_reaches_the_screens_of_the_language_before(gm, rules):
    gm.window.open_demo(rules)
    gm.press("Ctrl+2", "Ctrl+3", "Ctrl+4", "Ctrl+1")
    old = gm.window.view.findChildren(QObject)  # Python may keep them long after Qt has deleted them
    gm.choose("Menu", "Français")
    assert not any(map(isValid, old))
    senders = [gm.document, *gm.document.findChildren(QObject)]
    signals = [
        getattr(sender, name)
        for sender in senders
        for name, signal in vars(type(sender)).items()
        if isinstance(signal, Signal) and str(signal).endswith("()") and "gui." in type(sender).__module__
    ]
    assert len(signals) > 5
    for signal in signals:
        signal.emit()  # an exception in a slot fails the test


def test_the_language_is_switched_mid_fight_and_remembered(demo):
    demo.press("Return", "Return")
    demo.select("Gaspard")
    state = demo.state
    demo.choose("Menu", "Français")
    assert (demo.state, demo.next_step, preferences.language()) == (state, "Résoudre", "fr")
    assert demo.table.sheet.header.name.text() == "Gaspard"
    assert "succès" in demo.log[0]
    demo.press("Return")
    assert demo.next_step == "Tour suivant"
    demo.choose("Menu", "English")
    assert "Gaspard moves 3 m." in demo.log
    assert "Vigueur" in demo.tooltip(demo.on_sheet("Stamina"))


@pytest.mark.parametrize("mishap", ["missing", "text", "cut in half", "garbled sheet", "newer format"])
def test_an_unusable_file_gets_its_message_and_is_untouched(gm, tmp_path, mishap):
    path, (reason, spoil) = saved(tmp_path, "Ysolde"), MISHAPS[mishap]
    spoil(path)
    before = contents(tmp_path)
    gm.open(path)
    assert (gm.notice, gm.document) == (word(say(reason, file=str(path))), None)
    assert contents(tmp_path) == before


def test_a_locked_or_read_only_file_gets_its_message_and_play_goes_on(demo, tmp_path):
    path, playing = saved(tmp_path, "Ysolde"), demo.path
    with Session(path):
        demo.open(path)
    assert demo.notice.startswith(f"{path} is already open in another window")
    path.chmod(0o444)
    demo.open(path)
    assert demo.notice.startswith(f"{path} is read-only")
    demo.press("Return")
    assert (demo.path, demo.notice, demo.next_step) == (playing, None, "Roll for everyone")


@pytest.mark.parametrize("part", GARBLED_HISTORY)
def test_a_garbled_history_is_refused_and_the_file_let_go(demo, tmp_path, part):
    path, playing = narrated(tmp_path), demo.path
    execute(path, GARBLED_HISTORY[part])
    before = contents(tmp_path)
    demo.open(path)
    assert demo.notice.startswith(f"{path} is damaged")
    assert contents(tmp_path) == before
    Session(path).close()
    demo.press("Return")
    assert (demo.path, demo.next_step) == (playing, "Roll for everyone")


def test_a_garbled_step_met_by_undoing_is_reported_and_play_goes_on(gm, tmp_path):
    path = narrated(tmp_path)
    execute(path, "UPDATE steps SET label = '{' WHERE id = 1")
    gm.open(path)
    gm.press("Ctrl+Z")
    assert gm.notice.startswith(f"{path} is damaged")
    assert not gm.find("Undo").isEnabled()
    gm.choose("Menu", "Redo: write in the log")
    assert gm.log == ["Line 0"]


@pytest.mark.parametrize("garbled", [False, True])
def test_older_lines_of_the_log_come_as_it_is_scrolled(gm, tmp_path, garbled):
    path = narrated(tmp_path, PAGE_ROWS + 6)
    if garbled:
        execute(path, "UPDATE log SET message = '{' WHERE id = 1")
    gm.open(path)
    assert gm.log_shown[1] == "Line 5"
    for _ in range(40):
        gm.wheel(gm.table.log.text, (0, 2400))
    assert gm.log_shown[1] == ("Line 5" if garbled else "Line 0")
    assert (gm.notice or "").startswith(f"{path} is damaged") == garbled


def test_enter_presses_the_focused_button_of_the_welcome_screen(gm):
    gm.tab_to("The Ambush · Garde")
    gm.press("Return")
    assert gm.state.rules == "garde"


def test_f6_goes_from_panel_to_panel(demo):
    for panel in (demo.table.turn, demo.table.board, demo.table.decks, demo.table.sheet, demo.table.turn):
        demo.press("F6")
        assert panel.isAncestorOf(demo.window.focusWidget())


def test_a_campaign_is_renamed_copied_and_backed_up(gm, tmp_path):
    path = saved(tmp_path, "Ysolde")
    gm.open(path)
    gm.choose("Menu", "Rename the campaign…")
    gm.type("Act II\n")
    assert gm.window.windowTitle() == "Act II – Escarmouche"
    gm.dialog.answer = tmp_path / "copy.escarmouche"
    gm.choose("Menu", "Save a copy…")
    assert (gm.path, read_campaign(tmp_path / "copy.escarmouche").name) == (path, "Act II")
    gm.document.findChild(BackupKeeper).back_up()
    gm.choose("Menu", "Close the campaign")
    assert [names(read_campaign(copy)) for copy in backups_of(path)] == [["Ysolde"]]


def test_the_manual_and_the_credits_open(gm):
    gm.press("F1")
    [page] = gm.widgets(kind=QTextBrowser)
    assert "A first evening" in page.toPlainText()
    page.window().close()
    gm.choose("Menu", "About Escarmouche")
    assert "Etienne Safa" in QApplication.activeModalWidget().text()
    gm.press("Esc")
    assert QApplication.activeModalWidget() is None
