"""Failed writes, rival versions and damaged pictures, as the window meets them."""

import os
from hashlib import sha256

import pytest
from PySide6.QtCore import QTimer

from gui.app.backup_keeper import BackupKeeper
from gui.document import save_keeper
from gui.document.picture_check import PictureCheck
from gui.exchange.progress import Progress
from model import Session, create_campaign, new_campaign, read_campaign
from model.campaign.commands import Narrate, SetPortrait
from model.core.state import BaseCharacter
from model.exchange.importing import Import, read_contents
from model.storage import saver
from model.storage.backup_folder import backups_of
from model.storage.backups import back_up
from model.storage.campaign_file import read_pictures
from tests.support.files import outages
from tests.support.files.campaign_file import saved
from tests.support.files.maps import picture
from tests.support.files.parties import written
from tests.support.window.driver import settle
from tests.support.window.inspection import access_faults, layout_faults, markup_faults
from tests.support.window.pacing import await_pictures

pytestmark = pytest.mark.windows

LONG = "Houle." * 5000
MAP = picture((240, 160), noisy=True)
MAP_NAME = sha256(MAP).hexdigest()


@pytest.fixture(autouse=True)
def _impatient(monkeypatch):
    monkeypatch.setattr(save_keeper, "RETRY_MILLISECONDS", 10)
    monkeypatch.setattr(saver, "WRITE_PATIENCE_SECONDS", 0)


def alarms(gm):
    return [text for text in gm.texts() if text.startswith(("Play is no longer", "Damaged in"))]


def faults(gm):
    return layout_faults(gm.window) + access_faults(gm.window) + markup_faults(gm.window)


@pytest.mark.parametrize(("outage", "reason"), outages.OUTAGES)
def test_the_red_bar_goes_by_itself_once_everything_is_written(demo, qtbot, outage, reason):
    with outage(demo.document.session):
        demo.document.submit(Narrate(text=LONG))
        demo.press("Return", "Return", "Ctrl+Z")
        assert (len(alarms(demo)), "Not saved" in demo.texts()) == (1, True)
        assert demo.document.session.save_failure.key == reason
    qtbot.waitUntil(lambda: not alarms(demo), timeout=60_000)
    assert ("✓ Saved" in demo.texts(), read_campaign(demo.path)) == (True, demo.state)
    assert not demo.document.findChild(save_keeper.SaveKeeper).findChild(QTimer).isActive()
    log = demo.log
    demo.restart()
    assert (demo.log, demo.find("Redo").isEnabled()) == (log, True)


def test_play_can_be_saved_elsewhere_while_the_file_is_held(demo, tmp_path):
    original = demo.path
    with outages.locked(demo.document.session):
        for box in (0, 1):
            demo.click_cell(demo.on_sheet("Wounds"), box)
        demo.press("Ctrl+Q")
        assert demo.window.isVisible()
        assert demo.notice.startswith("What was played since saving failed will be lost.")
        demo.dialog.answer = original
        demo.click("Save elsewhere…")
        assert demo.notice.startswith(f"{original} already exists")
        demo.dialog.answer = tmp_path / "rescued"
        demo.click("Save elsewhere…")
    assert ("✓ Saved" in demo.texts(), alarms(demo)) == (True, [])
    demo.click_cell(demo.on_sheet("Wounds"), 2)
    assert read_campaign(tmp_path / "rescued.escarmouche") == demo.state
    demo.restart()
    assert len(demo.wounds("Ysolde")) == 3


@pytest.mark.parametrize("leaving", ["Ctrl+W", "Ctrl+Q"])
def test_unsaved_play_can_be_given_up(demo, leaving):
    demo.press("Return")
    path, state = demo.path, demo.state
    with outages.locked(demo.document.session):
        demo.press("Return", leaving)
        demo.click("Close anyway")
    assert (demo.document, demo.window.isVisible()) == (None, leaving == "Ctrl+W")
    assert (read_campaign(path), list(path.parent.iterdir())) == (state, [path])


def test_a_backup_is_made_of_what_the_file_could_not_take(demo):
    keeper = demo.document.findChild(BackupKeeper)
    with outages.locked(demo.document.session):
        demo.press("Return")
        keeper.back_up()
        keeper.wait()
    assert list(map(read_campaign, backups_of(demo.path))) == [demo.state]


