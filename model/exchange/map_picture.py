"""Checks that a map's picture is whole and within bounds, and finds which way up it goes."""

import struct
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from hashlib import sha256
from io import BytesIO
from typing import TYPE_CHECKING

from model.characters.portraits import allow_long_text, too_much_text
from model.core.messages import FileProblem, say

if TYPE_CHECKING:
    from PIL.Image import Image
    from PIL.ImageFile import ImageFile

MOST_MEGAPIXELS = 200
ORIENTATION_TAG = 0x112
WEBP_HAS_EXIF = 0x08


@dataclass(frozen=True)
class Watch:
    """The window's hooks into the reading of a large file: its progress bar, and its own decoder."""

    # Told what part of the file is read. It raises to call the reading off.
    advance: Callable[[float], None] = lambda _: None
    # Whether the picture with that hash and those bytes can be shown. It spares decoding it twice.
    decodes: Callable[[str, bytes], bool] | None = None


UNWATCHED = Watch()


@dataclass(frozen=True)
class MapPicture:
    name: str
    data: bytes
    pixels: tuple[int, int]  # once upright


def kind_of(data: bytes) -> str | None:
    if data.startswith(b"\x89PNG"):
        return "PNG"
    if data.startswith(b"\xff\xd8\xff"):
        return "JPEG"
    if data[4:8] == b"ftyp" and (b"avif" in data[8:64] or b"avis" in data[8:64]):
        return "AVIF"
    return "WebP" if data.startswith(b"RIFF") and data[8:12] == b"WEBP" else None


def _header(data: bytes) -> "ImageFile":
    """Reads the header without `Image.open`, whose size limit is global and lower than ours."""
    from PIL.AvifImagePlugin import AvifImageFile
    from PIL.JpegImagePlugin import JpegImageFile
    from PIL.PngImagePlugin import PngImageFile
    from PIL.WebPImagePlugin import WebPImageFile

    kind, file = kind_of(data), BytesIO(data)
    if kind == "PNG":
        allow_long_text()
        return PngImageFile(file)
    return {"JPEG": JpegImageFile, "AVIF": AvifImageFile}.get(kind or "", WebPImageFile)(file)


def _orientation(picture: "ImageFile") -> int:
    """From the header alone: `getexif` would decode a whole PNG. Garbled metadata spoils no picture."""
    from PIL.Image import Exif

    try:
        with warnings.catch_warnings(action="ignore"):
            (exif := Exif()).load(picture.info.get("exif", b""))
            found = exif.get(ORIENTATION_TAG)
    except (SyntaxError, ValueError, TypeError, OSError, struct.error):
        return 1
    return found if isinstance(found, int) and 1 <= found <= 8 else 1


def orientation_of(data: bytes) -> int:
    """The EXIF orientation, from 1 to 8. Qt would only read a JPEG's."""
    kind = kind_of(data)
    # Opening a WebP copies it whole, so its flag is read first.
    if kind is None or (kind == "WebP" and not (data[12:16] == b"VP8X" and data[20] & WEBP_HAS_EXIF)):
        return 1
    return _orientation(_header(data))


def _check(picture: "ImageFile", name: str, data: bytes, watch: Watch) -> bool:
    if picture.format == "PNG":
        _header(data).verify()
    if picture.format == "JPEG":  # Qt would show a truncated one without complaint
        picture.draft(None, (1, 1))
    if picture.format == "JPEG" or watch.decodes is None:
        picture.load()
    return watch.decodes is None or watch.decodes(name, data)


def _as_jpeg(picture: "ImageFile") -> bytes:
    """Qt does not read AVIF."""
    picture.convert("RGB").save(encoded := BytesIO(), "JPEG", quality=93, exif=picture.info.get("exif", b""))
    return encoded.getvalue()


def upright_grey(data: bytes) -> "Image":
    from PIL.Image import Transpose

    turns = (
        "FLIP_LEFT_RIGHT",
        "ROTATE_180",
        "FLIP_TOP_BOTTOM",
        "TRANSPOSE",
        "ROTATE_270",
        "TRANSVERSE",
        "ROTATE_90",
    )
    with _header(data) as picture:
        picture.draft("L", picture.size)
        grey = picture.convert("LA" if picture.has_transparency_data else "L").convert("L")
    return grey if (way := orientation_of(data)) == 1 else grey.transpose(Transpose[turns[way - 2]])


def checked_picture(data: bytes, file: str, watch: Watch = UNWATCHED) -> MapPicture:
    if (kind := kind_of(data)) is None:
        raise FileProblem(say("import.picture_kind", file=file))
    damaged, name = FileProblem(say("import.picture_damaged", file=file, kind=kind)), sha256(data).hexdigest()
    try:
        with warnings.catch_warnings(action="ignore"), _header(data) as picture:
            width, height = picture.size
            if width * height > MOST_MEGAPIXELS * 1_000_000:
                raise FileProblem(
                    say(
                        "import.picture_too_large",
                        file=file,
                        width=width,
                        height=height,
                        limit=MOST_MEGAPIXELS,
                    )
                )
            if kind == "AVIF":
                return checked_picture(_as_jpeg(picture), file, watch)
            if not _check(picture, name, data, watch):
                raise damaged
        turned = orientation_of(data) > 4
    except FileProblem:
        raise
    except MemoryError as error:
        raise FileProblem(say("import.no_memory", file=file)) from error
    except Exception as error:  # each decoder fails in its own way, down to IndexError
        raise too_much_text(error, file) or damaged from error
    return MapPicture(name, data, (height, width) if turned else (width, height))
