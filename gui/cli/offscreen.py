"""Qt, for the commands that draw without a display."""

import os

from PySide6.QtWidgets import QApplication

from gui.widgets import theme


def start_qt() -> None:
    """Fonts and pixmaps need an application."""
    app = QApplication.instance()
    if not isinstance(app, QApplication):
        os.environ.pop("QT_QPA_PLATFORMTHEME", None)  # GTK's would look for a display
        app = QApplication([*theme.ARGUMENTS, "-platform", "offscreen"])
    theme.dress(app)
