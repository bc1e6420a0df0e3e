"""The logo, in the formats that Windows and macOS ask for."""

import sys
from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

LOGO = Path(__file__).resolve().parent.parent / "resources" / "art" / "logo.svg"
SIDE = 1024


def save(path: Path) -> Path:
    """Pillow puts all the usual sizes in a .ico or .icns file."""
    image = QImage(SIDE, SIDE, QImage.Format.Format_RGBA8888)
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(LOGO)).render(painter)
    Image.frombytes("RGBA", (SIDE, SIDE), bytes(image.constBits())).save(path)
    return path


def for_this_system(folder: Path) -> str | None:
    """A Linux program holds no icon: its desktop entry names the SVG."""
    suffix = {"win32": "ico", "darwin": "icns"}.get(sys.platform)
    return str(save(folder / f"escarmouche.{suffix}")) if suffix else None
