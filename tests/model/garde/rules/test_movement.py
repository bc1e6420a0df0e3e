"""Moving, with the board and without."""

import pytest

from model import InvalidCommand
from model.garde.commands.act import Engage, Move, Pass, Rush
from model.garde.rules.movement import metres_allowed
from model.maps.editing import BlockSquares
from model.maps.token_commands import PlaceToken
from tests.support.garde.table import Table, duel, melee
from tests.support.refusals import refused

SLOW = {"points": 1}


@pytest.mark.parametrize(("metres", "cost"), [(1, 2), (3, 2), (4, 4), (6, 4)])
def test_every_three_metres_begun_cost_the_armours_inertia(metres, cost):
    table, arty, _ = duel(15, {"gear": ["padded_leather"]}, SLOW)
    assert metres_allowed(table.scene, arty) == 6
    table.do(Move(fighter=arty, waypoints=[(5 + metres, 5)]))
    assert (table.scene.square(arty), table.points(arty)) == ((5 + metres, 5), 5 - cost)


def test_nobody_walks_farther_than_they_can_pay_unless_forced():
    table, arty, _ = duel(15, {"gear": ["mail"]}, SLOW)
    with refused("refusal.points"):
        table.do(Move(fighter=arty, waypoints=[(9, 5)]))
    table.do(Move(fighter=arty, waypoints=[(9, 5)]), forced=True)
    assert table.points(arty) == 0


def test_the_length_of_a_move_is_an_option():
    table, arty, _ = duel(15, move_metres=5)
    table.do(Move(fighter=arty, waypoints=[(10, 5)]))
    assert table.points(arty) == 4


@pytest.mark.parametrize(("alternate", "cost"), [(False, 1), (True, 2)])
def test_three_diagonal_steps_are_one_move_or_two_under_the_option(alternate, cost):
    table, arty, _ = duel(15, brigand=SLOW, alternate_diagonals=alternate)
    table.do(Move(fighter=arty, waypoints=[(8, 8)]))
    assert table.points(arty) == 5 - cost


def test_a_long_walk_stops_where_someone_else_would_come_first():
    table, arty, _ = duel(15, brigand={"points": 4})
    assert metres_allowed(table.scene, arty) == 6
    with refused("refusal.overtaken"):
        table.do(Move(fighter=arty, waypoints=[(12, 5)]))


def test_someone_who_had_passed_rushes_one_move_only():
    table, arty, _ = duel(15, brigand=SLOW)
    table.do(Pass(fighter=arty))
    table.do(Rush(fighter=arty, extra=1))
    assert metres_allowed(table.scene, arty) == 3


def test_the_way_round_a_wall_is_paid_for():
    table, arty, _ = duel(15, brigand=SLOW)
    table.do(BlockSquares(squares={(6, 4), (6, 5), (6, 6)}))
    table.do(Move(fighter=arty, waypoints=[(7, 5)]))
    assert table.logged("log.moved") == [{"who": "Arty", "metres": 6, "points": 2}]


@pytest.mark.parametrize("square", [(6, 5), (5, 6), (5, 5), (-1, 5)])
def test_a_move_ends_on_another_free_square_of_the_board(square):
    table, arty, *_ = melee(5, 2, 2)
    with refused("refusal.no_way", InvalidCommand):
        table.do(Move(fighter=arty, waypoints=[square]), forced=True)


def test_tokens_are_placed_freely_only_during_the_opening():
    table = Table()
    arty, _ = table.hero(), table.brigand()
    table.open()
    table.do(PlaceToken(character=arty, square=(1, 1)))
    table.start()
    with refused("refusal.free_move"):
        table.do(PlaceToken(character=arty, square=(2, 2)))
    table.do(PlaceToken(character=arty, square=(2, 2)), forced=True)
    assert (table.scene.square(arty), table.points(arty)) == ((2, 2), 5)


def test_with_the_board_hidden_a_move_is_only_paid_for():
    table, arty, _ = duel(None, {"gear": ["mail"]})
    table.do(Move(fighter=arty))
    assert table.logged("log.moved") == [{"who": "Arty", "metres": 3, "points": 3}]
    assert table.points(arty) == 2


def test_with_the_board_hidden_everyone_is_within_reach():
    table, arty, brigand = duel(None)
    table.attack(arty, brigand)
    table.do(Engage())
    assert table.scene.engagement(arty).pair == (arty, brigand)
