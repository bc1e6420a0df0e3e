"""Undo steps, as rows. A step holds each changed entity before and after, never a command."""

import json
import sqlite3
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from model.core.messages import Message
from model.core.state import Campaign, Entity, Key
from model.storage.schema import decode, encode, write_entity

KEPT_STEPS = 1000
# An entity as JSON, before a step and after it.
Encoded = tuple[Key, str | None, str | None]


class Step(NamedTuple):
    id: int
    label: Message


def _step(connection: sqlite3.Connection, clause: str) -> Step | None:
    row = connection.execute(f"SELECT id, label FROM steps WHERE {clause} LIMIT 1").fetchone()
    return Step(row[0], Message.model_validate_json(row[1])) if row else None


def step_to_undo(connection: sqlite3.Connection) -> Step | None:
    return _step(connection, "undone = 0 ORDER BY id DESC")


def step_to_redo(connection: sqlite3.Connection) -> Step | None:
    return _step(connection, "undone = 1 ORDER BY id")


def encode_changes(before: Campaign, changes: Mapping[Key, Entity | None]) -> list[Encoded]:
    return [(key, encode(before.at(key)), encode(after)) for key, after in changes.items()]


def record(
    connection: sqlite3.Connection, rows: Sequence[Encoded], label: Message, log: Sequence[str]
) -> None:
    connection.execute("DELETE FROM log WHERE step IN (SELECT id FROM steps WHERE undone = 1)")
    connection.execute("DELETE FROM steps WHERE undone = 1")
    # Numbered past the log as well: once every kept step is undone, the log still holds older ones.
    [(step,)] = connection.execute(
        "SELECT 1 + max((SELECT coalesce(max(id), 0) FROM steps), (SELECT coalesce(max(step), 0) FROM log))"
    )
    for key, _, after in rows:
        write_entity(connection, key, after)
    connection.execute(
        "INSERT INTO steps VALUES (?, ?, 0, ?)", (step, label.model_dump_json(), json.dumps(rows))
    )
    connection.executemany("INSERT INTO log (step, message) VALUES (?, ?)", [(step, row) for row in log])
    connection.execute("DELETE FROM steps WHERE id <= ?", (step - KEPT_STEPS,))


def read_changes(
    connection: sqlite3.Connection, rules: str, step: int, undo: bool
) -> dict[Key, Entity | None]:
    [(rows,)] = connection.execute("SELECT changes FROM steps WHERE id = ?", (step,))
    texts = {Key(*key): before if undo else after for key, before, after in json.loads(rows)}
    return {key: None if text is None else decode(rules, *key, text) for key, text in texts.items()}


def travel(
    connection: sqlite3.Connection, step: int, undo: bool, changes: Mapping[Key, Entity | None]
) -> None:
    for key, entity in changes.items():
        write_entity(connection, key, encode(entity))
    connection.execute("UPDATE steps SET undone = ? WHERE id = ?", (undo, step))
