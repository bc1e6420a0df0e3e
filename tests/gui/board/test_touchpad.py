"""Pinches, fine wheels and two fingers, as each system reports them."""

from types import SimpleNamespace

import pytest
from PIL import Image, ImageChops
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QInputDevice, QNativeGestureEvent, QPointingDevice, QWheelEvent
from PySide6.QtWidgets import QApplication

from gui.board.camera import LARGEST, SMALLEST, Camera
from gui.board.ground import Plan, paint_surface
from gui.board.tiles import Tiles
from gui.board.view import ZOOM_STEP
from gui.settings import preferences
from gui.widgets import scrolling
from gui.widgets.art import painting
from model import Session
from model.board.board import Board
from tests.support.window.driver import CTRL, PLAIN, items_of, title_of

SPOT = QPointF(200, 150)
MENU = ("Menu", "Scrolling on the board")


def view(gm):
    return gm.board.camera.scale, gm.board.camera.x, gm.board.camera.y


def pinch(gm, factor, steps):
    kind, device = Qt.NativeGestureType.ZoomNativeGesture, QPointingDevice.primaryPointingDevice()
    for _ in range(steps):
        step = factor ** (1 / steps) - 1
        QApplication.sendEvent(
            gm.board, QNativeGestureEvent(kind, device, 2, SPOT, SPOT, SPOT, step, QPointF())
        )


@pytest.fixture
def system(monkeypatch):
    def run_on(platform):
        monkeypatch.setattr(scrolling, "sys", SimpleNamespace(platform=platform))

    run_on("win32")
    return run_on


@pytest.mark.parametrize("scale", [2, 7, 40])
@pytest.mark.parametrize("factor", [1.35, 0.6])
@pytest.mark.parametrize("steps", [1, 60, 600])
def test_many_small_steps_zoom_as_one_large_one_about_the_same_point(scale, factor, steps):
    camera = Camera(scale, 170, 131)
    x, y = camera.metres_at(SPOT)
    for _ in range(steps):
        camera.zoom(factor ** (1 / steps), SPOT)
    assert camera.scale == pytest.approx(scale * factor)
    assert (camera.point(x, y) - SPOT).manhattanLength() <= 1


def test_a_pinch_zooms_by_its_own_size_and_within_the_limits(demo):
    scale = demo.board.camera.scale
    pinch(demo, 1.35, 60)
    assert demo.board.camera.scale == pytest.approx(1.35 * scale)
    for factor, limit in ((1000, LARGEST), (0.0001, SMALLEST)):
        pinch(demo, factor, 20)
        demo.board.sharpen()
        demo.board.repaint()
        assert demo.board.camera.scale == limit


def test_a_fractional_view_is_kept_and_a_whole_one_still_opens(demo):
    demo.press("Return")
    pinch(demo, 1.357, 10)
    before, path = view(demo), demo.path
    assert before[0] % 1
    demo.restart()
    assert view(demo) == before
    demo.press("Ctrl+W")
    with Session(path) as session:
        session.set_bookmark({"screen": "table", "scale": 30, "x": 5, "y": 7})
    demo.open(path)
    assert view(demo) == (30, 5, 7)


@pytest.mark.parametrize("ratio", [1, 1.25, 2])
@pytest.mark.parametrize("scale", [17.3, 41.77])
def test_tiles_drawn_one_by_one_give_the_pixels_of_a_single_drawing(drive, scale, ratio):
    squares = frozenset((x, x % 7) for x in range(30))
    plan = Plan(Board(width=40, height=40, blocked=squares))
    camera, whole = Camera(scale), QRectF(0, 0, 768, 512)

    def draw(painter, area):
        paint_surface(plan, None, scale, painter, area)

    def pixels(paint):
        image = QImage((whole.size() * ratio).toSize(), QImage.Format.Format_RGBX8888)
        image.setDevicePixelRatio(ratio)
        image.fill(Qt.GlobalColor.magenta)
        with painting(image) as painter:
            paint(painter)
        return Image.frombytes("RGBX", image.size().toTuple(), bytes(image.constBits())).convert("RGB")

    def by_tiles(painter):
        tiles = Tiles()
        for x in (0, 256, 512):
            for y in (0, 256):
                tiles.paint(painter, camera, QRectF(x, y, 256, 256), plan, draw)

    difference = ImageChops.difference(pixels(by_tiles), pixels(lambda painter: draw(painter, whole)))
    assert difference.getbbox() is None


@pytest.mark.parametrize("step", [1, 15, 40, 120])
def test_a_fine_wheel_zooms_as_far_as_a_notched_one_once_it_is_called_a_mouse(demo, system, step):
    demo.choose(*MENU, "Mouse: the wheel zooms")
    scale = demo.board.camera.scale
    for _ in range(120 // step):
        demo.wheel(demo.board, (0, step))
    assert demo.board.camera.scale == pytest.approx(scale * ZOOM_STEP)


def test_a_touchpad_pans_whatever_its_steps_and_the_choice_is_kept(demo, system):
    demo.press("Return")
    demo.choose(*MENU, "Touchpad: two fingers pan")
    demo.restart()
    scale, x, y = view(demo)
    for turn in [120, *[-1] * 40]:
        demo.wheel(demo.board, (0, turn))
    assert view(demo) == (scale, x, y + 40)
    demo.wheel(demo.board, (0, 120), keys=CTRL)
    assert demo.board.camera.scale == pytest.approx(scale * ZOOM_STEP)
    demo.click("Menu")
    demo.pick(MENU[1])
    assert [title_of(item) for item in items_of(demo.menu) if item.data()] == ["Touchpad: two fingers pan"]


def test_a_mouses_sideways_wheel_pans(demo, system):
    preferences.remember("scroll_device", "mouse")
    scale, x, y = view(demo)
    demo.wheel(demo.board, (120, 0))
    assert view(demo) == (scale, x + 60, y)


@pytest.mark.parametrize("stored", ["trackball", 3, ["mouse", "touchpad"]])
def test_an_unknown_setting_is_a_guess(home, stored):
    preferences.remember("scroll_device", stored)
    assert preferences.scroll_device() is preferences.ScrollDevice.GUESS


def test_a_mac_goes_by_the_phase_alone(demo, system):
    system("darwin")
    preferences.remember("scroll_device", "touchpad")
    scale, x, y = view(demo)
    demo.wheel(demo.board, (0, 0), phase=Qt.ScrollPhase.ScrollBegin)
    assert demo.board.fitted
    demo.wheel(demo.board, (0, 120), pixels=(0, 60), phase=Qt.ScrollPhase.ScrollMomentum)
    assert view(demo) == (scale, x, y + 60)

    kind, pointer = QInputDevice.DeviceType.TouchPad, QPointingDevice.PointerType.Finger
    mistaken = QPointingDevice("mouse", 9, kind, pointer, QInputDevice.Capability.Scroll, 1, 3)
    turn = QPoint(0, 12), QPoint(0, 24), Qt.MouseButton.NoButton, PLAIN, Qt.ScrollPhase.NoScrollPhase, False
    source = Qt.MouseEventSource.MouseEventSynthesizedBySystem
    QApplication.sendEvent(demo.board, QWheelEvent(SPOT, SPOT, *turn, source, mistaken))
    assert demo.board.camera.scale == pytest.approx(scale * ZOOM_STEP**0.2)
    demo.click("Menu")
    assert MENU[1] not in map(title_of, items_of(demo.menu))
