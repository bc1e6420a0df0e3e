"""From process start to a drawn table, in time and peak memory. It needs a display."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from model.rulesets.registry import RULESETS
from tests.benchmarks.campaigns import write_demo, write_large
from tests.benchmarks.measuring import Row

RUNS = 11
# One launch can take half as long again as the next, and its target leaves little room.
DEMO_RUNS = 61
# The child reads its own peak: the one that a parent is told includes the parent's size.
DRAW_AND_LEAVE = """
window.show()
while not window.windowHandle().isExposed():
    app.processEvents()
app.processEvents()
print(next(line for line in open('/proc/self/status') if 'VmHWM' in line).split()[1], flush=True)
import os; os._exit(0)"""
EMPTY = """
from PySide6.QtWidgets import QApplication, QWidget
app = QApplication([]); window = QWidget(); window.resize(1366, 768)"""
APP = """
import gui.cli.command_line, gui.app.launch, pathlib
app = gui.app.launch.application(); window = gui.app.launch.MainWindow((1366, 768))
"""
DEMO = APP + "window.open_demo({rules!r})"
OPEN = APP + "assert not window.open_campaign(pathlib.Path({path!r}))"


def measure(script, home):
    """Milliseconds, and peak megabytes."""
    start = time.perf_counter()
    environment = {
        **os.environ,
        "HOME": home,
        "XDG_CONFIG_HOME": home,
        "PYTHONPYCACHEPREFIX": f"{home}/compiled",
    }
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # users do not compile the app at each launch
    code = script + DRAW_AND_LEAVE
    done = subprocess.run(
        [sys.executable, "-c", code], env=environment, check=True, capture_output=True, text=True
    )
    return (time.perf_counter() - start) * 1000, int(done.stdout) / 1024


def medians(scripts, home, runs=RUNS):
    """The first round only compiles."""
    rounds = [{name: measure(script, home) for name, script in scripts.items()} for _ in range(runs + 1)][1:]
    return {name: [median(run[name][part] for run in rounds) for part in (0, 1)] for name in scripts}


def rows():
    with tempfile.TemporaryDirectory() as home:
        found = medians({"empty": EMPTY} | {r: DEMO.format(rules=r) for r in RULESETS}, home, DEMO_RUNS)
        scripts = {}
        for rules in RULESETS:
            files = {"demo": write_demo(Path(home), rules)}
            files |= {size: write_large(Path(home), rules, size) for size in (1, 10)}
            scripts |= {(rules, size): OPEN.format(path=str(path)) for size, path in files.items()}
        found |= medians(scripts, home)
    for rules in RULESETS:
        demo, large, huge = (found[rules, size] for size in ("demo", 1, 10))
        yield Row(f"{rules}: launch / an empty window", found[rules][0], found["empty"][0], 4)
        yield Row(f"{rules}: peak memory / an empty window", found[rules][1], found["empty"][1], 2.5, "MB")
        yield Row(f"{rules}: opening a large campaign / a demo", large[0], demo[0], 1.5)
        yield Row(f"{rules}: opening one ten times larger / a large one", huge[0], large[0], 10)
        yield Row(f"{rules}: its peak memory / a large one's", huge[1], large[1], 10, "MB")
