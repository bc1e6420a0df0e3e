"""Writes that fail, and the catching up that follows."""

import errno
import os
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from threading import Event

import pytest

from gui.cli import main
from gui.text import language
from model import FileProblem, Session, read_campaign
from model.campaign.commands import Narrate, SetPortrait
from model.characters.roster import AddCharacter
from model.core.state import BaseCharacter
from model.exchange.files import read_input, write_output
from model.storage import campaign_file, history, open_file, saver
from model.storage.backups import back_up
from model.storage.copies import contents_of
from tests.support.files import outages
from tests.support.files.campaign_file import contents, execute, names, saved
from tests.support.files.outages import OUTAGES, posix_only, windows_only
from tests.support.files.parties import PARTIES, delimited, written
from tests.support.refusals import refused

LONG = "Houle." * 5000
PORTRAIT = Random(1).randbytes(30_000)


@pytest.fixture
def session(tmp_path, monkeypatch):
    monkeypatch.setattr(campaign_file, "BUSY_SECONDS", 0.02)
    monkeypatch.setattr(saver, "WRITE_PATIENCE_SECONDS", 0)
    (folder := tmp_path / "clé").mkdir()
    os.utime(path := saved(folder, "Ysolde"), (1000, 1000))  # a file's clock is coarser than a test is long
    with Session(path) as session:
        yield session


def give_portrait(session):
    name = session.store_picture(PORTRAIT)
    session.submit(SetPortrait(character=session.state.all(BaseCharacter)[0].id, picture=name))
    return name


def play(session):
    session.submit(Narrate(text=LONG))
    session.submit(AddCharacter(name="Gaspard"))
    give_portrait(session)
    session.submit(Narrate(text="Undone for good"))
    session.undo()
    session.set_bookmark({"screen": "gear"})


def everything(path):
    found = contents_of(path)
    rows = {table: set(rows) for table, rows in found.rows.tables.items()}
    return rows, {name: found.picture(name) for name in found.stored}


@pytest.mark.parametrize(("outage", "reason"), OUTAGES)
def test_the_next_command_writes_all_that_an_outage_held_up(session, tmp_path, outage, reason):
    with outage(session):
        play(session)
        assert (session.save_failure.key, names(session.state)) == (reason, ["Ysolde", "Gaspard"])
        assert session.picture(session.state.all(BaseCharacter)[0].portrait) == PORTRAIT
    session.submit(AddCharacter(name="Mirabelle"))
    with Session(saved(tmp_path, "Ysolde")) as untroubled:
        play(untroubled)
        untroubled.submit(AddCharacter(name="Mirabelle"))
    assert (session.save_failure, everything(session.path)) == (None, everything(untroubled.path))
    with refused("file.locked", FileProblem):
        Session(session.path)
    session.close()
    assert list(session.path.parent.iterdir()) == [session.path]


@pytest.mark.parametrize("seed", range(5))
def test_outages_at_any_moment_leave_the_same_file_as_none(session, tmp_path, monkeypatch, seed):
    monkeypatch.setattr(history, "KEPT_STEPS", 5)
    chance = Random(seed)
    kinds = [outages.locked, outages.being_read, outages.half_synced, outages.disk_full]
    with Session(saved(tmp_path, "Ysolde")) as untroubled, ExitStack() as outage:
        for number in range(40):
            if chance.random() < 0.3:
                outage.close()
                if chance.random() < 0.6:
                    outage.enter_context(chance.choice(kinds)(session))
            command = chance.choice([AddCharacter(name="Pirate"), Narrate(text=f"{number} {LONG[:3000]}")])
            gesture = chance.choice([Session.undo, Session.redo, None, None])
            for each in (session, untroubled):
                gesture(each) if gesture else each.submit(command)
        outage.close()
    session.close()
    assert everything(session.path) == everything(untroubled.path)


