"""French and English. It needs QtCore alone, so the command line can use it with no display."""

from functools import cache
from string import Formatter

from PySide6.QtCore import QLocale, QTranslator

from model.core.resources import RESOURCES

LANGUAGES = {"fr": "Français", "en": "English"}
CONTEXT = "escarmouche"
_current = "en"


def system_language() -> str:
    spoken = (tag[:2] for tag in QLocale.system().uiLanguages())
    return next((code for code in spoken if code in LANGUAGES), "en")


def language() -> str:
    return _current


def set_language(code: str) -> None:
    global _current
    _current = code


@cache
def _french() -> QTranslator:
    translator = QTranslator()
    translator.load(str(RESOURCES / "translations" / "fr.qm"))
    return translator


class _Plurals(Formatter):
    """`{count:# die|# dice}` takes the form that the number calls for, and writes it in place of `#`."""

    def __init__(self, code: str) -> None:
        self._singular = (-1, 0, 1) if code == "fr" else (-1, 1)

    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, int) and "|" in format_spec:
            return format_spec.split("|")[value not in self._singular].replace("#", number(value))
        return number(value) if isinstance(value, int) else str(value)


def number(value: int) -> str:
    return str(value).replace("-", "−")


def decimal(value: float, places: int = 1) -> str:
    return f"{value:.{places}f}".replace(".", "," if _current == "fr" else ".")


def signed(value: int) -> str:
    return f"+{value}" if value >= 0 else number(value)


def translate(code: str, english: str, /, **args: object) -> str:
    template = (_french().translate(CONTEXT, english) if code == "fr" else None) or english
    return _Plurals(code).format(template, **args) if "{" in template else template


def tr(english: str, /, **args: object) -> str:
    return translate(_current, english, **args)


def later(english: str) -> str:
    """Marks a text for translation where it is defined; `tr` translates it where it is shown."""
    return english


def percent(chance: float) -> str:
    """0 and 100 are kept for the impossible and the certain."""
    share = round(100 * chance)
    sign = "<" if share == 0 < chance else ">" if share == 100 and chance < 1 else ""
    return tr("{share} %", share=f"{sign}{share + (sign == '<') - (sign == '>')}")
