"""Turning a picture into a portrait, and keeping it in the campaign file."""

from io import BytesIO
from random import Random

import pytest
from PIL import ExifTags, Image

from model import FileProblem, Session
from model.characters import portraits
from model.characters.portraits import MOST_ZOOM, Crop, read_portrait
from tests.support.files.campaign_file import execute, saved
from tests.support.refusals import refused


def portrait(path):
    return Image.open(BytesIO(read_portrait(path)))


@pytest.mark.parametrize(
    ("suffix", "mode", "size"),
    [
        ("png", "RGBA", (1, 1)),
        ("png", "LA", (900, 20)),
        ("jpg", "CMYK", (300, 800)),
        ("webp", "RGB", (50, 50)),
        ("gif", "P", (50, 70)),
        ("bmp", "1", (70, 50)),
        ("tiff", "CMYK", (70, 50)),
        ("tiff", "LAB", (70, 50)),
        ("tiff", "I;16B", (70, 50)),
        ("ico", "RGBA", (64, 64)),
        ("tga", "RGB", (70, 50)),
        ("ppm", "RGB", (4000, 3)),
    ],
)
def test_any_usual_picture_becomes_a_square_png(tmp_path, suffix, mode, size):
    Image.new(mode, size).save(tmp_path / f"maël.{suffix}")
    found = portrait(tmp_path / f"maël.{suffix}")
    assert (found.format, found.width) == ("PNG", found.height)


def test_a_photo_taken_sideways_is_turned_upright(tmp_path):
    photo, exif = Image.new("RGB", (200, 200), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 100, 200))
    exif[ExifTags.Base.Orientation] = 6  # its left edge is the top
    photo.save(tmp_path / "photo.jpg", exif=exif)
    found = portrait(tmp_path / "photo.jpg")
    reds = [found.getpixel((x, y))[0] > 128 for y in (10, found.height - 10) for x in (10, found.width - 10)]
    assert reds == [True, True, False, False]


def test_a_sixteen_bit_grey_stays_grey(tmp_path):
    Image.new("I;16", (20, 20), 0x8000).save(tmp_path / "scan.png")
    assert portrait(tmp_path / "scan.png").getpixel((5, 5)) == (128, 128, 128, 255)


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp", "gif", "bmp", "tiff", "tga", "ppm"])
def test_a_picture_cut_short_is_refused(tmp_path, suffix):
    path = tmp_path / f"coupé.{suffix}"
    Image.effect_noise((200, 200), 60).save(path)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with refused("file.not_a_picture", FileProblem):
        read_portrait(path)


@pytest.mark.parametrize("data", [None, b"", b"Nom;Force\n", b"<svg/>", b"qoif\0\0\0\2\0\0\0\2\3\0"])
def test_what_is_not_a_picture_is_refused(tmp_path, data):
    if data is not None:
        (tmp_path / "faux.png").write_bytes(data)
    with refused("file.not_a_picture", FileProblem):
        read_portrait(tmp_path / "faux.png")


def test_a_grey_from_zero_to_one_stays_grey(tmp_path):
    Image.new("F", (20, 20), 128.5 / 255).save(tmp_path / "scan.tiff")
    assert portrait(tmp_path / "scan.tiff").getpixel((5, 5)) == (128, 128, 128, 255)


def test_postscript_is_not_a_picture(tmp_path):
    Image.new("RGB", (20, 20)).save(tmp_path / "page.eps")
    with refused("file.not_a_picture", FileProblem):
        read_portrait(tmp_path / "page.eps")


def test_a_crop_stays_a_square_inside_the_picture():
    random = Random(1)
    for _ in range(200):
        crop = Crop.proposed(random.randint(1, 900), random.randint(1, 900))
        for _ in range(5):
            crop = crop.moved(random.uniform(-500, 500), random.uniform(-500, 500)).zoomed(
                random.uniform(-1, 12)
            )
            left, top, right, bottom = crop.box
            assert 0 <= left < right <= crop.width
            assert 0 <= top < bottom <= crop.height
            assert right - left == pytest.approx(bottom - top)
            assert 1 <= crop.zoom <= MOST_ZOOM


def test_a_huge_picture_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(portraits, "MOST_MEGAPIXELS", 1)
    Image.new("1", (1001, 1000)).save(tmp_path / "carte.png")
    with refused("file.picture_too_large", FileProblem):
        read_portrait(tmp_path / "carte.png")


def test_a_picture_is_stored_once_and_survives_a_restart(tmp_path):
    path, data = saved(tmp_path), bytes(range(256)) * 400
    with Session(path) as session:
        name = session.store_picture(data)
        assert session.store_picture(data) == name
    with Session(path) as session:
        assert (session.picture(name), session.picture("absent")) == (data, None)
    assert path.stat().st_size < 2 * len(data)


@pytest.mark.parametrize("damage", ["x'00'", "'text'"])
def test_a_damaged_picture_is_merely_missing(tmp_path, damage):
    path = saved(tmp_path)
    with Session(path) as session:
        name = session.store_picture(b"portrait")
    execute(path, f"UPDATE pictures SET data = {damage}")
    with Session(path) as session:
        assert session.picture(name) is None
