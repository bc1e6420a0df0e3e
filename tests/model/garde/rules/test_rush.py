"""Précipitée."""

from model import InvalidCommand
from model.garde.commands import legal_actions
from model.garde.commands.act import FillGuard, Pass, Rush
from model.garde.commands.fight import SetTieDie
from model.garde.rules.order import whose_turn
from model.garde.rules.rush import smallest_rush
from tests.support.garde.table import duel, melee
from tests.support.refusals import refused


def test_a_rush_must_beat_the_rank_and_not_just_tie_it():
    table, arty, brigand, _ = melee(5, 7, 2)
    assert (whose_turn(table.scene), smallest_rush(table.scene, arty)) == (brigand, 3)
    with refused("refusal.rush_too_low"):
        table.do(Rush(fighter=arty, extra=2))


def test_a_bid_cannot_be_lowered_to_a_tie_once_it_leads():
    table, arty, *_ = melee(5, 7, 2)
    table.do(Rush(fighter=arty, extra=4))
    with refused("refusal.rush_too_low"):
        table.do(Rush(fighter=arty, extra=2))
    table.do(Rush(fighter=arty, extra=3))
    assert whose_turn(table.scene) == arty


def test_a_rush_must_leave_enough_for_the_action():
    table, arty, brigand, brune = melee(4, 6, 3)
    assert [bool(legal_actions.cut_in(table.scene, id)) for id in (arty, brigand, brune)] == [
        True,
        False,
        False,
    ]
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
    assert not legal_actions.cut_in(table.scene, brigand)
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
