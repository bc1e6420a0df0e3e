"""Pictures and Universal VTT files, whole and otherwise."""

import json
import sqlite3
import struct
import zlib
from base64 import b64encode, encodebytes
from contextlib import closing

import pytest

from gui.cli import main
from model import Session, create_campaign, describe, new_campaign, read_campaign
from model.board.alignment import guessed
from model.board.barriers import Fitting
from model.board.board import Token, board_of
from model.board.geometry import crossing, squares_touched
from model.board.grid import Grid
from model.campaign.apply import apply
from model.exchange import universal_vtt
from model.exchange.grid_in_name import grid_in_name
from model.exchange.importing import read_contents
from model.maps.building import fixtures_of
from model.maps.doors import SetFixture
from model.player_view.filtering import player_view
from tests.support.files.maps import door, last_map, picture, points, real_map, vtt
from tests.support.files.parties import PARTIES, delimited, imported, refusal, written

KINDS = ("PNG", "JPEG", "WEBP")


def read(folder, content, name="cave.dd2vtt"):
    return imported("garde", written(folder, content, name))


@pytest.mark.parametrize(
    ("name", "size", "doors", "has_picture"),
    [
        ("shifted-origin", (10, 10), 2, True),
        ("cropped-tower", (10, 12), 4, True),
        ("quarters", (10, 10), 6, True),
        ("no-walls", (8, 8), 0, True),
        ("tomb", (48, 27), 5, True),
        ("rooms-no-picture", (21, 14), 19, False),
        ("cave-no-picture", (65, 39), 25, False),
    ],
)
def test_real_exports(name, size, doors, has_picture):
    state = imported("garde", real_map(name))
    found, backdrop = last_map(state), board_of(state).backdrop
    assert (found["name"], found["width"], found["height"], len(found["doors"] + found["windows"])) == (
        name,
        *size,
        doors,
    )
    assert (backdrop and (backdrop.width, backdrop.height)) == (size if has_picture else None)
    assert bool(found["walls"]) == (name != "no-walls")


def test_a_map_is_shifted_clipped_and_laid_on_the_table(tmp_path):
    content = vtt(
        origin=(2.5, 1),
        line_of_sight=[points(0, 2, 4.5, 2, 4.5, 2, 4.5, 99), points(50, 50, 60, 60), points(3, 3), []],
        objects_line_of_sight=[points(2.5, 1, 3.5, 1)],
        portals=[
            door(6.5, 2, 6.5, 3),
            door(7.5, 2, 7.5, 3, closed=False),
            door(40, 2, 41, 2),
            door(5, 5, 5, 5),
        ],
    )
    state = read(tmp_path, content)
    assert last_map(state) == {
        "name": "cave",
        "width": 8,
        "height": 6,
        "has_picture": False,
        "cell_pixels": None,
        "props": [],
        "windows": [[5, 1, 5, 2]],
        "low_cover": [],
        "walls": [[0, 1, 2, 1], [2, 1, 2, 6], [0, 0, 1, 0]],
        "doors": [
            {"bounds": [4, 1, 4, 2], "open": False, "locked": False, "secret": False},
        ],
        "tokens": [],
    }
    assert not Grid.of(state).can_step((3, 1), (4, 1))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("suffix", "number"), [("dd2vtt", 0.2), ("UVTT", 1.0), ("df2vtt", "9"), ("png", 0.3)]
)
def test_neither_encoding_nor_format_number_nor_suffix_matters(tmp_path, encoding, suffix, number):
    content = vtt(format=number, image=picture(noisy=True)).encode(encoding)
    assert len(last_map(read(tmp_path, content, f"a.{suffix}"))["walls"]) == 2


def test_the_outlines_of_objects_may_be_the_only_walls(tmp_path):
    content = {"resolution": {"map_size": {"x": 5, "y": 5}}, "objects_line_of_sight": [points(1, 1, 2, 2)]}
    assert last_map(read(tmp_path, json.dumps(content)))["walls"] == [[1, 1, 2, 2]]


@pytest.mark.parametrize(
    ("size", "board"), [((8.2, 6.5), (9, 7)), ((2, 1), (4, 4)), ((500, 8.000001), (500, 8))]
)
def test_the_board_holds_the_map_and_the_picture_keeps_its_size(tmp_path, size, board):
    found = board_of(read(tmp_path, vtt(size, image=picture((round(size[0] * 10), round(size[1] * 10))))))
    assert (found.width, found.height) == board
    assert (found.backdrop.width, found.backdrop.height) == pytest.approx(size)


