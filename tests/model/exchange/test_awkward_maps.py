"""Maps as mapmakers draw and name them."""

import math
import random
from io import BytesIO

import pytest
from PIL import Image

from model.board.geometry import length
from model.exchange.grid_in_picture import grid_in
from model.exchange.importing import Import, read_contents
from model.maps.building import fixtures_of
from model.maps.catalogue import ShowToPlayers
from model.maps.doors import SetFixture
from model.maps.fog import knowledge
from model.maps.travel import Explore
from model.player_view.filtering import player_view
from model.report import reach
from tests.support.affrontement.table import Table
from tests.support.files.maps import door, last_map, picture, points, real_picture, ruled, vtt
from tests.support.files.parties import written

BORDER = points(0, 0, 12, 0, 12, 8, 0, 8, 0, 0)
PARTITION = [points(6, 0, 6, 3), points(6, 4, 6, 8)]


@pytest.fixture
def bring(tmp_path):
    def bring(content, name="map.dd2vtt", cell=1):
        table = Table()
        command = Import(
            files=(read_contents(written(tmp_path, content, name), table.state),), cell_metres=cell
        )
        table.do(command)
        table.remarks = [remark.key.removeprefix("import.") for remark in command.remarks]
        return table

    return bring


def rooms(walls=PARTITION, portals=(), **fields):
    return vtt((12, 8), line_of_sight=[BORDER, *walls], portals=list(portals), **fields)


def watch(table, hero, enemy):
    ids = table.hero(hero), table.pirate(enemy)
    table.do(ShowToPlayers())
    return ids


def seen(table):
    return [fighter.name for fighter in player_view(table.state).fighters]


def open_all(table, open=True):
    for fixture in fixtures_of(table.state).all:
        table.do(SetFixture(bounds=fixture.bounds, open=open))


def walks(table, start, goal):
    return goal in reach(table.state, start)["walk"]


def test_with_walls_through_the_centres_of_squares_everyone_is_on_one_side(bring):
    walls = [points(5, 3, 5, 1, 1, 1, 1, 6, 5, 6, 5, 4), points(5, 1, 9, 1, 9, 6, 5, 6)]
    table = bring(vtt((10, 7), line_of_sight=walls, portals=[door(5, 3, 5, 4)]), cell=1.5)
    hero, _ = watch(table, (6, 5), (11, 7))
    terrain = player_view(table.state).terrain
    assert sum(map(length, terrain.walls)) == pytest.approx(2 * 6 + 2 * 7.5 - 1.5, abs=0.3)
    assert [fixture.bounds for fixture in terrain.fixtures] == [(7.5, 4.5, 7.5, 6)]
    open_all(table)
    table.do(Explore(characters=[hero], waypoints=[(7, 5)]))
    open_all(table, False)
    assert (table.square(hero), seen(table), walks(table, (7, 5), (3, 3))) == ((7, 5), ["Ysolde"], True)
    assert player_view(table.state).fighters[0].point[0] < 7.3


def test_a_door_that_is_off_its_opening_shows_nothing(bring):
    table = bring(rooms(portals=[door(6, 3.08, 6, 4.08)]))
    watch(table, (1, 3), (11, 2))
    assert seen(table) == ["Ysolde"]
    assert knowledge(table.state).explored.bounds == (0, 0, 6, 8)


def test_a_secret_door_is_plain_wall(bring):
    table = bring(rooms(portals=[door(6, 3, 6, 4)]))
    watch(table, (3, 3), (11, 2))
    table.do(SetFixture(bounds=(6, 3, 6, 4), secret=True))
    terrain = player_view(table.state).terrain
    assert (terrain.fixtures, (6, 3, 6, 4) in terrain.walls) == ((), True)


@pytest.mark.parametrize(
    ("walls", "portals", "remarks"),
    [
        ([points(6, 0, 6, 8)], [door(6, 3, 6, 4)], []),
        ([points(6, 0, 6, 3.4, 6, 3.7, 6, 8)], [door(6.1, 3, 6.1, 4)], []),
        (PARTITION, [door(6, 2.9, 6, 4.1, closed=False), door(6, 3, 6, 4)], ["doors_stacked"]),
        (PARTITION, [door(6, 3, 6, 4), door(6, 4, 6, 3)], ["doors_stacked"]),
    ],
)
def test_a_door_on_a_wall_or_on_another_is_one_door_that_opens(bring, walls, portals, remarks):
    table = bring(rooms(walls, portals))
    assert (len(fixtures_of(table.state).all), table.remarks, walks(table, (5, 3), (7, 3))) == (
        1,
        remarks,
        False,
    )
    open_all(table)
    assert walks(table, (5, 3), (7, 3))


