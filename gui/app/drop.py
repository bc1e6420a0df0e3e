"""Files dropped on the window."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QDropEvent, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QWidget

from gui.text.language import tr
from gui.widgets import theme
from gui.widgets.art import draw_icon, painting
from gui.widgets.text import CENTRE
from model.storage.schema import SUFFIX

if TYPE_CHECKING:
    from gui.app.window import MainWindow


def _is_a_campaign(paths: list[Path]) -> bool:
    return len(paths) == 1 and paths[0].suffix.lower() == SUFFIX


class DropZone(QWidget):
    """It filters the native window's events, or a text field under the pointer would take the file's name."""

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self.label = ""
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):
            if event.type() == QEvent.Type.DragLeave:
                self.hide()
            return False
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        if not paths or QApplication.activeModalWidget():  # such as an import that is under way
            return False
        # Never a move, after which the file manager would delete the original.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if event.type() == QEvent.Type.Drop:
            self.hide()
            # The program that the files came from waits until the event is over.
            QTimer.singleShot(0, self, partial(self._take, paths))
        elif not self.isVisible():
            opening = _is_a_campaign(paths) or not self._window.document
            self.label = tr("Drop to open") if opening else tr("Drop to import")
            self.setGeometry(self._window.rect())
            self.show()
            self.raise_()
        return True

    def _take(self, paths: list[Path]) -> None:
        window = self._window
        if _is_a_campaign(paths):
            window.open_campaign(paths[0])
        elif window.document:
            from gui.exchange.actions import import_files

            import_files(window, window.document, paths)
        else:
            window.notice.tell(tr("Open a campaign first, then drop the files on it."))

    def paintEvent(self, event: QPaintEvent) -> None:
        rect = QRectF(self.rect())
        with painting(self) as painter:
            painter.fillRect(rect, theme.faded(theme.TABLE, 0.85))
            painter.setPen(QPen(QColor(theme.ACCENT), 2, Qt.PenStyle.DashLine))
            painter.drawRoundedRect(rect.adjusted(18, 18, -18, -18), 14, 14)
            painter.setFont(theme.title_font(30))
            painter.drawText(rect.translated(0, 24), CENTRE, self.label)
            draw_icon(painter, "folder", rect.center().x(), rect.center().y() - 32, 48, theme.ACCENT)
