"""What the GM does with a campaign's file: copies, backups, and choosing between two versions."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from gui.document.document import CampaignDocument
from gui.settings import preferences
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets.fields import hand_over_typing
from model import Campaign, Session, read_campaign
from model.core.messages import say
from model.storage.backup_folder import campaign_of
from model.storage.backups import restore
from model.storage.copies import name_beside
from model.storage.damaged_pictures import titles

if TYPE_CHECKING:
    from gui.app.window import MainWindow


class FileActions:
    def __init__(self, window: "MainWindow") -> None:
        self._window = window

    def choose_backups(self) -> None:
        from gui.widgets import file_dialogs

        if path := file_dialogs.campaign_to_open(self._window, tr("Backups of which campaign?")):
            self.show_backups(campaign_of(path) or path)

    def show_backups(self, campaign: Path) -> None:
        from gui.app.backups_dialog import BackupsDialog

        if self._window.backups:
            self._window.backups.wait()
        BackupsDialog(self._window, campaign, partial(self._restore, campaign)).open()

    def _restore(self, campaign: Path, backup: Path) -> None:
        def go_back() -> None:
            aside = restore(campaign, backup, tr("before restoring"))
            self._window.play(Session(campaign))
            kept = tr("The former file is kept as “{name}”.", name=aside.name) if aside else ""
            self._window.notice.tell(f"{tr('The backup is restored.')} {kept}".strip())

        if self._window.close_campaign(then=partial(self._restore, campaign, backup)):
            self._window.show_welcome()
            self._window.attempt(go_back)

    def _tell_saved(self, text: str, state: Campaign, lost: set[str]) -> None:
        left_out = word(say("picture.left_out", pictures=titles(state, lost))) if lost else ""
        self._window.notice.tell(f"{text}\n{left_out}".strip())

    def save_copy(self) -> None:
        """If saving had failed, play goes on in the copy."""
        from gui.widgets import file_dialogs

        if (document := self._window.document) is None:
            return
        hand_over_typing(self._window)
        session = document.session
        write = session.move_to if session.save_failure else session.save_copy

        def save(path: Path) -> None:
            lost = write(path)
            document.saving_checked.emit()
            preferences.note_recent(path)
            self._tell_saved(tr("Saved as {file}", file=path), session.state, lost)

        if path := file_dialogs.place_for_a_copy(self._window, session.path):
            self._window.attempt(partial(save, path))

    def keep_this_version(self) -> None:
        def keep(document: CampaignDocument) -> None:
            aside, lost = document.session.saver.overwrite(tr("other version"))
            kept = tr("The other version is kept as “{name}”.", name=aside.name) if aside else ""
            self._tell_saved(kept or tr("✓ Saved"), document.state, lost)

        if document := self._window.document:
            self._window.attempt(partial(keep, document))
            document.check_file()

    def open_other_version(self) -> None:
        def switch(session: Session) -> None:
            session.check_file()  # which waits for a try that is under way
            read_campaign(session.path)  # so that a refusal leaves the GM where they were
            lost = session.save_copy(aside := name_beside(session.path, tr("my version")))
            self._window.abandon(None)
            self._window.play(Session(session.path))
            self._tell_saved(tr("Your version is kept as “{name}”.", name=aside.name), session.state, lost)

        if self._window.document:
            hand_over_typing(self._window)
            self._window.attempt(partial(switch, self._window.document.session))

    def reassure(self) -> None:
        """For the habit of Ctrl+S."""
        hand_over_typing(self._window)
        self._window.check_file()
        if self._window.document and self._window.document.session.save_failure:
            self.save_copy()
        elif self._window.document:
            self._window.notice.tell(
                tr("Everything is already saved, in {file}", file=self._window.document.session.path)
            )
