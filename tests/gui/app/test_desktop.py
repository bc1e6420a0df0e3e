"""What any desktop program does: shortcuts, recent files, a remembered layout, and help."""

import pytest
from PySide6.QtCore import QPoint, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QSplitterHandle, QTextBrowser

from gui.app.manual import Manual
from gui.settings.file_names import safe_stem
from gui.widgets import file_dialogs
from model import new_campaign, read_campaign
from model.rulesets.registry import RULESETS
from tests.support.files.campaign_file import saved
from tests.support.files.parties import NAMES, PARTIES, delimited, written
from tests.support.window.driver import LEFT, PLAIN, settle


def test_the_usual_shortcuts(gm, tmp_path):
    gm.open(path := saved(tmp_path, "Ysolde"))
    gm.press("Ctrl+S")
    assert gm.notice == f"Everything is already saved, in {path}"
    gm.dialog.answer = written(tmp_path, delimited(PARTIES["affrontement"]))
    gm.press("Ctrl+I", "Return")
    assert gm.names == ["Ysolde", *NAMES]
    gm.dialog.answer = tmp_path / "copy"
    gm.press("Ctrl+Shift+S")
    assert read_campaign(tmp_path / "copy.escarmouche") == gm.state
    gm.dialog.answer = tmp_path / "sheet.pdf"
    gm.press("Ctrl+P")
    assert (tmp_path / "sheet.pdf").read_bytes().startswith(b"%PDF")
    gm.press("Ctrl+N")
    gm.type("Act II\n")
    assert gm.state.name == "Act II"
    gm.press("Ctrl+W", "Ctrl+W", "Ctrl+S", "Ctrl+P", "Ctrl+I")
    assert (gm.document, gm.window.isVisible()) == (None, True)
    for full in (True, False):
        gm.press("F11")
        assert gm.window.isFullScreen() == full


def test_recent_campaigns_are_in_the_menu(gm, tmp_path):
    for name in ("Bob & Co", "Other"):
        gm.open(saved(tmp_path, name, name=f"{name}.escarmouche"))
    gm.choose("Menu", "Recent campaigns", "Bob & Co")
    assert gm.names == ["Bob & Co"]


def test_the_window_keeps_its_size(drive):
    """Its height alone, since the test's screen is narrower than any window."""
    gm = drive(size=None)
    gm.window.resize(1120, 655)
    gm.window.showNormal()
    gm.window.resize(1120, 655)
    settle()
    gm.dispose()
    gm.launch()
    assert gm.window.height() == 655


def test_the_table_keeps_its_split_until_the_handle_is_double_clicked(demo):
    demo.press("Return")
    fitted, [handle] = demo.table.turn.height(), demo.widgets(kind=QSplitterHandle)
    native, start = demo.window.windowHandle(), handle.mapTo(demo.window, handle.rect().center())
    QTest.mousePress(native, LEFT, PLAIN, start)
    QTest.mouseMove(native, start + QPoint(0, 50))
    QTest.mouseRelease(native, LEFT, PLAIN, start + QPoint(0, 50))
    demo.restart()
    assert demo.table.turn.height() == fitted - 50
    [handle] = demo.widgets(kind=QSplitterHandle)
    QTest.mouseDClick(
        demo.window.windowHandle(), LEFT, PLAIN, handle.mapTo(demo.window, handle.rect().center())
    )
    assert demo.table.turn.height() == fitted
    demo.restart()
    assert demo.table.turn.height() == fitted


@pytest.mark.parametrize("rules", RULESETS)
def test_f1_opens_the_manual_at_the_page_of_the_screen(drive, rules):
    gm = drive()

    def page():
        gm.press("F1")
        [browser] = gm.widgets(gm.window.findChild(Manual), QTextBrowser)
        assert browser.toPlainText()
        name = browser.source().fileName()
        gm.click("Contents")
        assert browser.source().fileName() == "index.md"
        browser.window().close()
        settle()
        return name.removesuffix(".md")

    assert page() == "index"
    gm.load(new_campaign(rules))
    assert page() == "evening"
    gm.load(new_campaign(rules, demo=True))
    assert page() == f"playing-{rules}"
    gm.click("Draw on the map")
    assert page() == "drawing"
    for keys, name in (("Ctrl+2", "creation"), ("Ctrl+3", "gear"), ("Ctrl+4", rules)):
        gm.press(keys)
        assert page() == name
    gm.press("Ctrl+2")
    gm.click("Guided creation")
    assert page() == f"creation-{rules}"


def test_the_manual_is_searched_whatever_the_accents(gm):
    gm.choose("Menu", "Français")
    gm.press("F1")
    manual = gm.window.findChild(Manual)
    QTest.keyClicks(manual.search, "zzz\r")
    assert (manual.results.item(0).text(), manual.page.isVisible()) == ("Rien ici.", False)
    manual.search.selectAll()
    QTest.keyClicks(manual.search, "EQUITABLE facile\r")
    assert (manual.page.source().fileName(), manual.results.isVisible()) == ("odds.md", False)
    assert "Équitable" in manual.page.textCursor().selectedText()


def test_qts_own_file_dialog_speaks_french(gm, monkeypatch):
    gm.choose("Menu", "Français")
    monkeypatch.setattr(file_dialogs, "QFileDialog", QFileDialog)
    labels = []

    def look():
        dialog = QApplication.activeModalWidget()
        labels.extend(label.text() for label in dialog.findChildren(QLabel))
        dialog.reject()

    QTimer.singleShot(0, lambda: QTimer.singleShot(0, look))
    assert file_dialogs.campaign_to_open(gm.window, "Ouvrir") is None
    assert [label.replace("&", "").split()[0] for label in labels] == ["Voir", "Nom", "Fichiers"]


@pytest.mark.parametrize(
    ("name", "stem"), [("Aux", "Aux_"), ("con.txt", "con_.txt"), ("Aux armes", "Aux armes")]
)
def test_no_file_is_named_after_a_windows_device(name, stem):
    assert safe_stem(name) == stem
