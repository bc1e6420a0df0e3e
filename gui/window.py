"""The window: the Welcome screen, or one open campaign."""

import sys
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QCoreApplication, QLibraryInfo, Qt, QTranslator
from PySide6.QtGui import QCloseEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QStackedLayout, QWidget

from gui import app_menu, file_dialogs, settings
from gui.backup_keeper import BackupKeeper
from gui.campaign_view import CampaignView
from gui.document import CampaignDocument, Refusal, check_history
from gui.exchange.drop import DropZone
from gui.language import language, set_language, tr
from gui.log_view import PAGE
from gui.notices import Notice
from gui.players.remote import Remote
from gui.widgets.fields import ENTER_KEYS, hand_over_typing
from gui.widgets.layout import dismiss
from gui.wording import speak_of, word
from model import Campaign, EscarmoucheError, FileProblem, Message, Session, create_campaign, new_campaign
from model.campaign import Heading

USUAL_SIZE = (1366, 768)
SMALLEST_SIZE = (1120, 620)


class MainWindow(QWidget):
    """With `remembers` off, as for a screenshot, it writes nothing: no setting, bookmark or backup."""

    def __init__(self, size: tuple[int, int] | None = None, remembers: bool = True) -> None:
        super().__init__()
        self.view: CampaignView | None = None
        self._remembers = remembers
        self._backups: BackupKeeper | None = None
        self._fresh_demo: Path | None = None
        self._stack = QStackedLayout(self)
        self._qt_words = QTranslator(self)
        self.notice = Notice(self)
        self._drop_zone = DropZone(self)
        self.setAcceptDrops(True)
        self.setMinimumSize(*SMALLEST_SIZE)
        if size or not remembers:
            self.resize(*size or USUAL_SIZE)
        elif not self.restoreGeometry(settings.geometry()):
            self.resize(*USUAL_SIZE)
            if self.screen().availableGeometry().height() <= USUAL_SIZE[1] + 40:
                self.setWindowState(Qt.WindowState.WindowMaximized)
        self._translate_qt()
        app_menu.add_shortcuts(self)

    @property
    def document(self) -> CampaignDocument | None:
        return self.view.document if self.view else None

    def _show(self, page: QWidget) -> None:
        if old := self._stack.currentWidget():
            self._stack.removeWidget(old)
            dismiss(old)
        self._stack.addWidget(page)
        page.setFocus()
        self.notice.raise_()
        self._show_title()

    def _show_title(self) -> None:
        self.setWindowTitle(f"{self.document.state.name} – Escarmouche" if self.document else "Escarmouche")

    def show_welcome(self) -> None:
        from gui.welcome import Welcome

        self._show(Welcome(self))

    def _show_campaign(self, document: CampaignDocument) -> None:
        self.view = CampaignView(document, partial(app_menu.fill_menu, self), self.save_copy)
        self.view.screen_changed.connect(self.notice.hide)
        self._show(self.view)
        self.view.current.setFocus()

    def _attempt(self, do: Callable[[], object]) -> str | None:
        """Shows and returns the reason if it fails."""
        try:
            do()
        except EscarmoucheError as error:
            self.notice.tell(word(error.reason))
            return word(error.reason)
        return None

    def open_campaign(self, path: Path) -> str | None:
        already_open = self.document and self.document.session.path.resolve() == path.resolve()
        return None if already_open else self._attempt(lambda: self.play(Session(path)))

    def choose_campaign(self) -> None:
        if path := file_dialogs.campaign_to_open(self):
            self.open_campaign(path)

    def _found(self, campaign: Campaign) -> Path:
        path = settings.free_path(campaign.name)
        create_campaign(path, campaign)
        self.play(Session(path))
        return path

    def start_campaign(self, rules: str, name: str) -> None:
        self._attempt(lambda: self._found(new_campaign(rules, name, language=language())))

    def open_demo(self, rules: str) -> None:
        def found() -> None:
            self._fresh_demo = self._found(new_campaign(rules, demo=True, language=language()))

        self._attempt(found)

    def _vet(self, session: Session) -> None:
        """Before the open campaign is closed, so that a refusal leaves the GM where they were."""
        try:
            check_history(session, PAGE)
        except FileProblem:
            session.close()
            raise
        finally:
            if self.document:
                speak_of(self.document.state.rules)

    def play(self, session: Session) -> None:
        self._vet(session)
        if not self._close_campaign():
            session.close()
            return
        document = CampaignDocument(session, self)
        document.refused.connect(self._show_refusal)
        document.stepped.connect(self.notice.hide)
        document.watch(document, self._show_title, Heading)
        self.notice.hide()
        self._show_campaign(document)
        if self._remembers:
            settings.note_recent(session.path)
            self._backups = BackupKeeper(document)
            self._backups.failed.connect(self._show_backup_failure)

    def _show_refusal(self, refusal: Refusal) -> None:
        document, command = self.document, refusal.forceable
        force = partial(document.submit, command, forced=True) if document and command else None
        self.notice.tell(word(refusal.reason), tr("Force"), force)

    def _show_backup_failure(self, reason: Message) -> None:
        self.notice.tell(tr("No backup was made. {cause}", cause=word(reason)))

    def save_copy(self) -> None:
        """If saving had failed, play goes on in the copy."""
        if self.view is None:
            return
        hand_over_typing(self)
        session = self.view.document.session
        path = file_dialogs.place_for_a_copy(self, session.path)
        if path and not self._attempt(
            lambda: (session.move_to if session.save_failure else session.save_copy)(path)
        ):
            self.notice.tell(tr("Saved as {file}", file=path))
            settings.note_recent(path)
            self.view.show_progress()

    def leave_campaign(self) -> None:
        if self._close_campaign():
            self.show_welcome()

    def _note_place(self) -> None:
        hand_over_typing(self)
        if self.view and self._remembers:
            self.view.document.session.set_bookmark(self.view.bookmark())

    def _close_campaign(self, then: Callable[[], object] | None = None, discarding: bool = False) -> bool:
        """Refuses while play exists only in memory. `then` is what follows if the GM closes it anyway."""
        if self.view is None:
            return True
        hand_over_typing(self)
        document, session = self.view.document, self.view.document.session
        if session.save_failure and not discarding:
            warning = tr("What was played since saving failed will be lost. Save it elsewhere first.")
            self.notice.tell(warning, tr("Close anyway"), partial(self._abandon, then))
            return False
        self._note_place()
        if self._backups:
            self._backups.wait()
        unplayed = session.path == self._fresh_demo and not document.played
        Remote.of(document).close()
        document.blockSignals(True)
        document.deleteLater()
        session.close()
        if unplayed:
            session.path.unlink(missing_ok=True)
        self.view = self._backups = None
        return True

    def _abandon(self, then: Callable[[], object] | None) -> None:
        self._close_campaign(discarding=True)
        self.show_welcome()
        if then:
            then()

    def _translate_qt(self) -> None:
        QCoreApplication.removeTranslator(self._qt_words)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if language() != "en" and self._qt_words.load(f"qtbase_{language()}", folder):
            QCoreApplication.installTranslator(self._qt_words)

    def switch_language(self, code: str) -> None:
        self._note_place()
        set_language(code)
        settings.remember("language", code)
        self._translate_qt()
        self.notice.hide()
        if self.document:
            self._show_campaign(self.document)
        else:
            self.show_welcome()

    def report_exception(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        sys.__excepthook__(kind, error, trace)
        if isinstance(error, KeyboardInterrupt):
            self.close()
        elif isinstance(error, EscarmoucheError):
            self.notice.tell(word(error.reason))
        else:
            copy = partial(QApplication.clipboard().setText, "".join(traceback.format_exception(error)))
            self.notice.tell(
                tr("Something went wrong in the app. Your campaign is intact."), tr("Copy the report"), copy
            )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.notice.hide()
        elif event.key() in ENTER_KEYS and not event.isAutoRepeat() and self.view:
            self.view.confirm()
        elif event.key() in ENTER_KEYS and isinstance(button := self.focusWidget(), QAbstractButton):
            button.click()
        else:
            event.ignore()

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._drop_zone)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.notice.place()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self._close_campaign(then=self.close))
        if self._remembers:
            settings.remember("geometry", self.saveGeometry())
