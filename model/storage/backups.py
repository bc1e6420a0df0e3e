"""Dated copies of a campaign, in a folder beside it."""

from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from model.messages import FileProblem, say
from model.storage.opening import cause_of, connect, diagnosing, read_campaign, write_new
from model.storage.schema import SUFFIX

KEPT = 10
DATE = "%Y-%m-%d_%H-%M-%S_%f"


def backup_folder(campaign: Path) -> Path:
    return campaign.with_name(f"{campaign.name}.backups")


def backups_of(campaign: Path) -> list[Path]:
    """Newest first."""
    return sorted(backup_folder(campaign).glob(f"????-??-??_*{SUFFIX}"), reverse=True)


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
    unchecked = target.with_suffix(".partial")
    try:
        folder.mkdir(exist_ok=True)
        try:
            _copy_and_check(campaign, unchecked)
            unchecked.replace(target)
        finally:
            unchecked.unlink(missing_ok=True)
            with suppress(OSError):
                folder.rmdir()  # only if empty: a first backup that fails leaves nothing behind
        for old in [copy for copy in backups_of(campaign) if copy != target][KEPT - 1 :]:
            old.unlink(missing_ok=True)
    except OSError as error:
        raise FileProblem(say("file.unwritable", file=str(folder), cause=cause_of(error))) from error
    return target


def _copy_and_check(campaign: Path, copy: Path) -> None:
    damaged = FileProblem(say("file.damaged", file=str(campaign)))
    with diagnosing(campaign):
        with closing(connect(campaign)) as source:
            source.execute("SELECT count(*) FROM sqlite_master").fetchone()
            write_new(source, copy)
        with closing(connect(copy)) as written:
            if written.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
                raise damaged
    try:
        read_campaign(copy)
    except FileProblem as problem:
        raise damaged from problem
