"""Long work on another thread, behind a bar that keeps the GM from changing the campaign meanwhile."""

from collections.abc import Callable
from contextlib import suppress
from threading import Thread
from typing import Any

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPaintEvent
from PySide6.QtWidgets import QDialog, QWidget

from gui.text.language import tr
from gui.widgets import theme
from gui.widgets.art import painting
from gui.widgets.button import Button
from gui.widgets.layout import column, row
from gui.widgets.text import Label

TICK_MILLISECONDS = 40
WIDTH = 440


class Cancelled(BaseException):
    """Ends the worker. It is no `Exception`, which a decoder's caller would take for a damaged file."""


class _Bar(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.part, self.ticks = 0.0, 0
        self.setFixedHeight(8)

    def paintEvent(self, event: QPaintEvent) -> None:
        """A glint runs along it, since some decoders say nothing until they have finished."""
        width, height = self.width(), self.height()
        glint = QRectF(self.ticks * 8 % (width + 60) - 60, 0, 60, height)
        with painting(self) as painter:
            for colour, rect in (
                (QColor(theme.HOVER), QRectF(self.rect())),
                (QColor(theme.ACCENT), QRectF(0, 0, width * self.part, height)),
                (theme.faded(theme.WHITE, 0.2), glint),
            ):
                painter.setBrush(colour)
                painter.drawRoundedRect(rect, 4, 4)


class Progress(QDialog):
    """`work` runs on the other thread, and reports through `stage` and `advance`. `then` gets its result."""

    _ended = Signal(object, object)

    def __init__(
        self,
        window: QWidget,
        work: Callable[["Progress"], Any],
        then: Callable[[Any], object],
        failed: Callable[[Exception], object],
        cancellable: bool = True,
    ) -> None:
        super().__init__(window)
        self._then, self._failed, self._cancellable = then, failed, cancellable
        self._cancelled, self._text = False, ""
        self._gauge: Callable[[], float] = float
        self._label, self._bar = Label(), _Bar()
        cancel = Button(tr("Cancel"), self.reject).sized(13, 31)
        cancel.setEnabled(cancellable)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Import"))
        self.setLayout(column(self._label, self._bar, row(None, cancel), gap=theme.MARGIN, margins=20))
        self.setFixedWidth(WIDTH)
        self._ended.connect(self._end, Qt.ConnectionType.QueuedConnection)
        ticker = QTimer(self, interval=TICK_MILLISECONDS)
        ticker.timeout.connect(self._show)
        ticker.start()
        self.open()
        # Quitting waits for a write, but not for a reading that nobody wants any more.
        self.worker = Thread(target=self._run, args=(work,), daemon=cancellable)
        self.worker.start()

    def stage(self, text: str) -> None:
        self._text = text
        self.advance(0)

    def advance(self, part: float) -> None:
        self.follow(lambda: part)

    def follow(self, gauge: Callable[[], float]) -> None:
        """For a step that cannot report: `gauge` is asked instead."""
        if self._cancelled:
            raise Cancelled
        self._gauge = gauge

    def _show(self) -> None:
        self._label.setText(self._text)
        self._bar.part, self._bar.ticks = self._gauge(), self._bar.ticks + 1
        self._bar.update()

    def _run(self, work: Callable[["Progress"], Any]) -> None:
        outcome: tuple[object, Exception | None]
        try:
            outcome = work(self), None
        except Cancelled:
            return
        except Exception as error:
            outcome = None, error
        with suppress(RuntimeError):  # cancelled, and deleted meanwhile
            self._ended.emit(*outcome)

    def _end(self, result: object, error: Exception | None) -> None:
        if self._cancelled:
            return
        self.accept()
        if error:
            self._failed(error)
        else:
            self._then(result)

    def reject(self) -> None:
        if self._cancellable:
            self._cancelled = True
            super().reject()
