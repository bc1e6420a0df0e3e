"""Pictures in the campaign file. They go in and out in pieces: one large copy would hold the GIL."""

import sqlite3
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from hashlib import sha256

PIECE = 1 << 20


def stored_picture(connection: sqlite3.Connection, name: str) -> bytes | None:
    """None if it is missing or damaged."""
    with suppress(sqlite3.Error):
        for (row,) in connection.execute("SELECT rowid FROM pictures WHERE hash = ?", (name,)).fetchall():
            with connection.blobopen("pictures", "data", row, readonly=True) as blob:
                pieces = list(iter(partial(blob.read, PIECE), b""))
            if sha256(data := b"".join(pieces)).hexdigest() == name:
                return data
    return None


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