def test_a_write_that_lands_but_reports_an_error_is_not_taken_for_someone_elses(session, monkeypatch):
    transaction = open_file._transaction

    @contextmanager
    def doubtful(*arguments):
        with transaction(*arguments):
            yield
        raise sqlite3.OperationalError("disk I/O error")

    with monkeypatch.context() as failing:
        failing.setattr(open_file, "_transaction", doubtful)
        play(session)
        assert session.save_failure.key == "file.unwritable"
    session.redo()
    assert (session.save_failure, read_campaign(session.path)) == (None, session.state)


def test_what_is_played_during_a_try_in_the_background_is_written_after_it(session):
    session.saver.tries_at_each_write = False
    with outages.locked(session):
        session.submit(AddCharacter(name="Gaspard"))
    tried = Event()
    session.saver.try_in_background(lambda failure: failure or tried.set())
    session.submit(AddCharacter(name="Mirabelle"))
    assert tried.wait(60)
    assert session.save_failure
    assert names(read_campaign(session.path)) == ["Ysolde", "Gaspard"]
    session.check_file()
    assert (session.save_failure, read_campaign(session.path)) == (None, session.state)


def another_laptop(session, tmp_path):
    """Only the log differs: the two states are equal."""
    (twin := tmp_path / "twin.escarmouche").write_bytes(session.path.read_bytes())
    with Session(twin) as other:
        other.submit(Narrate(text="Played elsewhere"))
    session.path.write_bytes(twin.read_bytes())


def edited_within_one_tick(session, tmp_path):
    before = session.path.stat()
    execute(session.path, "UPDATE entities SET data = replace(data, 'Ysolde', 'Iseult')")
    os.utime(session.path, ns=(before.st_atime_ns, before.st_mtime_ns))


def swapped(session, tmp_path):
    saved(tmp_path, "Mirabelle").replace(session.path)


def scribbled_on(session, tmp_path):
    session.path.write_bytes(b"?" * 9000)


CHANGES = [another_laptop, edited_within_one_tick, pytest.param(swapped, marks=posix_only), scribbled_on]


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("ending", ["keep ours", "move", "close"])
def test_neither_version_is_lost_when_someone_else_changes_the_file(session, tmp_path, change, ending):
    session.submit(Narrate(text="Before"))
    os.utime(session.path, (2000, 2000))
    session.check_file()
    change(session, tmp_path)
    theirs, other, ours = session.path.read_bytes(), session.path, session.path
    play(session)
    assert (session.save_failure.key, session.path.read_bytes()) == ("file.replaced", theirs)
    if ending == "keep ours":
        other, _ = session.saver.overwrite("autre")
    elif ending == "move":
        session.move_to(ours := tmp_path / "secours.escarmouche")
    else:
        ours = ours.with_stem("partie (unsaved)")
    session.redo()
    assert (session.save_failure is None) == (ending != "close")
    session.close()
    assert other.read_bytes() == theirs
    with Session(ours) as kept:
        assert [line.message.args["text"] for line in kept.log()] == ["Before", LONG, "Undone for good"]
        assert (kept.state, kept.picture(kept.state.all(BaseCharacter)[0].portrait)) == (
            session.state,
            PORTRAIT,
        )
        assert len(list(iter(kept.undo, None))) == 6


@pytest.mark.parametrize("backed_up", [False, True])
def test_a_picture_overwritten_with_the_file_comes_from_a_backup_or_is_named(session, tmp_path, backed_up):
    name = give_portrait(session)
    if backed_up:
        back_up(session.path)
    scribbled_on(session, tmp_path)
    lost = session.move_to(tmp_path / "secours.escarmouche")
    assert (lost, session.picture(name)) == ((set(), PORTRAIT) if backed_up else ({name}, None))


@posix_only
def test_a_deleted_file_can_be_saved_again_in_its_place_with_its_pictures(session):
    name = give_portrait(session)
    session.path.unlink()
    session.submit(AddCharacter(name="Gaspard"))
    assert (session.move_to(session.path), session.save_failure) == (set(), None)
    assert (read_campaign(session.path), session.picture(name)) == (session.state, PORTRAIT)


