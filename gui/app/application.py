"""The application. macOS hands it a double-clicked file as an event, where other systems pass an argument."""

from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from gui.app.window import MainWindow


class Application(QApplication):
    """Not an event filter: one on the application would send every widget's events through Python."""

    def event(self, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent) or not event.file():
            return super().event(event)
        for window in self.topLevelWidgets():
            if isinstance(window, MainWindow):
                window.open_campaign(Path(event.file()))
        return True
