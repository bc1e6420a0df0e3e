"""Filling the guard, at the opening and later, and mending it."""

import pytest

from model import InvalidCommand
from model.garde.commands.act import FillGuard, MendGuard
from model.garde.commands.fight import (
    RaiseGuards,
    SetOpeningGuard,
    SetSituation,
)
from model.garde.commands.sheet import (
    MarkGuard,
)
from model.garde.rules.guard import guard_of, opening_guard
from tests.support.garde.table import alone, duel, opening
from tests.support.refusals import refused


def test_mending_costs_a_point_a_box_and_no_more_than_is_damaged():
    table, arty, _ = duel(brigand={"points": 2})
    table.do(MarkGuard(character=arty, guard_filled=6, guard_damage=3))
    table.do(MendGuard(fighter=arty, points=1))
    assert (guard_of(table.sheet(arty)).level, table.points(arty)) == (2, 4)
    table.do(MendGuard(fighter=arty, points=4))
    assert (guard_of(table.sheet(arty)).level, table.points(arty)) == (3, 2)
    with refused("error.guard_whole", InvalidCommand):
        table.do(MendGuard(fighter=arty, points=1))
    with refused("error.guard_full", InvalidCommand):
        table.do(FillGuard(fighter=arty, points=1))


def test_a_broken_guard_is_mended_down_to_its_size_before_it_is_topped_up():
    table, arty, _ = duel(brigand={"points": 2})
    table.do(MarkGuard(character=arty, guard_damage=8))
    table.do(MendGuard(fighter=arty, points=1))
    with refused("refusal.guard_broken"):
        table.do(FillGuard(fighter=arty, points=1))
    table.do(MendGuard(fighter=arty, points=1))
    table.do(FillGuard(fighter=arty, points=1))
    assert (guard_of(table.sheet(arty)).full, table.sheet(arty).guard_damage) == (2, 6)


def test_each_point_put_into_the_guard_fills_two_boxes_and_costs_a_rank():
    table, arty, brigand = opening()
    assert (guard_of(table.sheet(arty)).full, table.order) == (0, [])
    table.start({arty: 2, brigand: 1})
    assert (guard_of(table.sheet(arty)).full, guard_of(table.sheet(arty)).level) == (4, 2)
    assert (table.points(arty, brigand), table.order) == ((3, 4), [brigand, arty])


def test_a_gauge_of_five_boxes_takes_three_points_and_no_more():
    table, arty, _ = opening(dodge=5)
    table.start({arty: 5})
    assert (guard_of(table.sheet(arty)).full, table.points(arty)) == (5, 2)


def test_a_guard_that_nobody_chose_or_proposed_gets_no_point():
    table, arty, brigand = opening(gear=["sword"])
    table.do(RaiseGuards(proposed={arty: 2}))
    assert table.points(arty, brigand) == (3, 5)


def test_nobody_puts_more_into_the_guard_than_they_have():
    table, arty, _ = opening(points=2)
    with refused("refusal.points"):
        table.do(SetOpeningGuard(fighter=arty, points=3))


def test_a_guard_that_was_forced_is_not_refused_a_second_time():
    table, arty, _ = opening(points=2)
    table.do(SetOpeningGuard(fighter=arty, points=3), forced=True)
    table.do(RaiseGuards())
    assert (guard_of(table.sheet(arty)).full, table.points(arty)) == (6, 0)


def test_a_chosen_guard_shrinks_with_the_points_that_were_to_pay_for_it():
    table, arty, _ = opening(points=3)
    table.do(SetOpeningGuard(fighter=arty, points=3))
    table.do(SetSituation(fighters=[arty], situation=-1))
    assert opening_guard(table.scene, arty) == 2
    table.do(RaiseGuards())
    assert (guard_of(table.sheet(arty)).full, table.points(arty)) == (4, 0)


def test_the_guard_stays_filled_from_round_to_round_and_can_be_topped_up():
    table, arty, _ = duel(guards=(1, 0))
    table.next_round()
    assert (guard_of(table.sheet(arty)).full, table.points(arty)) == (2, 5)
    table.do(FillGuard(fighter=arty, points=4))
    assert (guard_of(table.sheet(arty)).level, table.points(arty)) == (3, 3)


@pytest.mark.parametrize(
    ("full", "damaged", "guard"),
    [(0, 0, 1), (5, 0, 2), (7, 0, 3), (7, 1, 3), (7, 2, 2), (2, 5, 1), (9, 0, 3)],
)
def test_the_guard_is_half_of_the_full_boxes_less_the_damaged(full, damaged, guard):
    table, arty = alone(dodge=7)
    table.do(MarkGuard(character=arty, guard_filled=full, guard_damage=damaged))
    assert guard_of(table.sheet(arty)).level == guard
