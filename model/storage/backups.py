"""Makes dated copies of a campaign, and goes back to one."""

import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from model.messages import FileProblem, say
from model.storage.backup_folder import DATE, backup_folder, backups_of, surplus
from model.storage.lock import WriterLock
from model.storage.opening import connect, diagnosing, read_campaign, unwritable, write_new
from model.storage.schema import SUFFIX


def is_backed_up(campaign: Path) -> bool:
    """Merely opening a campaign must not push its older backups out."""
    try:
        return any(copy.stat().st_mtime > campaign.stat().st_mtime for copy in backups_of(campaign)[:1])
    except OSError:
        return False


def back_up(campaign: Path) -> Path:
    """Uses its own connection, so any thread may call it. Only a copy found sound replaces an older one."""
    folder = backup_folder(campaign)
    target = folder / f"{datetime.now():{DATE}}{SUFFIX}"
    try:
        folder.mkdir(exist_ok=True)
        try:
            with _checked_copy(campaign, folder) as copy:
                copy.replace(target)
        finally:
            with suppress(OSError):
                folder.rmdir()  # only if empty: a first backup that fails leaves nothing behind
        for old in surplus(campaign, target):
            old.unlink(missing_ok=True)
    except OSError as error:
        raise unwritable(folder, error) from error
    return target


@contextmanager
def _checked_copy(original: Path, folder: Path) -> Iterator[Path]:
    """Always under the same name, so that what a crash left of one is cleared by the next."""
    copy, damaged = folder / "copy.partial", FileProblem(say("file.damaged", file=str(original)))
    for leftover in (copy, _journal(copy)):
        leftover.unlink(missing_ok=True)
    try:
        with diagnosing(original):
            with closing(connect(original)) as source:
                source.execute("SELECT count(*) FROM sqlite_master").fetchone()
                write_new(source, copy)
            with closing(connect(copy)) as written:
                if written.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                    raise damaged
        try:
            read_campaign(copy)
        except FileProblem as problem:
            raise damaged from problem
        yield copy
    finally:
        copy.unlink(missing_ok=True)


def _journal(path: Path) -> Path:
    return path.with_name(f"{path.name}-journal")


def _beside(campaign: Path, remark: str) -> Path:
    names = (f"{campaign.stem} ({remark}{f' {n}' if n > 1 else ''}){SUFFIX}" for n in count(1))
    return next(path for path in map(campaign.with_name, names) if not path.exists())


def restore(campaign: Path, backup: Path, remark: str) -> Path | None:
    """Puts the backup in the campaign's place. What was there is kept, with `remark` added to its name."""
    real = campaign.resolve()
    aside = _beside(real, remark)
    try:
        with closing(WriterLock(campaign)), _checked_copy(backup, backup.parent) as copy:
            # The journal goes with its file: left behind, it would be played back into the backup.
            for old, new in ((real, aside), (_journal(real), _journal(aside))):
                if old.exists():
                    old.rename(new)
            shutil.move(copy, real)
    except OSError as error:
        raise unwritable(campaign, error) from error
    return aside if aside.exists() else None


def copy_out(campaign: Path, backup: Path, remark: str) -> Path:
    """For playing in: among the backups, it would one day be pushed out with all that was played."""
    path = _beside(campaign, remark)
    read_campaign(backup)
    with diagnosing(backup), closing(connect(backup)) as source:
        write_new(source, path)
    return path
