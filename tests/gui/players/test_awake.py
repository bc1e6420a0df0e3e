"""The displays stay awake while the players' screen is open. Each system is a stand-in, or a private bus."""

import os
import shutil
import subprocess
import sys
from threading import Timer
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from gui.players import awake
from gui.players.controller import PlayersController
from tests.support.files.campaign_file import ROOT

BUS = """<busconfig>
<type>session</type><listen>unix:path={path}</listen>
<policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
</busconfig>"""
DESKTOP = """
from PySide6.QtCore import QCoreApplication
from PySide6.QtDBus import QDBusConnection, QDBusServiceWatcher, QDBusVirtualObject
import sys

class Service(QDBusVirtualObject):
    def introspect(self, path):
        return ""

    def handleMessage(self, message, connection):
        print(message.interface(), message.member(), message.signature(), message.arguments()[0], flush=True)
        watcher.addWatchedService(message.service())
        bus.interface().isServiceRegistered(message.service())  # by its answer, the watch is in place
        print("held", flush=True)
        return True

app, bus, service = QCoreApplication(), QDBusConnection.sessionBus(), Service()
watcher = QDBusServiceWatcher()
watcher.setConnection(bus)
watcher.serviceUnregistered.connect(lambda _: print("released", flush=True))
assert bus.registerVirtualObject(sys.argv[2], service) and bus.registerService(sys.argv[1])
print("ready", flush=True)
app.exec()
"""
APP = """
from PySide6.QtCore import QCoreApplication
from gui.players import awake

app = QCoreApplication()
while input():
    release = awake._on_linux()
    input()
    release()
"""


@pytest.fixture
def platform(monkeypatch):
    return lambda name: monkeypatch.setattr(
        awake, "QGuiApplication", SimpleNamespace(platformName=lambda: name)
    )


@pytest.fixture
def windows(platform, monkeypatch):
    """The states that Windows was given."""
    states = []
    kernel = SimpleNamespace(SetThreadExecutionState=lambda state: states.append(state.value))
    platform("windows")
    monkeypatch.setattr(awake, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(awake.ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    return states


@pytest.mark.parametrize("key", ["F7", "Ctrl+W", "Ctrl+Q", None])
def test_windows_stays_awake_until_the_screen_closes_in_any_way(demo, windows, key):
    assert windows == []
    demo.press("F7", "F8")
    assert windows == [0x80000003]
    if key:
        demo.press(key)
    else:
        PlayersController.of(demo.document).feed.window.close()
    assert windows == [0x80000003, 0x80000000]


def test_a_mac_runs_caffeinate_for_as_long_as_this_process(demo, platform, monkeypatch):
    platform("cocoa")
    monkeypatch.setattr(awake, "subprocess", system := Mock())
    demo.press("F7")
    system.Popen.assert_called_once_with(["/usr/bin/caffeinate", "-d", "-i", "-w", str(os.getpid())])
    assert system.Popen.return_value.method_calls == []
    demo.press("F7")
    assert [call[0] for call in system.Popen.return_value.method_calls] == ["kill", "wait"]


@pytest.mark.parametrize("name", ["cocoa", "xcb", "wayland-egl"])
def test_play_goes_on_when_the_system_cannot(demo, platform, monkeypatch, tmp_path, name):
    platform(name)
    monkeypatch.setattr(awake, "CAFFEINATE", str(tmp_path / "missing"))
    monkeypatch.setitem(sys.modules, "PySide6.QtDBus", None)
    demo.press("F7", "Return")
    assert PlayersController.of(demo.document).feed.window.isVisible()
    demo.press("F7")
    assert (PlayersController.of(demo.document).feed, demo.notice) == (None, None)


@pytest.fixture
def start(tmp_path):
    """Starts a program whose session bus is the test's own. All are ended if a line never comes."""
    children = []
    environment = os.environ | {"DBUS_SESSION_BUS_ADDRESS": f"unix:path={tmp_path / 'bus'}"}

    def run(*command):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "bufsize": 1}
        children.append(child := subprocess.Popen(command, cwd=ROOT, env=environment, **pipes))
        return child

    deadline = Timer(60, lambda: [child.kill() for child in children])
    deadline.start()
    yield run
    deadline.cancel()
    for child in children:
        child.kill()
        child.communicate()


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("dbus-daemon"), reason="it needs dbus-daemon")
@pytest.mark.parametrize(("name", "path", "interface"), awake.SERVICES)
def test_a_linux_desktop_is_asked_and_let_go_on_closing_and_on_a_kill(start, tmp_path, name, path, interface):
    (config := tmp_path / "bus.conf").write_text(BUS.format(path=tmp_path / "bus"))
    assert start("dbus-daemon", f"--config-file={config}", "--print-address").stdout.readline()
    desktop = start(sys.executable, "-c", DESKTOP, name, path).stdout
    assert desktop.readline() == "ready\n"
    app = start(sys.executable, "-c", APP)
    for end in (lambda: app.stdin.write("close\n"), app.kill):
        app.stdin.write("open\n")
        assert [desktop.readline(), desktop.readline()] == [f"{interface} Inhibit ss Escarmouche\n", "held\n"]
        end()
        assert desktop.readline() == "released\n"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux uses a bus")
def test_a_linux_with_no_bus_is_no_error(start):
    app = start(sys.executable, "-c", APP)
    app.stdin.write("open\nclose\n\n")
    assert app.wait() == 0
