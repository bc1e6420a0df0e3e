"""A click on a box, to saved and repainted; and memory over a long evening. It needs a display."""

import gc
import tempfile
from pathlib import Path

from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.app.launch import application
from gui.app.window import MainWindow
from gui.widgets.boxes import BoxTrack
from model import Session
from model.rulesets.registry import RULESETS, ruleset
from tests.benchmarks.campaigns import write_demo, write_large
from tests.benchmarks.measuring import Row, side_by_side

COMMANDS, WARM_UP = 5000, 1000


def opened(path):
    window = MainWindow((1366, 768), remembers=False)
    window.play(Session(path))
    window.show()
    assert QTest.qWaitForWindowExposed(window)
    return window


def settle():
    QApplication.processEvents()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def clicking(window):
    track = [track for track in window.view.table.sheet.findChildren(BoxTrack) if track.isVisible()][2]

    def click():
        before = window.document.state
        QTest.mouseClick(track, Qt.MouseButton.LeftButton, pos=track.cell(0).center().toPoint())
        settle()
        assert window.document.state is not before

    return click


def resident_megabytes():
    gc.collect()
    lines = Path("/proc/self/status").read_text().splitlines()
    return int(next(line for line in lines if "VmRSS" in line).split()[1]) / 1024


def play(window, commands):
    """Fights played by the app through the window's own document, undone and begun again when they end."""
    document, depth = window.document, 0
    player = ruleset(document.state.rules).autoplay()
    for _ in range(commands):
        if depth < 200 and (command := player.next_command(document.state, ())):
            depth += document.submit(command)
        else:
            while document.session.undo_label:
                document.undo()
                settle()
            depth = 0
        settle()


def rows():
    application()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for rules in RULESETS:
            demo, large = opened(write_demo(folder, rules)), opened(write_large(folder, rules))
            yield side_by_side(
                f"{rules}: click on a box, large campaign / demo", clicking(large), clicking(demo), 1.3, 60
            )
            huge = opened(write_large(folder, rules, 10))
            yield side_by_side(
                f"{rules}: the same, ten times larger / large", clicking(huge), clicking(large), 10, 60
            )
            for window in (large, huge):
                window.close()
            play(demo, WARM_UP)
            before = resident_megabytes()
            play(demo, COMMANDS)
            yield Row(
                f"{rules}: memory after {COMMANDS} more commands / before",
                resident_megabytes(),
                before,
                1.1,
                "MB",
            )
            demo.close()
