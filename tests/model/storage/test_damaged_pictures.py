"""A damaged picture is named, spoils no copy, and comes back from a backup."""

import errno
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import partial
from hashlib import sha256
from random import Random

import pytest

from model import FileProblem, Session, read_campaign
from model.campaign.commands import SetPortrait
from model.core.messages import say
from model.core.state import BaseCharacter
from model.storage import campaign_file, open_file
from model.storage.backup_folder import KEPT, backups_of
from model.storage.backups import back_up, restore
from model.storage.campaign_file import read_pictures
from model.storage.damaged_pictures import find_damaged, titles
from tests.support.files.campaign_file import ROOT, execute, saved
from tests.support.files.outages import bad_page, bad_root_page, flipped_bit
from tests.support.refusals import refused

HERS, HIS = (Random(seed).randbytes(60_000) for seed in (1, 2))
NAME, OTHER = (sha256(data).hexdigest() for data in (HERS, HIS))


def deleted(path, picture):
    execute(path, f"DELETE FROM pictures WHERE hash = '{sha256(picture).hexdigest()}'")


def bad_table(path, _picture):
    bad_root_page(path, "pictures")


@pytest.fixture
def path(tmp_path):
    with Session(saved(tmp_path, "Ysolde", "Gaspard")) as session:
        for persona, data in zip(session.state.all(BaseCharacter), (HERS, HIS), strict=True):
            session.submit(SetPortrait(character=persona.id, picture=session.store_picture(data)))
    return session.path


def deny(held, path):
    """As Windows does for a file that a scanner holds."""
    if path == held:
        raise PermissionError(errno.EACCES, "Permission denied", str(path))


def is_sound(path):
    with closing(sqlite3.connect(path)) as database:
        return database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


@pytest.mark.parametrize("spoil", [flipped_bit, bad_page, deleted])
def test_copies_succeed_without_a_picture_that_no_backup_has(path, tmp_path, spoil):
    spoil(path, HERS)
    assert find_damaged(path, [NAME, OTHER]) == {NAME: None}
    copy = tmp_path / "copie.escarmouche"
    with Session(path) as session:
        assert session.save_copy(copy) == {NAME}
        assert titles(session.state, {NAME}) == (say("picture.portrait", who="Ysolde"),)
    for file in (copy, back_up(path)):
        assert (read_campaign(file), read_pictures(file, [NAME, OTHER])) == (session.state, {OTHER: HIS})
        assert is_sound(file)


@pytest.mark.parametrize("spoil", [flipped_bit, bad_page, deleted, bad_table])
def test_the_good_copy_outlives_any_number_of_backups_and_mends_the_file(path, spoil):
    back_up(path)
    spoil(path, HERS)
    for _ in range(KEPT + 1):
        newest = back_up(path)
    assert (len(backups_of(path)), find_damaged(path, [NAME])) == (KEPT, {NAME: newest})
    with Session(path) as session:
        session.store_picture(read_pictures(newest, [NAME])[NAME])
        assert (session.save_failure, session.picture(NAME), session.picture(OTHER)) == (None, HERS, HIS)
        session.undo()
    assert (is_sound(path), read_campaign(path)) == (True, session.state)


def test_a_backup_that_cannot_be_looked_into_is_not_retired_while_a_picture_is_lost(path, monkeypatch):
    good = back_up(path)
    flipped_bit(path, HERS)
    with monkeypatch.context() as scanned:
        scanned.setattr(campaign_file, "check_not_held", partial(deny, good))
        for _ in range(KEPT + 1):
            back_up(path)
    assert find_damaged(path, [NAME]) == {NAME: good}


def test_a_bad_index_loses_no_picture(path):
    bad_root_page(path, "sqlite_autoindex_pictures_1")
    assert read_pictures(back_up(path), [NAME, OTHER]) == {NAME: HERS, OTHER: HIS}
    with Session(path) as session:
        session.store_picture(b"new")
        assert (session.save_failure, session.picture(NAME), is_sound(path)) == (None, HERS, True)


def test_a_backup_with_a_bad_page_can_still_be_restored(path):
    back_up(path)
    bad_page(newest := back_up(path), HERS)
    restore(path, newest, "avant")
    assert read_pictures(path, [NAME]) == {NAME: HERS}


def test_a_file_that_is_merely_held_has_no_damaged_picture(path, monkeypatch):
    monkeypatch.setattr(campaign_file, "check_not_held", partial(deny, path))
    with refused("file.locked", FileProblem):
        find_damaged(path, [NAME])


def test_an_unused_picture_with_a_bad_page_is_left_where_it_is(path):
    with Session(path) as session:
        session.store_picture(stray := Random(3).randbytes(60_000))
    bad_page(path, stray)
    before = path.read_bytes()
    with Session(path) as session:
        session.drop_unused_pictures()
    assert path.read_bytes() == before


@pytest.mark.parametrize("rest", [["export", "Ysolde.json", "--character", "Ysolde"], ["pdf", "fiches.pdf"]])
def test_the_command_line_names_a_portrait_that_it_leaves_out(path, tmp_path, rest):
    flipped_bit(path, HERS)
    command = [sys.executable, "-m", "gui", rest[0], path, tmp_path / rest[1], *rest[2:], "--lang", "en"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, check=True)
    assert (b"left out: the portrait of" in done.stderr, b"Ysolde" in done.stderr) == (True, True)


@pytest.mark.parametrize("meanwhile", ["their version arrives", "a scanner takes the file"])
def test_mending_waits_if_the_old_file_has_something_that_the_new_one_lacks(
    path, tmp_path, monkeypatch, meanwhile
):
    theirs, write_copy = saved(tmp_path, "Mirabelle", name="autre").read_bytes(), open_file.write_copy
    flipped_bit(path, HERS)

    def troubled(source, *rest):
        if meanwhile == "a scanner takes the file":
            return write_copy(source._replace(picture=lambda _: None), *rest)
        lost = write_copy(source, *rest)
        path.write_bytes(theirs)
        return lost

    monkeypatch.setattr(open_file, "write_copy", troubled)
    with closing(Session(path).saver) as saver:
        saver.write(lambda _: None, {NAME: HERS})
        assert saver.failure.key == "file.held"
    assert path.read_bytes() == theirs if meanwhile.startswith("their") else read_pictures(path, [OTHER])
