"""Keeps the displays from sleeping while people talk.

Each request is tied to this process, so the system drops it by itself if the app is killed.
"""

import ctypes
import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress

from PySide6.QtGui import QGuiApplication

from gui.text.language import tr

Release = Callable[[], object]

ES_CONTINUOUS, ES_SYSTEM_REQUIRED, ES_DISPLAY_REQUIRED = 0x80000000, 0x1, 0x2
CAFFEINATE = "/usr/bin/caffeinate"
CONNECTION = "escarmouche-awake"
# Name, path and interface. GNOME and KDE answer to the first, and Xfce to the second.
SERVICES = (
    ("org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver", "org.freedesktop.ScreenSaver"),
    (
        "org.freedesktop.PowerManagement",
        "/org/freedesktop/PowerManagement/Inhibit",
        "org.freedesktop.PowerManagement.Inhibit",
    ),
)


def _on_windows() -> Release:
    if sys.platform == "win32":
        set_state = ctypes.windll.kernel32.SetThreadExecutionState
        set_state(ctypes.c_uint32(ES_CONTINUOUS | ES_SYSTEM_REQUIRED | ES_DISPLAY_REQUIRED))
        return lambda: set_state(ctypes.c_uint32(ES_CONTINUOUS))
    raise OSError("not Windows")


def _on_macos() -> Release:
    """With `-w`, the system's own tool ends when this process does."""
    child = subprocess.Popen([CAFFEINATE, "-d", "-i", "-w", str(os.getpid())])

    def release() -> None:
        child.kill()
        child.wait()

    return release


def _on_linux() -> Release:
    """The request lasts as long as its connection, so it has one of its own. No answer is waited for."""
    from PySide6.QtDBus import QDBusConnection, QDBusMessage

    bus = QDBusConnection.connectToBus(QDBusConnection.BusType.SessionBus, CONNECTION)
    for service in SERVICES:
        message = QDBusMessage.createMethodCall(*service, "Inhibit")
        message.setArguments(["Escarmouche", tr("The players’ screen is open")])
        message.setAutoStartService(False)
        bus.send(message)
    return lambda: QDBusConnection.disconnectFromBus(CONNECTION)


# By the name of Qt's platform. The others, such as `offscreen`, have no display to keep awake.
_REQUESTS = {"windows": _on_windows, "cocoa": _on_macos, "xcb": _on_linux, "wayland": _on_linux}


def keep_awake() -> Release:
    """Until what it returns is called. If the system cannot, the display may sleep, and play goes on."""
    if request := _REQUESTS.get(QGuiApplication.platformName().partition("-")[0]):
        with suppress(OSError, ImportError):
            return request()
    return lambda: None
