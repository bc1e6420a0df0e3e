"""Keeps the game in memory, writes each change to the file, and catches up after a write that failed."""

import sqlite3
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from threading import Thread

from model.core.frozen import EMPTY
from model.core.messages import FileProblem, Message, say
from model.storage import campaign_file, schema
from model.storage.copies import CopySource
from model.storage.open_file import Change, OpenFile
from model.storage.pictures import write_pictures
from model.storage.rows import Rows, read_rows, write_rows

# Long enough for a reader to finish, and too short to hold the window up.
WRITE_PATIENCE_SECONDS = 0.2


class Saver:
    """`memory` has every table but the pictures, so play never reads the file and outlives its loss."""

    def __init__(self, file: OpenFile, rows: Rows) -> None:
        self.file = file
        self.failure: Message | None = None
        self.closed = False
        # The window turns it off, and tries in the background.
        self.tries_at_each_write = True
        self.memory = campaign_file.connect(None)
        with self.memory:
            self.memory.execute("BEGIN")
            schema.create_tables(self.memory, rows.format)
            write_rows(self.memory, rows)
        self._unsaved_pictures: dict[str, bytes] = {}
        # The fingerprints that the file may have and still be ours: a write may land, yet report an error.
        self._ours: set[int] = set()
        self._rows: Rows | None = None  # kept between two tries
        self._worker: Thread | None = None

    @property
    def in_conflict(self) -> bool:
        """The file holds something else, so the GM has to choose."""
        return self.failure is not None and self.failure.key in ("file.replaced", "file.damaged")

    def close(self) -> None:
        """Closes the file, and drops whatever it still lacks."""
        self._wait()
        if not self.closed:
            self.closed = True
            self.file.close()
            self.memory.close()

    def write(self, change: Change, pictures: Mapping[str, bytes] = EMPTY) -> None:
        def with_pictures(connection: sqlite3.Connection) -> None:
            write_pictures(connection, pictures)
            change(connection)

        if self.closed:
            raise FileProblem(say("file.closed", file=str(self.file.path)))
        was_behind = self.failure is not None
        try:
            if not was_behind:
                try:
                    self.file.write(with_pictures, WRITE_PATIENCE_SECONDS)
                except FileProblem as problem:
                    self._fall_behind(problem.reason)
            with self.memory:
                self.memory.execute("BEGIN")
                change(self.memory)
        except KeyboardInterrupt:
            self._take_back(change)
            raise
        self._rows = None
        if self.failure:
            self._unsaved_pictures.update(pictures)
            if self.tries_at_each_write or not was_behind:
                self.check()

    def _take_back(self, change: Change) -> None:
        """The file may hold a change that memory lacks. It is ours either way, and catching up undoes it."""
        if not self.failure:
            self._fall_behind(say("file.held", file=str(self.file.path)))
        self.memory.execute("BEGIN")
        change(self.memory)
        self._ours.add(read_rows(self.memory).fingerprint())
        self.memory.rollback()

    def _fall_behind(self, reason: Message) -> None:
        self.failure, self._ours = reason, {read_rows(self.memory).fingerprint()}

    def contents(self) -> CopySource:
        """What a copy would be made from now. Later play does not change it."""
        rows, names = self._rows or read_rows(self.memory), self.file.picture_names()
        self._rows = rows if self.failure else None
        return CopySource(rows, names, self.file.picture, dict(self._unsaved_pictures))

    def check(self, patience: float = 0, thorough: bool = False) -> None:
        """Catches up if the file is behind, and looks at it again if anyone has touched it."""
        self._wait()
        if self.closed:
            return
        if not self.failure and (thorough or self.file.is_touched()):
            self._fall_behind(say("file.held", file=str(self.file.path)))
        if self.failure:
            self.failure = self._catch_up(self.contents(), patience)
        if not self.failure:
            self._rows = None

    def _catch_up(self, contents: CopySource, patience: float) -> Message | None:
        self._ours.add(fingerprint := contents.rows.fingerprint())
        try:
            self.file.catch_up(contents, self._ours, patience)
        except FileProblem as problem:
            return problem.reason
        self._ours = {fingerprint}
        for name in contents.unsaved:
            del self._unsaved_pictures[name]
        return None

    def try_in_background(self, done: Callable[[Message | None], object]) -> None:
        """`done` is called on the other thread. After a success, `check` writes what was played meanwhile."""
        if self.failure and not self.closed and not (self._worker and self._worker.is_alive()):
            contents = self.contents()

            def work() -> None:
                reason = self._catch_up(contents, 0)
                self.failure = reason or self.failure
                done(reason)

            self._worker = Thread(target=work)
            self._worker.start()

    def _wait(self) -> None:
        if self._worker:
            self._worker.join()

    def overwrite(self, remark: str) -> tuple[Path | None, set[str]]:
        """Puts this game back in a file that someone else changed. See `OpenFile.rewrite`."""
        self._wait()
        contents = self.contents()
        self._ours.add(contents.rows.fingerprint())
        rewritten = self.file.rewrite(contents, remark)
        self.failure, self._rows, self._unsaved_pictures = None, None, {}
        return rewritten

    def picture(self, name: str) -> bytes | None:
        return self._unsaved_pictures.get(name) or self.file.picture(name, patience=0)

    def picture_reader(self, name: str) -> Callable[[], bytes | None]:
        unsaved, file = self._unsaved_pictures.get(name), self.file
        return lambda: unsaved or file.picture(name)

    def drop_unused_pictures(self) -> None:
        self.check()
        names = set() if self.failure else self.file.picture_names()
        if names and (unused := names - read_rows(self.memory).pictures_named()):
            with suppress(FileProblem):
                self.file.drop_pictures(unused)
