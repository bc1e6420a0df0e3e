"""Measures a workbook before it is loaded: a few kilobytes can stand for billions of cells."""

import re
from io import BytesIO
from xml.parsers import expat
from zipfile import ZipFile

from model.exchange.files import MOST_COLUMNS, MOST_PREAMBLE, MOST_ROWS, too_many_rows
from model.messages import FileProblem, say

MOST_UNPACKED_MEGABYTES = 100
MOST_UNPACKED = MOST_UNPACKED_MEGABYTES * 1_000_000
MOST_PARTS = 2000
MOST_TAGS = 4_000_000
# The reader keeps every cell of the rectangle around those that are filled.
MOST_AREA = (MOST_PREAMBLE + MOST_ROWS) * MOST_COLUMNS
_ADDRESS = re.compile(r"([A-Z]{1,7})([0-9]{1,10})")


def letters(column: int) -> str:
    """Columns count from 1."""
    return letters((column - 1) // 26) + chr(65 + (column - 1) % 26) if column else ""


def _column(name: str) -> int:
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(name)))


class _Survey:
    """Follows the cells of both formats at once: Excel's are `c`, OpenDocument's `table-cell`."""

    def __init__(self, file: str) -> None:
        self._file = file
        self._tags = self._letters = 0
        self._shared: list[int] = []
        self._cell: dict[str, str] = {}
        self._text, self._has_formula, self._has_value = "", False, False
        self._tag, self._cell_start = "", 0
        self._length = self._earlier_area = self._height = self._width = 0
        self._begin_sheet()

    def _begin_sheet(self) -> None:
        self._earlier_area += self._height * self._width
        self._row = self._column = self._last_filled = self._filled = self._height = self._width = 0
        self._repeats = 1

    def read(self, xml: bytes) -> bytes:
        """Gives it back as the reader should see it."""
        self._parser = parser = expat.ParserCreate()
        self._patches: list[tuple[int, int, bytes]] = []
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.EntityDeclHandler = self._data, self._entity
        parser.Parse(xml, True)
        pieces, done = [], 0
        for start, closing_tag, patch in self._patches:
            pieces += [xml[done:start], patch]
            done = xml.index(b">", closing_tag) + 1
        return b"".join([*pieces, xml[done:]])

    def _entity(self, *_declaration: object) -> None:
        raise ValueError("no workbook declares entities")

    def swollen(self) -> FileProblem:
        return FileProblem(say("import.swollen", file=self._file, limit=MOST_UNPACKED_MEGABYTES))

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(":")[2]
        self._tags += 1
        if self._tags > MOST_TAGS:
            raise self.swollen()
        if ":" in name:
            attributes = {key.rpartition(":")[2]: value for key, value in attributes.items()}
        if tag in ("c", "table-cell", "covered-table-cell", "si"):
            self._cell, self._text, self._length = attributes, "", len(attributes.get("string-value", ""))
            self._has_formula, self._has_value = False, "value-type" in attributes
            self._tag, self._cell_start = name, self._parser.CurrentByteIndex
        elif tag in ("v", "is"):
            self._has_value = True
        elif tag == "f":
            self._has_formula = True
        elif tag == "s":
            self._length += abs(int(attributes.get("c", 1)))
        elif tag in ("row", "table-row"):
            self._row, self._column = int(attributes.get("r", self._row + 1)), 0
            self._repeats = abs(int(attributes.get("number-rows-repeated", 1)))
        elif tag in ("sheetData", "table"):
            self._begin_sheet()
        elif tag == "sst" and int(attributes.get("uniqueCount", 0)) > MOST_TAGS:
            raise self.swollen()

    def _data(self, text: str) -> None:
        self._text, self._length = text, self._length + len(text)

    def _end(self, name: str) -> None:
        tag = name.rpartition(":")[2]
        if tag == "si":
            self._shared.append(self._length)
        elif tag == "f":
            self._text = ""
        elif tag == "table-row":
            self._row += self._repeats - 1
        elif tag in ("c", "table-cell", "covered-table-cell"):
            self._end_cell()

    def _spell_out_error(self) -> None:
        """The reader gives an empty cell for a failed formula, which would mean the starting value."""
        cell, in_excel = self._cell, self._tag.rpartition(":")[2] == "c"
        failed = self._text and (cell.get("t") == "e" or cell.get("value-type") == "error")
        uncomputed = in_excel and self._has_formula and not self._text and cell.get("t") != "str"
        if not failed and not uncomputed:
            return
        text = self._text if re.fullmatch(r"#[A-Z0-9/!?]{1,20}", self._text) else "#N/A"
        if in_excel:
            xml = f'<c r="{letters(self._column)}{self._row}" t="str"><v>{text}</v></c>'
        else:
            repeats = f'table:number-columns-repeated="{int(cell.get("number-columns-repeated", 1))}"'
            xml = f'<{self._tag} {repeats} office:value-type="string"><text:p>{text}</text:p></{self._tag}>'
        self._patches.append((self._cell_start, self._parser.CurrentByteIndex, xml.encode()))
        self._has_value = True

    def _end_cell(self) -> None:
        cell, repeats = self._cell, abs(int(self._cell.get("number-columns-repeated", 1)))
        self._column += repeats
        if address := _ADDRESS.fullmatch(cell.get("r", "").upper()):
            self._column, self._row = _column(address[1]), int(address[2])
        self._spell_out_error()
        if not self._has_value and not self._length:
            return
        if cell.get("t") == "s" and self._text.strip():
            self._length = self._shared[int(self._text)]
        self._letters += self._length * repeats * self._repeats
        if self._letters > MOST_UNPACKED:
            raise self.swollen()
        if self._length and self._row != self._last_filled:
            self._last_filled, self._filled = self._row, self._filled + self._repeats
        self._width = max(self._width, self._column)
        if self._width > MOST_COLUMNS:
            raise FileProblem(say("import.too_wide", file=self._file, limit=MOST_COLUMNS))
        if self._filled > MOST_PREAMBLE + MOST_ROWS:
            raise too_many_rows(self._file)
        self._height = max(self._height, self._row + self._repeats - 1)
        if self._earlier_area + self._height * self._width > MOST_AREA:
            raise FileProblem(say("import.sparse", file=self._file, row=self._height))


def surveyed(data: bytes, file: str) -> BytesIO:
    """A copy with only the parts that were measured, so that the reader meets no others."""
    survey, copy = _Survey(file), BytesIO()
    with ZipFile(BytesIO(data)) as packed, ZipFile(copy, "w") as plain:
        parts = {
            part.filename: part
            for part in packed.infolist()
            if part.filename.lower().endswith((".xml", ".rels", "mimetype"))
            and not part.filename.startswith("__MACOSX")
        }
        if len(parts) > MOST_PARTS or sum(part.file_size for part in parts.values()) > MOST_UNPACKED:
            raise survey.swollen()
        for name in sorted(parts, key=lambda name: "sharedstrings" not in name.lower()):
            with packed.open(parts[name]) as part:
                content = part.read(parts[name].file_size)
            if content.strip() and not name.endswith("mimetype"):
                content = survey.read(content)
            plain.writestr(name, content)
    copy.seek(0)
    return copy
