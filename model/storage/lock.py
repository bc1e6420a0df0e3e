"""One writer at a time."""

import os
import sqlite3
import sys
from contextlib import suppress
from pathlib import Path

from model.core.messages import FileProblem, say
from model.storage.problems import unwritable


class WriterLock:
    """An exclusive SQLite transaction on an empty file beside the campaign.

    The system releases it when the process dies, and readers of the campaign never meet it.
    """

    def __init__(self, campaign: Path) -> None:
        real = campaign.resolve()
        self._campaign, self._path = campaign, real.with_name(f"{real.name}-lock")
        self._take()

    def _take(self) -> None:
        try:
            connection = sqlite3.connect(self._path, isolation_level=None, timeout=0, check_same_thread=False)
        except sqlite3.Error as error:
            raise unwritable(self._campaign, error) from error
        try:
            connection.execute("PRAGMA journal_mode = OFF")
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            connection.close()
            if error.sqlite_errorname.startswith("SQLITE_BUSY"):
                raise FileProblem(say("file.locked", file=str(self._campaign))) from error
            raise unwritable(self._path, error) from error
        self._connection, self._taken = connection, self._path.stat()

    def _is_same_file(self) -> bool:
        with suppress(OSError):
            return os.path.samestat(self._taken, self._path.stat())
        return False

    def renew(self) -> None:
        """The lock is lost with its file, or with a disk that was taken out and put back."""
        former = self._connection
        try:
            self._take()
        except FileProblem:
            if not self._is_same_file():  # otherwise it is we who hold it
                raise
        else:
            former.close()

    def close(self) -> None:
        # Removed while still held, so that nobody locks a file about to vanish. Windows allows it only after.
        self._remove()
        self._connection.close()
        if sys.platform == "win32":
            self._remove()

    def _remove(self) -> None:
        if self._is_same_file():
            with suppress(OSError):
                self._path.unlink()
