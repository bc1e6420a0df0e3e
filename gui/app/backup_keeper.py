"""Backs the open campaign up now and then, off the interface thread."""

import time
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QObject, QTimer, Signal

from gui.document.document import CampaignDocument
from gui.document.picture_check import PictureCheck
from model import FileProblem
from model.storage.backups import back_up, is_backed_up
from model.storage.copies import CopySource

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
        session = self._session
        # A campaign in which nothing was ever done has nothing to lose.
        if self._document.played and (session.save_failure or not is_backed_up(session.path)):
            # The copy is made from memory, so it would not show that the file itself has gone bad.
            self._document.check_file(thorough=True)
            self._worker = Thread(target=self._copy, args=(session.path, session.saver.contents()))
            self._worker.start()
        PictureCheck.of(self._document).start()

    def _copy(self, path: Path, contents: CopySource) -> None:
        try:
            back_up(path, contents)
        except FileProblem as problem:
            if not self._session.save_failure:  # the red bar says it already
                self.failed.emit(problem.reason)

    def wait(self) -> None:
        self._soon.stop()
        if self._worker:
            self._worker.join()
