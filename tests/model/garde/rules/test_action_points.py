"""What a round gives, what an action costs, and saving up."""

from itertools import product

import pytest

from model import InvalidCommand
from model.garde.commands.act import FillGuard, Move, Pass, Prepare, Rush, SaveUp
from model.garde.commands.fight import (
    SetPoints,
    SetSituation,
)
from model.garde.rules.action_points import price
from model.garde.state.fight import Deed
from tests.support.garde.table import SLOW, WOODCUTTER, dice_to_roll, duel, opening
from tests.support.refusals import refused


def saving_woodcutter():
    table, arty, brigand = duel(hero=WOODCUTTER, brigand=SLOW)
    table.do(SaveUp(fighter=arty, deed=Deed.ATTACK))
    assert table.points(arty) == 0
    table.next_round()
    return table, arty, brigand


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
    assert dice_to_roll(table) == 6 + prepared - 2 * sloppy


def test_an_axe_too_heavy_for_one_round_falls_in_the_next():
    table, arty, brigand = saving_woodcutter()
    table.attack(arty, brigand)
    assert (table.points(arty), dice_to_roll(table), table.fighter(arty).saving) == (2, 6, None)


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


def test_points_add_the_weapon_and_the_situation_and_lose_the_wounds():
    table, arty, _ = opening(gear=["rapier"], combat_sense=8)
    table.mark(arty, wounds=4)
    table.do(SetSituation(fighters=[arty], situation=3))
    table.start()
    assert table.points(arty) == 5 + 1 + 3 - 2


def test_the_worst_off_still_have_one_point():
    table, arty, _ = opening(points=2, mind=1)
    table.mark(arty, wounds=5)
    table.start()
    assert table.points(arty) == 1


@pytest.mark.parametrize(("options", "bonus"), [({}, 2), ({"surprise_bonus": 4}, 4)])
def test_surprise_gives_points_in_the_round_in_which_it_strikes(options, bonus):
    table, arty, brigand = opening(options)
    table.do(SetSituation(fighters=[brigand], surprises=True))
    table.start()
    assert table.points(arty, brigand) == (5, 5 + bonus)
    table.next_round()
    assert table.points(arty, brigand) == (5, 5)


def test_a_situation_changed_during_a_round_counts_at_once_and_lasts():
    table, arty, brigand = duel()
    table.attack(arty, brigand, 0)
    table.do(SetSituation(fighters=[arty], situation=1))
    assert table.points(arty) == 4
    table.next_round()
    assert table.points(arty) == 6
