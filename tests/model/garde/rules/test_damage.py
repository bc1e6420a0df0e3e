"""From four scores to marked boxes."""

from model.garde.state.sheet import Gauge
from tests.support.garde.table import alone


def test_damage_marks_one_box_and_climbs_when_its_level_is_full():
    table, arty = alone()
    table.harm(arty, severity=3, times=4)
    assert table.wounds(arty) == [3, 3, 4, 5]
    table.harm(arty, severity=1)
    assert (table.wounds(arty), table.sheet(arty).level(Gauge.WOUNDS)) == ([1, 3, 3, 4, 5], 5)


def test_under_the_option_damage_fills_that_many_boxes_from_the_bottom():
    table, arty = alone({"damage_fills": True})
    table.harm(arty, severity=3, shock=1)
    assert (table.wounds(arty), table.fatigue(arty)) == ([1, 1, 2], [1])
    table.harm(arty, severity=5)
    assert not table.sheet(arty).is_out
    table.harm(arty, severity=6)
    assert table.wounds(arty) == [1, 1, 2, 2, 3, 3, 4, 5, 6]


def test_mail_softens_a_fall_by_what_the_fall_does_not_pierce():
    table, arty = alone(gear=["mail"])
    table.harm(arty, severity=5, penetration=1, shock=4, impact=1)
    assert (table.wounds(arty), table.fatigue(arty)) == ([2], [3])


def test_piercing_more_than_the_armour_adds_nothing():
    table, arty = alone(gear=["padded_leather"])
    table.harm(arty, severity=1, penetration=6, shock=2, impact=6)
    assert (table.wounds(arty), table.fatigue(arty)) == ([1], [2])


def test_plate_stops_a_small_fall_but_not_a_fire():
    table, arty = alone(gear=["full_plate"])
    table.harm(arty, severity=3, shock=3)
    assert table.logged("log.unharmed") == [{"who": "Arty"}]
    table.harm(arty, severity=3, armoured=False)
    assert (table.wounds(arty), table.fatigue(arty)) == ([3], [])
