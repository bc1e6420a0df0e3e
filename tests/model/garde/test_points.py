"""Préparer, Bâclée and Précipitée, alone and together, and saving up."""

from itertools import product

import pytest

from model import InvalidCommand
from model.garde.commands.act import FillGuard, Move, Pass, Prepare, Rush, SaveUp
from model.garde.commands.fight import SetPoints, SetTieDie
from model.garde.rules.action_points import may_rush, price, smallest_rush
from model.garde.state.fight import Deed
from tests.support.garde.table import duel, melee
from tests.support.refusals import refused

WOODCUTTER = {"gear": ["great_axe"], "points": 3}
SLOW = {"points": 2}


def dice(table):
    return table.waiting.tests[0].dice


def test_a_preparation_serves_the_next_test_and_no_other():
    table, arty, brigand = duel(hero={"points": 7}, brigand=SLOW)
    table.do(Prepare(fighter=arty, points=1))
    table.do(Prepare(fighter=arty, points=2))
    table.attack(arty, brigand)
    assert (dice(table), table.points(arty)) == (9, 2)
    table.roll(0)
    table.attack(arty, brigand)
    assert dice(table) == 6


@pytest.mark.parametrize(("rounds", "bonus"), [(1, 2), (2, 0)])
def test_a_preparation_lapses_at_the_end_of_the_next_round(rounds, bonus):
    table, arty, brigand = duel()
    table.do(Prepare(fighter=arty, points=2))
    for _ in range(rounds):
        table.next_round()
    table.attack(arty, brigand)
    assert dice(table) == 6 + bonus


def test_nobody_prepares_more_than_one_round_of_points():
    table, arty, _ = duel()
    table.do(Prepare(fighter=arty, points=4))
    table.next_round()
    with refused("refusal.over_prepared"):
        table.do(Prepare(fighter=arty, points=2))
    table.do(Prepare(fighter=arty, points=1))


def test_a_sloppy_blow_lets_three_points_swing_an_axe():
    table, arty, brigand = duel(hero=WOODCUTTER, brigand=SLOW)
    with refused("refusal.points"):
        table.attack(arty, brigand)
    table.attack(arty, brigand, sloppy=True)
    assert (dice(table), table.points(arty)) == (4, 0)


def test_a_sloppy_punch_would_still_cost_a_point():
    table, arty, brigand = duel(hero={"gear": []})
    with refused("refusal.sloppy_for_nothing"):
        table.attack(arty, brigand, sloppy=True)
    table.attack(arty, brigand, sloppy=True, forced=True)
    assert (dice(table), table.points(arty)) == (4, 4)


@pytest.mark.parametrize(
    ("prepared", "sloppy", "rush", "effort"), list(product([0, 1], [0, 1], [0, 2], [0, 2]))
)
def test_the_options_add_up_to_the_price_shown_beforehand(prepared, sloppy, rush, effort):
    table, arty, brigand = duel(hero={"points": 7})
    if prepared:
        table.do(Prepare(fighter=arty, points=prepared))
    table.do(Rush(fighter=arty, extra=rush))
    cost = 2 + effort - sloppy + rush
    assert price(table.scene, arty, Deed.FEINT if effort else Deed.ATTACK, effort, bool(sloppy)).total == cost
    if effort:
        table.feint(arty, brigand, effort=effort, sloppy=sloppy)
    else:
        table.attack(arty, brigand, sloppy=sloppy)
    assert (table.points(arty), table.waiting.rank) == (7 - prepared - cost, 7 - prepared + rush)
    assert dice(table) == 6 + prepared - 2 * sloppy


def test_a_rush_must_beat_the_rank_and_not_just_tie_it():
    table, arty, brigand, _ = melee(5, 7, 2)
    assert (table.scene.actor, smallest_rush(table.scene, arty)) == (brigand, 3)
    with refused("refusal.rush_too_low"):
        table.do(Rush(fighter=arty, extra=2))


def test_a_bid_cannot_be_lowered_to_a_tie_once_it_leads():
    table, arty, *_ = melee(5, 7, 2)
    table.do(Rush(fighter=arty, extra=4))
    with refused("refusal.rush_too_low"):
        table.do(Rush(fighter=arty, extra=2))
    table.do(Rush(fighter=arty, extra=3))
    assert table.scene.actor == arty


def test_a_rush_must_leave_enough_for_the_action():
    table, arty, brigand, brune = melee(4, 6, 3)
    assert [may_rush(table.scene, id) for id in (arty, brigand, brune)] == [True, False, False]
    with refused("refusal.points"):
        table.do(Rush(fighter=brune, extra=4))
    table.do(Rush(fighter=arty, extra=3))
    with refused("refusal.points"):
        table.attack(arty, brigand)
    table.attack(arty, brigand, sloppy=True)
    assert table.points(arty) == 0


