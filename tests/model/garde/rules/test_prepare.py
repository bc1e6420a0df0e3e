"""Préparer."""

import pytest

from model.garde.commands.act import Prepare
from tests.support.garde.table import SLOW, dice_to_roll, duel
from tests.support.refusals import refused


def test_a_preparation_serves_the_next_test_and_no_other():
    table, arty, brigand = duel(hero={"points": 7}, brigand=SLOW)
    table.do(Prepare(fighter=arty, points=1))
    table.do(Prepare(fighter=arty, points=2))
    table.attack(arty, brigand)
    assert (dice_to_roll(table), table.points(arty)) == (9, 2)
    table.roll(0)
    table.attack(arty, brigand)
    assert dice_to_roll(table) == 6


@pytest.mark.parametrize(("rounds", "bonus"), [(1, 2), (2, 0)])
def test_a_preparation_lapses_at_the_end_of_the_next_round(rounds, bonus):
    table, arty, brigand = duel()
    table.do(Prepare(fighter=arty, points=2))
    for _ in range(rounds):
        table.next_round()
    table.attack(arty, brigand)
    assert dice_to_roll(table) == 6 + bonus


def test_nobody_prepares_more_than_one_round_of_points():
    table, arty, _ = duel()
    table.do(Prepare(fighter=arty, points=4))
    table.next_round()
    with refused("refusal.over_prepared"):
        table.do(Prepare(fighter=arty, points=2))
    table.do(Prepare(fighter=arty, points=1))
