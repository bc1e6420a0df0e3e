"""Reads what is imported within a bound, and writes what is exported whole or not at all."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from model.core.messages import FileProblem, say
from model.storage.campaign_file import SQLITE_MAGIC
from model.storage.problems import unreadable, unwritable
from model.storage.schema import SUFFIX

MOST_MEGABYTES = 20
MOST_ROWS = 5000
MOST_COLUMNS = 500
# Titles and remarks above the header.
MOST_PREAMBLE = 50


def too_many_rows(file: str) -> FileProblem:
    return FileProblem(say("import.too_long", file=file))


def read_input(path: Path, megabytes: int = MOST_MEGABYTES) -> bytes:
    most = megabytes * 1_000_000
    too_large = FileProblem(say("import.too_large", file=path.name, limit=megabytes))
    try:
        with path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size  # 0 for a pipe
            if size > most:
                raise too_large
            data = file.read(size or most + 1)
    except OSError as error:
        raise unreadable(path, error) from error
    if len(data) > most:
        raise too_large
    if not data:
        raise FileProblem(say("import.empty", file=path.name))
    return data


def check_output(path: Path) -> None:
    """An export may replace an earlier one, but never a campaign, whatever that is called."""
    names = (path.name.lower(), Path(os.path.realpath(path)).name.lower())
    reserved = any(name.endswith((SUFFIX, f"{SUFFIX}-journal", f"{SUFFIX}-lock")) for name in names)
    try:
        if not reserved and path.is_file():
            with path.open("rb") as file:
                reserved = file.read(len(SQLITE_MAGIC)) == SQLITE_MAGIC
        if reserved:
            raise FileProblem(say("export.over_campaign", file=str(path)))
        if path.exists() and not (path.is_file() and path.stat().st_mode & 0o222):
            raise FileProblem(say("export.protected", file=str(path)))
    except OSError as error:
        raise unwritable(path, error) from error


def write_output(path: Path, data: bytes) -> None:
    check_output(path)
    target = Path(os.path.realpath(path))
    partial = target.with_name(f".escarmouche-{os.urandom(6).hex()}.part")
    try:
        with partial.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, partial)
        partial.replace(target)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise unwritable(path, error) from error
