"""Excel and OpenDocument workbooks."""

import re
import zlib
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from model.exchange.cells import cleaned
from model.exchange.delimited import Line
from model.exchange.survey import surveyed
from model.messages import FileProblem, say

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


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.15g}"
    return cleaned(re.sub(r"\r\n?", "\n", str(value))) if value != "" else ""


def read_workbook(data: bytes, file: str) -> dict[str, list[Line]]:
    """The visible sheets that are not empty, by name."""
    sheets = {}
    try:
        book = CalamineWorkbook.from_filelike(surveyed(data, file))
        for sheet in book.sheets_metadata:
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible:
                rows = book.get_sheet_by_name(sheet.name).to_python(skip_empty_area=False)
                lines = ((number, list(map(_text, row))) for number, row in enumerate(rows, start=1))
                sheets[sheet.name] = [(number, texts) for number, texts in lines if any(texts)]
    except _DAMAGE as error:
        raise FileProblem(say("import.not_a_workbook", file=file)) from error
    return {name: lines for name, lines in sheets.items() if lines}
