"""What wounds and fatigue do to a fighter."""

import pytest

from model.garde.commands.sheet import Heal
from model.garde.commands.traits import SetMind
from model.garde.rules.action_points import round_points
from model.garde.rules.dice import dice_count
from model.garde.rules.guard import guard_of
from model.garde.rules.wounds import health_of
from model.garde.state.sheet import Gauge
from tests.support.garde.table import alone, duel


def test_a_new_wound_weighs_on_tests_at_once_and_on_points_next_round():
    table, arty, brigand = duel()
    table.mark(arty, wounds=4)
    assert table.points(arty) == 5
    table.attack(arty, brigand)
    assert dice_count(table.waiting.tests[0]) == 4
    table.roll(0)
    table.next_round()
    assert table.points(arty) == 3


@pytest.mark.parametrize("gauge", ["wounds", "fatigue"])
def test_the_fallen_leave_the_order_with_no_points_and_no_guard(gauge):
    table, arty, brigand = duel(guards=(0, 2))
    table.mark(brigand, **{gauge: 6})
    assert (table.order, table.points(brigand), guard_of(table.sheet(brigand)).full) == ([arty], 0, 0)
    table.next_round()
    assert table.order == [arty]


def test_someone_brought_round_acts_again_next_round_with_an_empty_guard():
    table, arty, brigand = duel(guards=(0, 2))
    table.mark(brigand, fatigue=6)
    table.do(Heal(character=brigand, gauge=Gauge.FATIGUE))
    assert (table.order, guard_of(table.sheet(brigand)).full) == ([arty], 0)
    table.next_round()
    assert table.points(brigand) == 5


@pytest.mark.parametrize(
    ("mind", "wounds", "fatigue", "malus", "cap"),
    [(3, 3, 1, 1, 6), (3, 1, 2, 0, 6), (1, 0, 5, 0, 2), (1, 5, 5, 5, 2), (6, 5, 1, 0, 6), (1, 0, 6, 0, 1)],
)
def test_the_mind_absorbs_fatigue_first_and_wounds_with_what_is_left(mind, wounds, fatigue, malus, cap):
    table, arty = alone()
    table.do(SetMind(character=arty, degree=mind))
    table.mark(arty, wounds, fatigue)
    assert (health_of(table.sheet(arty)).wound_malus, health_of(table.sheet(arty)).die_cap) == (malus, cap)


@pytest.mark.parametrize(
    ("score", "dying", "unconscious"), [("severity", True, False), ("shock", False, True)]
)
def test_the_sixth_level_leaves_one_dying_or_unconscious(score, dying, unconscious):
    table, arty = alone(body=6)
    table.harm(arty, **{score: 6})
    assert (table.sheet(arty).is_dying, table.sheet(arty).level(Gauge.FATIGUE) == 6) == (dying, unconscious)
    assert round_points(table.scene, arty) == 0
