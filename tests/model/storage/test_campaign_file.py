"""Files that cannot be used get their reason, and are left exactly as they were."""

import sys

import pytest

from model import FileProblem, Session, create_campaign, new_campaign, read_campaign
from model.characters.roster import AddCharacter
from model.storage.backups import back_up
from tests.support.files.campaign_file import contents, names, other_process, saved
from tests.support.files.mishaps import MISHAPS
from tests.support.refusals import refused


@pytest.mark.parametrize("opener", [Session, read_campaign])
@pytest.mark.parametrize("mishap", MISHAPS)
def test_an_unusable_file_gets_its_reason_and_is_untouched(tmp_path, mishap, opener):
    path, (reason, spoil) = saved(tmp_path, "Ysolde"), MISHAPS[mishap]
    spoil(path)
    before = contents(tmp_path)
    with refused(reason, FileProblem):
        opener(path)
    assert contents(tmp_path) == before


def test_opening_and_closing_changes_nothing_and_leaves_nothing(tmp_path):
    path = saved(tmp_path, "Ysolde")
    before = contents(tmp_path)
    Session(path).close()
    assert contents(tmp_path) == before == {path: path.read_bytes()}


@pytest.mark.parametrize("what", ["file", "folder"])
def test_a_read_only_campaign_can_be_read_but_not_played(tmp_path, what):
    if what == "folder" and sys.platform == "win32":
        pytest.skip("Windows folders have no such mode")
    path = saved(tmp_path, "Ysolde")
    place, before = path if what == "file" else tmp_path, contents(tmp_path)
    place.chmod(0o555)
    try:
        with refused("file.read_only", FileProblem):
            Session(path)
        assert names(read_campaign(path)) == ["Ysolde"]
        assert contents(tmp_path) == before
    finally:
        place.chmod(0o755)


def test_a_second_writer_is_turned_away_but_a_reader_is_not(tmp_path):
    path = saved(tmp_path)
    with Session(path) as first:
        for _ in range(2):
            with refused("file.locked", FileProblem):
                Session(path)
        first.submit(AddCharacter(name="Ysolde"))
        assert (names(read_campaign(path)), first.save_failure) == (["Ysolde"], None)
    Session(path).close()


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_a_link_to_an_open_campaign_is_locked_too(tmp_path):
    path, link = saved(tmp_path), tmp_path / "raccourci.escarmouche"
    link.symlink_to(path)
    with Session(path), refused("file.locked", FileProblem):
        Session(link)


def test_another_process_holds_the_lock_until_it_is_killed(tmp_path):
    path = saved(tmp_path, "Ysolde")
    before = contents(tmp_path)
    with other_process(path), refused("file.locked", FileProblem):
        Session(path)
    Session(path).close()
    assert contents(tmp_path) == before


def test_a_new_campaign_never_overwrites_a_file(tmp_path):
    path = saved(tmp_path, "Ysolde")
    before = contents(tmp_path)
    with refused("file.exists", FileProblem):
        create_campaign(path, new_campaign("affrontement"))
    with refused("file.unwritable", FileProblem):
        create_campaign(tmp_path / "nulle part" / path.name, new_campaign("affrontement"))
    assert contents(tmp_path) == before


@pytest.mark.parametrize("name", ["L’île déserte", "qui ?mode=ro", "n°1 #2", "100% %41", "[a] & b"])
def test_any_name_will_do_for_the_file_and_its_folder(tmp_path, name):
    if "?" in name and sys.platform == "win32":
        pytest.skip("Windows forbids it")
    folder = tmp_path / name
    folder.mkdir()
    path = saved(folder, "Ysolde", name=f"{name}.escarmouche")
    assert contents(tmp_path).keys() == {folder, path}
    assert names(read_campaign(path)) == names(read_campaign(back_up(path))) == ["Ysolde"]
