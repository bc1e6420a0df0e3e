"""Unexpected exceptions: each becomes one report, whichever thread or event it came from."""

import sys
import threading
import time
import traceback

from PySide6.QtCore import QObject, Qt, QTimer, Signal, qVersion

# A fault that comes back sooner than this is the same storm, and not a second try of the GM's.
QUIET_SECONDS = 3


def report_later(owner: QObject, error: Exception) -> None:
    """From the event loop, by when the launcher has installed its hook."""
    QTimer.singleShot(0, owner, lambda: sys.excepthook(type(error), error, error.__traceback__))


def _from_a_thread(failure: threading.ExceptHookArgs) -> None:
    if isinstance(failure.exc_value, Exception):
        sys.excepthook(failure.exc_type, failure.exc_value, failure.exc_traceback)


def _report(error: BaseException) -> str:
    import platform

    from gui.text.credits import version

    setting = f"Escarmouche {version()}, Python {platform.python_version()}, Qt {qVersion()}"
    return f"{setting}, {platform.platform()}\n\n{''.join(traceback.format_exception(error))}"


class Faults(QObject):
    """`met` comes from the event loop, since nothing may be shown from a paint event or another thread."""

    met = Signal(object, str)  # the exception, and the report to copy
    _noted = Signal(object, str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._last_seen: dict[object, float] = {}
        self._noted.connect(self.met, Qt.ConnectionType.QueuedConnection)
        threading.excepthook = _from_a_thread

    def note(self, error: BaseException) -> None:
        frames = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        place, now = (type(error), *frames[-1:]), time.monotonic()
        last, self._last_seen[place] = self._last_seen.get(place), now
        # Dismissing the notice repaints what is under it, which would bring it straight back.
        painting = any(code.co_name in ("paintEvent", "paint") for code, _ in frames)
        if last is None or (not painting and now - last > QUIET_SECONDS):
            sys.__excepthook__(type(error), error, error.__traceback__)
            self._noted.emit(error, _report(error))
