"""The window: the Welcome screen, or one open campaign."""

from collections.abc import Callable
from functools import partial
from os.path import realpath
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QCoreApplication, QEvent, QLibraryInfo, Qt, QTranslator
from PySide6.QtGui import QCloseEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QStackedLayout, QWidget

from gui.app import menus
from gui.app.backup_keeper import BackupKeeper
from gui.app.campaign_view import CampaignView
from gui.app.drop import DropZone
from gui.app.faults import Faults, report_later
from gui.app.file_actions import FileActions
from gui.document.document import CampaignDocument, Refusal, check_history
from gui.document.notices import Notice, SaveAlarm
from gui.document.picture_check import PictureCheck
from gui.document.save_keeper import SaveKeeper
from gui.document.screens import speak_of
from gui.players.controller import PlayersController
from gui.settings import preferences
from gui.text.language import language, set_language, tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.exception_guard import guard_overrides
from gui.widgets.fields import ENTER_KEYS, hand_over_typing
from gui.widgets.layout import dismiss
from model import Campaign, EscarmoucheError, Message, Session, create_campaign, new_campaign
from model.core.state import CampaignSettings
from model.storage.backup_folder import campaign_of, date_of
from model.storage.backups import copy_out
from model.storage.campaign_file import naming_a_backup

USUAL_SIZE = (1366, 768)
SMALLEST_SIZE = (1120, 620)


