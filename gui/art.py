"""The SVG art, drawn once for each size and screen scaling."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPaintDevice, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from model.shipped import RESOURCES


@cache
def svg(name: str) -> QSvgRenderer:
    return QSvgRenderer(str(RESOURCES / "art" / f"{name}.svg"))


@contextmanager
def painting(device: QPaintDevice) -> Iterator[QPainter]:
    painter = QPainter(device)
    painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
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


@lru_cache(maxsize=512)
def picture(name: str, size: int, ratio: float, tint: str | None = None) -> QPixmap:
    pixmap = canvas(size, size, ratio)
    with painting(pixmap) as painter:
        svg(name).render(painter, QRectF(0, 0, size, size))
        if tint:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            painter.fillRect(pixmap.rect(), QColor(tint))
    return pixmap


def ratio_of(painter: QPainter) -> float:
    return painter.device().devicePixelRatioF()


def draw_icon(painter: QPainter, name: str, x: float, y: float, size: int, tint: str) -> None:
    """Centred on (x, y)."""
    pixmap = picture(f"icons/{name}", size, ratio_of(painter), tint)
    painter.drawPixmap(round(x - size / 2), round(y - size / 2), pixmap)


def icon(name: str, tint: str) -> QIcon:
    return QIcon(picture(f"icons/{name}", 16, 2.0, tint))
