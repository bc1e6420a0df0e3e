"""The log, as rows. A beat is a header and then its lines. A line with no header is a beat by itself.

A step begins with its record, which only the journal reads.
"""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from model.core.beats import Beat
from model.core.messages import Message

if TYPE_CHECKING:
    from model.journal.record import LoggedStep, Record

_HEADER, _RECORD = '{"beat":', '{"record":'
_DONE = "step NOT IN (SELECT id FROM steps WHERE undone = 1)"


class LogLine(NamedTuple):
    id: int
    message: Message


class LoggedBeat(NamedTuple):
    step: int
    beat: Beat


def log_rows(beats: Iterable[Beat], record: "Record | None" = None) -> Iterator[str]:
    if record:
        yield f"{_RECORD}{record.model_dump_json(exclude_defaults=True)}}}"
    for beat in beats:
        if (rest := beat.model_dump_json(exclude={"lines"}, exclude_defaults=True)) != "{}":
            yield f'{_HEADER}{rest},"lines":{len(beat.lines)}}}'
        yield from (line.model_dump_json() for line in beat.lines)


def read_log(connection: sqlite3.Connection, count: int, before: int | None) -> list[LogLine]:
    """The last lines before an id, oldest first, without those of undone steps."""
    lines = "message NOT LIKE ? AND message NOT LIKE ?"
    query = f"SELECT id, message FROM log WHERE id < ? AND {_DONE} AND {lines} ORDER BY id DESC"
    arguments = (2**62 if before is None else before, f"{_HEADER}%", f"{_RECORD}%", count)
    rows = connection.execute(f"{query} LIMIT ?", arguments).fetchall()
    return [LogLine(id, Message.model_validate_json(text)) for id, text in reversed(rows)]


def read_beats(connection: sqlite3.Connection, first: int, last: int, most: int = -1) -> list[LoggedBeat]:
    """Those of the steps from `first` to `last` that are not undone, in the last `most` rows."""
    query = f"SELECT step, message FROM log WHERE step BETWEEN ? AND ? AND {_DONE} AND message NOT LIKE ?"
    query += " ORDER BY step DESC, id DESC LIMIT ?"
    rows, beats = reversed(connection.execute(query, (first, last, f"{_RECORD}%", most)).fetchall()), []
    for step, text in rows:
        header = json.loads(text) if text.startswith(_HEADER) else None
        texts = [line for _, line in islice(rows, header["lines"])] if header else [text]
        lines = tuple(map(Message.model_validate_json, texts))
        beats.append(LoggedBeat(step, Beat(**header["beat"] if header else {}, lines=lines)))
    return beats


def read_steps(connection: sqlite3.Connection) -> list["LoggedStep"]:
    """The whole log."""
    from model.journal.record import LoggedStep, Record

    query = f"SELECT step, message FROM log WHERE {_DONE} AND message LIKE ?"
    steps = {
        step: LoggedStep(step, Record.model_validate_json(text[len(_RECORD) : -1]), [])
        for step, text in connection.execute(query, (f"{_RECORD}%",))
    }
    for step, beat in read_beats(connection, 0, 2**62):
        steps.setdefault(step, LoggedStep(step, None, [])).beats.append(beat)
    return [steps[step] for step in sorted(steps)]


def is_in_a_recorded_fight(connection: sqlite3.Connection) -> bool:
    """By the last step that left anything in the log."""
    query = "SELECT message FROM log WHERE step = ? ORDER BY id LIMIT 1"
    first: str = next((text for (text,) in connection.execute(query, (last_step(connection),))), "")
    return first.startswith(_RECORD) and '"fighting":true' in first


def step_back(connection: sqlite3.Connection, rows: int, last: int) -> int:
    """The step that lies that many rows before the end of step `last`, or 0 past the log's start."""
    query = "SELECT step FROM log WHERE step <= ? AND message NOT LIKE ? ORDER BY step DESC LIMIT 1 OFFSET ?"
    return int(next((step for (step,) in connection.execute(query, (last, f"{_RECORD}%", rows))), 0))


def last_step(connection: sqlite3.Connection) -> int:
    """The newest that is in the log and not undone."""
    query = f"SELECT step FROM log WHERE {_DONE} ORDER BY step DESC LIMIT 1"
    return int(next((step for (step,) in connection.execute(query)), 0))
