"""Turns any picture into a portrait small enough to live in the campaign file."""

from io import BytesIO
from pathlib import Path

from model.messages import FileProblem, say

PORTRAIT_PIXELS = 384
MOST_MEGAPIXELS = 80
FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")


def read_portrait(path: Path) -> bytes:
    """A square PNG, upright, cut from the upper middle, where the face usually is."""
    from PIL import Image, ImageOps

    too_large = FileProblem(say("file.picture_too_large", file=path.name, limit=MOST_MEGAPIXELS))
    try:
        with Image.open(path, formats=FORMATS) as opened:
            if opened.width * opened.height > MOST_MEGAPIXELS * 1_000_000:
                raise too_large
            opened.draft(None, (PORTRAIT_PIXELS * 2, PORTRAIT_PIXELS * 2))
            upright: Image.Image = ImageOps.exif_transpose(opened)
            if upright.mode.startswith("I"):  # 16-bit grey would be clipped to white
                upright = upright.convert("I").point(lambda value: value * (1 / 256))
            size = (PORTRAIT_PIXELS, PORTRAIT_PIXELS)
            square = ImageOps.fit(upright.convert("RGBA"), size, centering=(0.5, 0.25))
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError) as error:
        raise FileProblem(say("file.not_a_picture", file=path.name)) from error
    encoded = BytesIO()
    square.save(encoded, "PNG")
    return encoded.getvalue()
