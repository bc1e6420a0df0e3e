"""Creates, checks and reads campaign files."""

import os
import sqlite3
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from model.core.messages import FileProblem, say
from model.core.state import Campaign
from model.rulesets.registry import RULESETS
from model.storage import schema
from model.storage.backup_folder import backups_of
from model.storage.integrity import first_fault
from model.storage.log import read_steps
from model.storage.migrations import migrate
from model.storage.pictures import stored_picture
from model.storage.problems import diagnosing, unwritable

if TYPE_CHECKING:
    from model.journal.record import LoggedStep

SQLITE_MAGIC = b"SQLite format 3\0"
BUSY_SECONDS = 3
# What a backup may be the answer to.
LOSSES = ("file.damaged", "file.foreign", "file.missing")


def connect(path: Path | None, patience: float | None = None, mode: str = "rw") -> sqlite3.Connection:
    """Connects to an existing file, or to memory. Readers use `rw` too: `ro` cannot undo a crashed write."""
    address = "file::memory:" if path is None else f"{path.resolve().as_uri()}?mode={mode}"
    # SQLite takes a network share's server for an authority, which it refuses.
    if address.startswith("file://") and not address.startswith("file:///"):
        address = address.replace("file://", "file:////", 1)
    timeout = BUSY_SECONDS if patience is None else patience
    return sqlite3.connect(address, uri=True, isolation_level=None, timeout=timeout, check_same_thread=False)


def make_durable(connection: sqlite3.Connection) -> None:
    """With less, a power cut could undo the last commit. Only macOS knows `fullfsync`."""
    connection.execute("PRAGMA synchronous = EXTRA")
    connection.execute("PRAGMA fullfsync = ON")


def journal_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


@contextmanager
def naming_a_backup(path: Path) -> Iterator[None]:
    """Adds the newest good backup to the reason why a campaign that has some is lost."""
    try:
        yield
    except FileProblem as problem:
        if problem.reason.key not in LOSSES or not (backups := backups_of(path)):
            raise
        for backup in backups:
            with suppress(FileProblem):
                read_campaign(backup)
                reason = say("file.good_backup", reason=problem.reason, backup=str(backup))
                break
        else:
            reason = say("file.no_good_backup", reason=problem.reason)
        raise FileProblem(reason) from problem


def check_header(path: Path) -> None:
    """Reads the bytes itself, so that SQLite never touches another program's file.

    Never while another thread writes to it: on POSIX, closing the file drops all this process's locks on it.
    """
    if path.exists() and not path.is_file():
        raise FileProblem(say("file.foreign", file=str(path)))
    with path.open("rb") as file:
        header = file.read(100)
    if header.startswith(SQLITE_MAGIC) and len(header) < 100:
        raise FileProblem(say("file.damaged", file=str(path)))
    if not header.startswith(SQLITE_MAGIC) or int.from_bytes(header[68:72]) != schema.APPLICATION_ID:
        raise FileProblem(say("file.foreign", file=str(path)))
    if int.from_bytes(header[60:64]) > schema.FORMAT:
        raise FileProblem(say("file.newer", file=str(path)))


def check_writable(path: Path) -> None:
    """Checks the file, and its folder for SQLite's journal. Root ignores modes, so they are read."""
    # Windows marks Documents and synced folders as read-only, and then pays that no heed.
    for place in (path,) if sys.platform == "win32" else (path, path.resolve().parent):
        if not os.access(place, os.W_OK) or not place.stat().st_mode & 0o222:
            raise FileProblem(say("file.read_only", file=str(place)))


def check_tables(connection: sqlite3.Connection, path: Path) -> None:
    """Pictures are left out of the check: they are large, and their hash checks them when they are read."""
    if not schema.is_laid_out(connection):
        raise FileProblem(say("file.damaged", file=str(path)))
    for table in schema.ROW_TABLES:
        if connection.execute(f"PRAGMA quick_check({table})").fetchall() != [("ok",)]:
            raise FileProblem(say("file.damaged", file=str(path)))


def checked_state(connection: sqlite3.Connection, path: Path) -> Campaign:
    check_tables(connection, path)
    if schema.read_rules(connection) not in RULESETS:
        raise FileProblem(say("file.newer", file=str(path)))
    campaign = schema.read_state(connection)
    if first_fault(campaign):
        raise FileProblem(say("file.damaged", file=str(path)))
    return campaign


def copy_to_memory(connection: sqlite3.Connection) -> sqlite3.Connection:
    memory = connect(None)
    # A plain read fails after a while on a locked file, where `backup` would wait for ever.
    connection.execute("BEGIN")
    try:
        connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
        connection.backup(memory)
    finally:
        connection.rollback()
    return memory


def read_campaign(path: str | Path) -> Campaign:
    """The campaign's present state. It takes no lock and changes nothing, even in an older format."""
    path = Path(path)
    with naming_a_backup(path), diagnosing(path):
        check_header(path)
        with closing(connect(path)) as connection:
            if schema.format_of(connection) == schema.FORMAT:
                connection.execute("BEGIN")
                return checked_state(connection, path)
            with closing(copy_to_memory(connection)) as memory:
                migrate(memory)
                return checked_state(memory, path)


def check_not_held(path: Path) -> None:
    """On Windows, SQLite would go on trying a file that a scanner holds for more than a second."""
    if sys.platform == "win32":
        with path.open("rb") as file:
            file.read(1)


def read_journal(path: Path) -> list["LoggedStep"]:
    """As `read_campaign` does, of a file that it has accepted."""
    with diagnosing(path), closing(connect(path)) as connection:
        connection.execute("BEGIN")
        check_tables(connection, path)
        return read_steps(connection)


def read_pictures(path: Path, names: Iterable[str], patience: float | None = None) -> dict[str, bytes]:
    """Those that are whole. It changes nothing.

    A hash vouches for each, so it first reads past SQLite's locks, and neither waits for a writer nor holds
    one up. Only to call a picture missing does it read as any reader does.
    """

    def read(names: set[str], mode: str) -> dict[str, bytes]:
        with closing(connect(path, patience, mode)) as connection:
            return {name: data for name in names if (data := stored_picture(connection, name))}

    with diagnosing(path):
        check_not_held(path)
        found = read(wanted := set(names), "ro&immutable=1")
        return found if len(found) == len(wanted) else found | read(wanted - found.keys(), "rw")


@contextmanager
def new_file(path: Path) -> Iterator[sqlite3.Connection]:
    """One transaction on a file that must not exist yet. Nothing is left behind if it fails."""
    try:
        path.touch(exist_ok=False)
    except FileExistsError as error:
        raise FileProblem(say("file.exists", file=str(path))) from error
    except OSError as error:
        raise unwritable(path, error) from error
    try:
        with closing(connect(path)) as connection, connection:
            make_durable(connection)
            # There is nothing to roll back to, and a scanner could hold a journal file.
            connection.execute("PRAGMA journal_mode = MEMORY")
            connection.execute("BEGIN")
            yield connection
    except BaseException as error:
        with suppress(OSError):
            path.unlink()
        if isinstance(error, sqlite3.Error):
            raise unwritable(path, error) from error
        raise


def create_campaign(path: str | Path, campaign: Campaign) -> None:
    """Writes a new campaign file. It never overwrites."""
    with new_file(Path(path)) as connection:
        schema.create_tables(connection, schema.FORMAT)
        for entity in campaign:
            schema.write_entity(connection, entity.key, schema.encode(entity))
