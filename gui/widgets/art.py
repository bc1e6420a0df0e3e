"""The SVG art, drawn once for each size and screen scaling."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from math import ceil

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPaintDevice, QPainter, QPixmap, qGray
from PySide6.QtSvg import QSvgRenderer

from model.core.resources import RESOURCES

_SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform


@cache
def svg(name: str) -> QSvgRenderer:
    return QSvgRenderer(str(RESOURCES / "art" / f"{name}.svg"))


def _repainted(name: str, repaint: Callable[[str, str], str]) -> QSvgRenderer:
    """`repaint` is given each `fill` or `stroke` and its paint. Opacity goes: Qt may rasterise it."""
    source = (RESOURCES / "art" / f"{name}.svg").read_text(encoding="utf-8")
    source = re.sub(r'<path [^>]* opacity="0\.[012][^>]*/>', "", source)  # too faint to be worth ink
    source = re.sub(r' (fill-|stroke-)?opacity="[^"]*"', "", source)
    source = re.sub(
        r'(fill|stroke)="(#\w+|url[^"]*)"',
        lambda found: f'{found[1]}="{repaint(found[1], found[2])}"',
        source,
    )
    return QSvgRenderer(QByteArray(source.encode()))


def _grey(level: float) -> str:
    return QColor.fromRgbF(level, level, level).name()


def _lightness(colour: str) -> float:
    return qGray(QColor(colour).rgb()) / 255


@cache
def tinted_svg(name: str, tint: str) -> QSvgRenderer:
    return _repainted(name, lambda _part, _paint: tint)


@cache
def pale_svg(name: str) -> QSvgRenderer:
    """A picture for a black-and-white printer: its outlines stay black, and its colours turn light grey."""

    def repaint(_part: str, paint: str) -> str:
        lightness = _lightness(paint)
        return _grey(0 if lightness < 0.15 else min(1, 0.6 + lightness * 0.45))

    return _repainted(name, repaint)


@cache
def outlined_svg(name: str) -> QSvgRenderer:
    """Light ornaments on a dark ground, turned into grey lines on white."""

    def repaint(part: str, paint: str) -> str:
        if paint.startswith("url"):
            return _grey(0.95 if paint == "url(#rays)" else 1)
        if part == "stroke":
            return _grey(0.3)
        return _grey(0.62 if 0.4 < _lightness(paint) < 0.86 else 1)

    return _repainted(name, repaint)


@contextmanager
def painting(device: QPaintDevice) -> Iterator[QPainter]:
    painter = QPainter(device)
    painter.setRenderHints(_SMOOTH)
    painter.setPen(Qt.PenStyle.NoPen)
    try:
        yield painter
    finally:
        painter.end()


def canvas(width: float, height: float, ratio: float) -> QPixmap:
    pixmap = QPixmap(ceil(width * ratio), ceil(height * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    return pixmap


def fill(painter: QPainter, rect: QRectF, colour: QColor) -> None:
    """With no pen set. Before its first `fillRect`, PySide would build 180 constants for gradients."""
    painter.setBrush(colour)
    painter.drawRect(rect)


@lru_cache(maxsize=512)
def picture(name: str, size: int, ratio: float, tint: str | None = None) -> QPixmap:
    pixmap = canvas(size, size, ratio)
    with painting(pixmap) as painter:
        svg(name).render(painter, QRectF(0, 0, size, size))
        if tint:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            fill(painter, QRectF(pixmap.rect()), QColor(tint))
    return pixmap


def ratio_of(painter: QPainter) -> float:
    return painter.device().devicePixelRatioF()


def draw_icon(painter: QPainter, name: str, x: float, y: float, size: int, tint: str) -> None:
    """Centred on (x, y)."""
    pixmap = picture(f"icons/{name}", size, ratio_of(painter), tint)
    painter.drawPixmap(round(x - size / 2), round(y - size / 2), pixmap)


def icon(name: str, tint: str) -> QIcon:
    return QIcon(picture(f"icons/{name}", 16, 2.0, tint))
