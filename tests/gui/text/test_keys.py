"""Keys are bound and named as each system and keyboard has them."""

import re
import runpy
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut, QShortcutEvent
from PySide6.QtWidgets import QApplication, QMessageBox

from gui.app.manual import Page
from gui.text import keys
from gui.text.keys import Shortcut
from gui.text.language import LANGUAGES, set_language
from gui.widgets.dots import SIX_SCAN_CODE, Rating
from model.core.resources import RESOURCES
from tests.support.window.driver import PLAIN, SHIFT, items_of, title_of

PC_KEY = re.compile(r"\b(Ctrl|Shift|Maj|Alt|Cmd|F11)\b")
Standard = QKeySequence.StandardKey
# From Qt's table of standard keys. Its Meta is a Mac's Control key.
MAC_KEYS = {
    Standard.FullScreen: "Meta+Ctrl+F",
    Standard.Redo: "Ctrl+Shift+Z",
    Standard.HelpContents: "Ctrl+?",
}


@pytest.fixture
def mac(monkeypatch):
    """Qt chooses its names when it is compiled, so a Mac's are played by hand."""

    class MacSequence(QKeySequence):
        @staticmethod
        def keyBindings(key):
            return [QKeySequence(MAC_KEYS[key])] if key in MAC_KEYS else []

    def native(sequence):
        *held, key = sequence.toString().split("+")
        signs = {"Meta": "⌃", "Shift": "⇧", "Ctrl": "⌘"}
        return "".join(sign for name, sign in signs.items() if name in held) + key.replace("Return", "↵")

    monkeypatch.setattr(keys, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(keys, "QKeySequence", MacSequence)
    monkeypatch.setattr(keys, "_native", native)


def menu_keys(gm):
    gm.click("Menu")
    shown = {title_of(item): item.text().partition("\t")[2] for item in items_of(gm.menu)}
    gm.menu.close()
    return shown


def test_no_shown_string_spells_out_a_key_that_differs_between_systems():
    tool = runpy.run_path(str(RESOURCES.parent / "packaging" / "translations.py"))
    texts = {*tool["source_strings"](), *tool["read_catalogue"]().values()}
    assert sorted(filter(PC_KEY.search, texts)) == []


def test_only_the_table_of_shortcuts_holds_a_combination():
    sources = (RESOURCES.parent / "gui").rglob("*.py")
    spelt = re.compile(r"""["'](Ctrl\+|Shift\+|F\d+["'])""")
    assert [path.name for path in sources if spelt.search(path.read_text(encoding="utf-8"))] == ["keys.py"]


def test_no_key_has_two_jobs(demo):
    demo.press("Return", "Return", "Return")  # to a Narration, whose beats have keys too
    bound = [key.toString() for shortcut in demo.window.findChildren(QShortcut) for key in shortcut.keys()]  # noqa: SIM118
    assert len(bound) == len(set(bound))
    assert {key for shortcut in Shortcut for key in shortcut.written} <= set(bound)


def test_a_mac_is_told_its_own_keys(mac, demo):
    shown = menu_keys(demo)
    assert [shown[title] for title in ("Full screen", "Redo", "Save a copy…")] == ["⌃⌘F", "⇧⌘Z", "⇧⌘S"]
    assert Shortcut.WAY_OUT.text == "⌘↵"
    demo.press("Meta+Ctrl+F")
    assert demo.window.isFullScreen()
    demo.press("Meta+Ctrl+F", "Return", "Return", "Return")
    assert "⌘Z undoes anything" in demo.table.hint.text()
    demo.click("Draw on the map")
    demo.click("Wall")
    readable = demo.everything_readable()
    assert "⌘ makes a box, ⇧ stops snapping" in readable
    assert "⌘J" in readable
    assert PC_KEY.findall(readable) == []


def test_french_names_the_keys_in_french(demo):
    demo.choose("Menu", "Français")
    shown = menu_keys(demo)
    assert (shown["Enregistrer une copie…"], shown["Plein écran"]) == ("Ctrl+Maj+S", "F11")
    assert Shortcut.WAY_OUT.text == "Ctrl+Entrée"
    assert keys.modifier_names() == {"ctrl": "Ctrl", "shift": "Maj"}
    assert "Ctrl+S, Ctrl+Maj+S" in Page("index").toPlainText()


@pytest.mark.parametrize("code", LANGUAGES)
def test_the_manual_names_a_macs_keys_on_a_mac(mac, drive, code):
    set_language(code)
    pages = {path.stem: Page(path.stem).toPlainText() for path in (RESOURCES / "manual" / code).glob("*.md")}
    assert {name: found for name, text in pages.items() if (found := PC_KEY.findall(text))} == {}
    for written in ("⌘Z, ⇧⌘Z", "⌘S, ⇧⌘S", "⌃⌘F, ⌘Q", "⌘4", "F7, F8"):
        assert written in pages["index"]
    assert "⌘+clic" in pages["maps"]


@pytest.mark.parametrize(("digit", "key"), list(enumerate("&é\"'", start=1)))
def test_a_french_keyboard_changes_screen_without_shift(demo, digit, key):
    demo.press(f"Ctrl+{digit}")
    wanted = type(demo.window.view.current)
    demo.press(f"Ctrl+{digit % 4 + 1}")
    assert type(demo.window.view.current) is not wanted
    demo.press(f"Ctrl+{key}")
    assert type(demo.window.view.current) is wanted


def test_a_press_that_matches_both_the_digit_and_its_french_key_still_acts(demo):
    pressed = QKeySequence("Ctrl+2")
    [shortcut] = [found for found in demo.window.findChildren(QShortcut) if found.key() == pressed]
    QApplication.sendEvent(shortcut, QShortcutEvent(pressed, shortcut, True))
    assert demo.window.view.current is not demo.table


def test_a_french_keyboards_zero_shows_the_whole_board(demo):
    demo.board.setFocus()
    demo.press("+")
    assert not demo.board.fitted
    demo.press("à")
    assert demo.board.fitted


@pytest.mark.parametrize(
    ("text", "scan_code", "held", "wanted"),
    [
        *((text, 0, PLAIN, [digit]) for digit, text in enumerate("à&é\"'(§è_ç")),
        ("!", 0, PLAIN, [8]),
        ("-", SIX_SCAN_CODE, PLAIN, [6]),
        ("-", SIX_SCAN_CODE + 5, PLAIN, [2]),  # an English keyboard's minus
        ("!", 0, SHIFT, []),
    ],
)
def test_a_french_keyboards_top_row_types_a_rating(drive, text, scan_code, held, wanted):
    rating, asked = Rating("Sword", 12), []
    rating.set_value(3)
    rating.wanted.connect(asked.append)
    key = Qt.Key(ord(text.upper()))
    QApplication.sendEvent(rating, QKeyEvent(QEvent.Type.KeyPress, key, held, scan_code, 0, 0, text))
    assert asked == wanted


def test_about_names_qt_and_its_licence(gm):
    gm.choose("Menu", "About Escarmouche")
    [box] = gm.widgets(kind=QMessageBox)
    assert re.search(r"Qt 6\.\d+\.\d+ and PySide6 6\..*LGPL", box.text())
    box.close()