@posix_only
def test_a_stick_opened_in_another_window_meanwhile_is_left_to_it(session):
    with outages.unplugged(session):
        session.submit(AddCharacter(name="Gaspard"))
    with Session(session.path):
        session.check_file()
        assert (session.save_failure.key, names(read_campaign(session.path))) == ("file.locked", ["Ysolde"])
    session.check_file()
    assert names(read_campaign(session.path)) == ["Ysolde", "Gaspard"]


@pytest.mark.parametrize("how", ["touched", "rewritten", pytest.param("swapped", marks=posix_only)])
def test_a_file_put_back_the_same_is_still_saved_to(session, tmp_path, how):
    (twin := tmp_path / "twin").write_bytes(session.path.read_bytes())
    if how == "swapped":
        twin.replace(session.path)
    else:
        session.path.touch() if how == "touched" else session.path.write_bytes(twin.read_bytes())
    session.submit(AddCharacter(name="Gaspard"))
    assert (session.save_failure, names(read_campaign(session.path))) == (None, ["Ysolde", "Gaspard"])


def test_a_bad_page_in_the_log_of_the_open_file_spoils_no_copy_and_can_be_written_over(session, tmp_path):
    play(session)
    whole = everything(session.path)
    outages.bad_root_page(session.path, "log")
    session.saver.check(thorough=True)
    assert (session.save_failure.key, session.saver.in_conflict) == ("file.damaged", True)
    assert everything(back_up(session.path, session.saver.contents())) == whole
    session.saver.overwrite("abîmé")
    assert (session.save_failure, everything(session.path)) == (None, whole)


def test_moving_to_another_file_frees_the_first_and_a_move_that_fails_loses_nothing(session, tmp_path):
    first, second = session.path, tmp_path / "autre.escarmouche"
    with outages.disk_full(session):
        play(session)
        with refused("file.exists", FileProblem):
            session.move_to(first)
        with refused("file.unwritable", FileProblem):
            session.move_to(tmp_path / "nulle part" / second.name)
        assert (session.save_failure.key, len(session.log())) == ("file.disk_full", 1)
        session.move_to(second)
    session.submit(AddCharacter(name="Mirabelle"))
    assert (session.save_failure, session.path, read_campaign(second)) == (None, second, session.state)
    Session(first).close()
    with refused("file.locked", FileProblem):
        Session(second)


def test_a_scanner_on_the_journal_stops_nothing(session):
    session.submit(AddCharacter(name="Gaspard"))
    with campaign_file.journal_of(session.path).open("rb"):
        session.submit(AddCharacter(name="Mirabelle"))
        assert (session.save_failure, read_campaign(session.path)) == (None, session.state)


def test_commits_are_made_to_outlast_a_power_cut(session):
    with outages.locked(session):
        session.submit(AddCharacter(name="Gaspard"))
    for _ in ("the first connection", "the one that caught up"):
        connection = session.saver.file._connection
        assert [connection.execute(f"PRAGMA {name}").fetchone() for name in ("synchronous", "fullfsync")] == [
            (3,),
            (1,),
        ]
        session.check_file()


def test_windows_read_only_mark_on_a_folder_is_not_believed(tmp_path, monkeypatch):
    path = saved(tmp_path)
    monkeypatch.setattr(sys, "platform", "win32")
    tmp_path.chmod(0o555)
    try:
        campaign_file.check_writable(path)
        path.chmod(0o444)
        with refused("file.read_only", FileProblem):
            campaign_file.check_writable(path)
    finally:
        tmp_path.chmod(0o755)


@pytest.mark.parametrize("call", ["open", "replace"])
def test_a_file_open_in_excel_is_said_to_be_so_and_not_read_only(tmp_path, monkeypatch, call):
    (sheet := tmp_path / "groupe.csv").write_text("Nom")

    def deny(*paths, **_):
        named = [str(path) for path in paths if isinstance(path, Path)]
        raise PermissionError(errno.EACCES, "Permission denied", named[0], None, (named[1:] or [None])[0])

    with monkeypatch.context() as held:
        held.setattr(Path, call, deny)
        with refused("file.held", FileProblem):
            write_output(sheet, b"Force")
        if call == "open":
            with refused("file.locked", FileProblem):
                read_input(sheet)
    assert contents(tmp_path) == {sheet: b"Nom"}


