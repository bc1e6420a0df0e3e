"""Turns an error from the system or from SQLite into a reason that the GM can act on."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from model.core.messages import FileProblem, InvalidCommand, say
from model.storage.pictures import is_damage

# What reading a garbled file raises.
DAMAGE = (
    sqlite3.Error,
    ValueError,
    LookupError,
    TypeError,
    OverflowError,
    RecursionError,
    MemoryError,
    InvalidCommand,
)


def cause_of(error: Exception) -> str:
    return (error.strerror if isinstance(error, OSError) else None) or str(error)


def _is_held(path: Path, error: Exception) -> bool:
    """Windows says "permission denied" of a file that another program has open, whatever its permissions."""
    if not isinstance(error, OSError):
        return getattr(error, "sqlite_errorname", "").startswith(("SQLITE_BUSY", "SQLITE_LOCKED"))
    if error.errno not in (errno.EACCES, errno.EBUSY):
        return False
    file = Path(error.filename2 or error.filename or path)
    return os.access(file, os.R_OK | os.W_OK) and file.is_file()


def unreadable(path: Path, error: OSError) -> FileProblem:
    if isinstance(error, FileNotFoundError):
        return FileProblem(say("file.missing", file=str(path)))
    if _is_held(path, error):
        return FileProblem(say("file.locked", file=str(path)))
    return FileProblem(say("file.unreadable", file=str(path), cause=cause_of(error)))


def unwritable(path: Path, error: Exception) -> FileProblem:
    code = getattr(error, "errno", None) or getattr(error, "sqlite_errorname", None)
    if _is_held(path, error):
        return FileProblem(say("file.held", file=str(path)))
    if code in ("SQLITE_CORRUPT", "SQLITE_NOTADB"):
        return FileProblem(say("file.damaged", file=str(path)))
    if code in (errno.ENOSPC, "SQLITE_FULL"):
        return FileProblem(say("file.disk_full", file=str(path)))
    if code in (errno.EACCES, errno.EROFS, "SQLITE_READONLY", "SQLITE_READONLY_DIRECTORY"):
        return FileProblem(say("file.protected", file=str(path)))
    return FileProblem(say("file.unwritable", file=str(path), cause=cause_of(error)))


@contextmanager
def diagnosing(path: Path) -> Iterator[None]:
    """Turns whatever goes wrong while reading `path` into a `FileProblem`."""
    try:
        yield
    except OSError as error:
        raise unreadable(path, error) from error
    except DAMAGE as error:
        if _is_held(path, error):
            raise FileProblem(say("file.locked", file=str(path))) from error
        if not is_damage(error):
            raise FileProblem(say("file.unreadable", file=str(path), cause=cause_of(error))) from error
        raise FileProblem(say("file.damaged", file=str(path))) from error
