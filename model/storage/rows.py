"""All that a campaign holds but its pictures, as plain values that any thread can compare and write."""

import sqlite3
from typing import NamedTuple

from model.storage import schema
from model.storage.pictures import HASH

Row = tuple[int | bytes, ...]


class Rows(NamedTuple):
    format: int
    tables: dict[str, list[Row]]

    def fingerprint(self) -> int:
        """A hash of the game, without the bookmark. It can be compared only within one process."""
        return hash(tuple(frozenset(rows) for table, rows in self.tables.items() if table != "bookmark"))

    def pictures_named(self) -> set[str]:
        """The pictures that the state, a step or a replay uses. It reads text, so no field is overlooked."""
        texts = (row[-1] for table in ("entities", "steps", "log") for row in self.tables[table])
        return {name.decode() for text in texts if isinstance(text, bytes) for name in HASH.findall(text)}


def read_rows(connection: sqlite3.Connection) -> Rows:
    """Text stays as bytes, so that one garbled line does not stop the others from being copied."""
    connection.text_factory = bytes
    try:
        tables = {
            table: connection.execute(f"SELECT * FROM {table}").fetchall() for table in schema.ROW_TABLES
        }
    finally:
        connection.text_factory = str
    return Rows(schema.format_of(connection), tables)


def write_rows(connection: sqlite3.Connection, rows: Rows, held: Rows | None = None) -> None:
    """Inside the caller's transaction. Given what the tables hold, it writes only the difference."""
    for table, wanted in rows.tables.items():
        columns = connection.execute(f"PRAGMA table_info({table})").fetchall()
        casts = {name: f"CAST(? AS {kind})" for _, name, kind, *_ in columns}
        keys = [f"{name} = {casts[name]}" for _, name, *_, in_key in columns if in_key]  # they come first
        present = set(held.tables[table] if held else ())
        connection.executemany(
            f"DELETE FROM {table} WHERE {' AND '.join(keys)}",
            (row[: len(keys)] for row in present.difference(wanted)),
        )
        connection.executemany(
            f"INSERT INTO {table} VALUES ({', '.join(casts.values())})",
            (row for row in wanted if row not in present),
        )
