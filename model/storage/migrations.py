"""Brings what an older release stored up to the present format: campaigns and character files alike."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress

from model.characters.templates import BestiaryEntry
from model.core.state import BaseCharacter, Key
from model.storage import format_2, schema
from model.storage.format_2 import Fields

Stored = dict[str, dict[int, Fields]]
# A key, with its entity's JSON before a step and after it.
Change = tuple[Key, str | None, str | None]

# UPGRADES[n] takes the rules, a kind and that entity's JSON in format n, and gives its JSON in format n + 1.
# The gear of a character file comes piece by piece, with its table's name for a kind.
UPGRADES: dict[int, Callable[[str, str, Fields], Fields]] = {1: format_2.upgrade}
# For kinds whose new JSON depends on other entities: from a whole state in format n, all those in n + 1.
REGROUPINGS: dict[int, Callable[[Mapping[str, Mapping[int, Fields]]], dict[Key, Fields]]] = {
    1: format_2.regroup
}


def _upgraded_once(format: int, rules: str, kind: str, fields: Fields) -> Fields:
    if kind == BestiaryEntry.kind:  # it holds a character's sheet
        fields = fields | {"sheet": UPGRADES[format](rules, BaseCharacter.kind, fields["sheet"])}
    return UPGRADES[format](rules, kind, fields)


def upgraded(format: int, rules: str, kind: str, fields: Fields) -> Fields:
    for version in range(format, schema.FORMAT):
        fields = _upgraded_once(version, rules, kind, fields)
    return fields


def _text(fields: Fields | None) -> str | None:
    return None if fields is None else json.dumps(fields, ensure_ascii=False)


class _Migration:
    """One format up. It walks through the history: an undo step is upgraded with the states around it."""

    def __init__(self, connection: sqlite3.Connection, format: int) -> None:
        self._connection, self._format, self._rules = connection, format, schema.read_rules(connection)
        self._regroup = REGROUPINGS.get(format, lambda _state: dict[Key, Fields]())
        self._rows = connection.execute("SELECT kind, id, data FROM entities").fetchall()

    def _present(self) -> Stored:
        state: Stored = defaultdict(dict)
        for kind, id, data in self._rows:
            state[kind][id] = json.loads(data)
        return state

    def _upgraded(self, state: Stored, regrouped: dict[Key, Fields], key: Key) -> str | None:
        if key in regrouped or (fields := state[key.kind].get(key.id)) is None:
            return _text(regrouped.get(key))
        return _text(_upgraded_once(self._format, self._rules, key.kind, fields))

    def _cross(self, state: Stored, changes: Iterable[Change], back: bool) -> list[Change]:
        """Takes the state across one step, and returns that step in the new format."""
        far = {key: before if back else after for key, before, after in changes}
        here = self._regroup(state)
        near = {key: self._upgraded(state, here, key) for key in far}
        for key, text in far.items():
            if text is None:
                state[key.kind].pop(key.id, None)
            else:
                state[key.kind][key.id] = json.loads(text)
        there = self._regroup(state)
        others = sorted(key for key in {*here, *there} - far.keys() if here.get(key) != there.get(key))
        near |= {key: _text(here.get(key)) for key in others}
        sides = ((key, text, self._upgraded(state, there, key)) for key, text in near.items())
        return [(key, other, text) if back else (key, text, other) for key, text, other in sides]

    def _steps(self, back: bool) -> None:
        """A damaged step ends the walk. It and those past it are refused when the GM comes to them."""
        state, clause = self._present(), "undone = 0 ORDER BY id DESC" if back else "undone = 1 ORDER BY id"
        ids = [id for (id,) in self._connection.execute(f"SELECT id FROM steps WHERE {clause}")]
        with suppress(AttributeError, LookupError, TypeError, ValueError):
            while ids:
                [(text,)] = self._connection.execute("SELECT changes FROM steps WHERE id = ?", ids[:1])
                rows = self._cross(state, ((Key(*key), old, new) for key, old, new in json.loads(text)), back)
                self._connection.execute(
                    "UPDATE steps SET changes = ? WHERE id = ?", (json.dumps(rows), ids.pop(0))
                )
        self._connection.executemany("UPDATE steps SET changes = '' WHERE id = ?", [(id,) for id in ids])

    def run(self) -> None:
        state = self._present()
        regrouped = self._regroup(state)
        for key in dict.fromkeys((*(Key(kind, id) for kind, id, _ in self._rows), *regrouped)):
            schema.write_entity(self._connection, key, self._upgraded(state, regrouped, key))
        self._steps(back=True)
        self._steps(back=False)


def migrate(connection: sqlite3.Connection) -> None:
    """Upgrades the entities, and both sides of each undo step, in one transaction."""
    format = schema.format_of(connection)
    if format < 1:
        raise ValueError("no such format")
    with connection:
        connection.execute("BEGIN")
        for version in range(format, schema.FORMAT):
            _Migration(connection, version).run()
        connection.execute(f"PRAGMA user_version = {schema.FORMAT}")
