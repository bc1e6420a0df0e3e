"""Bâclée."""

from tests.support.garde.table import SLOW, WOODCUTTER, dice_to_roll, duel
from tests.support.refusals import refused


def test_a_sloppy_blow_lets_three_points_swing_an_axe():
    table, arty, brigand = duel(hero=WOODCUTTER, brigand=SLOW)
    with refused("refusal.points"):
        table.attack(arty, brigand)
    table.attack(arty, brigand, sloppy=True)
    assert (dice_to_roll(table), table.points(arty)) == (4, 0)


def test_a_sloppy_punch_would_still_cost_a_point():
    table, arty, brigand = duel(hero={"gear": []})
    with refused("refusal.sloppy_for_nothing"):
        table.attack(arty, brigand, sloppy=True)
    table.attack(arty, brigand, sloppy=True, forced=True)
    assert (dice_to_roll(table), table.points(arty)) == (4, 4)