def test_a_new_map_moves_nobody_and_is_not_shown_to_the_players(tmp_path):
    state = new_campaign("garde", demo=True)
    after = imported(state, written(tmp_path, vtt((2, 2)), "closet.uvtt"))
    assert (board_of(after).name, after.all(Token)) == ("closet", state.all(Token))
    assert player_view(after) == player_view(state)


@pytest.mark.parametrize(
    "spell",
    [
        lambda data: vtt(image=data).replace("/", "\\/").replace("+", "\\u002B"),
        lambda data: vtt(image=encodebytes(data).decode()),
        lambda data: vtt(image="data:image/png;base64," + b64encode(data).decode().rstrip("=")),
    ],
)
def test_base64_is_read_however_it_is_escaped(tmp_path, monkeypatch, spell):
    monkeypatch.setattr(universal_vtt, "PIECE", 101)
    data = picture(noisy=True)
    parcel = read_contents(written(tmp_path, spell(data), "a.uvtt"), new_campaign("garde"))
    assert list(parcel.pictures.values()) == [data]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("suffix", ["png", "JPG", "dd2vtt"])
def test_a_picture_is_read_for_what_it_is_and_turned_upright(tmp_path, kind, suffix):
    board = board_of(read(tmp_path, picture((120, 180), kind, orientation=6), f"cave_30x20.{suffix}"))
    assert (board.name, board.width, board.height, board.backdrop.pixels) == (
        "cave_30x20",
        30,
        20,
        (180, 120),
    )


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("cave_30x20", (30, 20)),
        ("Cave [30X20] night", (30, 20)),
        ("cave 30 x 20", (30, 20)),
        ("cave 20×30", (30, 20)),
        ("cave_2100x1400_30x20", (30, 20)),
        ("cave 5x5ft 30x20", (30, 20)),
        ("cave_1920x1080", None),
        ("cave_450x300", None),
        ("cave 70x70px", (30, 20)),
        ("cave 140ppi", (15, 10)),
        ("cave_70px", (30, 20)),
        ("cave 2100px", None),
        ("cave 150x100ft", (30, 20)),
        ("cave 150ft x 100ft", (30, 20)),
        ("cave 30 x 20 m", (30, 20)),
        ("cave 22.5x15", (22.5, 15)),
        ("cave 22,5x15", (22.5, 15)),
        ("cave 5x5ft", None),
        ("cave 1.5x1.5m", None),
        ("cave_0x20", None),
        ("cave", None),
    ],
)
def test_the_size_in_a_name(name, size):
    lattice, _ = grid_in_name(name, (2100, 1400)) or (None, None)
    assert (lattice and (round(2100 / lattice.across, 2), round(1400 / lattice.down, 2))) == size


def test_the_guess_is_a_usual_square_or_thirty_squares():
    assert (guessed((1750, 1260)).across, guessed((999, 1500)).across) == (70, 50)


def claiming(width, height):
    """A PNG whose header says that size."""
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return picture()[:12] + header + struct.pack(">I", zlib.crc32(header)) + picture()[33:]


