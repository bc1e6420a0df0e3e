"""Runs simulations off the interface thread."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from threading import Event, Thread

from PySide6.QtCore import QCoreApplication, QObject, Signal

from model.simulation.workers import Cancelled


class Runner(QObject):
    progressed = Signal(object)
    ended = Signal(object)  # with the exception that stopped it, or None

    def __init__(self, parent: QObject, seconds_between_updates: float = 0) -> None:
        super().__init__(parent)
        self._cancelled, self._pause = (cancelled := Event()), seconds_between_updates
        self.running = False
        self.destroyed.connect(lambda: cancelled.set())
        self.ended.connect(self._stop)
        if app := QCoreApplication.instance():
            app.aboutToQuit.connect(self.cancel)

    def start(self, work: Callable[[Event], Iterable[object]]) -> None:
        """`work` is given the event that calls it off."""
        self._cancelled.clear()
        self.running = True
        Thread(target=self._work, args=(work,), name="simulation").start()

    def _work(self, work: Callable[[Event], Iterable[object]]) -> None:
        told, untold, failure = 0.0, [], None
        try:
            for latest in work(self._cancelled):
                untold = [latest]
                if time.monotonic() - told >= self._pause:
                    told = time.monotonic()
                    with suppress(RuntimeError):
                        self.progressed.emit(untold.pop())
        except Cancelled:
            pass
        except Exception as error:  # raised again on the interface thread, where it can be shown
            failure = error
        with suppress(RuntimeError):  # its window is gone
            for latest in untold:
                self.progressed.emit(latest)
            self.ended.emit(failure)

    def _stop(self) -> None:
        self.running = False

    def cancel(self) -> None:
        self._cancelled.set()