def test_what_is_not_closed_is_a_window_unless_it_is_the_only_way_in(bring):
    alone = last_map(bring(rooms(portals=[door(6, 3, 6, 4, closed=False)])).state)
    assert ([found["open"] for found in alone["doors"]], alone["windows"]) == ([True], [])
    both = last_map(bring(rooms(portals=[door(6, 3, 6, 4, closed=False), door(6, 6, 6, 7)])).state)
    assert ([found["open"] for found in both["doors"]], both["windows"]) == ([False], [[6, 3, 6, 4]])


def test_a_corridor_on_half_cell_lines_can_be_walked(bring):
    walls = [points(4, 0, 4, 3.5, 8, 3.5, 8, 0), points(4, 8, 4, 4.5, 8, 4.5, 8, 8)]
    assert walks(bring(rooms(walls)), (3, 3), (8, 3))


def test_so_can_one_on_a_map_cropped_at_half_a_cell_whose_walls_stay_where_they_are(bring):
    plan = points(5, 4, 5, 1, 1, 1, 1, 8, 5, 8, 5, 5, 9, 5, 9, 8, 12, 8, 12, 1, 9, 1, 9, 4, 5, 4)
    table = bring(vtt((12, 8), (0.5, 0.5), line_of_sight=[plan], portals=[]))
    assert (walks(table, (3, 3), (9, 3)), last_map(table.state)["walls"][0]) == (True, [4.5, 3.5, 4.5, 0.5])


@pytest.mark.parametrize("path", ["maps/old_mill.jpg", "C:\\Maps\\mill.png", "https://example.invalid/mill"])
def test_a_picture_given_as_a_path_is_left_out_and_the_walls_come_in(bring, path):
    table = bring(rooms(image=path))
    assert (len(last_map(table.state)["walls"]), table.remarks) == (6, ["picture_is_a_path"])


def test_what_lies_off_the_map_is_remarked_on(bring):
    table = bring(rooms([points(14, 3, 14, 1, 20, 1)], [door(14, 3, 14, 4)]))
    assert table.remarks == ["walls_left_out", "doors_left_out"]


@pytest.mark.parametrize(
    ("name", "pixels", "pitch", "kind", "size"),
    [
        ("name-pitch 140ppi.png", (2240, 1540), 140, "PNG", (16, 11)),
        ("name-unit 5x5ft.png", (1680, 1680), 70, "PNG", (24, 24)),
        ("name-decimal 22.5x16.png", (1575, 1120), 70, "PNG", (23, 16)),
        ("format 12x8.jfif", (480, 320), 40, "JPEG", (12, 8)),
        ("format 12x8.avif", (480, 320), 40, "AVIF", (12, 8)),
        ("no suffix", (480, 320), 40, "WEBP", (12, 8)),
        ("wrong suffix.csv", (480, 320), 40, "PNG", (12, 8)),
    ],
)
def test_a_picture_is_known_by_its_bytes_and_its_cells_by_its_name_or_its_lines(
    bring, name, pixels, pitch, kind, size
):
    table = bring(ruled(pixels, pitch, kind=kind), name)
    found = last_map(table.state)
    assert ((found["width"], found["height"]), found["cell_pixels"], table.remarks) == (size, pitch, [])


def test_light_lines_are_a_grid_too_and_no_lines_are_called_a_guess(bring):
    found = last_map(bring(ruled((900, 700), 37.3, (11, 5), ink=230), "a.jpg").state)
    assert found["cell_pixels"] == pytest.approx(37.3, rel=0.003)
    for content in (
        picture((900, 600), "JPEG", noisy=True),
        picture((900, 600)),
        picture((9, 600)),
        picture((1, 1)),
    ):
        assert bring(content, "b.png").remarks == ["grid_guessed"]


@pytest.mark.parametrize(
    ("name", "columns"),
    [("meeting", 8), ("beach", 48), ("tomb", 48), ("quarters", 10), ("cropped-tower", 10)],
)
def test_the_grid_of_a_real_picture_is_found_once_rescaled_and_cropped(name, columns):
    whole, chance = real_picture(name).convert("L"), random.Random(name)
    for _ in range(3):
        width = round(columns * chance.uniform(30, 75))
        scaled, pitch = whole.resize((width, width * whole.height // whole.width)), width / columns
        left, top = chance.randrange(30), chance.randrange(30)
        scaled.crop((left, top, scaled.width - 17, scaled.height - 9)).save(
            data := BytesIO(), "JPEG", quality=80
        )
        lattice = grid_in(Image.open(data)).lattice
        assert lattice.across == pytest.approx(pitch, rel=0.01)
        assert [
            math.remainder(lattice.x + left, pitch),
            math.remainder(lattice.y + top, pitch),
        ] == pytest.approx([0, 0], abs=2)


def test_a_real_picture_with_no_grid_is_never_said_to_have_one_for_sure():
    found = grid_in(real_picture("shifted-origin").convert("L"))
    assert found is None or not found.sure
