"""Opening the players' screen."""

from PySide6.QtWidgets import QApplication


def screens():
    return [
        w for w in QApplication.topLevelWidgets() if type(w).__name__ == "PlayersWindow" and w.isVisible()
    ]


def opened(gm):
    gm.press("F7")
    [screen] = screens()
    return screen