@pytest.mark.parametrize(
    ("choice", "on_screen", "remark", "beside"),
    [
        ("Keep this version", "Ysolde", "other version", "Mirabelle"),
        ("Open the other version", "Mirabelle", "my version", "Ysolde"),
    ],
)
def test_the_gm_chooses_between_two_versions_and_keeps_both(gm, tmp_path, choice, on_screen, remark, beside):
    os.utime(path := saved(tmp_path, "Ysolde"), (1000, 1000))
    gm.open(path)
    path.write_bytes(saved(tmp_path, "Mirabelle", name="theirs").read_bytes())
    gm.fill("Add a line to the log", "Meanwhile\n")
    assert (alarms(gm)[0].endswith("both will be kept."), faults(gm)) == (True, [])
    gm.click(choice)
    aside = path.with_stem(f"partie ({remark})")
    assert (gm.path, gm.names, alarms(gm), aside.name in gm.notice) == (path, [on_screen], [], True)
    with Session(aside) as kept:
        assert (kept.state.all(BaseCharacter)[0].name, len(kept.log()) + len(gm.log)) == (beside, 1)
    gm.press("Ctrl+Z")
    assert read_campaign(path) == gm.state


def test_another_version_that_cannot_be_opened_leaves_the_gm_where_they_were(demo):
    demo.path.write_bytes(b"?" * 9000)
    demo.press("Return")
    state = demo.state
    demo.click("Open the other version")
    assert (demo.notice.endswith("is not an Escarmouche campaign."), demo.state) == (True, state)


@pytest.fixture
def with_a_map(tmp_path):
    create_campaign(path := tmp_path / "partie.escarmouche", new_campaign("garde", demo=True, language="en"))
    with Session(path) as session:
        command = Import(files=(read_contents(written(tmp_path, MAP, "Cave & co 12x8.png"), session.state),))
        session.submit(command, pictures=command.pictures)
    return path


def looked_at(gm):
    """The colour of a square that the picture makes blue."""
    gm.board.grab()
    await_pictures(gm.document)
    PictureCheck.of(gm.document).wait()
    settle()
    return gm.board.grab().toImage().pixelColor(gm.board.camera.centre((1, 1)).toPoint()).name()


@pytest.mark.parametrize("spoil", [outages.flipped_bit, outages.bad_page])
def test_a_damaged_map_is_named_and_comes_back_from_a_backup(gm, with_a_map, spoil):
    back_up(with_a_map)
    spoil(with_a_map, MAP)
    gm.open(with_a_map)
    assert looked_at(gm) != "#0000ff"
    [alarm] = alarms(gm)
    assert ("whole in a backup: the picture of the map “Cave & co" in alarm, faults(gm)) == (True, [])
    gm.click("Take it back from the backup")
    assert (looked_at(gm), alarms(gm)) == ("#0000ff", [])
    assert read_pictures(with_a_map, [MAP_NAME]) == {MAP_NAME: MAP}


def test_a_picture_in_no_backup_is_left_out_of_a_copy_and_can_be_imported_again(gm, with_a_map, tmp_path):
    outages.bad_page(with_a_map, MAP)
    gm.open(with_a_map)
    looked_at(gm)
    assert ("in no backup" in alarms(gm)[0], gm.find_all("Take it back from the backup")) == (True, [])
    gm.dialog.answer = tmp_path / "copy.escarmouche"
    gm.choose("Menu", "Save a copy…")
    assert "Left out, as no whole copy could be found: the picture of the map “Cave & co" in gm.notice
    gm.press("Esc")
    gm.drop(tmp_path / "Cave & co 12x8.png")
    while bars := gm.window.findChildren(Progress):
        bars[0].worker.join()
        settle()
    assert (looked_at(gm), alarms(gm)) == ("#0000ff", [])


def test_a_damaged_picture_that_is_not_on_show_is_found_soon_after_opening(gm, with_a_map):
    with Session(with_a_map) as session:
        session.undo()
        portrait = session.store_picture(data := picture((90, 90), noisy=True))
        session.submit(
            SetPortrait(character=(hero := session.state.all(BaseCharacter)[0]).id, picture=portrait)
        )
    gm.open(with_a_map)
    outages.flipped_bit(with_a_map, data)
    gm.document.findChild(BackupKeeper).back_up()
    looked_at(gm)
    assert f"the portrait of “{hero.name}”" in alarms(gm)[0]
    gm.click("Carry on without it")
    gm.document.findChild(BackupKeeper).back_up()
    looked_at(gm)
    assert alarms(gm) == []


def test_the_apps_own_backup_and_picture_check_raise_no_red_bar(gm, with_a_map):
    gm.open(with_a_map)
    for number in range(5):
        gm.document.findChild(BackupKeeper).back_up()
        gm.document.submit(Narrate(text=str(number)))
        assert alarms(gm) == []
