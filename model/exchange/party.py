"""A party as a spreadsheet, one character a row or a column."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

from model.core.items import MOST_STACKS, RICHEST, Item
from model.core.messages import FileProblem, InvalidCommand, Message, Name, say
from model.core.state import BaseCharacter, ExperienceEntry, Side, State
from model.exchange.cells import Cell, Lexicon, Row, excerpt, joined
from model.exchange.contents import FileContents, ImportedCharacter, RowReader
from model.exchange.decoding import decoded
from model.exchange.delimited import Line, read_delimited, write_delimited
from model.exchange.files import MOST_COLUMNS, MOST_ROWS, read_input, too_many_rows
from model.exchange.layout import NAME, Key, Table, find_table, is_heading, total_label
from model.exchange.workbook_limits import letters
from model.rulesets.registry import RULESETS, ruleset

MOST_EXPERIENCE = 1_000_000
SHARED_COLUMNS = {
    NAME: Name(fr="Nom", en="Name"),
    "side": Name(fr="Camp", en="Side"),
    "concept": Name(fr="Concept", en="Concept"),
    "experience": Name(fr="Expérience", en="Experience"),
    "notes": Name(fr="Notes", en="Notes"),
    "purse": Name(fr="Bourse", en="Purse"),
    "items": Name(fr="Objets", en="Items"),
    "backstory": Name(fr="Passé", en="Backstory"),
}
_ALSO = (
    (Name(fr="Inventaire", en="Inventory"), "items"),
    (Name(fr="Biographie", en="Biography"), "backstory"),
)
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


@cache
def shared_headers() -> Lexicon[str]:
    return Lexicon([*((name, key) for key, name in SHARED_COLUMNS.items()), *_ALSO])


def _key(header: str, rules: str) -> str | None:
    return (
        (shared_headers().find(header) or ruleset(rules).exchange().headers.find(header)) if header else None
    )


def _any_key(rules: str) -> Key:
    """A header of other rules shows where the table is too, so that the file can be named as theirs."""

    @cache
    def key(header: str) -> str | None:
        return next(filter(None, (_key(header, candidate) for candidate in (rules, *RULESETS))), None)

    return key


def _merit(headers: list[str], key: Key) -> tuple[int, int]:
    """How much these cells look like a header. Columns of one ruleset alone count most."""
    keys = set(map(key, headers)) - {None}
    return max(len(keys & ruleset(rules).exchange().telltales) for rules in RULESETS), len(keys)


def _meant_for(headers: list[str], rules: str) -> str:
    def fits(candidate: str) -> int:
        return len(ruleset(candidate).exchange().telltales & {_key(header, candidate) for header in headers})

    complete = ruleset(rules).exchange().required and fits(rules) == len(ruleset(rules).exchange().telltales)
    return rules if complete else max((rules, *RULESETS), key=fits)


def _columns(
    file: str, table: Table, rules: str, reader: RowReader, remarks: list[Message]
) -> dict[str, tuple[int, str]]:
    columns: dict[str, tuple[int, str]] = {}
    ignored = []
    for place, header in enumerate(table.headers):
        key = _key(header, rules)
        texts = [] if key else table.texts_under(place)
        key = key or (reader.claim(header, texts) if header else None)
        if key in columns:
            first, second = table.label(columns[key][0]), table.label(place)
            cause = (
                say("cell.row_twice", first=first, second=second)
                if table.sideways
                else say("cell.twice", first=first, second=second)
            )
            raise _row(file, table, table.header, columns).cell(header, excerpt(header)).problem(cause)
        if key:
            columns[key] = place, excerpt(header)
        elif header or texts:
            ignored.append(excerpt(header) or table.label(place))
    for name in ruleset(rules).exchange().required:
        if _key(name.fr, rules) in columns:
            continue
        if table.sideways:
            raise FileProblem(say("import.no_row", file=file, row=name.message))
        raise FileProblem(say("import.no_column", file=file, row=table.header[0], column=name.message))
    if ignored and table.sideways:
        remarks.append(say("import.ignored_rows", file=file, count=len(ignored), rows=tuple(ignored)))
    elif ignored:
        remarks.append(say("import.ignored", file=file, count=len(ignored), columns=tuple(ignored)))
    return columns


def _row(file: str, table: Table, line: Line, columns: dict[str, tuple[int, str]]) -> Row:
    number, texts = line
    return Row(file, letters(number) if table.sideways else number, texts, columns)


def _items(cell: Cell) -> list[Item]:
    """Between plus signs, or one a line. A list with no notes may use commas or semicolons too."""
    listed = [*cell.items()]
    if len(listed) == 1 and not re.search(r"[:×]", listed[0]):
        listed = re.split(r"[;\n]|,(?![0-9])", listed[0])
    listed = [
        line for text in listed for line in ([text] if "×" in text else text.split("\n")) if line.strip()
    ]
    if len(listed) > MOST_STACKS:
        raise cell.problem(say("cell.too_many", most=MOST_STACKS))
    try:
        return [Item.read(text) for text in listed]
    except InvalidCommand as error:
        raise cell.problem(error.reason) from error


def _newcomer(row: Row, rules: str, reader: RowReader) -> ImportedCharacter:
    name, experience = row["name"].title(), row["experience"].number(-MOST_EXPERIENCE, MOST_EXPERIENCE, 0)
    sheet = ruleset(rules).character(
        name=name,
        side=0,
        concept=row["concept"].prose(),
        notes=row["notes"].prose(),
        backstory=row["backstory"].prose(),
        items=_items(row["items"]),
        purse=row["purse"].number(0, RICHEST, 0) if row["purse"] else None,
        ledger=(ExperienceEntry(points=experience),) if experience else (),
        **reader.read(row),
    )
    return ImportedCharacter(sheet=sheet, side=row["side"].title() if row["side"].text else None)


def _only_characters(file: str, table: Table, remarks: list[Message]) -> Table:
    body, headings, totals = [], [], []
    for number, texts in table.body:
        if is_heading(texts):
            headings.append(excerpt(max(texts)))
        elif label := total_label(texts):
            totals.append(excerpt(label))
        else:
            body.append((number, texts))
    if headings:
        remarks.append(say("import.headings", file=file, count=len(headings), texts=tuple(headings)))
    if totals:
        remarks.append(say("import.totals", file=file, count=len(totals), texts=tuple(totals)))
    return replace(table, body=body)


def _read_table(file: str, table: Table, state: State) -> FileContents:
    if len(table.rows) > MOST_COLUMNS:
        raise FileProblem(say("import.too_tall", file=file, limit=MOST_COLUMNS))
    reader, remarks, newcomers = ruleset(state.rules).exchange().row_reader(state), list[Message](), []
    table = _only_characters(file, table, remarks)
    columns = _columns(file, table, state.rules, reader, remarks)
    for line in table.body:
        row, texts = _row(file, table, line, columns), line[1]
        # A separator inside a name or a note has pushed the cells along.
        if stray := next((place for place in range(len(table.headers), len(texts)) if texts[place]), None):
            raise row.cell("", table.label(stray)).problem(say("cell.stray", value=excerpt(texts[stray])))
        newcomers.append(_newcomer(row, state.rules, reader))
    return FileContents(
        file=file,
        newcomers=tuple(newcomers),
        remarks=(*remarks, *reader.remarks),
        new_skills=tuple(reader.new_skills),
    )


def _sheets(path: Path, key: Key) -> dict[str, list[Line]]:
    """Picks the reader by the file's bytes, since people rename files."""
    data = read_input(path)
    if data.startswith(_OLD_OFFICE):
        from model.exchange.old_workbooks import read_old_workbook

        return read_old_workbook(data, path.name)
    if data.startswith(_ZIP):
        from model.exchange.workbooks import read_workbook

        return read_workbook(data, path.name)
    return {"": read_delimited(decoded(data, path.name), path.name, lambda texts: _merit(texts, key)[1])}


