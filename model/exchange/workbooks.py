"""Zipped workbooks: .xlsx, .xlsm and .ods."""

import zlib
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from model.core.messages import FileProblem, say
from model.exchange.delimited import Line
from model.exchange.sheet_lines import SheetLines
from model.exchange.workbook_limits import measured

_DAMAGE = (
    BadZipFile,
    CalamineError,
    EOFError,
    ExpatError,
    LookupError,
    OSError,
    OverflowError,
    RuntimeError,
    ValueError,
    zlib.error,
)


def read_workbook(data: bytes, file: str) -> dict[str, list[Line]]:
    """The visible sheets that are not empty, by name."""
    sheets, lines = {}, SheetLines(file)
    try:
        copy, merges = measured(data, file)
        book = CalamineWorkbook.from_filelike(copy)
        for sheet in book.sheets_metadata:
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible:
                rows = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
                sheets[sheet.name] = lines.read(rows, merges.get(sheet.name, ()))
    except _DAMAGE as error:
        raise FileProblem(say("import.not_a_workbook", file=file)) from error
    return {name: lines for name, lines in sheets.items() if lines}
