"""The shortcuts, and the names that this system gives to keys. Qt's Ctrl is ⌘ on a Mac."""

import re
import sys
from enum import Enum

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

Standard = QKeySequence.StandardKey
# The keys that bear 1 to 4 on a French keyboard, where a digit needs Shift.
AZERTY_DIGITS = "&é\"'"
# A key as the manual writes it, in either language.
_WRITTEN = re.compile(r"\b(?:(?:Ctrl|Shift|Maj)\b(?:\+(?:Shift|Maj)\b)?(?:\+[A-Z0-9]\b)?|F\d+\b)")


def _on_a_mac() -> bool:
    return sys.platform == "darwin"


def _native(keys: QKeySequence) -> str:
    return keys.toString(QKeySequence.SequenceFormat.NativeText)


def _modifier(name: str) -> str:
    """Qt names a modifier only as part of a combination."""
    return _native(QKeySequence(f"{name}+A")).removesuffix("A").removesuffix("+")


def modifier_names() -> dict[str, str]:
    """For a text with `{ctrl}` or `{shift}` in it."""
    return {"ctrl": _modifier("Ctrl"), "shift": _modifier("Shift")}


class Shortcut(Enum):
    """The system's own keys for the job, if it has any, then the keys that do it on every system."""

    UNDO = (Standard.Undo, "Ctrl+Z")
    REDO = (Standard.Redo, "Ctrl+Y", "Ctrl+Shift+Z")
    NEW = (Standard.New, "Ctrl+N")
    OPEN = (Standard.Open, "Ctrl+O")
    CLOSE = (Standard.Close, "Ctrl+W")
    SAVE = (Standard.Save, "Ctrl+S")
    SAVE_COPY = (Standard.SaveAs, "Ctrl+Shift+S")
    IMPORT = (None, "Ctrl+I")
    PRINT = (Standard.Print, "Ctrl+P")
    FULL_SCREEN = (Standard.FullScreen, "F11")
    QUIT = (Standard.Quit, "Ctrl+Q")
    MANUAL = (Standard.HelpContents, "F1")
    NEXT_PANEL = (None, "F6")
    PLAYERS_SCREEN = (None, "F7")
    BLANK = (None, "F8")
    PLAY_NPCS = (None, "Ctrl+J")
    PREVIOUS_BEAT = (None, "PgUp")
    NEXT_BEAT = (None, "PgDown")
    PAUSE = (None, "Space")
    WAY_OUT = (None, "Ctrl+Enter", "Ctrl+Return")

    def __init__(self, standard: QKeySequence.StandardKey | None, *written: str) -> None:
        self._standard = standard
        self.written: tuple[str, ...] = written

    @property
    def sequences(self) -> list[QKeySequence]:
        """The one to show comes first. On a Mac it is the system's: F11, for one, shows the desktop there."""
        usual = [QKeySequence(keys) for keys in self.written]
        system = [] if self._standard is None else QKeySequence.keyBindings(self._standard)
        # A Mac's Enter is the keypad's key, which its laptops lack.
        ordered = [*system, *reversed(usual)] if _on_a_mac() else [*usual, *system]
        return list({keys.toString(): keys for keys in ordered}.values())

    @property
    def text(self) -> str:
        return _native(self.sequences[0])

    def after(self, title: str) -> str:
        """For a menu item."""
        return f"{title}\t{self.text}"


def screen_keys(number: int) -> list[QKeySequence]:
    """For a screen of the top bar, counted from 1."""
    return [QKeySequence(f"Ctrl+{key}") for key in (number, AZERTY_DIGITS[number - 1])]


def bind(owner: QWidget, keys: Shortcut | list[QKeySequence]) -> QShortcut:
    shortcut = QShortcut(owner)
    shortcut.setKeys(keys.sequences if isinstance(keys, Shortcut) else keys)
    # One press can match two of its keys, such as 1 and &, which Qt reports apart.
    shortcut.activatedAmbiguously.connect(shortcut.activated)
    return shortcut


def written_keys(text: str) -> list[tuple[int, int, str]]:
    """Where a text of the manual names a key that this system calls otherwise: start, end and that name."""
    shortcuts = {shortcut.written[0]: shortcut for shortcut in Shortcut}

    def name(words: str) -> str:
        keys = words.replace("Maj", "Shift")
        if keys in shortcuts:
            return shortcuts[keys].text
        return _modifier(keys) if keys.endswith(("Ctrl", "Shift")) else _native(QKeySequence(keys))

    found = ((*match.span(), name(match[0])) for match in _WRITTEN.finditer(text))
    return [(start, end, native) for start, end, native in found if native != text[start:end]]
