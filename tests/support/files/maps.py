"""Small map files, written on the spot."""

import json
import os
from base64 import b64decode, b64encode
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from model import describe


def picture(size=(160, 120), kind="PNG", orientation=None, noisy=False):
    """Red, with a blue top left quarter."""
    image = Image.effect_noise(size, 60).convert("RGB") if noisy else Image.new("RGB", size, "red")
    image.paste("blue", (0, 0, size[0] // 2, size[1] // 2))
    exif, encoded = Image.Exif(), BytesIO()
    exif[0x112] = orientation or 1
    image.save(encoded, kind, **{"exif": exif} if orientation else {})
    return encoded.getvalue()


def points(*numbers):
    return [{"x": x, "y": y} for x, y in zip(numbers[::2], numbers[1::2], strict=True)]


def door(*bounds, closed=True):
    return {"position": {"x": 0, "y": 0}, "rotation": 1, "bounds": points(*bounds), "closed": closed}


def vtt(size=(8, 6), origin=(0, 0), image=b"", **fields):
    """A wall down the middle, with a door in it."""
    resolution = {"map_origin": points(*origin)[0], "map_size": points(*size)[0], "pixels_per_grid": 20}
    usual = {"line_of_sight": [points(4, 0, 4, 2), points(4, 3, 4, 6)], "portals": [door(4, 2, 4, 3)]}
    text = image if isinstance(image, str) else b64encode(image).decode()
    return json.dumps({"format": 0.3, "resolution": resolution, **usual, "image": text, **fields})


def last_map(state):
    return describe(state)["maps"][-1]


def real_map(name):
    """Other people's exports, which the project does not hold."""
    if not (folder := os.environ.get("ESCARMOUCHE_TEST_MAPS")):
        pytest.skip("ESCARMOUCHE_TEST_MAPS names no folder of maps")
    return Path(folder) / f"{name}.dd2vtt"


def ruled(size, pitch, offset=(0, 0), kind="JPEG", ink=40):
    """Mottled, with a grid."""
    image = Image.effect_noise((size[0] // 9, size[1] // 9), 25).resize(size, Image.Resampling.BILINEAR)
    for axis in (0, 1):
        for count in range(int(size[axis] / pitch) + 1):
            at = round(offset[axis] + count * pitch)
            image.paste(ink, (0, at - 1, size[0], at + 1) if axis else (at - 1, 0, at + 1, size[1]))
    image.convert("RGB").save(encoded := BytesIO(), kind)
    return encoded.getvalue()


def real_picture(name):
    path = real_map(name)
    if (plain := path.with_suffix(".jpg")).exists():
        return Image.open(plain)
    return Image.open(BytesIO(b64decode(json.loads(path.read_bytes())["image"])))
