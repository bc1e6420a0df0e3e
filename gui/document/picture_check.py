"""Looks for damaged pictures off the interface thread, and offers them back from a backup."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path
from threading import Thread

from PySide6.QtCore import QObject, Signal

from gui.document.document import CampaignDocument, Refusal
from gui.document.notices import Alarm
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets.button import Button
from model import FileProblem
from model.core.messages import say
from model.storage.copies import picture_in
from model.storage.damaged_pictures import find_damaged, picture_of, titles


class PictureCheck(QObject):
    """One for a campaign. `damaged` gives each picture's backup, if one has it."""

    changed = Signal()
    _found = Signal(object)

    def __init__(self, document: CampaignDocument) -> None:
        super().__init__(document)
        self._document = document
        self.damaged: dict[str, Path | None] = {}
        self._dismissed: set[str] = set()
        self._worker: Thread | None = None
        self._found.connect(self._keep)
        document.picture_missed.connect(self.start)
        document.pictures_reloaded.connect(self._forget)

    @staticmethod
    def of(document: CampaignDocument) -> "PictureCheck":
        return document.findChild(PictureCheck) or PictureCheck(document)

    def start(self) -> None:
        session = self._document.session
        names = {*filter(None, map(picture_of, session.state))} - self._dismissed
        if names and not session.save_failure and not (self._worker and self._worker.is_alive()):
            self._worker = Thread(target=self._look, args=(session.path, names))
            self._worker.start()

    def _look(self, path: Path, names: set[str]) -> None:
        with suppress(FileProblem, RuntimeError):  # out of reach for now, or closed meanwhile
            self._found.emit(find_damaged(path, names))

    def wait(self) -> None:
        if self._worker:
            self._worker.join()

    def _keep(self, damaged: dict[str, Path | None]) -> None:
        self.damaged = {name: backup for name, backup in damaged.items() if name not in self._dismissed}
        self.changed.emit()

    def _forget(self) -> None:
        if self.damaged:
            self.start()

    def dismiss(self) -> None:
        self._dismissed.update(self.damaged)
        self._keep({})

    def mend(self) -> None:
        self.wait()
        left: dict[str, Path | None] = {}
        for name, backup in self.damaged.items():
            if data := picture_in([backup] if backup else [], name):
                self._document.session.store_picture(data)
            else:
                left[name] = None
                if backup:
                    self._document.refused.emit(Refusal(say("file.damaged", file=str(backup))))
        self._keep(left)
        self._document.check_file()
        self._document.reload_missing_pictures()


class PictureAlarm(Alarm):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self._document, self._check = document, PictureCheck.of(document)
        self._check.changed.connect(self.refresh)
        document.changed.connect(self.refresh)

    @cached_property
    def _mend(self) -> Button:
        mend = self.offer(tr("Take it back from the backup"), self._check.mend, primary=True)
        self.offer(tr("Carry on without it"), self._check.dismiss)
        return mend

    def refresh(self) -> None:
        state, damaged = self._document.state, self._check.damaged
        in_use = damaged.keys() & map(picture_of, state) if damaged else set()
        kept = {name for name in in_use if damaged[name]}
        told = [say("picture.mendable", pictures=titles(state, kept))] if kept else []
        told += [say("picture.lost", pictures=titles(state, in_use - kept))] if in_use - kept else []
        if told:
            self._mend.setVisible(bool(kept))
        self.sound(" ".join(map(word, told)))
