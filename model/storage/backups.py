"""Makes dated copies of a campaign, and goes back to one."""

import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from model.core.messages import FileProblem, say
from model.storage.backup_folder import DATE, backup_folder, backups_of, surplus
from model.storage.campaign_file import LOSSES, journal_of, read_campaign, read_pictures
from model.storage.copies import CopySource, contents_of, name_beside, set_aside, write_copy
from model.storage.lock import WriterLock
from model.storage.problems import unwritable
from model.storage.schema import SUFFIX


def is_backed_up(campaign: Path) -> bool:
    """Whether the newest backup is up to date: merely opening must not push older ones out."""
    try:
        return any(copy.stat().st_mtime > campaign.stat().st_mtime for copy in backups_of(campaign)[:1])
    except OSError:
        return False


def back_up(campaign: Path, contents: CopySource | None = None) -> Path:
    """Backs up the file, or a session's `contents`, on any thread. Only a sound copy retires another."""
    folder = backup_folder(campaign)
    target = folder / f"{datetime.now():{DATE}}{SUFFIX}"
    try:
        folder.mkdir(exist_ok=True)
        try:
            with _checked_copy(campaign, campaign, contents) as (copy, lost):
                copy.replace(target)
        finally:
            with suppress(OSError):
                folder.rmdir()  # only if empty: a first backup that fails leaves nothing behind
        retired = [old for old in surplus(campaign, target) if not (lost and _may_hold(old, lost))]
    except OSError as error:
        raise unwritable(folder, error) from error
    for old in retired:
        with suppress(OSError):  # one that a scanner holds goes next time
            old.unlink()
    return target


def _may_hold(backup: Path, pictures: set[str]) -> bool:
    try:
        return bool(read_pictures(backup, pictures))
    except FileProblem as problem:
        return problem.reason.key not in LOSSES


@contextmanager
def _checked_copy(
    campaign: Path, original: Path, contents: CopySource | None = None
) -> Iterator[tuple[Path, set[str]]]:
    """A sound copy, and the pictures it lacks. Its name is fixed, so a crash leaves only one."""
    copy = backup_folder(campaign) / "copy.partial"
    for leftover in (copy, journal_of(copy)):
        leftover.unlink(missing_ok=True)
    try:
        lost = write_copy(contents or contents_of(original), copy, campaign)
        try:
            read_campaign(copy)
        except FileProblem as problem:
            raise FileProblem(say("file.damaged", file=str(original))) from problem
        yield copy, lost
    finally:
        copy.unlink(missing_ok=True)


def restore(campaign: Path, backup: Path, remark: str) -> Path | None:
    """Puts the backup in the campaign's place. What was there is kept, with `remark` added to its name."""
    real = campaign.resolve()
    try:
        with closing(WriterLock(campaign)), _checked_copy(campaign, backup) as (copy, _):
            aside = set_aside(real, remark)
            shutil.move(copy, real)
    except OSError as error:
        raise unwritable(campaign, error) from error
    return aside


def copy_out(campaign: Path, backup: Path, remark: str) -> Path:
    """Copies a backup beside the campaign, to play in. In its own folder it would one day be retired."""
    path = name_beside(campaign, remark)
    read_campaign(backup)
    write_copy(contents_of(backup), path, campaign)
    return path
