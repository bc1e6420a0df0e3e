"""The campaign file while it is open for play: its lock, its connection, and whether it is still ours."""

import shutil
import sqlite3
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from threading import RLock

from model.core.messages import FileProblem, say
from model.core.state import Campaign
from model.storage import campaign_file, schema
from model.storage.backups import back_up
from model.storage.copies import CopySource, picture_in, set_aside, write_copy
from model.storage.lock import WriterLock
from model.storage.migrations import migrate
from model.storage.pictures import DamagedPictures, stored_names, stored_picture, write_pictures
from model.storage.problems import DAMAGE, diagnosing, unwritable
from model.storage.rows import Rows, read_rows, write_rows

Change = Callable[[sqlite3.Connection], object]


def _stamp(path: Path) -> tuple[int, ...] | None:
    """The file's identity, size and date, which change with whatever anyone does to it."""
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_dev, found.st_ino, found.st_size, found.st_mtime_ns


def _connect(path: Path, patience: float) -> sqlite3.Connection:
    with ExitStack() as held:
        connection = held.enter_context(closing(campaign_file.connect(path, patience)))
        campaign_file.make_durable(connection)
        # Windows cannot delete a journal that a scanner holds, but it can empty it.
        connection.execute("PRAGMA journal_mode = TRUNCATE")
        held.pop_all()
    return connection