def test_the_highest_bid_acts_first_and_the_interrupted_choose_afresh():
    table, arty, brigand, brune = melee(5, 6, 6)
    table.do(Rush(fighter=arty, extra=2))
    with refused("refusal.rush_too_low"):
        table.do(Rush(fighter=brune, extra=1))
    table.do(Rush(fighter=brune, extra=2))
    assert table.order == [brune, arty, brigand]
    table.attack(brune, brigand, 0)
    table.do(Rush(fighter=arty, extra=0))
    assert (table.order, table.points(arty, brigand, brune)) == ([brigand, arty, brune], (5, 6, 2))


def test_it_is_too_late_to_rush_once_an_action_is_paid_for():
    table, arty, brigand = duel()
    table.attack(arty, brigand)
    assert not may_rush(table.scene, brigand)
    with refused("error.finish_action", InvalidCommand):
        table.do(Rush(fighter=brigand, extra=1))


def test_points_kept_by_passing_buy_one_rushed_action():
    table, arty, brigand = duel()
    table.do(Pass(fighter=arty))
    table.do(Rush(fighter=arty, extra=1))
    table.do(FillGuard(fighter=arty, points=1))
    assert (table.points(arty), table.order) == (3, [brigand])


def test_winning_the_tie_needs_no_rush():
    table, arty, brigand = duel()
    table.do(SetTieDie(fighter=arty, face=1))
    table.attack(brigand, arty)
    assert table.points(brigand) == 3


def saving_woodcutter():
    table, arty, brigand = duel(hero=WOODCUTTER, brigand=SLOW)
    table.do(SaveUp(fighter=arty, deed=Deed.ATTACK))
    assert table.points(arty) == 0
    table.next_round()
    return table, arty, brigand


def test_an_axe_too_heavy_for_one_round_falls_in_the_next():
    table, arty, brigand = saving_woodcutter()
    table.attack(arty, brigand)
    assert (table.points(arty), dice(table), table.fighter(arty).saving) == (2, 6, None)


@pytest.mark.parametrize(
    "otherwise",
    [
        lambda id: Prepare(fighter=id, points=1),
        lambda id: FillGuard(fighter=id, points=1),
        lambda id: Move(fighter=id, waypoints=[(5, 4)]),
        lambda id: Pass(fighter=id),
    ],
)
def test_doing_anything_else_loses_what_was_saved(otherwise):
    table, arty, _ = saving_woodcutter()
    table.do(otherwise(arty))
    assert price(table.scene, arty, Deed.ATTACK).total == 4
    assert table.logged("log.saving_lost") == [{"who": "Arty", "points": 3}]


def test_what_was_saved_does_not_outlast_the_next_round():
    table, arty, _ = saving_woodcutter()
    table.do(SetPoints(fighter=arty, points=0))
    table.next_round()
    assert price(table.scene, arty, Deed.ATTACK).total == 4


def test_with_one_point_a_round_a_step_in_plate_takes_four_rounds():
    table, arty, _ = duel(hero={"gear": ["full_plate"], "points": 1}, brigand={"points": 1})
    for _ in range(3):
        table.do(SaveUp(fighter=arty, deed=Deed.MOVE))
        table.next_round()
    table.do(Move(fighter=arty, waypoints=[(2, 5)]))
    assert (table.scene.square(arty), table.points(arty)) == ((2, 5), 0)


@pytest.mark.parametrize("effort", [0, 6])
def test_nobody_saves_for_an_attack_that_a_whole_round_would_pay(effort):
    table, arty, _ = duel(hero={"gear": ["great_axe"]}, brigand=SLOW, guards=(2, 0))
    with refused("refusal.no_saving"):
        table.do(SaveUp(fighter=arty, deed=Deed.ATTACK, effort=effort))


def test_a_great_feint_is_saved_for_with_its_effort():
    table, arty, brigand = duel()
    table.do(SaveUp(fighter=arty, deed=Deed.FEINT, effort=5))
    table.next_round()
    table.feint(arty, brigand, effort=5)
    assert table.points(arty) == 3


def test_an_exchange_cannot_be_saved_for():
    table, arty, _ = duel(hero=WOODCUTTER, brigand=SLOW)
    with refused("error.value", InvalidCommand):
        table.do(SaveUp(fighter=arty, deed=Deed.EXCHANGE))
