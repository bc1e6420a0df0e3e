"""Keeps the players' window on its display, and never full screen over the GM's own."""

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt, QTimer
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from gui.settings import preferences

PLAIN = ""  # in place of a display's name
PLAIN_SIZE = QSize(960, 540)


def is_free(screen: QScreen, master: QWidget) -> bool:
    """Neither the GM's display nor a mirror of it."""
    return not screen.geometry().intersects(master.screen().geometry())


class Displays(QObject):
    """While the display that was chosen is missing, the window is a plain one that waits for it."""

    def __init__(self, window: QWidget, master: QWidget) -> None:
        super().__init__(window)
        self._window, self._master = window, master
        self.current: str | None = None
        self._filled, self._owes_focus = QRect(), False
        window.installEventFilter(self)
        # Later, since Qt moves the windows of a lost display only after it has told of the loss.
        self._soon = QTimer(self, singleShot=True, interval=0)
        self._soon.timeout.connect(self._place)
        app = QGuiApplication.instance()
        assert isinstance(app, QGuiApplication)
        app.screenAdded.connect(self._watch)
        app.screenRemoved.connect(self._reconsider)
        master.windowHandle().screenChanged.connect(self._reconsider)
        for screen in app.screens():
            screen.geometryChanged.connect(self._reconsider)
        remembered, free = preferences.players_display(), list(self._free())
        self._wanted = free[0] if free and remembered not in (PLAIN, *free) else remembered
        self._place()

    def _free(self) -> dict[str, QScreen]:
        return {
            screen.name(): screen for screen in QGuiApplication.screens() if is_free(screen, self._master)
        }

    def _watch(self, screen: QScreen) -> None:
        screen.geometryChanged.connect(self._reconsider)
        self._reconsider()

    def _reconsider(self) -> None:
        self._soon.start()

    def choose(self, display: str) -> None:
        self._wanted = display
        self._place()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Some platforms give the focus to any window that appears, though it asks not to have it."""
        if event.type() == QEvent.Type.WindowActivate and self._owes_focus:
            self._owes_focus = False
            self._master.activateWindow()
        return False

    def _place(self) -> None:
        screen = self._free().get(self._wanted) if self._wanted else None
        place = (screen.name(), screen.geometry()) if screen else (PLAIN, QRect())
        if place == (self.current, self._filled):
            return
        evicted = bool(self.current and self._wanted and not screen)
        self.current, self._filled = place
        window, room = self._window, self._master.screen().availableGeometry()
        window.hide()  # a window manager keeps a full-screen window where it is
        window.setWindowState(Qt.WindowState.WindowNoState)
        window.setScreen(screen or self._master.screen())
        if screen:
            window.setGeometry(screen.geometry())
            window.setWindowState(Qt.WindowState.WindowFullScreen)
        else:
            plain = QRect(room.topLeft(), PLAIN_SIZE.boundedTo(room.size() * 0.7))
            plain.moveCenter(room.center())
            window.setGeometry(plain)
        self._owes_focus = True
        window.show()  # `showFullScreen` would take the focus
        if evicted:
            self._master.raise_()
