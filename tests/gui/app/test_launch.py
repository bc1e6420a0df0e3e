import os
import subprocess
import sys

import pytest

from model.rulesets.registry import RULESETS
from tests.support.files.campaign_file import ROOT

DRAW_A_DEMO = """
import pathlib, sys, gui.cli.command_line, gui.app.launch, model
app = gui.app.launch.application()
window = gui.app.launch.MainWindow(remembers=False)
model.create_campaign(path := pathlib.Path(sys.argv[2]), model.new_campaign(sys.argv[1], demo=True))
window.open_campaign(path)
window.show()
assert window.document and not window.grab().isNull()
print(*sys.modules)
window.close()
"""
# One of each kind: libraries, commands, tools, and the panels of later phases.
NOT_YET = {
    *("importlib.metadata", "multiprocessing", "numpy", "PIL"),
    *("model.campaign.commands", "model.characters.belongings", "model.maps.editing", "model.maps.catalogue"),
    *("model.affrontement.commands.allocate", "model.affrontement.commands.sheet"),
    *("gui.board.drawing", "gui.board.square_menu", "gui.table.exploring", "gui.widgets.file_dialogs"),
    *("gui.affrontement.turn.adapt_row", "gui.garde.round.action_panel"),
}


@pytest.mark.parametrize("rules", RULESETS)
def test_a_table_is_drawn_without_what_only_a_gesture_needs(rules, tmp_path):
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
    command = [sys.executable, "-c", DRAW_A_DEMO, rules, tmp_path / "demo.escarmouche"]
    done = subprocess.run(command, cwd=ROOT, env=environment, check=True, capture_output=True)
    loaded = set(done.stdout.decode().split())
    assert (f"gui.{rules}.table" in loaded, NOT_YET & loaded) == (True, set())


LIBRARIES_STILL_WORK = """
import builtins, enum
usual = builtins.compile
import gui, pydantic
from PySide6.QtCore import QPoint, Qt
class Own(pydantic.BaseModel):
    count: int
    _kept: int = 2
names = enum.Enum("Names", "name value")
assert (builtins.compile, Own(count="3").count, Own(count=3)._kept) == (usual, 3, 2)
assert (names.name.value, names.value.value, Qt.Key.Key_A.name) == (1, 2, "Key_A")
QPoint("a")
"""


def test_a_program_that_imports_the_interface_keeps_its_libraries_whole():
    done = subprocess.run(
        [sys.executable, "-c", LIBRARIES_STILL_WORK], cwd=ROOT, capture_output=True, check=False
    )
    assert "called with wrong argument types" in done.stderr.decode()
