"""Dated copies, and going back to one."""

import os

import pytest

from model import FileProblem, Session, read_campaign
from model.characters.roster import AddCharacter
from model.core.messages import say
from model.storage.backup_folder import KEPT, backup_folder, backups_of
from model.storage.backups import back_up, is_backed_up, restore
from tests.support.files.campaign_file import STALLED_WRITE, contents, execute, names, other_process, saved
from tests.support.files.mishaps import MISHAPS
from tests.support.refusals import refused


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


def test_large_backups_are_thinned_to_the_last_of_each_day(tmp_path, monkeypatch):
    path = saved(tmp_path, "Ysolde")
    backup_folder(path).mkdir()
    for moment in ("01_20", "08_20", "08_21", "15_20", "15_21", "15_22"):
        saved(backup_folder(path), name=f"2020-03-{moment}-00-00_000000.escarmouche")
    monkeypatch.setattr("model.storage.backup_folder.MOST_BYTES", 5 * path.stat().st_size)
    back_up(path)
    assert [copy.name[8:13] for copy in backups_of(path)[1:]] == ["15_22", "15_21", "08_21", "01_20"]
    monkeypatch.setattr("model.storage.backup_folder.MOST_BYTES", 0)
    newest = back_up(path)
    assert [copy.name[8:13] for copy in backups_of(path)] == [newest.name[8:13], "15_22", "08_21"]


@pytest.mark.parametrize("opener", [Session, read_campaign])
@pytest.mark.parametrize("mishap", ["cut in half", "empty", "missing"])
def test_a_lost_campaign_names_its_newest_good_backup(tmp_path, opener, mishap):
    path, (reason, spoil) = saved(tmp_path, "Ysolde"), MISHAPS[mishap]
    _, good, bad = (back_up(path) for _ in range(3))
    spoil(path)
    spoil(bad)
    with pytest.raises(FileProblem) as caught:
        opener(path)
    assert caught.value.reason == say(
        "file.good_backup", reason=say(reason, file=str(path)), backup=str(good)
    )


def test_restoring_sets_the_file_aside_with_its_journal(tmp_path):
    path = saved(tmp_path, "Ysolde")
    backup = back_up(path)
    with other_process(path, STALLED_WRITE), refused("file.locked", FileProblem):
        restore(path, backup, "avant")
    aside = restore(path, backup, "avant")
    assert aside.name == "partie (avant).escarmouche"
    assert (names(read_campaign(path)), names(read_campaign(aside))) == (["Ysolde"], ["Ysolde", "Gaspard"])
    assert restore(path, backup, "avant").name == "partie (avant 2).escarmouche"
    backup.write_bytes(backup.read_bytes()[:6000])
    before = contents(tmp_path)
    with refused("file.damaged", FileProblem):
        restore(path, backup, "avant")
    assert contents(tmp_path) == before
