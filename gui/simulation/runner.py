"""Runs a simulation off the interface thread."""

import time
from contextlib import suppress
from threading import Event, Thread

from PySide6.QtCore import QCoreApplication, QObject, Signal

from model.core.state import Campaign
from model.simulation.results import Results
from model.simulation.workers import cores, running_results

# Results come faster than they can be read.
SECONDS_BETWEEN_UPDATES = 0.12


class Runner(QObject):
    progressed = Signal(object)
    ended = Signal(object)  # with the exception that stopped it, or None

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._cancelled = cancelled = Event()
        self.destroyed.connect(lambda: cancelled.set())
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.cancel)

    def start(self, start: Campaign, fights: int) -> None:
        self._cancelled.clear()
        Thread(target=self._work, args=(start, fights), name="simulation").start()

    def _work(self, start: Campaign, fights: int) -> None:
        told, latest, failure = 0.0, Results(start), None
        try:
            for latest in running_results(start, fights, workers=cores(), cancelled=self._cancelled):
                if time.monotonic() - told > SECONDS_BETWEEN_UPDATES:
                    told = time.monotonic()
                    with suppress(RuntimeError):
                        self.progressed.emit(latest)
        except Exception as error:  # raised again on the interface thread, where it can be shown
            failure = error
        with suppress(RuntimeError):  # its window is gone
            self.progressed.emit(latest)
            self.ended.emit(failure)

    def cancel(self) -> None:
        self._cancelled.set()
