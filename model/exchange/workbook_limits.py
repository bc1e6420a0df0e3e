"""Measures a workbook before it is loaded: a few kilobytes can stand for billions of cells.

On the way it notes the merged cells, and empties the hidden sheets so that they count for nothing.
"""

import re
from collections import defaultdict
from collections.abc import Sized
from io import BytesIO
from xml.parsers import expat
from zipfile import ZipFile

from model.core.messages import FileProblem, say
from model.exchange.files import MOST_COLUMNS, MOST_PREAMBLE, MOST_ROWS, too_many_rows

MOST_UNPACKED_MEGABYTES = 100
MOST_UNPACKED = MOST_UNPACKED_MEGABYTES * 1_000_000
MOST_PARTS = 2000
MOST_TAGS = 4_000_000
MOST_DEPTH = 1000
MOST_MERGES = 100_000
# The reader keeps every cell of the rectangle around those that are filled.
MOST_AREA = (MOST_PREAMBLE + MOST_ROWS) * MOST_COLUMNS
_ADDRESS = re.compile(r"([A-Z]{1,7})([0-9]{1,10})")
_BOOK, _LINKS = "xl/workbook.xml", "xl/_rels/workbook.xml.rels"
_EMPTY_SHEET = b"<worksheet><sheetData/></worksheet>"
# A merged cell's top, left, bottom and right, from 1.
Span = tuple[int, int, int, int]


def swollen(file: str) -> FileProblem:
    return FileProblem(say("import.swollen", file=file, limit=MOST_UNPACKED_MEGABYTES))


def check_merges(merges: Sized, file: str) -> None:
    if len(merges) > MOST_MERGES:
        raise FileProblem(say("import.too_many_merges", file=file))


def letters(column: int) -> str:
    """A column's name, such as AB, from its number counted from 1."""
    return letters((column - 1) // 26) + chr(65 + (column - 1) % 26) if column else ""


def _column(name: str) -> int:
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(reversed(name)))


class _Measurer:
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
        self.merges: defaultdict[str, list[Span]] = defaultdict(list)
        self._sheet = self._style = ""
        # Excel lists its sheets, each with a link to its part. OpenDocument hides one through its style.
        self._listed: dict[str, tuple[str, bool]] = {}
        self._sheet_of_part: dict[str, tuple[str, bool]] = {}
        self._hidden_styles: set[str] = set()
        self._hidden_depth = self._hidden_start = 0

    def is_hidden(self, part: str) -> bool:
        return self._sheet_of_part.get(part.lower(), ("", False))[1]

    def _begin_sheet(self) -> None:
        self._earlier_area += self._height * self._width
        self._row = self._column = self._last_filled = self._filled = self._height = self._width = 0
        self._repeats = 1

    def read(self, part: str, xml: bytes) -> bytes:
        """Measures one part of the workbook, and returns it as the reader should see it."""
        self._part, self._sheet = part.lower(), self._sheet_of_part.get(part.lower(), ("", False))[0]
        self._xml = xml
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

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(":")[2]
        if self._hidden_depth:
            self._hidden_depth += 1
            if self._hidden_depth > MOST_DEPTH:
                raise ValueError("no sheet is nested so deeply")
            return
        self._tags += 1
        if self._tags > MOST_TAGS:
            raise swollen(self._file)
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
        elif tag == "table" and attributes.get("style-name") in self._hidden_styles:
            self._hidden_depth, self._hidden_start = 1, self._parser.CurrentByteIndex
        elif tag in ("sheetData", "table"):
            self._sheet = attributes.get("name", self._sheet)
            self._begin_sheet()
        elif tag == "sst" and int(attributes.get("uniqueCount", 0)) > MOST_TAGS:
            raise swollen(self._file)
        else:
            self._note(tag, attributes)

    def _merged(self, span: Span) -> None:
        self.merges[self._sheet].append(span)
        check_merges(self.merges[self._sheet], self._file)

    def _note(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "mergeCell" and len(corners := _ADDRESS.findall(attributes.get("ref", "").upper())) == 2:
            (left, top), (right, bottom) = corners
            self._merged((int(top), _column(left), int(bottom), _column(right)))
        elif tag == "sheet" and self._part == _BOOK:
            link = next((value for key, value in attributes.items() if key.endswith(":id")), "")
            hidden = attributes.get("state") in ("hidden", "veryHidden")
            self._listed[link or attributes.get("id", "")] = attributes.get("name", ""), hidden
        elif tag == "Relationship" and self._part == _LINKS and attributes.get("Id") in self._listed:
            part = "xl/" + attributes.get("Target", "").lower().lstrip("/").removeprefix("xl/")
            self._sheet_of_part[part] = self._listed[attributes["Id"]]
        elif tag == "style":
            self._style = attributes.get("name", "")
        elif tag == "table-properties" and attributes.get("display") == "false":
            self._hidden_styles.add(self._style)

    def _data(self, text: str) -> None:
        self._text, self._length = text, self._length + len(text)

    def _end(self, name: str) -> None:
        tag = name.rpartition(":")[2]
        if self._hidden_depth:
            self._hidden_depth -= 1
            if not self._hidden_depth:
                self._cut_hidden_table(name)
        elif tag == "si":
            self._shared.append(self._length)
        elif tag == "f":
            self._text = ""
        elif tag == "table-row":
            self._row += self._repeats - 1
        elif tag in ("c", "table-cell", "covered-table-cell"):
            self._end_cell()

    def _cut_hidden_table(self, name: str) -> None:
        """The parser is past an empty `<table/>`, where the closing tag that follows is another's."""
        if self._xml.startswith(f"</{name}".encode(), end := self._parser.CurrentByteIndex):
            self._patches.append((self._hidden_start, end, b""))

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
        down, across = int(cell.get("number-rows-spanned", 1)), int(cell.get("number-columns-spanned", 1))
        if down > 1 or across > 1:
            self._merged((self._row, self._column, self._row + down - 1, self._column + across - 1))
        self._spell_out_error()
        if not self._has_value and not self._length:
            return
        if cell.get("t") == "s" and self._text.strip():
            self._length = self._shared[int(self._text)]
        self._letters += self._length * repeats * self._repeats
        if self._letters > MOST_UNPACKED:
            raise swollen(self._file)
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


def _measuring_order(part: str) -> tuple[bool, ...]:
    """The order in which parts are measured: the list of sheets and the shared texts come first."""
    name = part.lower()
    return name != _BOOK, name != _LINKS, "sharedstrings" not in name


def measured(data: bytes, file: str) -> tuple[BytesIO, dict[str, list[Span]]]:
    """A copy with only the parts that were measured, and the merged cells of each sheet by its name."""
    survey, copy, unpacked = _Measurer(file), BytesIO(), 0
    with ZipFile(BytesIO(data)) as packed, ZipFile(copy, "w") as plain:
        parts = {
            part.filename: part
            for part in packed.infolist()
            if part.filename.lower().endswith((".xml", ".rels", "mimetype"))
            and not part.filename.startswith("__MACOSX")
        }
        if len(parts) > MOST_PARTS:
            raise swollen(file)
        for name in sorted(parts, key=_measuring_order):
            if survey.is_hidden(name):
                plain.writestr(name, _EMPTY_SHEET)
                continue
            if (unpacked := unpacked + parts[name].file_size) > MOST_UNPACKED:
                raise swollen(file)
            with packed.open(parts[name]) as part:
                content = part.read(parts[name].file_size)
            if content.strip() and not name.endswith("mimetype"):
                content = survey.read(name, content)
            plain.writestr(name, content)
    copy.seek(0)
    return copy, survey.merges
