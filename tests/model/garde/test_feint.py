"""Feints, and a guard that is damaged, broken and mended."""

import pytest

from model import InvalidCommand
from model.garde.commands.act import FillGuard, MendGuard
from model.garde.commands.sheet import MarkGuard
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
    assert (table.sheet(brigand).guard_full, table.sheet(brigand).guard_damage) == (6, boxes)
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
    assert not table.sheet(brigand).guard_broken
    table.next_round()
    table.feint(arty, brigand, 1, effort=3, complexity=1)
    assert (table.sheet(brigand).guard_broken, table.sheet(brigand).guard) == (True, 1)
    assert table.logged("log.guard_broken") == [{"who": "Brigand"}]


def test_mending_costs_a_point_a_box_and_no_more_than_is_damaged():
    table, arty, _ = duel(brigand={"points": 2})
    table.do(MarkGuard(character=arty, guard_filled=6, guard_damage=3))
    table.do(MendGuard(fighter=arty, points=1))
    assert (table.sheet(arty).guard, table.points(arty)) == (2, 4)
    table.do(MendGuard(fighter=arty, points=4))
    assert (table.sheet(arty).guard, table.points(arty)) == (3, 2)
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
    assert (table.sheet(arty).guard_full, table.sheet(arty).guard_damage) == (2, 6)
