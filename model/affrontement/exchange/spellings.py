"""What traits, gifts and the like are called in a spreadsheet. Files rely on these names, so they stay."""

from collections.abc import Iterable
from functools import cache
from typing import TypeVar

from model.core.messages import GameTerm, Name, term
from model.core.resources import Gear, gear_table
from model.exchange.cells import Lexicon

W = TypeVar("W", bound=GameTerm)


@cache
def _names() -> dict[str, Name]:
    return {key: entry.name for key, entry in gear_table(Gear, "affrontement/spellings.csv").items()}


def name_of(word: GameTerm) -> Name:
    return _names()[term(word).key]


def lexicon_of(words: Iterable[W]) -> Lexicon[W]:
    """The keys that `show --json` prints are understood too."""
    return Lexicon(
        (name, word) for word in words for name in (name_of(word), name_of(word).but(en=word.value))
    )
