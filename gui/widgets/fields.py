"""Places to type. None has a Save button: what is typed is handed over when the GM pauses or leaves."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QKeySequence, QWheelEvent
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QSpinBox, QTextEdit, QWidget

from gui.widgets import theme

ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
PAUSE_MILLISECONDS = 1200


def _is_history_shortcut(event: QEvent) -> bool:
    return (
        isinstance(event, QKeyEvent)
        and event.type() == QEvent.Type.ShortcutOverride
        and (event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo))
    )


def hand_over_typing(window: QWidget) -> None:
    """Before the window closes or changes what it shows."""
    if isinstance(field := window.focusWidget(), LineField | NotesField | NumberField):
        field.commit()


class LineField(QLineEdit):
    """With nothing new typed, Enter and Undo go on to the window."""

    left = Signal()

    def __init__(self, name: str, entered: Callable[[str], object], placeholder: str = "") -> None:
        super().__init__()
        self._entered = entered
        self.commits_on_leaving = True
        self.keeps_enter = False  # even when empty
        self.shares_enter = False  # the window gets it too, once the text is handed over
        self.setAccessibleName(name)
        self.setPlaceholderText(placeholder or name)

    def show_text(self, text: str) -> None:
        if not self.isModified() and text != self.text():
            self.setText(text)
            self.setCursorPosition(0)

    def clear(self) -> None:
        """Qt's own counts as typing, so the field would keep the next Enter or Undo for itself."""
        self.setText("")

    @property
    def pending(self) -> bool:
        return self.isModified() and self.commits_on_leaving

    def commit(self) -> None:
        if self.pending:
            self._hand_over()

    def _hand_over(self) -> None:
        self.setModified(False)
        self._entered(self.text())

    def event(self, event: QEvent) -> bool:
        return False if _is_history_shortcut(event) and not self.isModified() else super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        forcing = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if (
            event.key() in ENTER_KEYS
            and not forcing
            and (self.isModified() or self.text() or self.keeps_enter)
        ):
            self._hand_over()
            if self.text().lstrip("=").isdigit():  # a refused number is typed again, not added to
                self.selectAll()
            event.setAccepted(not self.shares_enter)
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in (Qt.FocusReason.ActiveWindowFocusReason, Qt.FocusReason.PopupFocusReason):
            self.commit()
            self.left.emit()


class NotesField(QPlainTextEdit):
    """It hands its text over with the id that it was showing, which may no longer be the one selected."""

    def __init__(self, name: str, entered: Callable[[int, str], object]) -> None:
        super().__init__()
        self._entered, self._subject = entered, 0
        self.setAccessibleName(name)
        self.setPlaceholderText(f"{name}…")
        self.setTabChangesFocus(True)
        self.setFont(theme.font(12))
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._hand_over)
        self.textChanged.connect(self._pause.start)

    def _typed(self) -> str:
        # `toPlainText` would turn French no-break spaces into plain ones.
        return self.document().toRawText().replace("\u2029", "\n").replace("\u2028", "\n")

    def show_text(self, subject: int, text: str) -> None:
        previous, typed, pending = self._subject, self._typed(), self._pause.isActive()
        if pending and subject == previous:
            return
        self._subject = subject
        if text != typed:
            self.setPlainText(text)
        self._pause.stop()
        if pending:
            self._entered(previous, typed)

    def commit(self) -> None:
        if self._pause.isActive():
            self._hand_over()

    def _hand_over(self) -> None:
        self._pause.stop()
        self._entered(self._subject, self._typed())

    def event(self, event: QEvent) -> bool:
        if _is_history_shortcut(event):
            self.commit()
            return False
        return super().event(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.commit()

    def hideEvent(self, event: QHideEvent) -> None:
        self.commit()


class NumberField(QSpinBox):
    def __init__(
        self, name: str, span: tuple[int, int], entered: Callable[[int], object], unit: str = ""
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setRange(*span)
        self.setSuffix(f" {unit}" if unit else "")
        self.setKeyboardTracking(False)
        self.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setFixedWidth(66)
        self.valueChanged.connect(entered)

    def show_value(self, value: int) -> None:
        self.blockSignals(True)
        self.setValue(value)
        self.blockSignals(False)

    def commit(self) -> None:
        self.interpretText()

    def event(self, event: QEvent) -> bool:
        return False if _is_history_shortcut(event) else super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Scrolling the page must not change a rule on the way."""
        event.ignore()


def is_all_selected(editor: QTextEdit) -> bool:
    cursor = editor.textCursor()
    return cursor.selectionEnd() - cursor.selectionStart() >= editor.document().characterCount() - 1


def ask_text(
    parent: QWidget, question: str, entered: Callable[[str], object], text: str = "", lines: bool = False
) -> None:
    """`question` is never users' text: the dialog's label would read it as markup."""
    from PySide6.QtWidgets import QInputDialog

    dialog = QInputDialog(parent.window())
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setWindowTitle("Escarmouche")
    dialog.setLabelText(question)
    dialog.setOption(QInputDialog.InputDialogOption.UsePlainTextEditForTextInput, lines)
    for editor in dialog.findChildren(QPlainTextEdit):
        editor.setTabChangesFocus(True)
    dialog.setTextValue(text)
    dialog.textValueSelected.connect(entered)
    dialog.resize(420, dialog.sizeHint().height())
    dialog.open()
