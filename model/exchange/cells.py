"""What a cell may hold: text, a whole number, or names joined by ` + `."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from difflib import get_close_matches
from typing import Generic, TypeVar

from model.core.messages import FileProblem, Message, Name, say
from model.core.resources import G
from model.core.spelling import folded
from model.core.texts import NAME_LIMIT, TEXT_LIMIT

T = TypeVar("T")
# After a value that the sheet takes only when forced.
FORCED = "!"
_FORMULA = re.compile(r"'*[=+\-@]")
_NUMBER = re.compile(r"[+-]?[0-9]{1,12}(?:[.,][0-9]{0,20})?(?:[eE]\+?0?[0-9])?")
# French typography wants the others.
_STRAY_SPACE = re.compile(r"(?<![«0-9])[\u00a0\u202f](?![:;!?»%])")
_BLANKS = {"", "-", "–", "—", "/"}
_NOTHING = {"aucun", "aucune", "rien", "sans", "none", "nothing", "na"}
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060"))


class Merged(str):
    """The text of a merged cell, in the cells that it covers after its first."""


def guarded(text: str) -> str:
    """Escapes a text that a spreadsheet would take for a formula."""
    text = text.strip()
    return f"'{text}" if _FORMULA.match(text) else text


def cleaned(text: str) -> str:
    text = unicodedata.normalize("NFC", text).translate(_INVISIBLE).strip()
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def joined(items: Iterable[str]) -> str:
    """Joins items with ` + `. A plus that stands alone inside an item is doubled."""
    return " + ".join(re.sub(r"(?<!\S)\++(?!\S)", r"\g<0>+", item) for item in items)


def excerpt(text: str) -> str:
    line = "".join(letter for letter in " ".join(text[:200].split()) if letter.isprintable())
    return line if len(line) <= 60 else f"{line[:59]}…"


def is_number(text: str) -> bool:
    return bool(_NUMBER.fullmatch(_figures(text)))


def whole_number(text: str) -> int | None:
    match = _NUMBER.fullmatch(_figures(text))
    value = Decimal(match[0].replace(",", ".")) if match else None
    return int(value) if value is not None and value == int(value) else None


def is_blank(text: str) -> bool:
    return text in _BLANKS


def _figures(text: str) -> str:
    plain = unicodedata.normalize("NFKC", text).replace("−", "-").removeprefix("'")
    return re.sub(r"(?<=[0-9]) (?=[0-9]{3}\b)", "", plain)


def _in_any_order(name: str) -> str:
    return " ".join(sorted(map(folded, re.findall(r"\w+", name)))) or name


class Lexicon(Generic[T]):
    """Finds things by a name in either language. An exact spelling wins over a loose one."""

    def __init__(self, entries: Iterable[tuple[Name, T]]) -> None:
        self._tiers: list[dict[str, list[T]]] = [{}, {}, {}, {}]
        self._spellings: dict[str, str] = {}
        for name, value in entries:
            for spelling, exact in ((name.fr, self._tiers[0]), (name.en, self._tiers[1])):
                self._spellings.setdefault(folded(spelling), spelling)
                keys = (spelling, folded(spelling), _in_any_order(spelling))
                for tier, key in zip((exact, *self._tiers[2:]), keys, strict=True):
                    if value not in tier.setdefault(key, []):
                        tier[key].append(value)

    @staticmethod
    def of_gear(table: Iterable[G]) -> "Lexicon[G]":
        return Lexicon((gear.name, gear) for gear in table)

    def matches(self, text: str) -> list[T]:
        if len(text) > 4 * NAME_LIMIT:
            return []
        fr, en, loose, shuffled = self._tiers
        return (
            fr.get(text) or en.get(text) or loose.get(folded(text)) or shuffled.get(_in_any_order(text), [])
        )

    def find(self, text: str) -> T | None:
        return found[0] if len(found := self.matches(text)) == 1 else None

    def nearest(self, text: str, likeness: float = 0) -> str | None:
        key = folded(text[:NAME_LIMIT])
        longer = [] if likeness else [known for known in self._spellings if known.startswith(key)]
        close = longer or get_close_matches(key, self._spellings, 1, likeness)
        return self._spellings[close[0]] if close else None


@dataclass(frozen=True)
class Cell:
    """A cell's text with its place, so that an error can name it."""

    text: str
    file: str
    # Whichever of the two has a header goes by it.
    row: int | str
    column: str

    def __bool__(self) -> bool:
        return not is_blank(self.text)

    def problem(self, cause: Message) -> FileProblem:
        return FileProblem(say("import.cell", file=self.file, row=self.row, column=self.column, cause=cause))

    @property
    def forced(self) -> bool:
        return self.text.endswith(FORCED)

    def prose(self) -> str:
        if len(self.text) > TEXT_LIMIT:
            raise self.problem(say("cell.too_long", limit=TEXT_LIMIT))
        return _STRAY_SPACE.sub(" ", self.text)

    def title(self, text: str | None = None) -> str:
        """The cell, or that part of it, as a name."""
        name = " ".join((self.text if text is None else text).split())
        if not name:
            raise self.problem(say("cell.required"))
        if len(name) > NAME_LIMIT:
            raise self.problem(say("cell.too_long", limit=NAME_LIMIT))
        return name

    def number(self, lowest: int, highest: int, default: int, floor: int | None = None) -> int:
        """The cell as a whole number. `floor` is the lowest that the GM could force."""
        if not self:
            return default
        value = whole_number(self.text.removesuffix(FORCED).strip())
        # Where a thousand is possible, 1,000 could be either.
        if value is None or (highest >= 1000 and re.search(r"[.,][0-9]{3}$", self.text)):
            raise self.problem(say("cell.not_whole", value=excerpt(self.text)))
        if not (floor if self.forced and floor is not None else lowest) <= value <= highest:
            raise self.problem(say("cell.range", value=excerpt(self.text), lowest=lowest, highest=highest))
        return value

    def items(self) -> Iterator[str]:
        if self and folded(self.prose()) not in _NOTHING:
            for item in filter(None, map(str.strip, re.split(r"(?<!\S)\+(?!\S)", self.text))):
                yield re.sub(r"(?<!\S)\+(\++)(?!\S)", r"\1", item)

    def one(self, lexicon: Lexicon[T], text: str | None = None) -> T:
        text = self.text if text is None else text
        found = lexicon.matches(text)
        if len(found) > 1:
            raise self.problem(say("cell.ambiguous", value=excerpt(text)))
        if not found:
            raise self.unknown(text, lexicon.nearest(text))
        return found[0]

    def unknown(self, text: str, nearest: str | None) -> FileProblem:
        if nearest is None:
            return self.problem(say("error.gear", gear=excerpt(text)))
        return self.problem(say("cell.unknown", value=excerpt(text), nearest=nearest))

    def several(self, lexicon: Lexicon[T], most: int) -> list[T]:
        """The items that the cell lists. Commas and bare pluses separate too, unless part of a name."""
        found: list[T] = []
        for item in self.items():
            parts = [part.strip() for part in re.split(r"[+,;\n]", item)]
            is_list = not lexicon.matches(item) and all(map(lexicon.matches, parts))
            found += [self.one(lexicon, part) for part in (parts if is_list else [item])]
            if len(found) > most:
                raise self.problem(say("cell.too_many", most=most))
        return found


@dataclass(frozen=True)
class Row:
    """One character's cells."""

    file: str
    # The row's number, or the column's letters where each character is a column.
    where: int | str
    texts: list[str]
    # The place and the header of each column, by key.
    columns: Mapping[str, tuple[int, str]]

    def __getitem__(self, key: str) -> Cell:
        """A missing column is an empty cell."""
        place, header = self.columns.get(key, (len(self.texts), key))
        return self.cell(str(self.texts[place]) if place < len(self.texts) else "", header)

    def cell(self, text: str, header: str) -> Cell:
        if isinstance(self.where, str):
            return Cell(text, self.file, header, self.where)
        return Cell(text, self.file, self.where, header)
