"""A campaign open for play: every command is saved at once and can be undone."""

import json
import sqlite3
from collections.abc import Callable, Mapping
from contextlib import ExitStack, closing, suppress
from functools import partial
from hashlib import sha256
from os.path import realpath
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeVar

from model.campaign.apply import Outcome, apply
from model.core.command import Command
from model.core.frozen import EMPTY
from model.core.messages import FileProblem, InvalidCommand, Message, say
from model.core.state import Campaign
from model.storage import campaign_file, history
from model.storage.copies import name_beside, write_copy
from model.storage.integrity import first_fault
from model.storage.log import (
    LoggedBeat,
    LogLine,
    is_in_a_recorded_fight,
    last_step,
    log_rows,
    read_beats,
    read_log,
    read_steps,
    step_back,
)
from model.storage.open_file import OpenFile
from model.storage.pictures import write_pictures
from model.storage.problems import DAMAGE, diagnosing
from model.storage.saver import Saver

if TYPE_CHECKING:
    from model.journal.record import LoggedStep

T = TypeVar("T")
Bookmark = Mapping[str, int | float | str | None]
FARTHEST_BOOKMARK = 10**8


def _is_plain(value: object) -> bool:
    return abs(value) < FARTHEST_BOOKMARK if isinstance(value, int | float) else isinstance(value, str | None)


def _open(path: Path) -> tuple[Campaign, Saver]:
    with diagnosing(path), ExitStack() as held:
        file = held.enter_context(closing(OpenFile(path)))
        state, rows = file.load()
        saver = Saver(file, rows)
        held.pop_all()
    return state, saver


LONGEST_PAGE = 2000  # rows


class Session:
    """Opens a campaign file as its only writer, or raises `FileProblem` and leaves it untouched.

    If a write fails, play goes on in memory and `save_failure` says why. Each command tries to catch up.
    """

    def __init__(self, path: str | Path) -> None:
        with campaign_file.naming_a_backup(Path(path)):
            self.state, self.saver = _open(Path(path))

    @property
    def path(self) -> Path:
        return self.saver.file.path

    @property
    def save_failure(self) -> Message | None:
        return self.saver.failure

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def close(self) -> None:
        """What the file still cannot take is left beside it, as `NAME (unsaved)`, where that is possible."""
        self.saver.check(campaign_file.BUSY_SECONDS)
        if self.save_failure and not self.saver.closed:
            with suppress(FileProblem, OSError):
                self.save_copy(name_beside(self.path, "unsaved"))
        self.saver.close()

    def check_file(self) -> None:
        """Brings `save_failure` up to date, and catches up if it can."""
        self.saver.check()

    def drop_unused_pictures(self) -> None:
        """For closing time, when no picture is waiting for its command. If it fails, they merely stay."""
        self.saver.drop_unused_pictures()

    def submit(
        self, command: Command, *, forced: bool = False, pictures: Mapping[str, bytes] = EMPTY
    ) -> Outcome:
        """A command that changes nothing and logs nothing leaves no undo step.

        `pictures`, under their hashes, are stored with the step or not at all.
        """
        outcome = apply(self.state, command, forced=forced)
        if fault := first_fault(outcome.state, outcome.changes):
            raise InvalidCommand(say("error.value", field=fault.kind))
        if outcome.changes or outcome.beats:
            from model.journal.recording import record_of

            with diagnosing(self.path):
                recorded = partial(is_in_a_recorded_fight, self.saver.memory)
                record, maps = record_of(self.state, outcome.state, outcome.beats, recorded)
                rows, log = (
                    history.encode_changes(self.state, outcome.changes),
                    [*log_rows(outcome.beats, record)],
                )
                self.saver.write(
                    lambda db: history.record(db, rows, outcome.label, log), {**pictures, **maps}
                )
            self.state = outcome.state
        elif self.save_failure and self.saver.tries_at_each_write:
            self.check_file()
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
        return self._read(lambda db: read_log(db, count, before))

    @property
    def last_logged(self) -> int:
        """The number of the last step that left something in the log."""
        return self._read(last_step)

    def beats(self, first: int, last: int) -> list[LoggedBeat]:
        return self._read(lambda db: read_beats(db, first, last))

    def steps(self) -> list["LoggedStep"]:
        """The whole log, for the journal."""
        return self._read(read_steps)

    def page_of_beats(self, rows: int, last: int) -> list[LoggedBeat]:
        """The whole steps that take about that many rows, up to step `last`. Of a huge step, only its end."""
        return self._read(lambda db: read_beats(db, step_back(db, rows, last), last, LONGEST_PAGE))

    def store_picture(self, data: bytes) -> str:
        """It also mends a damaged copy of the same picture."""
        name = sha256(data).hexdigest()
        self.saver.write(lambda _: None, {name: data})
        return name

    def picture(self, name: str) -> bytes | None:
        """None if it is missing, damaged or out of reach."""
        return self.saver.picture(name)

    def picture_reader(self, name: str) -> Callable[[], bytes | None]:
        """For another thread, which reads a large picture."""
        return self.saver.picture_reader(name)

    def picture_writer(self) -> Callable[[Mapping[str, bytes], Callable[[float], None]], bool]:
        """For another thread, while this one leaves the file alone. It says whether they were written."""
        self._notice_changes()
        file, failed = self.saver.file, self.save_failure

        def write(pictures: Mapping[str, bytes], advance: Callable[[float], None]) -> bool:
            if not failed:
                with suppress(FileProblem):
                    file.write(lambda db: write_pictures(db, pictures, advance), campaign_file.BUSY_SECONDS)
                    return True
            return False

        return write

    def bookmark(self) -> Bookmark:
        """Where the GM was looking. It is no part of the game, so it is not undone."""
        with suppress(*DAMAGE):
            for (data,) in self.saver.memory.execute("SELECT data FROM bookmark"):
                return {name: value for name, value in dict(json.loads(data)).items() if _is_plain(value)}
        return {}

    def set_bookmark(self, bookmark: Bookmark) -> None:
        if bookmark != self.bookmark():
            text = json.dumps(bookmark)
            self.saver.write(lambda db: db.execute("REPLACE INTO bookmark VALUES (0, ?)", (text,)))

    def save_copy(self, path: str | Path) -> set[str]:
        """Returns the names of the pictures that the copy lacks: neither the file nor a backup had them."""
        return write_copy(self.saver.contents(), Path(path), self.path)

    def move_to(self, path: str | Path) -> set[str]:
        """Saves a copy and goes on playing in it."""
        lost = self.save_copy(path)
        if realpath(path) == realpath(self.path):  # it had been deleted
            self.check_file()
        else:
            previous, (_, self.saver) = self.saver, _open(Path(path))
            self.saver.tries_at_each_write = previous.tries_at_each_write
            previous.close()
        return lost

    def _travel(self, step: history.Step | None, undo: bool) -> Outcome | None:
        if step is None:
            return None
        with diagnosing(self.path):
            changes = history.read_changes(self.saver.memory, self.state.rules, step.id, undo)
            state = self.state.patched(changes)
            if state.rules != self.state.rules or first_fault(state, changes):
                raise FileProblem(say("file.damaged", file=str(self.path)))
            self.saver.write(lambda db: history.travel(db, step.id, undo, changes))
        self.state = state
        return Outcome(self.state, step.label, changes)

    def _read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        self._notice_changes()
        with diagnosing(self.path):
            return query(self.saver.memory)

    def _notice_changes(self) -> None:
        if not self.save_failure:
            self.check_file()
