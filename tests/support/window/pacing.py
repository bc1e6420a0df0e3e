"""Holds or awaits what the app leaves to a clock or to another thread."""

from PySide6.QtCore import QVariantAnimation

from gui.board.picture_levels import Pictures


def hold_at(timeline, milliseconds):
    """Stops an animation on one frame."""
    clock = timeline.findChild(QVariantAnimation)
    clock.pause()
    clock.setCurrentTime(milliseconds)


def await_pictures(document):
    Pictures.of(document).wait()
