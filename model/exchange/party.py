"""A party as a spreadsheet, one character a row."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

from model.campaign import Entry, Persona, Side, State
from model.exchange.cells import Cell, Lexicon, Row, excerpt
from model.exchange.decoding import decoded
from model.exchange.delimited import Line, read_delimited, write_delimited
from model.exchange.files import MOST_PREAMBLE, MOST_ROWS, read_input, too_many_rows
from model.exchange.parcels import Newcomer, Parcel, RowReader, exchange
from model.exchange.survey import letters
from model.messages import FileProblem, Message, Name, say
from model.rulesets import RULESETS, ruleset

MOST_EXPERIENCE = 1_000_000
SHARED_COLUMNS = {
    "name": Name(fr="Nom", en="Name"),
    "side": Name(fr="Camp", en="Side"),
    "concept": Name(fr="Concept", en="Concept"),
    "experience": Name(fr="Expérience", en="Experience"),
    "notes": Name(fr="Notes", en="Notes"),
}
_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


@cache
def shared_headers() -> Lexicon[str]:
    return Lexicon((name, key) for key, name in SHARED_COLUMNS.items())


def _key(header: str, rules: str) -> str | None:
    return (shared_headers().find(header) or exchange(rules).headers.find(header)) if header else None


def _score(texts: list[str], rules: str) -> int:
    """How much a row looks like the header."""
    if not any(text and shared_headers().find(text) == "name" for text in texts):
        return 0
    return len({_key(text, rules) for text in texts} - {None})


def _from_header(lines: list[Line], rules: str) -> list[Line]:
    """Empty if there is none."""
    scores = [_score(texts, rules) for _, texts in lines[:MOST_PREAMBLE]]
    return lines[scores.index(max(scores)) :] if any(scores) else []


def _meant_for(headers: list[str], rules: str) -> str:
    def fits(candidate: str) -> int:
        return len(exchange(candidate).telltales & {_key(header, candidate) for header in headers})

    complete = exchange(rules).required and fits(rules) == len(exchange(rules).telltales)
    return rules if complete else max((rules, *RULESETS), key=fits)


def _columns(
    file: str, lines: list[Line], rules: str, reader: RowReader, remarks: list[Message]
) -> dict[str, tuple[int, str]]:
    (number, headers), body = lines[0], [texts for _, texts in lines[1:]]
    columns: dict[str, tuple[int, str]] = {}
    ignored = []
    for place, header in enumerate(headers):
        key = _key(header, rules)
        texts = [] if key else [texts[place] for texts in body if place < len(texts) and texts[place]]
        key = key or (reader.claim(header, texts) if header else None)
        if key in columns:
            cause = say("cell.twice", first=letters(columns[key][0] + 1), second=letters(place + 1))
            raise Cell(header, file, number, excerpt(header)).problem(cause)
        if key:
            columns[key] = place, excerpt(header)
        elif header or texts:
            ignored.append(excerpt(header) or letters(place + 1))
    for name in exchange(rules).required:
        if _key(name.fr, rules) not in columns:
            raise FileProblem(say("import.no_column", file=file, row=number, column=name.message))
    if ignored:
        remarks.append(say("import.ignored", file=file, count=len(ignored), columns=tuple(ignored)))
    return columns


def _newcomer(row: Row, rules: str, reader: RowReader) -> Newcomer:
    name, experience = row["name"].title(), row["experience"].number(-MOST_EXPERIENCE, MOST_EXPERIENCE, 0)
    sheet = ruleset(rules).character(
        name=name,
        side=0,
        concept=row["concept"].prose(),
        notes=row["notes"].prose(),
        ledger=(Entry(points=experience),) if experience else (),
        **reader.read(row),
    )
    return Newcomer(sheet=sheet, side=row["side"].title() if row["side"].text else None)


def _read_table(file: str, lines: list[Line], state: State, remarks: list[Message]) -> Iterator[Newcomer]:
    headers, reader = lines[0][1], exchange(state.rules).row_reader(state)
    lines = [lines[0], *(line for line in lines[1:] if line[1] != headers)]
    columns = _columns(file, lines, state.rules, reader, remarks)
    for number, texts in lines[1:]:
        # A separator inside a name or a note has pushed the cells along.
        if stray := next((place for place in range(len(headers), len(texts)) if texts[place]), None):
            raise Cell("", file, number, letters(stray + 1)).problem(
                say("cell.stray", value=excerpt(texts[stray]))
            )
        yield _newcomer(Row(file, number, texts, columns), state.rules, reader)
    remarks += reader.remarks


def _sheets(path: Path, rules: str) -> dict[str, list[Line]]:
    """By what the file holds, since people rename files."""
    data = read_input(path)
    if data.startswith(_OLD_OFFICE):
        raise FileProblem(say("import.old_workbook", file=path.name))
    if data.startswith(_ZIP):
        from model.exchange.workbooks import read_workbook

        return read_workbook(data, path.name)
    return {"": read_delimited(decoded(data, path.name), path.name, lambda texts: _score(texts, rules))}


def read_party(path: Path, state: State) -> Parcel:
    """Every sheet of a workbook that has a header for these rules is read."""
    sheets, rules = _sheets(path, state.rules), state.rules
    if not any(sheets.values()):
        raise FileProblem(say("import.empty", file=path.name))
    headed = {name: found for name, lines in sheets.items() if (found := _from_header(lines, rules))}
    if not headed:
        raise FileProblem(say("import.no_header", file=path.name))
    meant = {name: _meant_for(lines[0][1], rules) for name, lines in headed.items()}
    tables = {name: lines for name, lines in headed.items() if meant[name] == rules}
    if not tables:
        raise wrong_rules(path.name, next(iter(meant.values())), rules)
    # A list of players or of spells has a column of names too.
    rich = {
        name: lines for name, lines in tables.items() if any(map(exchange(rules).headers.find, lines[0][1]))
    }
    tables = rich or tables
    if sum(len(lines) - 1 for lines in tables.values()) > MOST_ROWS:
        raise too_many_rows(path.name)
    remarks = [
        say("import.ignored_sheet", file=path.name, sheet=excerpt(name))
        for name in sheets
        if name not in tables
    ]
    newcomers: list[Newcomer] = []
    for name, lines in tables.items():
        place = f"{path.name} [{excerpt(name)}]" if len(sheets) > 1 else path.name
        newcomers += _read_table(place, lines, state, remarks)
    if not newcomers:
        raise FileProblem(say("import.nobody", file=path.name))
    return Parcel(file=path.name, newcomers=tuple(newcomers), remarks=tuple(remarks))


def wrong_rules(file: str, theirs: str, ours: str) -> FileProblem:
    return FileProblem(
        say("import.wrong_rules", file=file, theirs=excerpt(theirs).capitalize(), ours=ours.capitalize())
    )


def party_csv(state: State, language: str) -> bytes:
    personas = state.all(Persona)

    def shared(key: str, values: Iterable[str | int]) -> tuple[str, Sequence[str | int]]:
        return SHARED_COLUMNS[key].in_language(language), list(values)

    columns = [
        shared("name", (persona.name for persona in personas)),
        *exchange(state.rules).write_columns(state, language),
        shared("experience", (persona.experience or "" for persona in personas)),
        shared("side", (state.get(Side, persona.side).name for persona in personas)),
        shared("concept", (persona.concept for persona in personas)),
        shared("notes", (persona.notes for persona in personas)),
    ]
    return write_delimited(zip(*((header, *values) for header, values in columns), strict=True))
