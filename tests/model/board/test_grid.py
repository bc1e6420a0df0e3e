"""The grid: distances, paths, lines and facing."""

import random
from collections import Counter
from itertools import pairwise, product

import pytest

from model import InvalidCommand
from model.board.board import Board
from model.board.facing import DIRECTIONS, Aspect, aspect, facing_toward, neighbours
from model.board.grid import Grid, line
from model.board.pathfinding import approach, reachable, route, walk, within
from model.maps.catalogue import ResizeBoard
from model.maps.editing import BlockSquares, RoughenSquares
from model.maps.token_commands import PlaceToken
from tests.support.affrontement.table import Table, duel
from tests.support.refusals import refused


def grid(*blocked, alternate=False):
    return Grid(Board(width=9, height=9, blocked=frozenset(blocked)), alternate)


def test_a_diagonal_counts_one_metre_or_else_one_two_one():
    assert [grid().distance((0, 0), (n, n)) for n in range(1, 6)] == [1, 2, 3, 4, 5]
    assert [grid(alternate=True).distance((0, 0), (n, n)) for n in range(1, 6)] == [1, 3, 4, 6, 7]


def test_one_two_one_is_counted_along_the_whole_path_across_waypoints():
    assert grid(alternate=True).length([(0, 0), (1, 1), (4, 1), (5, 2)]) == 1 + 3 + 2


def test_what_is_reachable_remembers_a_diagonal_already_walked():
    found = reachable(grid(alternate=True), [(0, 0), (1, 1)], 2, ())
    assert found == {(1, 1), (0, 1), (1, 0), (2, 1), (1, 2)}


@pytest.mark.parametrize(("alternate", "count"), [(False, 25), (True, 21)])
def test_two_metres_reach_a_square_or_else_one_without_its_corners(alternate, count):
    assert len(reachable(grid(alternate=alternate), [(4, 4)], 2, ())) == count


def test_a_step_neither_cuts_a_blocked_corner_nor_leaves_the_board():
    assert reachable(grid((1, 0)), [(0, 0)], 1, ()) == {(0, 0), (0, 1)}
    assert route(grid((1, 0)), (0, 0), [(2, 0)], ()) == ((0, 1), (1, 1), (2, 1), (2, 0))


def test_a_step_may_brush_past_an_enemy():
    assert route(grid(), (0, 0), [(2, 0)], {(1, 0)}) == ((1, 1), (2, 0))


@pytest.mark.parametrize("goal", [(4, 4), (8, 8), (9, 0), (-1, 0)])
def test_there_is_no_way_into_a_wall_behind_it_or_off_the_board(goal):
    assert route(grid(*((4, y) for y in range(9))), (0, 0), [goal], ()) is None


def test_the_search_for_a_walled_in_goal_does_not_cover_a_large_board():
    plain, tried = Grid(Board(width=500, height=500, blocked=frozenset(neighbours((255, 250))))), []
    assert approach(plain, (250, 250), (255, 250), (), tried.append) is None
    assert len(tried) < 3000


def test_a_route_goes_straight_and_through_its_waypoints():
    assert route(grid(), (0, 4), [(3, 4), (3, 2)], ()) == ((1, 4), (2, 4), (3, 4), (3, 3), (3, 2))


@pytest.mark.parametrize("alternate", [False, True])
@pytest.mark.parametrize("seed", range(4))
def test_in_a_maze_the_squares_shown_reachable_are_those_a_route_can_pay_for(seed, alternate):
    squares = list(product(range(9), repeat=2))
    start, *blocked = random.Random(seed).sample(squares, 18)
    maze = grid(*blocked, alternate=alternate)
    paths = {goal: (start, *path) for goal in squares if (path := route(maze, start, [goal], ())) is not None}
    assert all(maze.can_step(a, b) for path in paths.values() for a, b in pairwise(path))
    for metres in range(8):
        paid = {goal for goal, path in paths.items() if maze.length(path) <= metres}
        assert reachable(maze, [start], metres, ()) == paid


def test_a_path_is_cut_to_what_is_paid_for():
    assert within(grid(alternate=True), (0, 0), [(1, 1), (2, 2), (3, 3)], 3) == ((1, 1), (2, 2))


def test_a_mover_whose_way_is_barred_does_not_stop_on_an_ally():
    assert walk(grid(), (0, 0), [(1, 0), (2, 0), (3, 0)], barred={(3, 0)}, taken={(2, 0)}) == ((1, 0),)


