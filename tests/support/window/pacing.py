"""Holds or awaits what the app leaves to a clock or to another thread."""

from PySide6.QtCore import QCoreApplication, QEvent, QVariantAnimation

from gui.board.picture_levels import Pictures


def hold_at(timeline, milliseconds):
    """Stops an animation on one frame."""
    clock = timeline.findChild(QVariantAnimation)
    clock.pause()
    clock.setCurrentTime(milliseconds)


def await_pictures(document):
    for worker in list(Pictures.of(document)._workers.values()):
        worker.join()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.MetaCall)
