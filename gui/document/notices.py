"""Things the GM must be told, shown in the window rather than in a dialog."""

from collections.abc import Callable
from functools import cached_property

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from gui.text.keys import Shortcut
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.layout import row
from gui.widgets.text import Label
from model.storage.saver import Saver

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
        self.button.set_label(way_out, Shortcut.WAY_OUT.text)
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


class Alarm(QFrame):
    """A red bar that stays until its cause has gone."""

    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("alarm")
        self.reason = Label(colour=theme.WHITE, wrap=True)
        self._row = row((self.reason, 1), margins=(16, 6, 10, 6))
        self.setLayout(self._row)
        self.hide()

    def offer(self, title: str, do: Callable[[], object], primary: bool = False) -> Button:
        button = Button(title, do, look=Look.PRIMARY) if primary else Button(title, do)
        self._row.addWidget(button)
        return button

    def sound(self, text: str) -> None:
        self.reason.setText(text)
        self.setVisible(bool(text))


class SaveAlarm(Alarm):
    def __init__(
        self,
        save_elsewhere: Callable[[], object],
        keep_this: Callable[[], object],
        open_other: Callable[[], object],
    ) -> None:
        super().__init__()
        self._save_elsewhere, self._keep_this, self._open_other = save_elsewhere, keep_this, open_other

    @cached_property
    def _versions(self) -> tuple[Button, Button]:
        keep = self.offer(tr("Keep this version"), self._keep_this, primary=True)
        keep.explained(tr("The other version is kept beside it, under another name."))
        other = self.offer(tr("Open the other version"), self._open_other)
        other.explained(tr("This version is kept beside it, under another name."))
        self.offer(tr("Save elsewhere…"), self._save_elsewhere)
        return keep, other

    def follow(self, saver: Saver) -> None:
        failure, conflict = saver.failure, saver.in_conflict
        if failure is None:
            self.sound("")
            return
        keep, other = self._versions
        keep.setVisible(conflict)
        other.setVisible(failure.key == "file.replaced")
        if conflict:
            advice = tr("Choose the version to go on with: both will be kept.")
        elif failure.key == "file.vanished":
            advice = tr("Put it back and everything will be saved in it, or save elsewhere.")
        else:
            advice = tr("Play on: everything will be saved as soon as it can be.")
        held = tr("Another program, often a sync or an antivirus, is holding the file.")
        cause = held if failure.key == "file.held" else word(failure)
        self.sound(f"{tr('Play is no longer being saved. {cause}', cause=cause)} {advice}")
