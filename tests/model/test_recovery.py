"""Crashes and failed writes."""

import sqlite3
import sys
from contextlib import closing

import pytest

from model import FileProblem, Session, read_campaign
from model.campaign_commands import Narrate
from model.roster import AddCharacter
from model.storage import opening
from tests.model.campaign_file import contents, names, other_process, saved
from tests.model.table import refused

# Stops inside a command's transaction, once enough is written for SQLite to spill it into the file.
STALLED_WRITE = """
from model.roster import AddCharacter
from model.storage import history

session.submit(AddCharacter(name="Gaspard"))
record = history.record

def stall(connection, *step):
    connection.execute("PRAGMA cache_size = 1")
    record(connection, *step)
    connection.execute("INSERT INTO pictures VALUES ('ballast', zeroblob(500000))")
    print(flush=True)
    input()

history.record = stall
session.submit(AddCharacter(name="Mirabelle"))
"""


@pytest.mark.parametrize("read_first", [False, True])
def test_a_process_killed_mid_write_loses_only_that_command(tmp_path, read_first):
    path = saved(tmp_path, "Ysolde")
    with other_process(path, STALLED_WRITE):
        assert path.stat().st_size > 400_000
    assert path.with_name(f"{path.name}-journal").exists()
    if read_first:
        assert names(read_campaign(path)) == ["Ysolde", "Gaspard"]
    with Session(path) as session:
        assert names(session.state) == ["Ysolde", "Gaspard"]
        assert names(session.undo().state) == ["Ysolde"]
    assert contents(tmp_path).keys() == {path}


@pytest.fixture
def on_a_full_disk(tmp_path):
    with Session(saved(tmp_path, "Ysolde")) as session:
        session._connection.execute("PRAGMA max_page_count = 1")
        session.submit(Narrate(text="Houle. " * 5000))
        yield session


def test_a_failed_write_stays_shown_while_play_and_undo_go_on(on_a_full_disk):
    session = on_a_full_disk
    session.submit(AddCharacter(name="Gaspard"))
    assert (names(session.state), len(session.log())) == (["Ysolde", "Gaspard"], 1)
    assert len(list(iter(session.undo, None))) == 3
    assert session.save_failure.key == "file.disk_full"
    assert names(read_campaign(session.path)) == ["Ysolde"]


def test_moving_to_another_file_saves_everything_and_frees_the_first(on_a_full_disk, tmp_path):
    session, first, second = on_a_full_disk, on_a_full_disk.path, tmp_path / "clé.escarmouche"
    session.move_to(second)
    session.submit(AddCharacter(name="Gaspard"))
    assert (session.save_failure, session.path, len(session.log())) == (None, second, 1)
    assert names(read_campaign(second)) == ["Ysolde", "Gaspard"]
    Session(first).close()
    with refused("file.locked", FileProblem):
        Session(second)


def test_a_move_that_fails_loses_nothing(on_a_full_disk, tmp_path):
    session = on_a_full_disk
    with refused("file.exists", FileProblem):
        session.move_to(session.path)
    with refused("file.unwritable", FileProblem):
        session.move_to(tmp_path / "nulle part" / "clé.escarmouche")
    assert (session.save_failure.key, len(session.log())) == ("file.disk_full", 1)


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be changed there")
@pytest.mark.parametrize("mishap", [lambda path: path.unlink(), lambda path: path.write_bytes(b"?" * 9000)])
def test_play_goes_on_when_the_file_is_deleted_or_overwritten(tmp_path, mishap):
    path, rescue = saved(tmp_path, "Ysolde"), tmp_path / "secours.escarmouche"
    with Session(path) as session:
        mishap(path)
        session.submit(AddCharacter(name="Gaspard"))
        assert session.save_failure
        session.move_to(rescue)
    assert names(read_campaign(rescue)) == ["Ysolde", "Gaspard"]


def test_a_file_held_by_another_program_is_a_failed_write(tmp_path, monkeypatch):
    monkeypatch.setattr(opening, "BUSY_SECONDS", 0.02)
    path = saved(tmp_path, "Ysolde")
    with Session(path) as session, closing(sqlite3.connect(path, isolation_level=None)) as browser:
        browser.execute("BEGIN EXCLUSIVE")
        session.submit(AddCharacter(name="Gaspard"))
        assert (session.save_failure.key, names(session.state)) == ("file.unwritable", ["Ysolde", "Gaspard"])


def test_a_copy_carries_the_history_and_play_stays_in_the_original(tmp_path):
    path, copy = saved(tmp_path, "Ysolde"), tmp_path / "copie.escarmouche"
    with Session(path) as session:
        session.save_copy(copy)
        session.submit(AddCharacter(name="Gaspard"))
    with Session(copy) as session:
        assert (names(session.state), names(session.undo().state)) == (["Ysolde"], [])