def test_a_line_is_single_steps_that_end_on_the_goal():
    for end in set(product(range(9), repeat=2)) - {(4, 4)}:
        squares = [(4, 4), *line((4, 4), end)]
        assert squares[-1] == end
        assert all(b in neighbours(a) for a, b in pairwise(squares))


def test_sight_grazes_one_corner_but_does_not_squeeze_between_two():
    assert grid((1, 1)).obstacles((0, 0), (2, 2)) == [(1, 1)]
    assert grid((1, 0)).obstacles((0, 0), (2, 2)) == []
    assert grid((1, 0), (0, 1)).obstacles((0, 0), (2, 2))


def test_whoever_sees_is_seen():
    squares = list(product(range(9), repeat=2))
    maze = grid(*random.Random(1).sample(squares, 14))
    for a, b in product(filter(maze.board.is_open, squares), repeat=2):
        assert bool(maze.obstacles(a, b)) == bool(maze.obstacles(b, a)) != maze.is_clear(a, b)


@pytest.mark.parametrize("facing", range(8))
def test_of_eight_neighbours_three_are_front_two_flank_and_three_behind(facing):
    dx, dy = DIRECTIONS[facing]
    seen = Counter(aspect((0, 0), facing, other) for other in neighbours((0, 0)))
    assert seen == {Aspect.FRONT: 3, Aspect.FLANK: 2, Aspect.BACK: 3}
    assert facing_toward((0, 0), (5 * dx, 5 * dy)) == facing
    assert aspect((0, 0), facing, (-dy, dx)) is Aspect.FLANK
    assert aspect((0, 0), facing, (-dx, -dy)) is Aspect.BACK


def test_a_token_is_put_down_only_on_a_free_square():
    table, hero, pirate = duel()
    table.do(BlockSquares(squares={(2, 2), (5, 5), (99, 0)}))
    assert table.scene.grid.board.blocked == {(2, 2)}
    with refused("refusal.blocked_square"):
        table.do(PlaceToken(character=hero, square=(2, 2)))
    with refused("refusal.square_taken"):
        table.do(PlaceToken(character=hero, square=(6, 5)))
    with refused("error.off_board", InvalidCommand):
        table.do(PlaceToken(character=hero, square=(24, 0)), forced=True)
    table.do(PlaceToken(character=hero, square=(6, 5)), forced=True)
    assert (table.square(hero), table.square(pirate)) == ((6, 5), (5, 5))


def test_shrinking_the_board_by_force_brings_everyone_back_inside():
    table, *both = duel()
    with refused("refusal.left_outside"):
        table.do(ResizeBoard(width=4, height=4))
    table.do(ResizeBoard(width=4, height=4), forced=True)
    assert len({table.square(who) for who in both} & set(product(range(4), repeat=2))) == 2


def test_difficult_ground_costs_double_to_enter_but_changes_no_distance():
    marsh = Grid(Board(width=9, height=9, difficult=frozenset((x, y) for x in (2, 3) for y in range(9))))
    path = route(marsh, (0, 4), [(5, 4)], ())
    assert (marsh.length(((0, 4), *path)), marsh.cost(((0, 4), *path))) == (5, 7)
    assert marsh.distance((0, 4), (5, 4)) == marsh.unhindered().cost(((0, 4), *path)) == 5
    assert within(marsh, (0, 4), path, 4)[-1] == (2, 4)
    assert max(x for x, _ in reachable(marsh, [(0, 4)], 5, ())) == 3


def test_a_path_goes_round_difficult_ground_when_that_is_cheaper():
    puddle = Grid(Board(width=9, height=9, difficult=frozenset({(2, 4)})))
    assert puddle.cost(((0, 4), *route(puddle, (0, 4), [(4, 4)], ()))) == 4


def test_difficult_ground_stays_on_the_board():
    table, *_ = duel()
    table.do(RoughenSquares(squares=frozenset({(1, 1), (20, 1), (99, 1)})))
    table.do(ResizeBoard(width=12, height=12))
    assert table.state.get(Board).difficult == {(1, 1)}


def test_shrinking_the_board_brings_back_a_whole_side_from_far_outside():
    table = Table()
    band = [table.pirate((22, y)) for y in (9, 10, 11)]
    table.do(ResizeBoard(width=5, height=5), forced=True)
    assert len({table.square(who) for who in band} & set(product(range(5), repeat=2))) == 3