def _tables(file: str, sheets: dict[str, list[Line]], rules: str, key: Key) -> dict[str, Table]:
    """The tables that hold characters for these rules, by the name of their sheet."""
    for unlabelled in (False, True):
        found = {
            name: find_table(lines, key, partial(_merit, key=key), unlabelled)
            for name, lines in sheets.items()
        }
        if headed := {name: table for name, table in found.items() if table}:
            break
    else:
        raise FileProblem(say("import.no_header", file=file))
    meant = {name: _meant_for(table.headers, rules) for name, table in headed.items()}
    tables = {name: table for name, table in headed.items() if meant[name] == rules}
    if not tables:
        raise wrong_rules(file, next(iter(meant.values())), rules)
    # A list of players or of spells has a column of names too.
    own = ruleset(rules).exchange().headers
    return {name: table for name, table in tables.items() if any(map(own.find, table.headers))} or tables


def read_party(path: Path, state: State) -> FileContents:
    """Every sheet of a workbook that has a header for these rules is read."""
    sheets = _sheets(path, key := _any_key(state.rules))
    if not any(sheets.values()):
        raise FileProblem(say("import.empty", file=path.name))
    tables = _tables(path.name, sheets, state.rules, key)
    if sum(len(table.body) for table in tables.values()) > MOST_ROWS:
        raise too_many_rows(path.name)
    ignored = [
        say("import.ignored_sheet", file=path.name, sheet=excerpt(name))
        for name in sheets
        if name not in tables
    ]
    parts = [
        _read_table(f"{path.name} [{excerpt(name)}]" if len(sheets) > 1 else path.name, table, state)
        for name, table in tables.items()
    ]
    if not any(part.newcomers for part in parts):
        raise FileProblem(say("import.nobody", file=path.name))
    return FileContents(
        file=path.name,
        newcomers=tuple(newcomer for part in parts for newcomer in part.newcomers),
        remarks=(*ignored, *(remark for part in parts for remark in part.remarks)),
        new_skills=tuple(skill for part in parts for skill in part.new_skills),
    )


def wrong_rules(file: str, theirs: str, ours: str) -> FileProblem:
    return FileProblem(
        say("import.wrong_rules", file=file, theirs=excerpt(theirs).capitalize(), ours=ours.capitalize())
    )


def party_csv(state: State, language: str) -> bytes:
    characters = state.all(BaseCharacter)

    def shared(key: str, values: Iterable[str | int]) -> tuple[str, Sequence[str | int]]:
        return SHARED_COLUMNS[key].in_language(language), list(values)

    columns = [
        shared("name", (character.name for character in characters)),
        *ruleset(state.rules).exchange().write_columns(state, language),
        shared("experience", (character.experience or "" for character in characters)),
        shared("side", (state.get(Side, character.side).name for character in characters)),
        shared("concept", (character.concept for character in characters)),
        shared("notes", (character.notes for character in characters)),
    ]
    belongings = (
        shared("purse", ("" if character.purse is None else character.purse for character in characters)),
        shared("items", (joined(item.written for item in character.items) for character in characters)),
        shared("backstory", (character.backstory for character in characters)),
    )
    columns += [column for column in belongings if set(column[1]) - {""}]
    return write_delimited(zip(*((header, *values) for header, values in columns), strict=True))
