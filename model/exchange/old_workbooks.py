"""Excel 97-2003 workbooks.

They go through xlrd, which loads one sheet at a time and tells a failed formula from an empty cell.
"""

from collections.abc import Iterator
from io import StringIO

import xlrd  # type: ignore[import-untyped]

from model.core.messages import FileProblem, say
from model.exchange.delimited import Line
from model.exchange.sheet_lines import SheetLines
from model.exchange.workbook_limits import check_merges

MOST_SHEETS = 200


def _check_container(data: bytes, file: str) -> None:
    container = xlrd.compdoc.CompDoc(data, logfile=StringIO())
    streams = {entry.name.lower(): entry for entry in container.dirlist}
    if "encryptedpackage" in streams:  # an .xlsx with a password
        raise FileProblem(say("import.password", file=file))
    # xlrd would follow a small stream for ever if its sectors made a loop.
    for entry in container.dirlist:
        if entry.name.lower() in ("workbook", "book") and entry.tot_size < container.min_size_std_stream:
            sector, seen = entry.first_SID, set()
            while sector >= 0:
                if sector in seen:
                    raise ValueError("the sectors make a loop")
                seen.add(sector)
                sector = container.SSAT[sector]


def _shown(kind: int, value: object) -> object:
    """A date, a truth value and an error are stored as numbers, and must not pass for ratings."""
    if kind == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code.get(value, "#N/A")
    if kind == xlrd.XL_CELL_BOOLEAN:
        return bool(value)
    return value


def _rows(sheet: xlrd.sheet.Sheet) -> Iterator[list[object]]:
    for row in range(sheet.nrows):
        kinds, values = sheet.row_types(row), sheet.row_values(row)
        while values and values[-1] == "":  # cells that only have a colour or a border
            values.pop()
        yield [
            _date(value, sheet.book.datemode) if kind == xlrd.XL_CELL_DATE else _shown(kind, value)
            for kind, value in zip(kinds, values, strict=False)
        ]


def _date(days: float, mode: int) -> str:
    try:
        return str(xlrd.xldate_as_datetime(days, mode)).removesuffix(" 00:00:00")
    except (OverflowError, ValueError):
        return "#NUM!"


def _sheets(data: bytes, file: str) -> Iterator[tuple[str, list[Line]]]:
    _check_container(data, file)
    book = xlrd.open_workbook(
        file_contents=data, logfile=StringIO(), formatting_info=True, on_demand=True, ragged_rows=True
    )
    # A sheet's own `visibility` is known only once it is loaded.
    visible = [index for index in range(book.nsheets) if not book._sheet_visibility[index]]
    if len(visible) > MOST_SHEETS:
        raise FileProblem(say("import.too_many_sheets", file=file, limit=MOST_SHEETS))
    lines = SheetLines(file)
    for index in visible:
        sheet = book.sheet_by_index(index)
        check_merges(sheet.merged_cells, file)
        merges = ((top + 1, left + 1, bottom, right) for top, bottom, left, right in sheet.merged_cells)
        yield sheet.name, lines.read(_rows(sheet), merges)
        book.unload_sheet(index)


def read_old_workbook(data: bytes, file: str) -> dict[str, list[Line]]:
    """The visible sheets that are not empty, by name."""
    try:
        return {name: lines for name, lines in _sheets(data, file) if lines}
    except FileProblem:
        raise
    except Exception as error:  # xlrd fails in many ways, down to AssertionError
        if "encrypted" in str(error):
            raise FileProblem(say("import.password", file=file)) from error
        raise FileProblem(say("import.not_a_workbook", file=file)) from error