BAD = {
    "line 1 is not valid JSON": [vtt()[:-30], vtt(image=picture(noisy=True))[:-900], vtt() + "x"],
    "neither a Universal VTT map": ["Nom;Corps", "[1]", "{}", b"PK\3\4\0\0", " "],
    "is empty": [""],
    "nested far too deeply": ["[" * 100_000, vtt(lights=json.loads("[" * 99 + "]" * 99))],
    "“line_of_sight.0.1.y” is not a finite number": [
        *(vtt(line_of_sight=[points(1, 1, 2, y)]) for y in (float("nan"), float("-inf"), 10**400, 1e308)),
        *(vtt(line_of_sight=[points(1, 1, 2, y)]) for y in ("2", None, True, [])),
    ],
    "“resolution.map_origin.x” is not a finite number": [vtt(origin=(float("nan"), 0))],
    "“resolution.map_size” is missing or wrong": [vtt((0, 5)), vtt((5, -1)), vtt(resolution={})],
    "“resolution” is missing or wrong": [vtt(resolution=3), vtt()[:-1] + ', "resolution": 1}'],
    "“line_of_sight” is missing": [vtt(line_of_sight="x")],
    "“line_of_sight.0.0” is missing": [vtt(line_of_sight=[[[1, 2], [3, 4]]])],
    "“portals.0.bounds” is missing": [vtt(portals=[4]), vtt(portals=[{}]), vtt(portals=[door(1, 1)])],
    "“portals.0.closed” is missing": [vtt(portals=[door(1, 1, 2, 1, closed="false")])],
    "“image” is missing": [vtt().replace('""', "7")],
    "not written in base64": [vtt(image="ceci n’est pas une image"), vtt(image="A")],
    "not a PNG, a JPEG, a WebP or an AVIF": [vtt(image=picture(kind="GIF"))],
    "measures 501 × 6 m, and the limit is 500 × 500 m": [vtt((501, 6))],
    "the limit is 100,000 wall segments": [
        vtt((500, 500), line_of_sight=[points(*(0, 0, 500, 500) * 500)]),
        vtt()[:-1] + ', "lights": [' + "0," * 2_000_001,
    ],
    "20000 × 10001 pixels, and the limit is 200 megapixels": [claiming(20000, 10001)],
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_map_is_refused_by_name(tmp_path, cause):
    for content in BAD[cause]:
        message = refusal("garde", written(tmp_path, content, "cave.dd2vtt"))
        assert message.startswith("cave.dd2vtt")
        assert cause in message


def test_one_wall_too_many(tmp_path, monkeypatch):
    monkeypatch.setattr(universal_vtt, "MOST_WALLS", 2)
    assert len(last_map(read(tmp_path, vtt()))["walls"]) == 2
    path = written(tmp_path, vtt(objects_line_of_sight=[points(1, 1, 2, 2)]), "a.uvtt")
    assert "wall segments" in refusal("garde", path)


@pytest.mark.parametrize("kind", KINDS)
def test_a_picture_cut_anywhere_is_refused(tmp_path, kind):
    data = picture(kind=kind, noisy=True)
    for end in (14, 40, len(data) // 2, len(data) - 20):
        for name, content in (("a.jpg", data[:end]), ("a.uvtt", vtt(image=data[:end]))):
            assert "picture is damaged or cut short" in refusal("garde", written(tmp_path, content, name))


def test_a_huge_file_is_refused_unread(tmp_path):
    with (path := tmp_path / "huge.png").open("wb") as file:
        file.truncate(300_000_001)
    assert refusal("garde", path) == "huge.png is too large: the limit is 300 MB."


def test_the_command_takes_maps_and_characters_in_one_step_or_stores_nothing(home, tmp_path, capsys):
    create_campaign(path := tmp_path / "a.escarmouche", new_campaign("garde"))
    files = [written(tmp_path, picture(), "inn_8x6.png"), written(tmp_path, delimited(PARTIES["garde"]))]
    files.append(written(tmp_path, vtt(image=picture(kind="WEBP")), "cave.uvtt"))
    command, before = ["import", "--lang", "en", *map(str, (path, *files))], path.read_bytes()
    assert main([*command, str(written(tmp_path, picture()[:60], "cut.png"))]) == 1
    assert main([*command, "--side", "x" * 99]) == 1
    assert path.read_bytes() == before
    assert capsys.readouterr().err.startswith("escarmouche: cut.png: the PNG picture is damaged")
    assert main(command) == 0
    assert "Map imported: cave, 8 × 6 m, 1 door." in capsys.readouterr().out
    shown = describe(read_campaign(path))
    assert (len(shown["characters"]), [found["name"] for found in shown["maps"]]) == (3, ["inn_8x6", "cave"])
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("SELECT count(*) FROM pictures").fetchone() == (2,)
    with Session(path) as session:
        assert session.picture(board_of(session.state).backdrop.picture) == picture(kind="WEBP")
        assert describe(session.undo().state) == {"rules": "garde", "characters": [], "maps": []}


@pytest.mark.parametrize(
    "name", ["shifted-origin", "cropped-tower", "quarters", "tomb", "rooms-no-picture", "cave-no-picture"]
)
def test_every_real_door_can_be_walked_through_once_open(name):
    state = imported("garde", real_map(name))
    for bounds in (fixture.bounds for fixture in fixtures_of(state).all if fixture.fitting is Fitting.DOOR):
        grid = Grid.of(apply(state, SetFixture(bounds=bounds, open=True)).state)
        near = filter(grid.board.contains, squares_touched(bounds, 1))
        steps = ((*grid.point(here), *grid.point(there)) for here in near for there in grid.exits(here))
        assert any(crossing(step, bounds) is not None for step in steps), bounds
