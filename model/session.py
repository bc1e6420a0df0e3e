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
from model.messages import FileProblem, Message, say
from model.storage import history, opening, schema
from model.storage.backups import back_up
from model.storage.blobs import stored_picture, write_pictures
from model.storage.history import LogLine
from model.storage.lock import WriterLock

T = TypeVar("T")
Bookmark = Mapping[str, int | float | str | None]


class Session:
    """Opens a campaign file as its only writer, or raises `FileProblem` and leaves it untouched.

    If a write fails, play goes on in memory and `save_failure` says why, until `move_to` succeeds.
    """

    def __init__(self, path: str | Path) -> None:
        self.save_failure: Message | None = None
        self._take(Path(path))

    def _take(self, path: Path) -> None:
        with opening.diagnosing(path), ExitStack() as held:
            opening.check_header(path)
            opening.check_writable(path)
            held.callback(WriterLock(path).release)
            connection = held.enter_context(closing(opening.connect(path)))
            connection.execute("PRAGMA synchronous = FULL")
            if schema.format_of(connection) != schema.FORMAT:
                back_up(path)
                schema.migrate(connection)
            state = opening.checked_state(connection, path)
            self._held = held.pop_all()
        self.path: Path = path.absolute()
        self.state: Campaign = state
        self._connection = connection

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._held.close()

    def submit(
        self, command: Command, *, forced: bool = False, pictures: Mapping[str, bytes] = EMPTY
    ) -> Outcome:
        """A command that changes nothing and logs nothing leaves no undo step.

        `pictures`, under their hashes, are stored with the step or not at all.
        """
        outcome = apply(self.state, command, forced=forced)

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
        with suppress(sqlite3.Error, ValueError, TypeError):
            for (data,) in self._connection.execute("SELECT data FROM bookmark"):
                return dict(json.loads(data))
        return {}

    def set_bookmark(self, bookmark: Bookmark) -> None:
        if bookmark != self.bookmark():
            self._write(lambda db: db.execute("REPLACE INTO bookmark VALUES (0, ?)", (json.dumps(bookmark),)))

    def save_copy(self, path: str | Path) -> None:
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
        self._write(lambda db: history.travel(db, step.id, undo, changes))
        self.state = self.state.patched(changes)
        return Outcome(self.state, step.label, changes)

    def _read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return query(self._connection)
        except sqlite3.Error as error:
            self._go_on_in_memory(error)
            return query(self._connection)
        except ValueError as error:
            raise FileProblem(say("file.damaged", file=str(self.path))) from error

    def _write(self, change: Callable[[sqlite3.Connection], object]) -> None:
        def transaction(connection: sqlite3.Connection) -> None:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                change(connection)

        self._read(transaction)

    def _go_on_in_memory(self, error: sqlite3.Error) -> None:
        self.save_failure = say("file.unwritable", file=str(self.path), cause=str(error))
        try:
            memory = self._held.enter_context(closing(opening.copy_to_memory(self._connection)))
            whole = opening.checked_state(memory, self.path) == self.state
        except (sqlite3.Error, ValueError, LookupError, FileProblem):
            whole = False
        if not whole:
            # The file cannot even be read any more: its log and undo steps stay with it.
            memory = self._held.enter_context(closing(opening.connect(None)))
            schema.lay_out(memory, self.state)
        self._connection = memory
