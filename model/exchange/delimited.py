"""CSV and its cousins, in and out."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from model.core.messages import FileProblem, say
from model.exchange.cells import cleaned, guarded
from model.exchange.files import MOST_COLUMNS, MOST_PREAMBLE, MOST_ROWS, too_many_rows

# A row that is not empty, with the number that a spreadsheet shows beside it.
Line = tuple[int, list[str]]
SEPARATORS = ";,\t|"
_HINT = re.compile(r'\s*"?sep ?=(.)"?[;,\t ]*(?=\n|\Z)', re.IGNORECASE)


def _check_quotes(record: str, separator: str) -> None:
    """A quote left open would swallow the rows below it, which only the strict reader notices."""
    tidy = re.sub(rf'" +(?={re.escape(separator)}|\n|\Z)', '"', record)
    list(csv.reader(io.StringIO(tidy), delimiter=separator, skipinitialspace=True, strict=True))


def _lines(text: str, separator: str, file: str) -> Iterator[Line]:
    source, start, number = io.StringIO(text), 0, 0
    try:
        for cells in csv.reader(source, delimiter=separator, skipinitialspace=True):
            record, start = text[start : source.tell()], source.tell()
            if '"' in record and ("\n" in record[:-1] or start == len(text)):
                _check_quotes(record, separator)
            number += 1
            if "".join(cells).strip():
                if "".join(cells[MOST_COLUMNS:]).strip():
                    raise FileProblem(say("import.too_wide", file=file, limit=MOST_COLUMNS))
                if any(texts := [cleaned(cell) for cell in cells[:MOST_COLUMNS]]):
                    yield number, texts
    except csv.Error as error:
        raise FileProblem(say("import.open_quote", file=file, row=number + 1)) from error


def read_delimited(text: str, file: str, score: Callable[[list[str]], int]) -> list[Line]:
    """The separator is the one that gives the best header, which commas in names and notes cannot sway."""
    separators, text = SEPARATORS, text.rstrip().removesuffix("\n```")  # as copied from a forum
    if hint := _HINT.match(text):
        text = "\n" * hint[0].count("\n") + text[hint.end() :]
        separators = hint[1].strip('"') + SEPARATORS

    def merit(separator: str) -> tuple[int, int]:
        best = (0, 0)
        with suppress(FileProblem):
            for _, texts in islice(_lines(text[:200_000], separator, file), MOST_PREAMBLE):
                best = max(best, (points := score(texts), len(texts) if points else 0))
        return best

    most = MOST_PREAMBLE + MOST_ROWS
    lines = list(islice(_lines(text, max(separators, key=merit), file), most + 1))
    if len(lines) > most:
        raise too_many_rows(file)
    return lines


def write_delimited(rows: Iterable[Sequence[str | int]]) -> bytes:
    """As a French Excel wants it: a byte-order mark and semicolons."""
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(
        [guarded(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode("utf-8-sig")
