"""Tries the campaign file again while saving fails, off the interface thread."""

from contextlib import suppress

from PySide6.QtCore import QObject, QTimer, Signal

from gui.document.document import CampaignDocument
from model import Message

RETRY_MILLISECONDS = 1000


class SaveKeeper(QObject):
    """Its timer runs only while saving fails."""

    _tried = Signal(object)

    def __init__(self, document: CampaignDocument) -> None:
        super().__init__(document)
        self._document, self._session = document, document.session
        self._session.saver.tries_at_each_write = False
        self._timer = QTimer(self, interval=RETRY_MILLISECONDS)
        self._timer.timeout.connect(self._try)
        self._tried.connect(self._finish)
        document.saving_checked.connect(self._follow)

    def _follow(self) -> None:
        if self._session.save_failure and not self._timer.isActive():
            self._timer.start()
        elif not self._session.save_failure and self._timer.isActive():
            self._timer.stop()
            self._document.reload_missing_pictures()

    def _try(self) -> None:
        def report(failure: Message | None) -> None:
            with suppress(RuntimeError):  # the campaign was closed meanwhile
                self._tried.emit(failure)

        self._session.saver.try_in_background(report)

    def _finish(self, failure: Message | None) -> None:
        if failure:
            self._document.saving_checked.emit()
        else:
            self._document.check_file()
