"""Turns a workbook's sheet into lines of text, in which a merged cell counts for every cell it covers."""

import re
from bisect import bisect_left
from collections.abc import Iterable

from model.exchange.cells import Merged, cleaned
from model.exchange.delimited import Line
from model.exchange.files import MOST_PREAMBLE, MOST_ROWS, too_many_rows
from model.exchange.workbook_limits import MOST_AREA, MOST_UNPACKED, Span, swollen


class SheetLines:
    """One for a workbook, since its sheets share the limits."""

    def __init__(self, file: str) -> None:
        self._file = file
        self._cells = self._letters = 0

    def _count(self, cells: int, letters: int) -> None:
        self._cells, self._letters = self._cells + cells, self._letters + letters
        # Merging may go over each cell a second time.
        if self._cells > 2 * MOST_AREA or self._letters > MOST_UNPACKED:
            raise swollen(self._file)

    def _text(self, value: object) -> str:
        if isinstance(value, float):
            return f"{value:.15g}"
        self._count(0, len(text := str(value)))
        return cleaned(re.sub(r"\r\n?", "\n", text))

    def read(self, rows: Iterable[Iterable[object]], merges: Iterable[Span]) -> list[Line]:
        lines: dict[int, list[str]] = {}
        for number, row in enumerate(rows, start=1):
            texts = [self._text(value) if value != "" else "" for value in row]
            self._count(len(texts), 0)
            if any(texts):
                lines[number] = texts
            if len(lines) > MOST_PREAMBLE + MOST_ROWS:
                raise too_many_rows(self._file)
        width = max(map(len, lines.values()), default=0)
        for texts in lines.values():
            texts += [""] * (width - len(texts))
        self._merge(lines, width, merges)
        return [(number, texts) for number, texts in lines.items() if any(texts)]

    def _merge(self, lines: dict[int, list[str]], width: int, merges: Iterable[Span]) -> None:
        """An empty row stays empty, even where a side's name is merged over it."""
        numbers = list(lines)
        for top, left, bottom, right in merges:
            if not 1 <= left <= min(right, width) or bottom < top:
                continue
            text, across = lines[top][left - 1] if top in lines else "", min(right, width) - left + 1
            covered = numbers[bisect_left(numbers, top) : bisect_left(numbers, bottom + 1)]
            self._count(len(covered) * across, len(covered) * across * len(text))
            for number in covered:
                lines[number][left - 1 : left - 1 + across] = [Merged(text)] * across
            if text:
                lines[top][left - 1] = text