def _commits_by_others(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA data_version").fetchone()[0])


@contextmanager
def _transaction(connection: sqlite3.Connection, patience: float) -> Iterator[None]:
    """It waits for other programs once, at its start. Nothing else on the connection ever waits."""
    connection.execute(f"PRAGMA busy_timeout = {round(patience * 1000)}")
    try:
        connection.execute("BEGIN EXCLUSIVE")
    finally:
        connection.execute("PRAGMA busy_timeout = 0")
    with connection:
        yield


class OpenFile:
    """Its methods raise `FileProblem`, and any thread may call them."""

    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self._in_use = RLock()
        with diagnosing(path), ExitStack() as held:
            campaign_file.check_header(path)
            campaign_file.check_writable(path)
            self._lock = held.enter_context(closing(WriterLock(path)))
            self._connection = _connect(path, campaign_file.BUSY_SECONDS)
            held.pop_all()

    def load(self) -> tuple[Campaign, Rows]:
        """Reads the state and the rows. A file of an older format is first backed up, then migrated."""
        connection = self._connection
        with diagnosing(self.path):
            if schema.format_of(connection) != schema.FORMAT:
                back_up(self.path)
                migrate(connection)
            with connection:
                connection.execute("BEGIN")
                self._stamp, self._commits = _stamp(self.path), _commits_by_others(connection)
                loaded = campaign_file.checked_state(connection, self.path), read_rows(connection)
            connection.execute("PRAGMA busy_timeout = 0")
        return loaded

    def close(self) -> None:
        with self._in_use:
            self._connection.close()
            journal = campaign_file.journal_of(self.path.resolve())
            with suppress(OSError):
                if not journal.stat().st_size:
                    journal.unlink()
            self._lock.close()

    def is_touched(self) -> bool:
        """Whether anyone else has changed the file since our last write."""
        with self._in_use, suppress(sqlite3.Error):  # the next write will tell
            if _stamp(self.path) == self._stamp:
                return _commits_by_others(self._connection) != self._commits
        return _stamp(self.path) != self._stamp

    def _note_own_write(self, before: tuple[int, ...] | None) -> None:
        """Takes the file's new stamp as ours, unless another file took its place during the write."""
        after = _stamp(self.path)
        if not (before and after and before[:2] == after[:2]):
            raise self._held()
        self._stamp = after

    def _held(self) -> FileProblem:
        """Also the reason given until `catch_up` has looked at what happened."""
        return FileProblem(say("file.held", file=str(self.path)))

    @contextmanager
    def _writing(self) -> Iterator[None]:
        with self._in_use:
            try:
                yield
            except (OSError, *DAMAGE) as error:
                if _stamp(self.path) is None:
                    raise FileProblem(say("file.vanished", file=str(self.path))) from error
                raise unwritable(self.path, error) from error

    def write(self, change: Change, patience: float) -> None:
        with self._writing():
            with _transaction(self._connection, patience):
                if self.is_touched():
                    raise self._held()
                change(self._connection)
            self._note_own_write(self._stamp)

    def catch_up(self, contents: CopySource, ours: Collection[int], patience: float) -> None:
        """Writes what the file lacks, all or nothing, if its fingerprint is one of `ours`."""
        with self._writing():
            self._check_reach()
            self._lock.renew()
            try:
                self._write_difference(contents.rows, contents.unsaved, ours, patience)
            except DamagedPictures:
                self.rewrite(contents)

    def _check_reach(self) -> None:
        self.path.open("r+b").close()
        campaign_file.check_not_held(self.path)
        with suppress(FileNotFoundError):
            campaign_file.journal_of(self.path.resolve()).open("r+b").close()
        try:
            campaign_file.check_header(self.path)
        except FileProblem as problem:
            raise FileProblem(say("file.replaced", file=str(self.path))) from problem

    def _write_difference(
        self, rows: Rows, pictures: Mapping[str, bytes], ours: Collection[int], patience: float
    ) -> None:
        """Catches up through a new connection: the old one may lead to a file that has gone."""
        before = _stamp(self.path)
        with ExitStack() as held:
            connection = held.enter_context(closing(_connect(self.path, patience)))
            with _transaction(connection, patience):
                campaign_file.check_tables(connection, self.path)
                found = read_rows(connection)
                if found.format != rows.format or found.fingerprint() not in ours:
                    raise FileProblem(say("file.replaced", file=str(self.path)))
                write_pictures(connection, pictures)
                write_rows(connection, rows, found)
                commits = _commits_by_others(connection)
            held.pop_all()
        self._connection.close()
        self._connection, self._stamp, self._commits = connection, (), commits
        self._note_own_write(before)

    def rewrite(self, contents: CopySource, remark: str | None = None) -> tuple[Path | None, set[str]]:
        """Puts a new file in its place. With a `remark`, the old one is kept under another name.

        Returns that name, and the pictures that could not be kept.
        """
        real, before = self.path.resolve(), _stamp(self.path)
        fresh = real.with_name(f"{real.name}-new")
        with self._writing():
            self._lock.renew()
            for leftover in (fresh, campaign_file.journal_of(fresh)):
                leftover.unlink(missing_ok=True)
            lost = write_copy(contents, fresh, self.path)
            try:
                # With no remark the old file goes, so nothing may have come into it or stayed out of reach.
                if not remark and (campaign_file.read_pictures(real, lost) or _stamp(self.path) != before):
                    raise self._held()
                aside = self._replace_by(fresh, remark)
            finally:
                fresh.unlink(missing_ok=True)
            self._write_difference(
                contents.rows, {}, [contents.rows.fingerprint()], campaign_file.BUSY_SECONDS
            )
        return aside, lost

    def _replace_by(self, fresh: Path, remark: str | None) -> Path | None:
        real = self.path.resolve()
        with suppress(OSError):
            shutil.copymode(real, fresh)
        # Windows renames no file that is open. Should that fail, `catch_up` connects again.
        self._connection.close()
        self._connection, self._stamp = campaign_file.connect(None), ()
        aside = set_aside(real, remark) if remark else None
        try:
            fresh.replace(real)
        except OSError:
            if aside:
                aside.rename(real)
            raise
        return aside

    def picture(self, name: str, patience: float | None = None) -> bytes | None:
        """None if it cannot be had. Our own connection still reads a file that was renamed or deleted."""
        if data := picture_in([self.path], name, patience):
            return data
        with self._in_use, suppress(sqlite3.Error):
            return stored_picture(self._connection, name)
        return None

    def picture_names(self) -> set[str]:
        with self._in_use:
            return stored_names(self._connection)

    def drop_pictures(self, names: Collection[str]) -> None:
        """Deletes them, unless the file is damaged: freeing broken pages could spoil other tables."""
        with self._writing():
            if self._connection.execute("PRAGMA quick_check").fetchall() == [("ok",)]:
                self.write(lambda db: db.executemany("DELETE FROM pictures WHERE hash = ?", zip(names)), 0)
                self._connection.execute("VACUUM")
                self._note_own_write(self._stamp)
