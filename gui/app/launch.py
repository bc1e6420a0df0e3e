"""Starts the application, for play or for a screenshot."""

import argparse
import gc
import os
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget

from gui.app.application import Application
from gui.app.window import MainWindow
from gui.board.picture_levels import Pictures
from gui.players.controller import PlayersController
from gui.settings import preferences
from gui.text.language import language, set_language, tr
from gui.widgets import theme
from model import Session, create_campaign, new_campaign
from model.core.messages import FileProblem, say
from model.storage.schema import SUFFIX

USUAL_GARBAGE = 100_000  # objects made between two collections
DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def application() -> QApplication:
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        app = Application(theme.ARGUMENTS)
    app.setApplicationName("Escarmouche")
    theme.dress(app)
    QTimer.singleShot(1000, partial(gc.set_threshold, USUAL_GARBAGE))
    return app


def open_window(options: argparse.Namespace) -> int:
    if sys.platform == "linux" and not any(map(os.environ.get, DISPLAY_VARIABLES)):
        if not options.screenshot:
            print("escarmouche:", tr("There is no display to open the window on."), file=sys.stderr)
            return 1
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = application()
    if code := options.lang or preferences.language():
        set_language(code)
    window = MainWindow(options.size, remembers=not options.screenshot)
    if options.screenshot:
        _photograph(window, options)
        return 0
    sys.excepthook = window.report_exception
    if options.demo:
        window.open_demo(options.demo)
    # Someone who double-clicked the file has no terminal, so the window says it too.
    problem = window.open_campaign(options.campaign) if options.campaign else None
    if problem:
        print(f"escarmouche: {problem}", file=sys.stderr)
        if app.platformName() == "offscreen":
            return 1
    if window.document is None:
        window.show_welcome()
    window.show()
    return app.exec() or int(problem is not None)


def _players_screen(window: MainWindow) -> QWidget:
    assert window.document
    screen = PlayersController.of(window.document).open().window
    screen.showNormal()
    screen.resize(window.size())
    QApplication.processEvents()
    return screen


def _photograph(window: MainWindow, options: argparse.Namespace) -> None:
    with TemporaryDirectory() as folder:
        path = options.campaign
        if options.demo:
            path = Path(folder) / f"demo{SUFFIX}"
            create_campaign(path, new_campaign(options.demo, demo=True, language=language()))
        if path:
            window.play(Session(path))
        else:
            window.show_welcome()
        window.show()
        for _ in range(3):  # nested layouts settle one level a pass
            QApplication.processEvents()
        shown = _players_screen(window) if options.players else window
        if window.document:
            shown.grab()  # which asks for the map's picture
            Pictures.of(window.document).wait()
        saved = shown.grab().save(str(options.screenshot), "PNG")
        window.close()
    if not saved:
        cause = tr("its folder is missing or read-only")
        raise FileProblem(say("file.unwritable", file=str(options.screenshot), cause=cause))
