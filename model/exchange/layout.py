"""Finds the table in a sheet: its header of one row or two, and whether characters are rows or columns."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import islice, zip_longest

from model.core.spelling import folded
from model.exchange.cells import Merged, is_blank, is_number
from model.exchange.delimited import Line
from model.exchange.files import MOST_COLUMNS, MOST_PREAMBLE
from model.exchange.workbook_limits import letters

# What a header stands for, if it is a known one.
Key = Callable[[str], str | None]
NAME = "name"
# Where each character is a column, the labels are looked for in this many columns.
MOST_MARGIN = 10
# What may stand above those labels, on the row of the names.
_CORNERS = {
    *("", "personnage", "perso", "pj", "pnj", "trait", "caracteristique", "carac", "attribut"),
    *("character", "pc", "npc", "hero", "heroe", "stat", "attribute"),
}
_TOTALS = {"total", "totaux", "totals", "somme", "sum", "moyenne", "moyennes", "average", "mean"}


@dataclass(frozen=True)
class Table:
    """A line of the body is a character, even where the sheet has one a column."""

    header: Line
    body: list[Line]
    # Where each character is a column: the row that each header stands on.
    rows: tuple[int, ...] = ()

    @property
    def headers(self) -> list[str]:
        return self.header[1]

    @property
    def sideways(self) -> bool:
        return bool(self.rows)

    def label(self, place: int) -> str:
        """What the spreadsheet calls the column, or the row, of that header."""
        return str(self.rows[place]) if self.sideways else letters(place + 1)

    def texts_under(self, place: int) -> list[str]:
        return [text for _, texts in self.body if (text := _at(texts, place))]


def _at(texts: list[str], place: int) -> str:
    return texts[place] if place < len(texts) else ""


def is_heading(texts: list[str]) -> bool:
    """One text merged across the table, such as the title of a group."""
    filled = [text for text in texts if text]
    return len(filled) > 2 and len(set(filled)) == 1 and isinstance(filled[-1], Merged)


def total_label(texts: list[str]) -> str | None:
    """What a line of sums is called, if this is one: that word, and nothing else but numbers."""
    filled = [text for text in texts if not is_blank(text) and not isinstance(text, Merged)]
    words = [text for text in filled if not is_number(text)]
    return words[0] if len(words) == 1 < len(filled) and folded(words[0]) in _TOTALS else None


def _is_label(text: str) -> bool:
    """Whether a text names a column, rather than giving a hint such as `(1 to 6)`."""
    return any(map(str.isalpha, text)) and not text.startswith("(")


def _continues(upper: list[str], lower: list[str], name: int, key: Key) -> bool:
    """Whether `lower` is the header's second row, and not a character whose name was forgotten."""
    if isinstance(below := _at(lower, name), Merged) and below:
        return key(below) == NAME
    if any(map(is_number, lower)) or (below and key(below) != NAME):
        return False

    def is_a_value(place: int) -> bool:
        above, beside = _at(upper, place), _at(upper, place + 1)
        groups = isinstance(above, Merged) or (_at(lower, place + 1) and beside in ("", above))
        return bool(key(above)) and not groups and not key(f"{above} {lower[place]}")

    return bool(below) or not any(is_a_value(place) for place, text in enumerate(lower) if _is_label(text))


def _combined(upper: list[str], lower: list[str], body: list[Line], key: Key) -> list[str]:
    """One header from two rows. The lower label wins, except under a known one such as Weapons."""

    def one(place: int, above: str, below: str) -> str:
        if not _is_label(below) or below == above:
            return above
        if above and key(both := f"{above} {below}"):
            return both
        rated = any(is_number(_at(texts, place)) for _, texts in body)
        return above if key(above) and not key(below) and not rated else below

    return [one(place, *pair) for place, pair in enumerate(zip_longest(upper, lower, fillvalue=""))]


