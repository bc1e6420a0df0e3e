"""Pictures in the campaign file. They go in and out in pieces: one large copy would hold the GIL."""

import re
import sqlite3
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from functools import partial
from hashlib import sha256

PIECE = 1 << 20
HASH = re.compile(r'"([0-9a-f]{64})\\?"')  # in JSON, or in the JSON inside a step


def stored_picture(connection: sqlite3.Connection, name: str) -> bytes | None:
    """None if it is missing or damaged."""
    with suppress(sqlite3.Error):
        for (row,) in connection.execute("SELECT rowid FROM pictures WHERE hash = ?", (name,)).fetchall():
            with connection.blobopen("pictures", "data", row, readonly=True) as blob:
                pieces = list(iter(partial(blob.read, PIECE), b""))
            if sha256(data := b"".join(pieces)).hexdigest() == name:
                return data
    return None


def unused_pictures(connection: sqlite3.Connection) -> set[str]:
    """Those that neither the state nor a step names. It reads text, so no field can be overlooked."""
    unused = {name for (name,) in connection.execute("SELECT hash FROM pictures")}
    query = "SELECT data FROM entities UNION ALL SELECT changes FROM steps"
    with closing(connection.execute(query)) as texts:
        while unused and (row := texts.fetchone()):
            unused.difference_update(HASH.findall(row[0]))
    return unused


def write_pictures(
    connection: sqlite3.Connection,
    pictures: Mapping[str, bytes],
    advance: Callable[[float], None] = lambda _: None,
) -> None:
    """Under their hashes, inside the caller's transaction. A damaged copy is replaced."""
    for name, data in pictures.items():
        if stored_picture(connection, name) is not None:
            continue
        added = connection.execute("REPLACE INTO pictures VALUES (?, zeroblob(?))", (name, len(data)))
        with connection.blobopen("pictures", "data", added.lastrowid or 0) as blob:
            for start in range(0, len(data), PIECE):
                blob.write(data[start : start + PIECE])
                advance(start / len(data))
