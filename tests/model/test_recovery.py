"""Crashes and failed writes."""

import os
import sqlite3
import sys
from contextlib import closing

import pytest

from model import FileProblem, Session, read_campaign
from model.campaign import Persona
from model.campaign_commands import Narrate, SetPortrait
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
@pytest.mark.parametrize(
    ("reason", "mishap"),
    [
        ("file.vanished", lambda path, other: path.unlink()),
        ("file.vanished", lambda path, other: path.rename(path.with_name("autre nom"))),
        ("file.replaced", lambda path, other: other.replace(path)),
        ("file.replaced", lambda path, other: path.write_bytes(other.read_bytes())),
        ("file.replaced", lambda path, other: path.write_bytes(b"?" * 9000)),
    ],
)
def test_play_goes_on_when_the_file_is_removed_or_replaced_and_spoils_no_other(tmp_path, reason, mishap):
    path, rescue = saved(tmp_path, "Ysolde"), tmp_path / "secours.escarmouche"
    other = saved(tmp_path, "Mirabelle", name="autre.escarmouche")
    os.utime(path, (1000, 1000))  # a file system's clock is coarser than this test is long
    with Session(path) as session:
        mishap(path, other)
        before = contents(tmp_path)
        session.submit(AddCharacter(name="Gaspard"))
        assert (session.save_failure.key, contents(tmp_path)) == (reason, before)
        session.move_to(rescue)
    assert names(read_campaign(rescue)) == ["Ysolde", "Gaspard"]


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be changed there")
def test_a_file_put_back_the_same_is_still_saved_to(tmp_path):
    path, twin = saved(tmp_path, "Ysolde"), tmp_path / "twin"
    with Session(path) as session:
        twin.write_bytes(path.read_bytes())
        twin.replace(path)
        session.submit(AddCharacter(name="Gaspard"))
        assert (session.save_failure, names(read_campaign(path))) == (None, ["Ysolde", "Gaspard"])


# The system itself refuses to let the file grow.
CRAMPED = """
import os, resource, signal
from model.campaign_commands import Narrate

signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
_, most = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, (session.path.stat().st_size + 20_000, most))
for number in range(20):
    session.submit(Narrate(text=f"{number} " + "houle " * 500))
assert session.save_failure and len(session.log()) == 20
rescue = session.path.with_name("secours.escarmouche")
try:
    session.move_to(rescue)
except FileProblem:
    assert not rescue.exists()
resource.setrlimit(resource.RLIMIT_FSIZE, (most, most))
session.move_to(rescue)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="it has no limit on the size of files")
def test_running_out_of_room_leaves_a_sound_file_and_loses_nothing(tmp_path):
    with other_process(path := saved(tmp_path), CRAMPED):
        pass
    with Session(path) as cramped, Session(tmp_path / "secours.escarmouche") as rescued:
        assert 0 < len(cramped.log()) < len(rescued.log()) == 20


def test_pictures_leave_the_file_once_neither_the_state_nor_a_step_names_them(tmp_path):
    with Session(path := saved(tmp_path, "Ysolde")) as session:
        hero = session.state.all(Persona)[0].id
        former, present, undone, stray = (session.store_picture(bytes([n]) * 500_000) for n in range(4))
        for name in (former, present, undone):
            session.submit(SetPortrait(character=hero, picture=name))
        session.undo()

        def kept():
            session.drop_unused_pictures()
            return [name for name in (former, present, undone, stray) if session.picture(name)]

        assert kept() == [former, present, undone]
        session.submit(Narrate(text="No way to redo now."))
        assert kept() == [former, present]
        assert (path.stat().st_size < 1_100_000, session.save_failure) == (True, None)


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
