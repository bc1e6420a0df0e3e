"""Where a campaign's backups lie, what they are called, and which are worth their room."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from model.storage.schema import SUFFIX

KEPT = 10
# Each backup is a whole campaign, maps and all, so that it needs nothing else to be of use.
MOST_BYTES = 300_000_000
KEPT_HOWEVER_LARGE = 3
DATE = "%Y-%m-%d_%H-%M-%S_%f"
ENDING = ".backups"


def backup_folder(campaign: Path) -> Path:
    return campaign.with_name(campaign.name + ENDING)


def date_of(backup: Path) -> datetime | None:
    with suppress(ValueError):
        return datetime.strptime(backup.name, DATE + SUFFIX)
    return None


def backups_of(campaign: Path) -> list[Path]:
    """Newest first."""
    with suppress(OSError, ValueError):
        return sorted(filter(date_of, backup_folder(campaign).iterdir()), reverse=True)
    return []


def campaign_of(path: Path) -> Path | None:
    """The campaign that a backup belongs to, or None for any other path."""
    folder = path.absolute().parent
    return folder.with_suffix("") if folder.suffix == ENDING and date_of(path) else None


def surplus(campaign: Path, newest: Path) -> list[Path]:
    """The backups to delete. Where room is short, the last of each day outlives the others."""
    older = [copy for copy in backups_of(campaign) if copy != newest]
    kept, days = [newest], {newest.name[:10]}
    last_of_a_day = []
    for copy in older[: KEPT - 1]:
        if copy.name[:10] not in days:
            days.add(copy.name[:10])
            last_of_a_day.append(copy)
    room = MOST_BYTES - newest.stat().st_size
    for copy in dict.fromkeys((*last_of_a_day, *older[: KEPT - 1])):
        if (size := copy.stat().st_size) <= room or len(kept) < KEPT_HOWEVER_LARGE:
            kept.append(copy)
            room -= size
    return [copy for copy in older if copy not in kept]
