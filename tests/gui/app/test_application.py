"""A file that the system asks to open. A process has one application, so this one gets its own."""

import os
import subprocess
import sys
from pathlib import Path

from model import create_campaign, new_campaign

DOUBLE_CLICKS = """
import sys
from PySide6.QtGui import QFileOpenEvent
from gui.app.application import Application
from gui.app.window import MainWindow

app = Application(["escarmouche"])
window = MainWindow(remembers=False)
window.show_welcome()
window.show()
for file in sys.argv[1:]:
    app.postEvent(app, QFileOpenEvent(file))
    app.processEvents()
    print(window.document.state.name, window.notice.isVisible())
window.close()
"""


def test_a_double_clicked_campaign_opens_and_a_bad_one_leaves_it_open(tmp_path):
    good, bad = tmp_path / "Été 1720.escarmouche", tmp_path / "bad.escarmouche"
    create_campaign(good, new_campaign("garde", "Summer"))
    bad.write_text("not a campaign")
    done = subprocess.run(
        [sys.executable, "-c", DOUBLE_CLICKS, good, bad],
        cwd=Path(__file__).parents[3],
        env={**os.environ, "XDG_CONFIG_HOME": str(tmp_path)},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stdout.splitlines()) == (0, ["Summer False", "Summer True"]), done.stderr