class MainWindow(QWidget):
    """With `remembers` off, as for a screenshot, it writes nothing: no setting, bookmark or backup."""

    def __init__(self, size: tuple[int, int] | None = None, remembers: bool = True) -> None:
        guard_overrides()
        super().__init__()
        self.view: CampaignView | None = None
        self._remembers = remembers
        self.backups: BackupKeeper | None = None
        self._fresh_demo: Path | None = None
        self._stack = QStackedLayout(self)
        self._qt_words = QTranslator(self)
        self.notice = Notice(self)
        self.files = FileActions(self)
        self._faults = Faults(self)
        self._faults.met.connect(self._show_fault)
        self._drop_zone = DropZone(self)
        self.setAcceptDrops(True)
        self.setMinimumSize(*SMALLEST_SIZE)
        if size or not remembers:
            self.resize(*size or USUAL_SIZE)
        elif not self.restoreGeometry(preferences.geometry()):
            self.resize(*USUAL_SIZE)
            if self.screen().availableGeometry().height() <= USUAL_SIZE[1] + 40:
                self.setWindowState(Qt.WindowState.WindowMaximized)
        self._translate_qt()
        menus.add_shortcuts(self)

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
        from gui.app.welcome import Welcome

        self._show(Welcome(self))

    def _show_campaign(self, document: CampaignDocument) -> None:
        alarm = SaveAlarm(self.files.save_copy, self.files.keep_this_version, self.files.open_other_version)
        self.view = view = CampaignView(document, partial(menus.fill_menu, self), alarm)
        if self._remembers:
            view.table.turn_share = preferences.turn_share(document.state.rules)
        try:
            view.return_to(document.session.bookmark())
        except Exception as error:  # or a screen that cannot be built would bar the campaign for good
            report_later(self, error)
        view.screen_changed.connect(self.notice.hide)
        self._show(view)
        view.current.setFocus()

    def attempt(self, do: Callable[[], object], campaign: Path | None = None) -> str | None:
        """Shows and returns the reason if it fails."""
        try:
            do()
        except EscarmoucheError as error:
            self._tell_failure(error.reason, campaign)
            return word(error.reason)
        except Exception as error:  # at launch, nothing would report it yet
            report_later(self, error)
            return repr(error)
        return None

    def _tell_failure(self, reason: Message, campaign: Path | None) -> None:
        """Where the command line names a backup, the window offers them all."""
        if (
            campaign
            and reason.key == "file.good_backup"
            and isinstance(loss := reason.args["reason"], Message)
        ):
            self.notice.tell(word(loss), tr("See the backups"), partial(self.files.show_backups, campaign))
        else:
            self.notice.tell(word(reason))

    def open_campaign(self, path: Path) -> str | None:
        return None if self._is_open(path) else self.attempt(partial(self._open, path), path)

    def _is_open(self, path: Path) -> bool:
        return self.document is not None and realpath(self.document.session.path) == realpath(path)

    def _open(self, path: Path) -> None:
        if campaign := campaign_of(path):
            date = f"{date_of(path):%Y-%m-%d %H.%M}"
            self.play(Session(copy := copy_out(campaign, path, date)))
            if self._is_open(copy):
                self.notice.tell(
                    tr("The backup stays as it is. You are playing in a copy: {file}", file=copy)
                )
        else:
            self.play(Session(path))

    def choose_campaign(self) -> None:
        from gui.widgets import file_dialogs

        if path := file_dialogs.campaign_to_open(self, tr("Open a campaign…")):
            self.open_campaign(path)

    def _found(self, campaign: Campaign) -> Path:
        path = preferences.free_path(campaign.name)
        create_campaign(path, campaign)
        self.play(Session(path))
        return path

    def start_campaign(self, rules: str, name: str) -> None:
        self.attempt(lambda: self._found(new_campaign(rules, name, language=language())))

    def _try_demo(self, make: Callable[[], Campaign]) -> None:
        def found() -> None:
            self._fresh_demo = self._found(make())

        self.attempt(found)

    def open_demo(self, rules: str) -> None:
        self._try_demo(partial(new_campaign, rules, demo=True, language=language()))

    def open_dungeon(self) -> None:
        from model.campaign.dungeon import dungeon_demo

        self._try_demo(partial(dungeon_demo, language()))

    def _vet(self, session: Session) -> None:
        """Before the open campaign is closed, so that a refusal leaves the GM where they were."""
        try:
            with naming_a_backup(session.path):
                check_history(session)
        except Exception:
            session.close()
            raise
        finally:
            if self.document:
                speak_of(self.document.state.rules)

    def play(self, session: Session) -> None:
        self._vet(session)
        if not self.close_campaign():
            session.close()
            return
        document = CampaignDocument(session, self)
        SaveKeeper(document)
        document.refused.connect(self._show_refusal)
        document.stepped.connect(self.notice.hide)
        document.watch(document, self._show_title, CampaignSettings)
        self.notice.hide()
        try:
            self._show_campaign(document)
        except Exception:
            self._let_go(document)
            self.show_welcome()
            raise
        if self._remembers:
            preferences.note_recent(session.path)
            self.backups = BackupKeeper(document)
            self.backups.failed.connect(self._show_backup_failure)
            (players := PlayersController.of(document)).restore(session.bookmark())
            for signal in (document.stepped, players.changed):
                signal.connect(self._set_bookmark)  # so that a crash keeps the view too

    def _show_refusal(self, refusal: Refusal) -> None:
        document, command = self.document, refusal.forceable
        force = partial(document.submit, command, forced=True) if document and command else None
        self.notice.tell(word(refusal.reason), tr("Force"), force)

    def _show_backup_failure(self, reason: Message) -> None:
        self.notice.tell(tr("No backup was made. {cause}", cause=word(reason)))

    def check_file(self) -> None:
        if self.document:
            self.document.check_file()

    def leave_campaign(self) -> None:
        if self.close_campaign():
            self.show_welcome()

    def _set_bookmark(self) -> None:
        if self.view:
            self.view.document.session.set_bookmark(self.view.bookmark())
            self.view.document.saving_checked.emit()

    def _note_place(self) -> None:
        hand_over_typing(self)
        if self.view and self._remembers:
            self._set_bookmark()
            preferences.remember(
                f"turn_share/{self.view.document.state.rules}", self.view.table.turn_share or 0
            )

    def close_campaign(self, then: Callable[[], object] | None = None, discarding: bool = False) -> bool:
        """Refuses while play exists only in memory. `then` is what follows if the GM closes it anyway."""
        if self.view is None:
            return True
        hand_over_typing(self)
        self.check_file()
        document, session = self.view.document, self.view.document.session
        if session.save_failure and not discarding:
            warning = tr("What was played since saving failed will be lost. Save it elsewhere first.")
            self.notice.tell(warning, tr("Close anyway"), partial(self.abandon, then))
            return False
        self._note_place()
        PictureCheck.of(document).wait()
        if self.backups:
            self.backups.wait()
            session.drop_unused_pictures()
        unplayed = session.path == self._fresh_demo and not session.save_failure and not document.played
        self._let_go(document)
        if unplayed:
            session.path.unlink(missing_ok=True)
        return True

    def _let_go(self, document: CampaignDocument) -> None:
        self.notice.hide()  # its way out may be a command for this campaign
        (players := PlayersController.of(document)).blockSignals(True)
        players.close()
        document.blockSignals(True)
        document.deleteLater()
        document.session.saver.close()
        self.view = self.backups = None

    def abandon(self, then: Callable[[], object] | None) -> None:
        self.close_campaign(discarding=True)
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
        preferences.remember("language", code)
        self._translate_qt()
        self.notice.hide()
        if self.document:
            self._show_campaign(self.document)
        else:
            self.show_welcome()

    def report_exception(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """To be installed as `sys.excepthook`. Any thread may call it."""
        self._faults.note(error)

    def _show_fault(self, error: BaseException, report: str) -> None:
        if isinstance(error, KeyboardInterrupt):
            self.close()
        elif isinstance(error, EscarmoucheError):
            self.notice.tell(word(error.reason))
        else:
            copy = partial(QApplication.clipboard().setText, report)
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

    def changeEvent(self, event: QEvent) -> None:
        back = event.type() == QEvent.Type.ActivationChange and self.isActiveWindow()
        if back and self.document and not QApplication.activeModalWidget():  # perhaps from the file manager
            if self.document.session.save_failure:
                self.document.saving_checked.emit()  # it is tried again in the background
            else:
                self.check_file()

    def setVisible(self, visible: bool) -> None:
        theme.apply_style_sheet()
        super().setVisible(visible)

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self._drop_zone)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.notice.place()

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.close_campaign(then=self.close))
        if self._remembers:
            preferences.remember("geometry", self.saveGeometry())
