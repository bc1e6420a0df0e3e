"""PNG files that carry a lot of text, as editors and map makers leave."""

import struct
import zlib

import pytest

from gui.board.picture_levels import decode
from model import FileProblem
from model.characters.portraits import read_portrait
from tests.support.files.maps import last_map, picture
from tests.support.files.parties import imported, refusal, written
from tests.support.refusals import refused

CHUNKS = {
    b"tEXt": lambda text: b"Comment\0" + text,
    b"zTXt": lambda text: b"Comment\0\0" + zlib.compress(text),
    b"iTXt": lambda text: b"XML:com.adobe.xmp\0\1\0\0\0" + zlib.compress(text),
    b"iCCP": lambda text: b"Profile\0\0" + zlib.compress(text),
}
AFTER_HEADER, BEFORE_END = 33, -12


def with_text(kind, megabytes, place=AFTER_HEADER):
    body, plain = kind + CHUNKS[kind](b"a" * megabytes * 1_000_000), picture()
    chunk = struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
    return plain[:place] + chunk + plain[place:]


@pytest.fixture(autouse=True)
def pillows_own_limit(monkeypatch):
    monkeypatch.setattr("PIL.PngImagePlugin.MAX_TEXT_CHUNK", 1 << 20)


@pytest.mark.parametrize("place", [AFTER_HEADER, BEFORE_END])
@pytest.mark.parametrize("kind", CHUNKS)
def test_a_map_is_imported_and_shown(tmp_path, kind, place):
    data = with_text(kind, 10, place)
    state = imported("garde", written(tmp_path, data, "cave 8x6.png"))
    assert last_map(state) == last_map(imported("garde", written(tmp_path, picture(), "cave 8x6.png")))
    assert decode(data)[0].pixelColor(5, 5).name() == "#0000ff"


@pytest.mark.parametrize("kind", CHUNKS)
def test_a_portrait_is_read(tmp_path, kind):
    portrait = read_portrait(written(tmp_path, with_text(kind, 10), "face.png"))
    assert portrait == read_portrait(written(tmp_path, picture(), "face.png"))


def test_past_the_limit_the_text_is_named_as_the_cause(tmp_path):
    path = written(tmp_path, with_text(b"zTXt", 65), "cave.png")
    assert "too much text: the limit is 64 MB" in refusal("garde", path)
    with refused("import.picture_text", FileProblem):
        read_portrait(path)
