"""Tells a mouse's wheel, which zooms, from two fingers on a touchpad, which pan."""

import sys

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QWheelEvent

from gui.settings import preferences
from gui.settings.preferences import ScrollDevice

NOTCH = 120


def needs_setting() -> bool:
    """macOS gives a phase to fingers and to nothing else. Elsewhere a fine wheel can look just like them."""
    return sys.platform != "darwin"


def _is_fingers(event: QWheelEvent) -> bool:
    """Not by the event's device: macOS calls a mouse a touchpad once the real one has been used."""
    turn = event.angleDelta()
    if event.phase() != Qt.ScrollPhase.NoScrollPhase or abs(turn.x()) > abs(turn.y()):
        return True
    device = preferences.scroll_device() if needs_setting() else ScrollDevice.MOUSE
    if device is ScrollDevice.GUESS:
        return bool(turn.x() or turn.y() % NOTCH)
    return device is ScrollDevice.TOUCHPAD


def read_scroll(event: QWheelEvent) -> tuple[QPointF, float]:
    """The pixels to pan by, and the notches to zoom by. Either can be a fraction, and one is always zero.

    With Ctrl, which is how Windows sends a pinch, fingers zoom too.
    """
    if event.modifiers() & Qt.KeyboardModifier.ControlModifier or not _is_fingers(event):
        return QPointF(), event.angleDelta().y() / NOTCH
    pixels = event.pixelDelta()
    return QPointF(event.angleDelta()) / 2 if pixels.isNull() else QPointF(pixels), 0
