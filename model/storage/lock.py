"""One writer at a time."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from model.messages import FileProblem, say
from model.storage.opening import unwritable


class WriterLock:
    """An exclusive SQLite transaction on an empty file beside the campaign.

    The system releases it when the process dies, and readers of the campaign never meet it.
    """

    def __init__(self, campaign: Path) -> None:
        real = campaign.resolve()
        self._path = real.with_name(f"{real.name}-lock")
        try:
            self._connection = sqlite3.connect(self._path, isolation_level=None, timeout=0)
        except sqlite3.Error as error:
            raise unwritable(campaign, error) from error
        try:
            self._connection.execute("PRAGMA journal_mode = OFF")
            self._connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            self._connection.close()
            if error.sqlite_errorname.startswith("SQLITE_BUSY"):
                raise FileProblem(say("file.locked", file=str(campaign))) from error
            raise unwritable(self._path, error) from error

    def close(self) -> None:
        # Removed while still held, so that nobody locks a file about to vanish. Windows keeps it.
        with suppress(OSError):
            self._path.unlink()
        self._connection.close()
