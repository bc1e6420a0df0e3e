"""The long run of the fuzzers: `python -m tests.benchmarks.fuzz [INPUTS [READER…]]`. It needs a Unix."""

import os
import resource
import signal
import sys
import time
import traceback
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.files.fuzzing import READERS, is_accepted

HUNG_SECONDS = 10
MOST_MEMORY = 3 << 30
# The window is that much slower than a reader.
WINDOW_SHARE = 10


class Hung(BaseException):
    """No `Exception`, which a decoder's caller would take for a damaged file."""


def _hang(*_signal):
    raise Hung


def _window(home):
    os.environ.update(QT_QPA_PLATFORM="offscreen", HOME=home, XDG_CONFIG_HOME=home)
    from gui.app import launch
    from gui.settings import preferences
    from gui.widgets import file_dialogs
    from tests.support.window.driver import Driver, FileDialog
    from tests.support.window.fuzzing import show_damaged_campaign

    launch.application()
    preferences.remember("reduce_motion", True)
    file_dialogs.QFileDialog = dialog = FileDialog()
    driver = Driver(Path(home), dialog)

    def window(folder, chance):
        show_damaged_campaign(driver, folder, chance)

    return window


def _run(reader, inputs):
    """Gives the number of faults. Each kind is printed once."""
    accepted, slowest, faults = 0, 0, Counter()
    for seed in range(inputs):
        start = time.perf_counter()
        signal.alarm(HUNG_SECONDS)
        try:
            accepted += is_accepted(reader, seed)
        except (Exception, Hung) as error:
            trail = [f"{Path(f.filename).name}:{f.lineno}" for f in traceback.extract_tb(error.__traceback__)]
            faults[kind := (type(error), *trail[-2:])] += 1
            if faults[kind] == 1:
                print(f"  seed {seed}: {error!r:.120} at {' '.join(trail[-6:])}", flush=True)
        signal.alarm(0)
        slowest = max(slowest, time.perf_counter() - start)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // (
        1 << 20 if sys.platform == "darwin" else 1 << 10
    )
    print(
        f"{reader.__name__}: {inputs} inputs, {accepted} accepted, {faults.total()} faults, "
        f"slowest {slowest:.2f} s, peak so far {peak} MB",
        flush=True,
    )
    return faults.total()


def main(inputs="2000", *names):
    signal.signal(signal.SIGALRM, _hang)
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    faults = sum(_run(reader, int(inputs)) for reader in READERS if not names or reader.__name__ in names)
    if not names or "window" in names:
        with TemporaryDirectory() as home:
            faults += _run(_window(home), int(inputs) // WINDOW_SHARE)
    return int(faults > 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
