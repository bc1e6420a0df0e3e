"""Lost files, backups and unexpected exceptions, as the window meets them."""

import sys
from random import Random
from threading import Thread

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QCheckBox, QWidget

from gui.app import faults
from gui.app.campaign_view import CampaignView
from gui.widgets.text import Heading
from model import Session, read_campaign
from model.characters.roster import AddCharacter
from model.storage.backup_folder import backups_of
from model.storage.backups import back_up
from tests.support.files.campaign_file import names, saved
from tests.support.files.fuzzing import Refused
from tests.support.garde.table import duel
from tests.support.window.driver import settle
from tests.support.window.fuzzing import show_damaged_campaign
from tests.support.window.inspection import access_faults, layout_faults, markup_faults

pytestmark = pytest.mark.windows

SORRY = "Something went wrong in the app. Your campaign is intact."


def with_backups(folder):
    """Of one, two and three characters. The campaign has four."""
    with Session(path := saved(folder, "Ysolde", name="L’île & Co.escarmouche")) as session:
        for name in ("Gaspard", "Mirabelle", "Zoé"):
            back_up(path)
            session.submit(AddCharacter(name=name))
    return path


def test_a_damaged_campaign_offers_its_backups_and_is_kept(gm, tmp_path):
    path = with_backups(tmp_path)
    for file in (path, backups_of(path)[0]):
        file.write_bytes(file.read_bytes()[:6000])
    damaged = path.read_bytes()
    gm.open(path)
    assert gm.notice == f"{path} is damaged, and was left as it is."
    gm.click("See the backups")
    dialog = QApplication.activeModalWidget()
    about = [text for text in gm.texts(dialog) if text.endswith(("read", "character", "characters"))]
    assert about == ["cannot be read", "2 characters", "1 character"]
    assert layout_faults(dialog) + access_faults(dialog) + markup_faults(dialog) == []
    gm.press("Return")
    assert (gm.path, gm.names) == (path, ["Ysolde", "Gaspard"])
    aside = path.with_stem(f"{path.stem} (before restoring)")
    assert (aside.name in gm.notice, aside.read_bytes()) == (True, damaged)


@pytest.mark.parametrize("is_open", [True, False])
def test_a_healthy_campaign_goes_back_to_a_backup_from_the_menu(gm, tmp_path, is_open):
    gm.dialog.answer = path = with_backups(tmp_path)
    if is_open:
        gm.open(path)
    gm.choose("Menu", "Backups…")
    gm.press("Tab", "Tab", "Return")
    assert gm.names == ["Ysolde"]
    assert len(names(read_campaign(path.with_stem(f"{path.stem} (before restoring)")))) == 4


def test_a_backup_that_is_opened_is_played_in_a_copy(gm, tmp_path):
    backup = backups_of(with_backups(tmp_path))[-1]
    before = backup.read_bytes()
    gm.open(backup)
    assert gm.notice.startswith("The backup stays as it is.")
    gm.document.submit(AddCharacter(name="Côme"))
    assert (gm.path.parent, gm.names, backup.read_bytes()) == (tmp_path, ["Ysolde", "Côme"], before)


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be removed there")
def test_a_file_removed_after_the_last_gesture_stops_the_window_from_closing(demo, tmp_path):
    demo.press("Return")
    demo.path.unlink()
    demo.press("Ctrl+Q")
    assert demo.window.isVisible()
    assert any("was deleted, moved or renamed" in text for text in demo.texts())
    demo.dialog.answer = tmp_path / "rescued"
    demo.press("Ctrl+S", "Ctrl+Z")
    assert (read_campaign(tmp_path / "rescued.escarmouche"), demo.next_step) == (
        demo.state,
        "To the dice",
    )


def test_closing_a_campaign_drops_its_unused_pictures(gm, tmp_path):
    gm.open(path := saved(tmp_path, "Ysolde"))
    stray = gm.document.session.store_picture(b"never used")
    gm.press("Ctrl+W")
    with Session(path) as session:
        assert session.picture(stray) is None


@pytest.fixture
def reports(gm, monkeypatch):
    """With the hook that the launcher installs. It lists the faults that were shown."""
    shown = []
    monkeypatch.setattr(sys, "excepthook", gm.window.report_exception)
    gm.window.findChild(faults.Faults).met.connect(lambda error, _report: shown.append(str(error)))
    return shown


