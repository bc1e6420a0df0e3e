"""Writes a campaign to a new file row by row, so that a damaged picture spoils no copy."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from model.core.frozen import EMPTY
from model.core.messages import FileProblem
from model.storage import schema
from model.storage.backup_folder import backups_of
from model.storage.campaign_file import check_tables, connect, journal_of, new_file, read_pictures
from model.storage.pictures import stored_names, write_pictures
from model.storage.problems import diagnosing
from model.storage.rows import Rows, read_rows, write_rows


class CopySource(NamedTuple):
    """What a copy is made from. Any thread may use it."""

    rows: Rows
    stored: set[str]  # the pictures that the original lists
    picture: Callable[[str], bytes | None]
    unsaved: Mapping[str, bytes] = EMPTY


def picture_in(files: Iterable[Path], name: str, patience: float | None = None) -> bytes | None:
    """From the first of these files that holds it whole."""
    for file in files:
        with suppress(FileProblem):
            if data := read_pictures(file, [name], patience).get(name):
                return data
    return None


def contents_of(file: Path) -> CopySource:
    with diagnosing(file), closing(connect(file)) as connection:
        connection.execute("BEGIN")
        check_tables(connection, file)
        return CopySource(
            read_rows(connection), stored_names(connection), lambda name: picture_in([file], name)
        )


def write_copy(contents: CopySource, path: Path, campaign: Path) -> set[str]:
    """A picture that is damaged comes from the campaign's backups. Returns those that none of them holds."""
    named, lost = contents.rows.pictures_named(), set()
    with new_file(path) as connection:
        schema.create_tables(connection, contents.rows.format)
        write_rows(connection, contents.rows)
        for name in sorted({*named, *contents.stored, *contents.unsaved}):
            data = (
                contents.unsaved.get(name) or contents.picture(name) or picture_in(backups_of(campaign), name)
            )
            if data:
                write_pictures(connection, {name: data})
            elif name in named:
                lost.add(name)
    return lost


def name_beside(campaign: Path, remark: str) -> Path:
    names = (f"{campaign.stem} ({remark}{f' {n}' if n > 1 else ''}){schema.SUFFIX}" for n in count(1))
    return next(path for path in map(campaign.with_name, names) if not path.exists())


def set_aside(campaign: Path, remark: str) -> Path | None:
    """Renames the file, if there is one. Its journal goes too, or it would be played into the next file."""
    aside = name_beside(campaign, remark)
    if campaign.exists():
        campaign.rename(aside)
    if (journal := journal_of(campaign)).exists() and journal.stat().st_size:
        journal.rename(journal_of(aside))
    return aside if aside.exists() else None
