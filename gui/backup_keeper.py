"""Backs the open campaign up now and then, off the interface thread."""

import time
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QObject, QTimer, Signal

from gui.document import CampaignDocument
from model import FileProblem
from model.storage.backups import back_up, is_backed_up

AFTER_OPENING_MILLISECONDS = 3000
EVERY_SECONDS = 20 * 60


class BackupKeeper(QObject):
    """Soon after opening, then on a step made when the last copy is old. So no timer runs while idle."""

    failed = Signal(object)

    def __init__(self, document: CampaignDocument) -> None:
        super().__init__(document)
        self._document, self._session = document, document.session
        self._last = time.monotonic()
        self._worker: Thread | None = None
        self._soon = QTimer(self, singleShot=True, interval=AFTER_OPENING_MILLISECONDS)
        self._soon.timeout.connect(self.back_up)
        self._soon.start()
        document.stepped.connect(self._if_due)

    def _if_due(self) -> None:
        if time.monotonic() - self._last > EVERY_SECONDS:
            self.back_up()

    def back_up(self) -> None:
        self.wait()
        self._last = time.monotonic()
        # A campaign in which nothing was ever done has nothing to lose.
        played = self._document.played
        if played and not self._session.save_failure and not is_backed_up(self._session.path):
            self._worker = Thread(target=self._copy, args=(self._session.path,))
            self._worker.start()

    def _copy(self, path: Path) -> None:
        try:
            back_up(path)
        except FileProblem as problem:
            self.failed.emit(problem.reason)

    def wait(self) -> None:
        self._soon.stop()
        if self._worker:
            self._worker.join()
