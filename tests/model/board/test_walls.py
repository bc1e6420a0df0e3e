"""A token walks wherever a person could, and sees no further, checked against shapely."""

import math
import random
from itertools import pairwise, product

import pytest
import shapely
from shapely import LineString, MultiLineString, Point, Polygon, box

from model.board.barriers import Barriers, Fitting, Fixture, lines_of
from model.board.board import Board
from model.board.decor import Decor
from model.board.door_paths import pathfinder_of
from model.board.facing import neighbours
from model.board.geometry import centre, length, middle
from model.board.grid import Grid
from model.board.pathfinding import reachable
from model.maps.building import fixtures_of, walls_of
from tests.support.arenas import with_map
from tests.support.files.maps import real_map

SIDE, SEEDS = 24, 40
SQUARES = list(product(range(SIDE), repeat=2))


def grid_of(walls, fixtures=()):
    return Grid(Board(width=SIDE, height=SIDE), barriers=Barriers(lines_of(tuple(walls)), fixtures))


def sides(line):
    return [(*a, *b) for a, b in pairwise(line.coords) if a != b]


def walked(grid, start):
    return reachable(grid, (start,), 10_000, ())


def placed(shape, chance):
    """Turned any way about the middle of the board, and shifted."""
    turned = shapely.affinity.rotate(shape, chance.choice([0, 45, 90, *[chance.uniform(0, 360)] * 4]), (0, 0))
    return shapely.affinity.translate(turned, 12 + chance.random(), 12 + chance.random())


def joins(plan, chance, more=None):
    """Whether the middles of the rooms at (−7, 0) and (7, 0) are joined on foot, and nothing leads out."""
    plan, marks, more = placed(
        shapely.GeometryCollection([plan, LineString([(-7, 0), (7, 0)]), more or Point()]), chance
    ).geoms
    grid = grid_of(
        [*sides(plan.exterior), *(wall for line in getattr(more, "geoms", ()) for wall in sides(line))]
    )
    start, goal = ((int(x), int(y)) for x, y in marks.coords)
    found = walked(grid, start)
    assert all(plan.contains(Point(grid.point(square))) for square in found)
    return goal in found


ROOMS = box(-9, -2, -5, 2) | box(5, -2, 9, 2)


@pytest.mark.parametrize("width", [0.6, 0.75, 1])
@pytest.mark.parametrize(
    "way",
    [[], [(-3, 0), (-3, 3), (2, 3), (2, 0)], [(-3, 0), (-1, 2.2), (1, -1.3), (3, 0)]],
    ids=["straight", "square", "crooked"],
)
def test_a_passage_can_be_walked_whatever_its_angle_or_offset(way, width):
    passage = LineString([(-6, 0), *way, (6, 0)]).buffer(width / 2, join_style="mitre")
    assert [seed for seed in range(SEEDS) if not joins(ROOMS | passage, random.Random(seed))] == []


def partition(half):
    return MultiLineString([[(0, -3), (0, -half)], [(0, half), (0, 3)]])


def test_so_can_a_narrow_doorway_in_a_thin_wall():
    assert [
        seed for seed in range(SEEDS) if not joins(box(-9, -3, 9, 3), random.Random(seed), partition(0.3))
    ] == []


def test_nobody_slips_through_a_crack():
    assert not any(joins(box(-9, -3, 9, 3), random.Random(seed), partition(0.12)) for seed in range(SEEDS))


@pytest.mark.parametrize("seed", range(12))
def test_gaps_between_walls_and_beside_a_closed_door_show_nothing(seed):
    chance = random.Random(seed)
    lines = [
        [(-3, -3), (3, -3)],
        [(3, -2.87), (3, 0)],
        [(3, 0.14), (3, 3)],
        [(2.88, 3), (0.5, 3)],
        [(-0.5, 3), (-3, 3), (-3, -2.9)],
        [(-0.42, 3.1), (0.6, 3.1)],
        [(-3, -3), (3, 3)],
    ]
    *walls, door, diagonal = placed(MultiLineString(lines), chance).geoms
    grid = grid_of(
        [wall for line in walls for wall in sides(line)],
        [Fixture(fitting=Fitting.DOOR, bounds=sides(door)[0])],
    )
    room = (
        diagonal.buffer(4.3, cap_style="flat")
        .intersection(MultiLineString([*walls, door]).convex_hull)
        .buffer(0.01)
    )
    for eye in (square for square in SQUARES if room.buffer(-0.2).contains(Point(grid.point(square)))):
        assert room.contains(shapely.MultiPoint(grid.view_from(eye, 30).outline))
        assert room.contains(shapely.MultiPoint([grid.point(square) for square in grid.seen_from(eye, 30)]))


def test_a_square_with_a_thin_pillar_in_it_belongs_to_the_room():
    grid = grid_of(sides(box(5.3, 5.3, 5.7, 5.7).exterior) + sides(box(8.65, 5.15, 9.35, 5.85).exterior))
    assert {(5, 5), (8, 5), (9, 5)} <= walked(grid, (0, 0))


def random_walls(chance, on_the_grid):
    def point(near=None):
        x, y = (chance.uniform(0, SIDE), chance.uniform(0, SIDE)) if near is None else near
        x, y = (min(SIDE, max(0, at + chance.uniform(-4, 4))) for at in (x, y))
        return (round(2 * x) / 2, round(y)) if on_the_grid else (x, y)

    starts = [point() for _ in range(chance.randint(3, 50))]
    return [wall for start in starts if length(wall := (*start, *point(start)))]


