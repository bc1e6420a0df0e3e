"""Turns any picture into a portrait small enough to live in the campaign file."""

import warnings
from dataclasses import dataclass, replace
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Self

from model.core.messages import FileProblem, say

if TYPE_CHECKING:
    from PIL.Image import Image

HANDOUT_PIXELS = (1920, 1080)
PORTRAIT_PIXELS = 384
MOST_MEGAPIXELS = 80
MOST_ZOOM = 8
# Editors leave their history in a PNG, and map makers the whole map.
MOST_TEXT_MEGABYTES = 64
# Enough for the closest crop to fill a portrait.
_KEPT_PIXELS = PORTRAIT_PIXELS * MOST_ZOOM
# Plain pixels only: Pillow would hand EPS or WMF to another program.
FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "ICO", "TGA", "PPM", "QOI")


@dataclass(frozen=True)
class Crop:
    """A square inside a picture of that width and height, by its centre. At zoom 1 it is the largest."""

    width: int
    height: int
    x: float
    y: float
    zoom: float = 1

    @classmethod
    def proposed(cls, width: int, height: int) -> Self:
        """The first crop offered: the upper middle, where the face usually is."""
        side = min(width, height)
        return cls(width, height, width / 2, side / 2 + (height - side) / 4)

    @property
    def side(self) -> float:
        return min(self.width, self.height) / self.zoom

    @property
    def box(self) -> tuple[float, float, float, float]:
        left, top = max(0, self.x - self.side / 2), max(0, self.y - self.side / 2)
        return left, top, min(self.width, left + self.side), min(self.height, top + self.side)

    def moved(self, right: float, down: float) -> Self:
        half = self.side / 2
        x = max(half, min(self.width - half, self.x + right))
        y = max(half, min(self.height - half, self.y + down))
        return replace(self, x=x, y=y)

    def zoomed(self, zoom: float) -> Self:
        return replace(self, zoom=max(1, min(MOST_ZOOM, zoom))).moved(0, 0)


def allow_long_text() -> None:
    """By itself, Pillow refuses a PNG with over 1 MB of text or of colour profile in one piece."""
    from PIL import PngImagePlugin

    PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY = MOST_TEXT_MEGABYTES * 1_000_000


def too_much_text(error: Exception, file: str) -> FileProblem | None:
    """The problem to report, if that is why Pillow failed."""
    if "MAX_TEXT_" in str(error):
        return FileProblem(say("import.picture_text", file=file, limit=MOST_TEXT_MEGABYTES))
    return None


def _in_eight_bits(picture: "Image") -> "Image":
    """Deep greys would otherwise be clipped to white, or to black where they run from 0 to 1."""
    if picture.mode.startswith("I"):
        picture = picture.convert("I").point(lambda value: value * (1 / 256))
    elif picture.mode == "F" and picture.getextrema()[1] <= 1:  # type: ignore[operator]
        picture = picture.point(lambda value: value * 255)
    return picture.convert("RGBA")


def read_picture(path: Path) -> "Image":
    """The picture upright, in RGBA, and no larger than a crop can use."""
    from PIL import Image, ImageOps

    Image.init()
    allow_long_text()
    too_large = FileProblem(say("file.picture_too_large", file=path.name, limit=MOST_MEGAPIXELS))
    try:
        formats = [name for name in FORMATS if name in Image.OPEN]
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=formats) as opened:
            if opened.width * opened.height > MOST_MEGAPIXELS * 1_000_000:
                raise Image.DecompressionBombError
            opened.draft(None, (_KEPT_PIXELS // 2, _KEPT_PIXELS // 2))
            picture = _in_eight_bits(ImageOps.exif_transpose(opened))
    except Image.DecompressionBombError as error:
        raise too_large from error
    except Exception as error:  # each decoder fails in its own way, down to IndexError
        damaged = FileProblem(say("file.not_a_picture", file=path.name))
        raise too_much_text(error, path.name) or damaged from error
    picture.thumbnail((_KEPT_PIXELS, _KEPT_PIXELS))
    return picture


def cut_portrait(picture: "Image", crop: Crop) -> bytes:
    """A square PNG, with none of the photo's metadata."""
    square, encoded = picture.resize((PORTRAIT_PIXELS, PORTRAIT_PIXELS), box=crop.box), BytesIO()
    square.info = {}
    square.save(encoded, "PNG")
    return encoded.getvalue()


def read_portrait(path: Path) -> bytes:
    """A portrait cut from that file with the proposed crop."""
    picture = read_picture(path)
    return cut_portrait(picture, Crop.proposed(*picture.size))


def read_handout(path: Path) -> bytes:
    """A whole picture, no larger than a TV needs, with none of the photo's metadata."""
    picture, encoded = read_picture(path), BytesIO()
    picture.thumbnail(HANDOUT_PIXELS)
    picture.info = {}
    picture.save(encoded, "PNG" if "A" in picture.getbands() else "JPEG", quality=88)
    return encoded.getvalue()
