"""Ways for a campaign file to be out of reach for a while, or to be damaged."""

import shutil
import sqlite3
import sys
from contextlib import closing, contextmanager
from unittest.mock import patch

import pytest

from model.storage import campaign_file

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be moved there")
windows_only = pytest.mark.skipif(sys.platform != "win32", reason="only Windows lets a program hold a file")


@contextmanager
def locked(session):
    with closing(sqlite3.connect(session.path, isolation_level=None)) as browser:
        browser.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def being_read(session):
    with closing(sqlite3.connect(session.path, isolation_level=None)) as browser:
        browser.execute("BEGIN")
        browser.execute("SELECT * FROM log").fetchall()
        yield


@contextmanager
def scanned(session):
    import msvcrt

    with session.path.open("rb") as scanner:
        msvcrt.locking(scanner.fileno(), msvcrt.LK_NBLCK, 2**31 - 1)
        yield


@contextmanager
def renamed(session):
    away = session.path.rename(session.path.with_name("ailleurs"))
    yield
    away.rename(session.path)


@contextmanager
def unplugged(session):
    """The same bytes come back, but no open file leads to them."""
    stick = session.path.parent
    away = shutil.copytree(stick, stick.with_name(f"{stick.name} away"))
    shutil.rmtree(stick)
    yield
    away.rename(stick)


@contextmanager
def half_synced(session):
    whole = session.path.read_bytes()
    session.path.write_bytes(whole[:50])
    yield
    session.path.write_bytes(whole)


@contextmanager
def disk_full(session):
    """No page can be added to the campaign, so a write fails if it is long enough."""
    connect, present = campaign_file.connect, session.saver.file._connection

    def cramped(path, *patience):
        connection = connect(path, *patience)
        if path == session.path:
            connection.execute("PRAGMA max_page_count = 1")
        return connection

    present.execute("PRAGMA max_page_count = 1")
    with patch.object(campaign_file, "connect", cramped):
        yield


OUTAGES = [
    pytest.param(outage, reason, id=outage.__name__, marks=marks)
    for outage, reason, *marks in (
        (locked, "file.held"),
        (being_read, "file.held"),
        (scanned, "file.held", windows_only),
        (renamed, "file.vanished", posix_only),
        (unplugged, "file.vanished", posix_only),
        (half_synced, "file.replaced"),
        (disk_full, "file.disk_full"),
    )
]


def overwrite(path, start, data):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(data)


def _middle_of(path, picture):
    """A piece of 32 bytes may straddle two pages, but not the next one too."""
    stored, half = path.read_bytes(), len(picture) // 2
    return max(stored.find(picture[start : start + 32]) for start in (half, half + 64)), stored


def flipped_bit(path, picture):
    place, stored = _middle_of(path, picture)
    overwrite(path, place, bytes([stored[place] ^ 1]))


def bad_page(path, picture):
    overwrite(path, _middle_of(path, picture)[0] // 4096 * 4096, b"\xff" * 4096)


def bad_root_page(path, table):
    with closing(sqlite3.connect(path)) as database:
        [(page,)] = database.execute("SELECT rootpage FROM sqlite_master WHERE name = ?", (table,))
    overwrite(path, (page - 1) * 4096, b"\xff" * 4096)
