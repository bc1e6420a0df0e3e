"""The same sheets as .xlsx, .ods and .xls, with merged cells and hidden sheets.

In a row, `LEFT` and `UP` are cells covered by the merged one on that side.
"""

import struct
from html import escape

from tests.support.files.parties import ods_cell, ods_row, xlsx, zipped

LEFT, UP = "<", "^"
FAILED, DATE = "#DIV/0!", "2024-01-02"


def _merges(rows):
    """Top, left, bottom and right, from 0."""
    for top, row in enumerate(rows):
        for left, text in enumerate(row):
            bottom, right = top, left
            while text not in (LEFT, UP) and row[right + 1 : right + 2] == [LEFT]:
                right += 1
            while (
                text not in (LEFT, UP)
                and bottom + 1 < len(rows)
                and rows[bottom + 1][left : left + 1] == [UP]
            ):
                bottom += 1
            if (bottom, right) != (top, left):
                yield top, left, bottom, right


def unmerged(rows):
    return [["" if text in (LEFT, UP) else text for text in row] for row in rows]


def turned(rows):
    swap = {LEFT: UP, UP: LEFT}
    return [[swap.get(text, text) for text in column] for column in zip(*rows, strict=True)]


def as_xlsx(rows, hidden=None):
    ranges = (
        f"{chr(65 + left)}{top + 1}:{chr(65 + right)}{bottom + 1}"
        for top, left, bottom, right in _merges(rows)
    )
    sheets = [hidden, unmerged(rows)] if hidden else [unmerged(rows)]
    return xlsx(*sheets, merged=ranges, first_hidden=bool(hidden))


def as_ods(rows, hidden=None):
    def table(name, rows):
        spans = {
            (top, left): (bottom - top + 1, right - left + 1) for top, left, bottom, right in _merges(rows)
        }

        def cell(place, text):
            if text in (LEFT, UP):
                return "<table:covered-table-cell/>"
            span = ' table:number-rows-spanned="{}" table:number-columns-spanned="{}" '
            return ods_cell(text).replace(" ", span.format(*spans[place]) if place in spans else " ", 1)

        xml = "".join(
            ods_row("".join(cell((y, x), text) for x, text in enumerate(row))) for y, row in enumerate(rows)
        )
        return f'<table:table table:name="{escape(name)}" table:style-name="{name}">{xml}</table:table>'

    style = (
        '<office:automatic-styles><style:style style:name="Cachée" style:family="table">'
        '<style:table-properties table:display="false"/></style:style></office:automatic-styles>'
    )
    tables = (table("Cachée", hidden) if hidden else "") + table("Groupe", rows)
    content = f"{style}<office:spreadsheet>{tables}</office:spreadsheet>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content>{content}</office:document-content>",
        }
    )


def _record(kind, data=b""):
    return struct.pack("<HH", kind, len(data)) + data


def _opening(kind):
    return _record(0x809, struct.pack("<HHHH8x", 0x600, kind, 0xDBB, 1996))


def _xls_cell(y, x, text):
    if text == FAILED:
        return _record(0x205, struct.pack("<HHHBB", y, x, 0, 7, 1))
    if text == DATE or text.isdigit():
        return _record(0x203, struct.pack("<HHHd", y, x, text == DATE, 45293 if text == DATE else int(text)))
    return _record(0x204, struct.pack("<HHHHB", y, x, 0, len(text), 1) + text.encode("utf-16-le"))


def _xls_sheet(rows):
    cells = (
        _xls_cell(y, x, text) for y, row in enumerate(unmerged(rows)) for x, text in enumerate(row) if text
    )
    merges = (
        _record(0xE5, struct.pack("<5H", 1, top, bottom, left, right))
        for top, left, bottom, right in _merges(rows)
    )
    return b"".join((_opening(0x10), *cells, *merges, _record(0x0A)))


def office_file(stream, name="Workbook", looping=False):
    """The container of Office 97. `looping` makes it a small stream whose first sector follows itself."""
    size = 64 if looping else max(4096, len(stream))
    count = -(-size // 512)
    tables = (count + 2) // 127 + 1
    chain = [*range(1, count), -2, -2, -2, *[-3] * tables]

    def entry(name, kind, child, start, size):
        title = name.encode("utf-16-le")
        return struct.pack("<64sHBBiii36xii4x", title, len(title) + 2, kind, 1, -1, -1, child, start, size)

    def numbers(values, length):
        return struct.pack(f"<{length}i", *values, *[-1] * (length - len(values)))

    root = entry("Root Entry", 5, 1, 0 if looping else -2, 64 * looping)
    header = struct.pack("<16xHHHHH10x8i", 0x3E, 3, 0xFFFE, 9, 6, tables, count, 0, 4096, count + 1, 1, -2, 0)
    return b"".join(
        (
            b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + header + numbers(range(count + 2, count + 2 + tables), 109),
            stream[:size].ljust(512 * count, b"\0"),
            (root + entry(name, 2, -1, 0, size)).ljust(512, b"\0"),
            numbers([0] if looping else [], 128),
            numbers(chain, 128 * tables),
        )
    )


def as_xls(rows, hidden=None, password=False, copies=1):
    sheets = ([(_xls_sheet(hidden), 1)] if hidden else []) + [(_xls_sheet(rows), 0)] * copies
    plain_and_date = (_record(0xE0, struct.pack("<HHH14x", 0, number, 0xFFF4)) for number in (0, 14))
    head = b"".join((_opening(5), _record(0x2F, bytes(6)) * password, *plain_and_date))
    place = len(head) + 16 * len(sheets) + 4
    for number, (sheet, state) in enumerate(sheets):
        head += _record(0x85, struct.pack("<iBBBB4s", place, state, 0, 4, 0, f"F{number:03}".encode()))
        place += len(sheet)
    return office_file(b"".join((head, _record(0x0A), *(sheet for sheet, _ in sheets))))


WORKBOOKS = {"xlsx": as_xlsx, "xlsm": as_xlsx, "ods": as_ods, "xls": as_xls}
