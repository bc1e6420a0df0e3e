"""Feints, and the guard boxes that they damage."""

import pytest

from model.garde.rules.guard import guard_of
from tests.support.garde.table import duel
from tests.support.refusals import refused


def against_a_full_guard(**options):
    """Arty has 7 PA. The brigand has 6 boxes, so a Potentiel of 3."""
    return duel(hero={"points": 7}, guards=(0, 3), **options)


@pytest.mark.parametrize(
    ("complexity", "effort", "boxes"), [(1, 1, 0), (2, 1, 0), (3, 1, 1), (4, 2, 3), (4, 3, 4), (4, 5, 4)]
)
def test_effort_pierces_the_potential_and_complexity_damages_the_guard(complexity, effort, boxes):
    table, arty, brigand = against_a_full_guard()
    table.feint(arty, brigand, complexity + 1, effort, complexity)
    assert (guard_of(table.sheet(brigand)).full, table.sheet(brigand).guard_damage) == (6, boxes)
    assert (table.points(arty), table.wounds(brigand), table.waiting) == (7 - 2 - effort, [], None)


@pytest.mark.parametrize(("successes", "boxes"), [(1, 0), (2, 2)])
def test_a_feint_is_tested_against_its_complexity_and_not_the_guard(successes, boxes):
    table, arty, brigand = against_a_full_guard()
    table.feint(arty, brigand, successes, effort=3, complexity=2)
    assert table.sheet(brigand).guard_damage == boxes


def test_under_the_option_the_margin_adds_to_the_complexity():
    table, arty, brigand = against_a_full_guard(feint_margin=True)
    table.feint(arty, brigand, 5, effort=1, complexity=2)
    assert table.sheet(brigand).guard_damage == 2 + 3 - (3 - 1)


def test_a_feint_opens_the_way_for_the_next_attack():
    table, arty, brigand = against_a_full_guard()
    table.feint(arty, brigand, 2, effort=3, complexity=2)
    table.attack(arty, brigand)
    assert table.waiting.tests[0].difficulty == 2


def test_a_feint_needs_reach():
    table, arty, brigand = duel(apart=2)
    with refused("refusal.gap"):
        table.feint(arty, brigand)


def test_one_box_more_than_the_gauge_breaks_the_guard():
    table, arty, brigand = against_a_full_guard()
    table.feint(arty, brigand, 6, effort=3, complexity=6)
    assert not guard_of(table.sheet(brigand)).is_broken
    table.next_round()
    table.feint(arty, brigand, 1, effort=3, complexity=1)
    assert (guard_of(table.sheet(brigand)).is_broken, guard_of(table.sheet(brigand)).level) == (True, 1)
    assert table.logged("log.guard_broken") == [{"who": "Brigand"}]