def boom(*_args):
    raise RuntimeError("boom")


def test_a_fault_in_a_slot_gives_one_report_and_play_goes_on(demo, reports, monkeypatch):
    monkeypatch.setattr(faults, "QUIET_SECONDS", 3600)
    demo.document.changed.connect(boom)
    demo.press("Return")
    assert demo.notice == SORRY
    demo.click("Copy the report")
    report = QApplication.clipboard().text()
    assert report.startswith("Escarmouche ")
    assert ", in boom" in report
    demo.press("Return")
    assert (reports, demo.next_step, read_campaign(demo.path)) == (["boom"], "Resolve", demo.state)
    monkeypatch.setattr(faults, "QUIET_SECONDS", -1)
    demo.press("Return")
    assert demo.notice == SORRY


def test_a_fault_in_painting_is_told_only_once(demo, reports, monkeypatch):
    monkeypatch.setattr(faults, "QUIET_SECONDS", -1)
    monkeypatch.setattr("gui.widgets.text.paint_heading", boom)
    for _ in range(3):
        for heading in demo.widgets(kind=Heading):
            heading.update()
        settle()
    assert (reports, demo.notice) == (["boom"], SORRY)
    monkeypatch.undo()


@pytest.mark.parametrize("override", ["resizeEvent", "showEvent", "sizeHint"])
def test_a_fault_in_a_call_from_qt_does_not_crash_the_process(demo, reports, override):
    faulty = type("Faulty", (QWidget,), {"__module__": "gui.faulty", override: boom})()
    demo.table.layout().addWidget(faulty)
    faulty.show()
    demo.press("Return")
    assert (reports, demo.next_step) == (["boom"], "Roll for everyone")


@pytest.mark.filterwarnings("ignore:Invalid return value")
@pytest.mark.parametrize("override", ["nextCheckState", "hitButton", "checkStateSet"])
def test_any_override_is_guarded_whatever_its_name(demo, reports, override):
    faulty = type("Faulty", (QCheckBox,), {"__module__": "gui.faulty", override: boom})()
    demo.table.layout().addWidget(faulty)
    faulty.show()
    settle()
    faulty.setChecked(True)
    demo.click(faulty, QPoint(6, faulty.height() // 2))
    assert reports == ["boom"]
    assert getattr(faulty, override).__wrapped__ is boom


def test_a_fault_in_another_thread_is_told(demo, reports):
    (worker := Thread(target=boom)).start()
    worker.join()
    settle()
    assert (reports, demo.notice) == (["boom"], SORRY)


def test_a_campaign_that_cannot_be_shown_is_let_go(demo, reports, tmp_path, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(CampaignView, "_top_bar", boom)
        demo.open(path := saved(tmp_path, "Ysolde"))
    assert (demo.document, demo.notice) == (None, SORRY)
    assert demo.find("Create")
    demo.open(path)
    assert demo.names == ["Ysolde"]


def test_a_screen_that_cannot_be_built_does_not_bar_the_campaign(gm, reports, tmp_path, monkeypatch):
    with Session(path := saved(tmp_path, "Ysolde")) as session:
        session.set_bookmark({"screen": "gear"})
    monkeypatch.setattr(CampaignView, "_build", boom)
    gm.open(path)
    assert (gm.window.view.screen_name, gm.notice) == ("table", SORRY)


def test_a_damaged_campaign_is_refused_or_can_be_shown_and_played(gm, tmp_path_factory):
    refusals = 0
    for seed in range(6):
        try:
            show_damaged_campaign(gm, tmp_path_factory.mktemp("fuzz"), Random(seed))
        except Refused:
            refusals += 1
    assert 0 < refusals < 6


def test_markup_in_the_log_stays_text(demo):
    demo.fill("Add a line to the log", "<img src=x><b>{who} &amp;\n")
    assert demo.log[-1] == "<img src=x><b>{who} &amp;"


def test_a_refusal_cannot_be_forced_once_its_campaign_is_closed(drive):
    gm = drive()
    gm.load(duel()[0].state)
    gm.drag("Brigand", (7, 5))
    assert gm.find_all("Force")
    gm.press("Ctrl+W")
    assert (gm.document, gm.notice) == (None, None)
