"""The app opens no connection, and a file that it imports cannot lead it to another file."""

import json
import subprocess
import sys

from model import new_campaign
from model.core.state import BaseCharacter
from model.exchange.character_file import character_json
from tests.support.files.campaign_file import ROOT
from tests.support.files.maps import picture, vtt
from tests.support.files.parties import PARTIES, written, xlsx

# The hook stops what it sees, so that even a failure of this test reaches nothing.
WATCHED = """
import json, os, sys
from pathlib import Path

folder, seen = Path(sys.argv[1]), []

def watch(event, args):
    named = event in ("open", "sqlite3.connect", "os.rename", "os.remove") and "off-limits" in str(args[:2])
    if named or event.startswith(("socket.", "urllib.", "webbrowser.")):
        seen.append([event, str(args)])
        raise PermissionError(event)

sys.addaudithook(watch)
from PySide6.QtCore import QSettings
from gui.app import launch
from gui.cli import main
from gui.widgets import file_dialogs
from tests.support.window.driver import Driver, FileDialog

QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder / "settings"))
launch.application()
campaign, statuses = str(folder / "a.escarmouche"), {}
main(["new", campaign, "--rules", "garde", "--demo"])
main(["simulate", campaign, "--fights", "2"])
for file in sorted((folder / "in").iterdir()):
    statuses[file.name] = main(["import", campaign, str(file)])
for arguments in (["pdf", campaign, str(folder / "a.pdf")], ["export", campaign, str(folder / "a.csv")]):
    assert main(arguments) == 0
file_dialogs.QFileDialog = FileDialog()
gm = Driver(folder, file_dialogs.QFileDialog)
gm.open(campaign)
gm.press("Return", "Return", "F7", "Ctrl+2", "Ctrl+3", "Ctrl+4", "F1")
assert gm.document.played
gm.dispose()
print(json.dumps([seen, statuses, [name for name in sys.modules if "QtNetwork" in name]]))
"""


def test_nothing_but_the_files_given_is_reached(tmp_path):
    (inbox := tmp_path / "in").mkdir()
    private = written(tmp_path, picture(), "off-limits.png")
    state = new_campaign("garde", demo=True)
    hero = json.loads(character_json(state, state.all(BaseCharacter)[0].id, None))
    named = hero["character"] | {
        "portrait": str(private),
        "name": "../off-limits",
        "notes": f"<img src='{private}'>",
    }
    entity = f'<!DOCTYPE x [<!ENTITY e SYSTEM "{private.as_uri()}">]><x>&e;</x>'
    files = {
        "named.json": (0, json.dumps(hero | {"character": named})),
        "portrait.json": (1, json.dumps(hero | {"portrait": str(private)})),
        "path.uvtt": (0, vtt(image=str(private))),
        "address.uvtt": (0, vtt(image=private.as_uri())),
        "whole.uvtt": (0, vtt((24, 12), image=picture())),
        "climbing.xlsx": (0, xlsx(PARTIES["garde"], **{"../off-limits.xml": "<x/>"})),
        "entity.xlsx": (1, xlsx(PARTIES["garde"], **{"xl/sharedStrings.xml": entity})),
        "drawing.png": (1, f'<svg xmlns="http://www.w3.org/2000/svg"><image href="{private}"/></svg>'),
    }
    for name, (_, content) in files.items():
        written(inbox, content, name)
    command = [sys.executable, "-c", WATCHED, str(tmp_path)]
    child = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert child.returncode == 0, child.stderr
    statuses = {name: status for name, (status, _) in files.items()}
    assert json.loads(child.stdout.splitlines()[-1]) == [[], statuses, []]
    assert not (tmp_path / "off-limits.xml").exists()