def _headed(lines: list[Line], most: int, key: Key) -> Iterator[Table]:
    """A table for each of the first lines that has a header for the names."""
    for index, (number, texts) in enumerate(lines[:most]):
        name = next((place for place, text in enumerate(texts) if key(text) == NAME), None)
        if name is None:
            continue
        header_rows, body = [texts], lines[index + 1 :]
        if body and _continues(texts, body[0][1], name, key):
            texts = _combined(texts, body[0][1], body[1:MOST_PREAMBLE], key)
            header_rows.append(body.pop(0)[1])
        elif (
            index and lines[index - 1][0] == number - 1 and len(set(upper := lines[index - 1][1]) - {""}) > 1
        ):
            # A row of groups, in which a header that has no group may stand alone.
            header_rows.append(upper)
            texts = [below or above for above, below in zip_longest(upper, texts, fillvalue="")]
        # A long table repeats its header.
        yield Table((number, texts), [line for line in body if line[1] not in header_rows])


def _turned(lines: list[Line]) -> list[Line]:
    columns = zip_longest(*(texts for _, texts in lines), fillvalue="")
    return [(number, list(texts)) for number, texts in enumerate(columns, start=1) if any(texts)]


def _name_the_corner(columns: list[Line], key: Key) -> list[Line]:
    """Above a column of labels, the row of the names often has no label of its own."""
    for index, (number, labels) in enumerate(columns[:MOST_MARGIN]):
        known = [place for place, label in enumerate(labels) if key(label)]
        for place in reversed(range(known[0] if len(known) > 1 else 0)):
            names = [texts[place] for _, texts in columns[index + 1 :] if texts[place]]
            if (
                folded(labels[place]).removesuffix("s") in _CORNERS
                and names
                and not any(map(is_number, names))
            ):
                return [(number, [*labels[:place], NAME, *labels[place + 1 :]]), *columns[index + 1 :]]
    return []


def _is_somebody(headers: list[str], column: list[str]) -> bool:
    """Whether a column holds a character, and not a stray date or the end of a merged cell."""
    cells = zip(headers, column, strict=True)
    return any(header and text and not isinstance(text, Merged) for header, text in cells)


def _sideways(lines: list[Line], key: Key, unlabelled: bool) -> Iterator[Table]:
    # One row more than the limit, so that the caller can tell that it was passed.
    lines = list(islice((line for line in lines if not is_heading(line[1])), MOST_COLUMNS + 1))
    columns = _name_the_corner(_turned(lines), key) if unlabelled else _turned(lines)
    for table in _headed(columns, MOST_MARGIN, key):
        body = [line for line in table.body if _is_somebody(table.headers, line[1])]
        yield replace(table, body=body, rows=tuple(number for number, _ in lines))


def _tidied(table: Table, key: Key) -> Table:
    """Columns under one merged header become one. Among labels, one with nothing beside it is a title."""
    headers, body = list(table.headers), [(number, list(texts)) for number, texts in table.body]
    for place in reversed(range(1, len(headers))):
        if headers[place] and isinstance(headers[place], Merged) and headers[place] == headers[place - 1]:
            joint, headers[place] = " " if key(headers[place]) == NAME else " + ", ""
            for _, texts in (line for line in body if not is_heading(line[1])):
                first, second, texts[place] = texts[place - 1], texts[place], ""
                if not is_blank(second) and not (isinstance(second, Merged) and second == first):
                    texts[place - 1] = second if is_blank(first) else first + joint + second
    if table.sideways:
        headers = [
            header if key(header) == NAME or table.texts_under(place) else ""
            for place, header in enumerate(headers)
        ]
    return replace(table, header=(table.header[0], headers), body=body)


def find_table(
    lines: list[Line], key: Key, merit: Callable[[list[str]], tuple[int, int]], unlabelled: bool = False
) -> Table | None:
    """The reading with the best header; one character a row if there is nothing to choose between them.

    `unlabelled` looks for characters in columns whose row of names has no label.
    """
    tables = [*_headed(lines, MOST_PREAMBLE, key), *_sideways(lines, key, unlabelled)]
    best = max(tables, key=lambda table: merit(table.headers), default=None)
    return best and _tidied(best, key)
