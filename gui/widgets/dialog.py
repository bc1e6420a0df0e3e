"""A small dialog on paper, in which Enter does the highlighted thing."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QWidget

from gui.text.language import tr
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.fields import ENTER_KEYS, LineField
from gui.widgets.layout import Part, column, framed, row
from gui.widgets.text import Label


class Dialog(QDialog):
    """`confirm` says whether it was done, and the dialog then closes."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.title = Label(title, theme.INK, theme.title_font(21))
        self.problem = Label(colour=theme.BAD_TEXT, font=theme.font(12), wrap=True)
        self.problem.hide()

    def lay_out(self, *parts: Part, action: str, confirm: Callable[[], object], width: int = 380) -> None:
        self._confirm = confirm
        self.primary = Button(f"{action}  ⏎", self._press, look=Look.PRIMARY, name=action).sized(13, 31)
        self._cancel = Button(tr("Dismiss"), self.reject).sized(13, 31)
        page = framed(column(self.title, *parts, gap=7, margins=16), "paper")
        self.setLayout(column((page, 1), self.problem, row(self._cancel, (self.primary, 1)), margins=12))
        self.setMinimumWidth(width)

    def tell(self, problem: str) -> None:
        """The window's own notice would lie behind the dialog."""
        self.problem.setText(problem)
        self.problem.show()

    def _press(self) -> None:
        if self.primary.isEnabled() and self._confirm():
            self.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER_KEYS:
            self.reject() if self._cancel.hasFocus() else self._press()
        else:
            super().keyPressEvent(event)


def plain_field(name: str, placeholder: str = "") -> LineField:
    """One that the dialog reads when it is confirmed."""
    field = LineField(name, lambda _text: None, placeholder)
    field.shares_enter, field.commits_on_leaving = True, False
    return field