def assert_sight_is_shapelys(grid, eye, metres):
    squares = list(product(range(grid.board.width), range(grid.board.height)))
    walls = {wall for square in squares for wall in grid.barriers.opaque[square]}
    oracle, view = MultiLineString([(wall[:2], wall[2:]) for wall in walls]), grid.view_from(eye, metres)
    shapely.prepare(oracle)
    near = [square for square in squares if grid.distance(eye, square) <= metres and square != eye]
    rays = shapely.linestrings([(view.eye, grid.point(square)) for square in near])
    grazing = shapely.dwithin(oracle, rays, 1e-7)
    clear = {square for square, stopped in zip(near, grazing, strict=True) if not stopped}
    assert view.squares == clear | {eye} == {s for s in near if grid.is_clear(eye, s, shot=True)} | {eye}
    drawn = Polygon(view.outline)
    for square in near:
        point = Point(grid.point(square))
        if drawn.exterior.distance(point) > 0.1:
            assert view.within_horizon(square) == drawn.contains(point) == view.cells.has(grid.point(square))


@pytest.mark.parametrize("on_the_grid", [False, True])
@pytest.mark.parametrize("seed", range(15))
def test_who_is_seen_and_what_is_drawn_agree_with_shapely(seed, on_the_grid):
    chance = random.Random(seed)
    grid = grid_of(random_walls(chance, on_the_grid))
    for eye, metres in zip(chance.sample(SQUARES, 3), (30, 30, 5), strict=True):
        assert_sight_is_shapelys(grid, eye, metres)


REAL = ["shifted-origin", "cropped-tower", "quarters", "tomb", "rooms-no-picture", "cave-no-picture"]


@pytest.mark.parametrize("cell", [1, 1.5])
@pytest.mark.parametrize("name", REAL)
def test_a_real_map_can_be_walked_and_keeps_its_rooms_dark(name, cell):
    state = with_map("garde", real_map(name), cell)
    grid, fixtures = Grid.of(state), fixtures_of(state).all
    opened = grid.opened(lambda fixture: fixture.fitting is Fitting.DOOR)
    squares = list(product(range(grid.board.width), range(grid.board.height)))
    shut = [*walls_of(state).segments, *(f.bounds for f in fixtures)]
    floor = box(0, 0, *grid.board.size) - MultiLineString([(w[:2], w[2:]) for w in shut]).buffer(0.07)
    # Where a body fits, but for the inside of a thin rock.
    rooms = [room for room in shapely.get_parts(floor.buffer(-0.23)) if not room.buffer(-0.7).is_empty]
    inside = shapely.union_all(rooms)
    shapely.prepare(inside)
    assert [s for s in squares if inside.contains(Point(centre(s))) and not opened.exits(s)] == []

    def beside(door):
        near = [s for s in squares if math.dist(centre(s), middle(door)) < length(door) / 2 + 2]
        return any(b in opened.exits(a) and b not in grid.exits(a) for a in near for b in neighbours(a))

    doors = [
        f.bounds for f in fixtures if f.fitting is Fitting.DOOR and not f.open and length(f.bounds) >= 0.6
    ]
    inland = box(1, 1, grid.board.width - 1, grid.board.height - 1)
    assert [door for door in doors if inland.contains(Point(middle(door))) and not beside(door)] == []

    opaque = [
        *walls_of(state).segments,
        *(f.bounds for f in fixtures if f.fitting is Fitting.DOOR and not f.open),
    ]
    closed = shapely.get_parts(
        box(0, 0, *grid.board.size) - MultiLineString([(w[:2], w[2:]) for w in opaque]).buffer(0.07)
    )
    room_of = {s: n for n, room in enumerate(closed) for s in squares if room.contains(Point(grid.point(s)))}
    for count, eye in enumerate(random.Random(1).sample(sorted(room_of), 25)):
        assert {room_of.get(square, room_of[eye]) for square in grid.seen_from(eye, 100)} == {room_of[eye]}
        if count < 2:
            assert_sight_is_shapelys(grid, eye, 20)


def test_thousands_of_walls_in_one_square_leave_it_its_centre():
    chance = random.Random(1)
    grid = grid_of([tuple(5 + chance.random() for _ in range(4)) for _ in range(3000)])
    assert (grid.point((5, 5)), (0, 0) in walked(grid, (9, 9))) == ((5.5, 5.5), True)


def test_the_long_ways_found_on_a_map_still_serve_once_a_door_is_opened():
    walls = lines_of(((5, 0, 5, 4), (5, 5, 5, SIDE)))
    door = Fixture(fitting=Fitting.DOOR, bounds=(5, 4, 5, 5))
    board, beyond = Board(width=SIDE, height=SIDE), [(20, 20)]
    closed, opened = (
        pathfinder_of(Grid.furnished(board, False, walls, (fixture,), Decor((), ())))
        for fixture in (door, door.but(open=True))
    )
    assert (5, 4) in closed.landmarks.way((0, 20), 1, beyond)[1]
    assert closed is not opened
    assert closed.landmarks is opened.landmarks
