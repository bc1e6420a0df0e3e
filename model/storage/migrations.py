"""Brings what an older release stored up to the present format: campaigns and character files alike."""

import json
import sqlite3
from collections.abc import Callable
from typing import Any

from model.characters.templates import BestiaryEntry
from model.core.state import BaseCharacter, Key
from model.storage import schema

Fields = dict[str, Any]
# UPGRADES[n] takes the rules, a kind and that entity's JSON in format n, and gives its JSON in format n + 1.
# The gear of a character file comes piece by piece, with its table's name for a kind.
UPGRADES: dict[int, Callable[[str, str, Fields], Fields]] = {}


def upgraded(format: int, rules: str, kind: str, fields: Fields) -> Fields:
    for version in range(format, schema.FORMAT):
        if kind == BestiaryEntry.kind:  # it holds a character's sheet
            fields = fields | {"sheet": UPGRADES[version](rules, BaseCharacter.kind, fields["sheet"])}
        fields = UPGRADES[version](rules, kind, fields)
    return fields


def migrate(connection: sqlite3.Connection) -> None:
    """Upgrades the entities, and both sides of each undo step, in one transaction."""
    format = schema.format_of(connection)
    if format < 1:
        raise ValueError("no such format")

    def upgrade(kind: str, text: str | None) -> str | None:
        return text and json.dumps(upgraded(format, rules, kind, json.loads(text)), ensure_ascii=False)

    with connection:
        connection.execute("BEGIN")
        rules = schema.read_rules(connection)
        for kind, id, data in connection.execute("SELECT kind, id, data FROM entities").fetchall():
            schema.write_entity(connection, Key(kind, id), upgrade(kind, data))
        for step, changes in connection.execute("SELECT id, changes FROM steps").fetchall():
            rows = [(key, *(upgrade(key[0], side) for side in sides)) for key, *sides in json.loads(changes)]
            connection.execute("UPDATE steps SET changes = ? WHERE id = ?", (json.dumps(rows), step))
        connection.execute(f"PRAGMA user_version = {schema.FORMAT}")
