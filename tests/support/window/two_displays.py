"""Run by a test, in a process of its own, since Qt takes its displays once and for all at launch."""

import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

from PySide6.QtCore import QSettings

from gui.app import launch
from gui.settings import preferences
from tests.support.window.driver import Driver, settle


def play():
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(Path.cwd()))
    preferences.campaigns_folder = Path.cwd
    app = launch.application()
    laptop, tv = sorted(app.screens(), key=lambda screen: screen.geometry().x())
    gm = Driver(Path.cwd(), None, size=(1200, 700))
    gm.click("The Ambush · Garde")
    loaded = {name for name in sys.modules if "player_view" in name or name.startswith("gui.players.")}
    assert loaded == {"gui.players.controller", "gui.players.framing"}, loaded

    def place():
        settle()
        [window] = [
            w for w in app.topLevelWidgets() if w.windowTitle() == "Players’ screen" and w.isVisible()
        ]
        return app.screenAt(window.geometry().center()).name(), window.isFullScreen()

    gm.press("F7")
    assert place() == ("TV", True)
    assert gm.window.isActiveWindow()
    # The offscreen platform cannot lose a display, so the news of it is played by hand.
    with patch("gui.players.displays.QGuiApplication", SimpleNamespace(screens=lambda: [laptop])):
        app.screenRemoved.emit(tv)
        assert place() == ("laptop", False)
    app.screenAdded.emit(tv)
    assert place() == ("TV", True)
    gm.window.move(tv.geometry().topLeft())
    gm.window.windowHandle().setScreen(tv)
    assert place() == ("TV", False)
    gm.choose("Players’ screen", "Full screen on laptop")
    assert place() == ("laptop", True)
    gm.choose("Players’ screen", "In a window")
    gm.press("F7", "F7")
    assert place() == ("TV", False)
    gm.dispose()
    print("survived")


if __name__ == "__main__":
    play()
