"""A campaign open for play: every command is saved at once and can be undone."""

import json
import sqlite3
from collections.abc import Callable, Mapping
from contextlib import ExitStack, closing, suppress
from hashlib import sha256
from pathlib import Path
from typing import Self, TypeVar

from model.campaign import Campaign
from model.commands import Command, Outcome, apply
from model.frozen import EMPTY
from model.messages import FileProblem, InvalidCommand, Message, say
from model.storage import history, opening, schema
from model.storage.backups import back_up
from model.storage.blobs import HASH, stored_picture, unused_pictures, write_pictures
from model.storage.history import LogLine
from model.storage.integrity import first_fault
from model.storage.lock import WriterLock

T = TypeVar("T")
Bookmark = Mapping[str, int | float | str | None]
FARTHEST_BOOKMARK = 10**8


def _stamp(path: Path) -> tuple[int, ...] | None:
    """It changes with whatever anyone does to the file."""
    try:
        found = path.stat()
    except OSError:
        return None
    return found.st_dev, found.st_ino, found.st_size, found.st_mtime_ns


def _is_plain(value: object) -> bool:
    return abs(value) < FARTHEST_BOOKMARK if isinstance(value, int | float) else isinstance(value, str | None)


class Session:
    """Opens a campaign file as its only writer, or raises `FileProblem` and leaves it untouched.

    If a write fails, play goes on in memory and `save_failure` says why, until `move_to` succeeds.
    """

    def __init__(self, path: str | Path) -> None:
        self.save_failure: Message | None = None
        with opening.naming_a_backup(Path(path)):
            self._take(Path(path))

    def _take(self, path: Path) -> None:
        with opening.diagnosing(path), ExitStack() as held:
            opening.check_header(path)
            opening.check_writable(path)
            held.enter_context(closing(WriterLock(path)))
            connection = held.enter_context(closing(opening.connect(path)))
            connection.execute("PRAGMA synchronous = FULL")
            if schema.format_of(connection) != schema.FORMAT:
                back_up(path)
                schema.migrate(connection)
            state = opening.checked_state(connection, path)
            self._held = held.pop_all()
        self.path: Path = path.absolute()
        self.state: Campaign = state
        self._connection, self._stamp = connection, _stamp(path)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._held.close()

    def check_file(self) -> None:
        """Sets `save_failure` if the file is gone or holds something else. SQLite may not notice."""
        if self.save_failure or (stamp := _stamp(self.path)) == self._stamp:
            return
        if stamp is None:
            self._go_on_in_memory(say("file.vanished", file=str(self.path)))
            return
        # Merely touched, or put back the same by a program that syncs folders: play goes on in it.
        with suppress(FileProblem), opening.diagnosing(self.path), ExitStack() as held:
            connection = held.enter_context(closing(opening.connect(self.path)))
            if opening.checked_state(connection, self.path) == self.state:
                connection.execute("PRAGMA synchronous = FULL")
                self._connection.close()
                self._held.enter_context(held.pop_all())
                self._connection, self._stamp = connection, stamp
                return
        self._go_on_in_memory(say("file.replaced", file=str(self.path)))

    def drop_unused_pictures(self) -> None:
        """For closing time, when no picture is waiting for its command. If it fails, they merely stay."""
        self.check_file()
        with suppress(*opening.DAMAGE):
            if not self.save_failure and (unused := unused_pictures(self._connection)):
                self._connection.executemany("DELETE FROM pictures WHERE hash = ?", zip(unused))
                self._connection.execute("VACUUM")

    def submit(
        self, command: Command, *, forced: bool = False, pictures: Mapping[str, bytes] = EMPTY
    ) -> Outcome:
        """A command that changes nothing and logs nothing leaves no undo step.

        `pictures`, under their hashes, are stored with the step or not at all.
        """
        outcome = apply(self.state, command, forced=forced)
        if fault := first_fault(outcome.state, outcome.changes):
            raise InvalidCommand(say("error.value", field=fault.kind))

        def record(connection: sqlite3.Connection) -> None:
            write_pictures(connection, pictures)
            history.record(connection, self.state, outcome.changes, outcome.label, outcome.lines)

        if outcome.changes or outcome.lines:
            self._write(record)
            self.state = outcome.state
        return outcome

    def undo(self) -> Outcome | None:
        return self._travel(self._read(history.step_to_undo), undo=True)

    def redo(self) -> Outcome | None:
        return self._travel(self._read(history.step_to_redo), undo=False)

    @property
    def undo_label(self) -> Message | None:
        step = self._read(history.step_to_undo)
        return step.label if step else None

    @property
    def redo_label(self) -> Message | None:
        step = self._read(history.step_to_redo)
        return step.label if step else None

    def log(self, count: int = 100, before: int | None = None) -> list[LogLine]:
        """A page of the log, oldest first: the last `count` lines before the line of that id."""
        return self._read(lambda db: history.read_log(db, count, before))

    def store_picture(self, data: bytes) -> str:
        name = sha256(data).hexdigest()
        self._write(lambda db: write_pictures(db, {name: data}))
        return name

    def picture(self, name: str) -> bytes | None:
        """None if it is missing or damaged."""
        return stored_picture(self._connection, name)

    def picture_reader(self, name: str) -> Callable[[], bytes | None]:
        """For another thread, which reads a large picture through a connection of its own."""
        if self.save_failure:
            data = self.picture(name)
            return lambda: data
        path = self.path

        def read() -> bytes | None:
            with suppress(sqlite3.Error), closing(opening.connect(path)) as connection:
                return stored_picture(connection, name)
            return None

        return read

    def picture_writer(self) -> Callable[[Mapping[str, bytes], Callable[[float], None]], bool]:
        """For another thread, while this one leaves the file alone. It says whether they were written."""
        self.check_file()
        path, failed = self.path, self.save_failure

        def write(pictures: Mapping[str, bytes], advance: Callable[[float], None]) -> bool:
            if failed:
                return False
            try:
                with closing(opening.connect(path)) as connection, connection:
                    connection.execute("PRAGMA synchronous = FULL")
                    connection.execute("BEGIN IMMEDIATE")
                    write_pictures(connection, pictures, advance)
            except sqlite3.Error:
                return False
            return True

        return write

    def bookmark(self) -> Bookmark:
        """Where the GM was looking. It is no part of the game, so it is not undone."""
        with suppress(*opening.DAMAGE):
            for (data,) in self._connection.execute("SELECT data FROM bookmark"):
                return {name: value for name, value in dict(json.loads(data)).items() if _is_plain(value)}
        return {}

    def set_bookmark(self, bookmark: Bookmark) -> None:
        if bookmark != self.bookmark():
            self._write(lambda db: db.execute("REPLACE INTO bookmark VALUES (0, ?)", (json.dumps(bookmark),)))

    def save_copy(self, path: str | Path) -> None:
        self.check_file()
        opening.write_new(self._connection, Path(path))

    def move_to(self, path: str | Path) -> None:
        """Saves a copy and goes on playing in it."""
        self.save_copy(path)
        previous = self._held
        self._take(Path(path))
        previous.close()
        self.save_failure = None

    def _travel(self, step: history.Step | None, undo: bool) -> Outcome | None:
        if step is None:
            return None
        with opening.diagnosing(self.path):
            changes = history.read_changes(self._connection, self.state.rules, step.id, undo)
            state = self.state.patched(changes)
            if state.rules != self.state.rules or first_fault(state, changes):
                raise FileProblem(say("file.damaged", file=str(self.path)))
        self._write(lambda db: history.travel(db, step.id, undo, changes))
        self.state = state
        return Outcome(self.state, step.label, changes)

    def _read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        self.check_file()
        with opening.diagnosing(self.path):
            try:
                return query(self._connection)
            except sqlite3.Error as error:
                self._go_on_in_memory(opening.unwritable(self.path, error).reason)
                return query(self._connection)

    def _write(self, change: Callable[[sqlite3.Connection], object]) -> None:
        def transaction(connection: sqlite3.Connection) -> None:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                change(connection)

        self._read(transaction)
        self._stamp = _stamp(self.path)

    def _go_on_in_memory(self, reason: Message) -> None:
        self.save_failure = self.save_failure or reason
        try:
            memory = self._held.enter_context(closing(opening.copy_to_memory(self._connection)))
            whole = opening.checked_state(memory, self.path) == self.state
        except (*opening.DAMAGE, FileProblem):
            whole = False
        if not whole:
            # The file cannot even be read any more: its log and undo steps stay with it.
            memory = self._held.enter_context(closing(opening.connect(None)))
            schema.lay_out(memory, self.state)
            self._rescue_pictures(memory)
        self._connection = memory

    def _rescue_pictures(self, memory: sqlite3.Connection) -> None:
        with suppress(sqlite3.Error):
            self._connection.execute("PRAGMA busy_timeout = 0")
        for name in {name for entity in self.state for name in HASH.findall(entity.model_dump_json())}:
            if data := self.picture(name):
                write_pictures(memory, {name: data})