@windows_only
def test_an_export_over_a_file_that_is_really_open_says_to_close_it(tmp_path):
    (sheet := tmp_path / "groupe.csv").write_text("Nom")
    with sheet.open("rb"), refused("file.held", FileProblem):
        write_output(sheet, b"Force")


def test_an_import_into_a_file_that_stays_held_fails_whole(session, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(language, "_current", "en")
    session.close()
    before, sheet = (
        contents(session.path.parent),
        written(tmp_path, delimited(PARTIES["affrontement"]), "a.csv"),
    )
    with outages.being_read(session):
        assert main(["import", str(session.path), str(sheet), "--lang", "en"]) == 1
    assert ("another program has it open" in capsys.readouterr().err, contents(session.path.parent)) == (
        True,
        before,
    )


def test_nothing_is_written_or_locked_once_unsaved_play_is_given_up(session):
    before = session.path.read_bytes()
    with outages.locked(session):
        session.submit(AddCharacter(name="Gaspard"))
        session.saver.close()
    session.saver.try_in_background(print)
    session.check_file()
    with refused("file.closed", FileProblem):
        session.submit(AddCharacter(name="Mirabelle"))
    session.close()
    assert contents(session.path.parent) == {session.path: before}


def test_a_copy_made_while_the_file_is_locked_has_its_pictures(session, tmp_path):
    name = give_portrait(session)
    with outages.locked(session):
        assert (session.picture(name), session.picture_reader(name)()) == (PORTRAIT, PORTRAIT)
        lost = session.move_to(tmp_path / "secours.escarmouche")
    assert (lost, session.picture(name)) == (set(), PORTRAIT)


def test_reading_a_picture_during_a_write_lets_no_other_process_in(session):
    name, seen = give_portrait(session), []
    peek = "import sqlite3, sys; sqlite3.connect(sys.argv[1], timeout=0).execute('SELECT * FROM log')"

    def change(_connection):
        seen.append(session.picture_reader(name)())
        seen.append(subprocess.run([sys.executable, "-c", peek, session.path], capture_output=True).stderr)

    session.saver.file.write(change, 0)
    assert (seen[0], b"database is locked" in seen[1]) == (PORTRAIT, True)


@posix_only
def test_a_file_swapped_during_a_commit_is_not_taken_for_ours(session, tmp_path, monkeypatch):
    transaction, theirs = open_file._transaction, saved(tmp_path, "Mirabelle")

    @contextmanager
    def raced(*arguments):
        with transaction(*arguments):
            yield
        theirs.replace(session.path)

    monkeypatch.setattr(open_file, "_transaction", raced)
    session.submit(AddCharacter(name="Gaspard"))
    assert session.save_failure.key == "file.replaced"


@pytest.mark.parametrize("change", CHANGES)
def test_closing_keeps_our_version_if_the_file_changed_after_the_last_command(session, tmp_path, change):
    change(session, tmp_path)
    session.close()
    assert read_campaign(session.path.with_stem("partie (unsaved)")) == session.state


def test_ctrl_c_just_after_a_commit_leaves_no_false_conflict(session, monkeypatch):
    write = open_file.OpenFile.write

    def interrupted(*arguments):
        write(*arguments)
        raise KeyboardInterrupt

    with monkeypatch.context() as patched:
        patched.setattr(open_file.OpenFile, "write", interrupted)
        with pytest.raises(KeyboardInterrupt):
            session.submit(AddCharacter(name="Gaspard"))
    session.submit(AddCharacter(name="Mirabelle"))
    assert (session.save_failure, names(read_campaign(session.path))) == (None, ["Ysolde", "Mirabelle"])
