"""Things the GM must be told, shown in the window rather than in a dialog."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from gui import theme
from gui.language import tr
from gui.widgets.button import Button, Look
from gui.widgets.layout import row
from gui.widgets.text import Label

WIDEST = 720
TOP = 100  # under the hints


class Notice(QFrame):
    """Floats over the screen with a reason and, if there is one, a way out. Play goes on under it."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._way_out: Callable[[], object] | None = None
        self.setObjectName("note")
        self.reason = Label(wrap=True)
        self.reason.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.button = Button(do=self.take_way_out, look=Look.PRIMARY)
        self._close = Button(do=self.hide, icon="close", look=Look.QUIET)
        self.setLayout(row((self.reason, 1), self.button, self._close, margins=(14, 8, 8, 8)))
        self.hide()

    def tell(self, reason: str, way_out: str = "", do: Callable[[], object] | None = None) -> None:
        self._way_out = do
        self.reason.setText(reason)
        self.button.set_label(way_out, tr("Ctrl+Enter"))
        self.button.setVisible(do is not None)
        self._close.setAccessibleName(tr("Dismiss"))
        self.show()
        self.place()
        self.raise_()

    def take_way_out(self) -> None:
        if self.isVisible() and self._way_out:
            self.hide()
            self._way_out()

    def place(self) -> None:
        trimmings = 72 + (self.button.sizeHint().width() + theme.GAP if self._way_out else 0)
        width = min(WIDEST, self.reason.fontMetrics().horizontalAdvance(self.reason.text()) + trimmings)
        height = max(theme.CONTROL_HEIGHT, self.reason.heightForWidth(width - trimmings + 8)) + 18
        self.setGeometry((self._window.width() - width) // 2, TOP, width, height)


class SaveAlarm(QFrame):
    """Stays until the campaign is being saved again."""

    def __init__(self, save_elsewhere: Callable[[], object]) -> None:
        super().__init__()
        self.setObjectName("alarm")
        self.reason = Label(colour=theme.WHITE, wrap=True)
        button = Button(tr("Save elsewhere…"), save_elsewhere, look=Look.PRIMARY)
        self.setLayout(row((self.reason, 1), button, margins=(16, 6, 10, 6)))
        self.hide()

    def sound(self, cause: str | None) -> None:
        self.reason.setText(tr("Play is no longer being saved. {cause}", cause=cause) if cause else "")
        self.setVisible(cause is not None)
