"""Tests need no display, and never touch the settings or the campaigns of whoever runs them."""

import inspect
import os
import time
from types import SimpleNamespace

import pytest

from gui.widgets import theme

os.environ["QT_QPA_PLATFORM"] = "offscreen"
pytest.register_assert_rewrite("tests.support")

AN_HOUR = 3_600_000


def pytest_itemcollected(item):
    """A test that asks for a folder touches files, so `run.py test-windows` runs it too."""
    if "tmp_path" in item.fixturenames or "home" in inspect.signature(item.function).parameters:
        item.add_marker("windows")


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """The journal's clock stands still, so that two games played alike leave the same log."""
    clock = SimpleNamespace(now=time.time(), time=lambda: clock.now)
    monkeypatch.setattr("model.journal.recording.time", clock)
    return clock


@pytest.fixture
def home(tmp_path_factory, monkeypatch):
    """A computer on which the app was never opened, in English."""
    from PySide6.QtCore import QSettings

    from gui.settings import preferences
    from gui.text import language

    folder = tmp_path_factory.mktemp("home")
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder / "settings"))
    monkeypatch.setattr(preferences, "campaigns_folder", lambda: folder / "Escarmouche")
    monkeypatch.setattr(language, "_current", "en")
    return folder


@pytest.fixture
def drive(qtbot, home, monkeypatch):
    """Opens a window on the Welcome screen. Through `qtbot`, an exception in a slot fails the test."""
    from gui.app import backup_keeper, launch
    from gui.widgets import fields
    from tests.support.window.driver import Driver, FileDialog

    # What happens must not depend on how fast the machine is.
    monkeypatch.setattr(backup_keeper, "AFTER_OPENING_MILLISECONDS", AN_HOUR)
    monkeypatch.setattr(fields, "PAUSE_MILLISECONDS", AN_HOUR)
    dialog, drivers = FileDialog(), []
    monkeypatch.setattr("gui.widgets.file_dialogs.QFileDialog", dialog)
    launch.application()

    def start(kind=Driver, **options):
        drivers.append(kind(home, dialog, **options))
        return drivers[-1]

    yield start
    for driver in drivers:
        driver.dispose()


@pytest.fixture
def gm(drive):
    from tests.support.affrontement.master import GameMaster

    return drive(GameMaster)


@pytest.fixture
def demo(gm):
    gm.click("The Boarding · Affrontement")
    return gm


@pytest.fixture(scope="session")
def qapp_args():
    return theme.ARGUMENTS
