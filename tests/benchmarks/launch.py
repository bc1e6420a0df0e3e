"""Launch to a drawn demo table, against an empty PySide6 window: time and peak memory, side by side."""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median

from model.rulesets import RULESETS

RUNS = 11
DRAW_AND_LEAVE = "\nwindow.show(); app.processEvents(); window.repaint(); import os; os._exit(0)"
EMPTY = """
from PySide6.QtWidgets import QApplication, QWidget
app = QApplication([]); window = QWidget(); window.resize(1366, 768)"""
DEMO = """
import gui.cli, gui.launch
app = gui.launch.application(); window = gui.launch.MainWindow((1366, 768)); window.open_demo({rules!r})"""


def measure(script, home):
    """Seconds, and peak kilobytes."""
    start = time.perf_counter()
    environment = {**os.environ, "HOME": home, "XDG_CONFIG_HOME": home}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # users do not compile the app at each launch
    child = subprocess.Popen([sys.executable, "-c", script + DRAW_AND_LEAVE], env=environment)
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0
    return time.perf_counter() - start, usage.ru_maxrss


if __name__ == "__main__":
    scripts = {"empty window": EMPTY, **{rules: DEMO.format(rules=rules) for rules in RULESETS}}
    with tempfile.TemporaryDirectory() as home:
        rounds = [{name: measure(script, home) for name, script in scripts.items()} for _ in range(RUNS)]
    medians = {name: [median(run[name][part] for run in rounds) for part in (0, 1)] for name in scripts}
    base = medians["empty window"]
    for name, (seconds, memory) in medians.items():
        time_ratio, memory_ratio = seconds / base[0], memory / base[1]
        print(f"{name}: {seconds:.2f} s ({time_ratio:.1f}×), {memory / 1024:.0f} MB ({memory_ratio:.1f}×)")
