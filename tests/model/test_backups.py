"""Dated copies, and the migration that begins with one."""

import os

import pytest

from model import FileProblem, Session, read_campaign
from model.roster import AddCharacter
from model.storage import schema
from model.storage.backup_folder import KEPT, backup_folder, backups_of
from model.storage.backups import back_up, is_backed_up
from tests.model.campaign_file import contents, execute, names, saved
from tests.model.table import refused


def test_only_the_latest_backups_are_kept_and_other_files_are_left_alone(tmp_path):
    path = saved(tmp_path)
    backup_folder(path).mkdir()
    keepsake = saved(backup_folder(path), name="avant le naufrage.escarmouche")
    with Session(path) as session:
        for _ in range(KEPT + 2):
            session.submit(AddCharacter(name="Pirate"))
            back_up(path)
    assert [len(names(read_campaign(copy))) for copy in backups_of(path)] == list(range(KEPT + 2, 2, -1))
    assert set(backup_folder(path).iterdir()) == {*backups_of(path), keepsake}


def test_a_backup_is_due_only_once_the_campaign_has_changed(tmp_path):
    path = saved(tmp_path)
    os.utime(path, (1000, 1000))
    assert not is_backed_up(path)
    os.utime(back_up(path), (2000, 2000))
    Session(path).close()
    assert is_backed_up(path)
    with Session(path) as session:
        session.submit(AddCharacter(name="Ysolde"))
    assert not is_backed_up(path)


@pytest.mark.parametrize("earlier_backups", [0, KEPT])
@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(path.read_bytes()[:6000]),
        lambda path: execute(path, "UPDATE entities SET data = '{' WHERE kind = 'character'"),
    ],
)
def test_a_damaged_file_never_replaces_a_good_copy(tmp_path, spoil, earlier_backups):
    path = saved(tmp_path, "Ysolde")
    for _ in range(earlier_backups):
        back_up(path)
    spoil(path)
    before = contents(tmp_path)
    with refused("file.damaged", FileProblem):
        back_up(path)
    assert contents(tmp_path) == before


def test_a_backup_with_nowhere_to_go_says_so(tmp_path):
    path = saved(tmp_path)
    backup_folder(path).write_text("in the way")
    with refused("file.unwritable", FileProblem):
        back_up(path)


def rename_ysolde(connection):
    connection.execute("UPDATE entities SET data = replace(data, 'Ysolde', 'Iseult')")


@pytest.fixture
def old_file(tmp_path, monkeypatch):
    path = saved(tmp_path, "Ysolde")
    monkeypatch.setattr(schema, "MIGRATIONS", {schema.FORMAT: rename_ysolde})
    monkeypatch.setattr(schema, "FORMAT", schema.FORMAT + 1)
    return path


def test_an_older_file_is_migrated_once_after_a_backup(old_file, monkeypatch):
    for _ in range(2):
        with Session(old_file) as session:
            assert names(session.state) == ["Iseult"]
    monkeypatch.undo()
    [backup] = backups_of(old_file)
    assert names(read_campaign(backup)) == ["Ysolde"]
    with refused("file.newer", FileProblem):
        Session(old_file)


def test_merely_reading_an_older_file_leaves_it_as_it_is(old_file, tmp_path):
    before = contents(tmp_path)
    assert names(read_campaign(old_file)) == ["Iseult"]
    assert contents(tmp_path) == before


def test_a_migration_that_fails_half_way_leaves_the_file_untouched(old_file, tmp_path):
    def stumble(connection):
        rename_ysolde(connection)
        connection.execute("SELECT * FROM nowhere")

    schema.MIGRATIONS[schema.FORMAT - 1] = stumble
    before = contents(tmp_path)
    with refused("file.damaged", FileProblem):
        Session(old_file)
    assert contents(tmp_path) == before
