"""Pictures in the campaign file. They go in and out in pieces: one large copy would hold the GIL."""

import re
import sqlite3
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from hashlib import sha256

PIECE = 1 << 20
HASH = re.compile(rb'"([0-9a-f]{64})\\?"')  # in JSON, or in the JSON inside a step


class DamagedPictures(sqlite3.DatabaseError):
    """Only a new file can take the picture: freeing a broken chain of pages could spoil other tables."""


def is_damage(error: Exception) -> bool:
    """Whether the error means damage, rather than a file that is out of reach for now."""
    name = getattr(error, "sqlite_errorname", "")
    return not name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_CANTOPEN", "SQLITE_IOERR"))


def stored_picture(connection: sqlite3.Connection, name: str) -> bytes | None:
    """The picture's bytes, or None if it is missing or damaged. A file out of reach raises."""
    # Through the index, then without it: either may be what is damaged.
    for table in ("pictures", "pictures NOT INDEXED"):
        try:
            if found := connection.execute(f"SELECT rowid FROM {table} WHERE hash = ?", (name,)).fetchone():
                with connection.blobopen("pictures", "data", found[0], readonly=True) as blob:
                    pieces = list(iter(partial(blob.read, PIECE), b""))
                return data if sha256(data := b"".join(pieces)).hexdigest() == name else None
        except sqlite3.Error as error:
            if not is_damage(error):
                raise
    return None


def stored_names(connection: sqlite3.Connection) -> set[str]:
    with suppress(sqlite3.Error):
        return {name for (name,) in connection.execute("SELECT hash FROM pictures") if isinstance(name, str)}
    return set()


def write_pictures(
    connection: sqlite3.Connection,
    pictures: Mapping[str, bytes],
    advance: Callable[[float], None] = lambda _: None,
) -> None:
    """Stores them under their hashes, inside the caller's transaction."""
    for name, data in pictures.items():
        if stored_picture(connection, name) is not None:
            continue
        try:
            added = connection.execute("INSERT INTO pictures VALUES (?, zeroblob(?))", (name, len(data)))
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorname.startswith(("SQLITE_CONSTRAINT", "SQLITE_CORRUPT")):
                raise DamagedPictures from error
            raise
        with connection.blobopen("pictures", "data", added.lastrowid or 0) as blob:
            for start in range(0, len(data), PIECE):
                blob.write(data[start : start + PIECE])
                advance(start / len(data))
