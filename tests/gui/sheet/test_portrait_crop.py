"""Framing a portrait under the token's outline."""

from io import BytesIO

import pytest
from PIL import Image
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from gui.settings import preferences
from gui.sheet.portrait_crop import ZOOM_STEP, CropDialog
from tests.support.window.driver import LEFT, PLAIN
from tests.support.window.inspection import access_faults, layout_faults

RED, GREEN, BLUE = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255)


@pytest.fixture
def framing(demo, tmp_path):
    """Three squares side by side, red, green and blue, in a TIFF."""
    picture = Image.new("RGBA", (300, 100), GREEN)
    picture.paste(RED, (0, 0, 100, 100))
    picture.paste(BLUE, (200, 0, 300, 100))
    picture.save(tmp_path / "flag.tiff")
    demo.click("Characters")
    demo.dialog.answer = tmp_path / "flag.tiff"
    demo.choose("Portrait", "Choose a portrait…")
    return demo


def edges(gm):
    """The portrait's colours near its left and right edges."""
    portrait = Image.open(BytesIO(gm.document.session.picture(gm.sheet("Ysolde").portrait)))
    return [portrait.getpixel((x, 190)) for x in (20, 364)]


def test_enter_accepts_the_proposed_crop(framing):
    [dialog] = framing.widgets(kind=CropDialog)
    assert layout_faults(dialog) + access_faults(dialog) == []
    framing.press("Return")
    assert edges(framing) == [GREEN, GREEN]


def test_escape_changes_nothing(framing):
    start = framing.state
    framing.press("Right", "Esc")
    assert (framing.state, framing.widgets(kind=CropDialog)) == (start, [])


def test_the_picture_follows_the_pointer(framing):
    handle = framing.find("Crop").window().windowHandle()
    QTest.mousePress(handle, LEFT, PLAIN, QPoint(100, 200))
    QTest.mouseMove(handle, QPoint(250, 260))
    QTest.mouseRelease(handle, LEFT, PLAIN, QPoint(250, 260))
    framing.click("Use this portrait")
    assert edges(framing) == [RED, GREEN]


@pytest.mark.parametrize(("zoom", "expected"), [(0, [GREEN, BLUE]), (10, [BLUE, BLUE])])
def test_the_keyboard_moves_and_zooms(framing, zoom, expected):
    framing.press(*["Left"] * 18, *["+"] * zoom, "Return")
    assert edges(framing) == expected


def test_two_fingers_slide_the_picture_and_a_fine_wheel_zooms(framing):
    view = framing.find("Crop")
    framing.wheel(view, (120, 0), pixels=(60, 0), phase=Qt.ScrollPhase.ScrollUpdate)
    assert (view.crop.x, view.crop.zoom) == (130, 1)
    preferences.remember("scroll_device", "mouse")
    for _ in range(8):
        framing.wheel(view, (0, 15))
    assert view.crop.zoom == pytest.approx(ZOOM_STEP)


def test_the_wheel_the_buttons_and_the_slider_zoom_together(framing):
    view, slider = framing.find("Crop"), framing.find("Zoom")
    framing.wheel(view, (0, 12_000))
    assert (view.crop.zoom, slider.value()) == (8, slider.maximum())
    framing.click("Zoom out")
    assert 1 < view.crop.zoom < 8
    framing.tab_to(slider)
    framing.press("Home")
    assert view.crop.zoom == 1
