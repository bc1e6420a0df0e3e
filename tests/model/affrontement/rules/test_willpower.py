"""Volonté, Endurance and hors combat."""

import pytest

from model.affrontement.commands.cards import DiscardCard
from model.affrontement.commands.sheet import BuySheetSuccess, MarkEndurance, MarkWillpower, RollFromSheet
from model.affrontement.commands.turn import BuySuccess, RollDice
from model.affrontement.state.actions import Action
from model.affrontement.state.cards import Face, Pile
from model.affrontement.state.fight import Composition, FreeRoll
from model.affrontement.state.sheet import RuleState
from model.campaign.commands import SetOption
from model.characters.recovery import Rest
from tests.support.affrontement.table import Table, duel
from tests.support.refusals import refused


def rolled(successes, spent=0):
    table, hero, pirate = duel()
    table.do(MarkWillpower(character=hero, spent=spent))
    table.announce(hero, Action.STRIKE, pirate)
    table.roll({hero: successes})
    return table, hero


def test_a_point_of_willpower_buys_one_success_once_a_roll():
    table, hero = rolled(2)
    table.do(BuySuccess(fighter=hero))
    table.do(BuySuccess(fighter=hero))
    assert (table.fighter(hero).allocation.main, table.sheet(hero).willpower) == (3, 4)
    table.do(BuySuccess(fighter=hero, bought=False))
    assert (table.fighter(hero).allocation.main, table.sheet(hero).willpower) == (2, 5)


def test_a_success_bought_on_a_botch_is_one_success():
    table, hero = rolled(-2)
    table.do(BuySuccess(fighter=hero))
    assert table.fighter(hero).budget == 1


def test_a_success_can_be_bought_outside_a_fight():
    table = Table()
    hero = table.hero()
    table.do(RollFromSheet(character=hero, composition=Composition(), typed="2"))
    table.do(BuySheetSuccess(character=hero))
    assert (table.state.get(FreeRoll, hero).roll.successes, table.sheet(hero).willpower) == (3, 4)


def test_nothing_is_bought_without_willpower():
    table, hero = rolled(2, spent=5)
    with refused("refusal.no_willpower"):
        table.do(BuySuccess(fighter=hero))


def test_the_gm_is_warned_before_a_point_that_would_put_the_spender_out():
    table, hero = rolled(0)
    table.deal(hero, pile=Pile.DISTURBANCES, times=5)
    with refused("refusal.would_fall"):
        table.do(BuySuccess(fighter=hero))
    table.do(BuySuccess(fighter=hero), forced=True)
    table.resolve()
    assert table.scene.is_out(hero)
    assert table.fighter(hero).landed == 1


@pytest.mark.parametrize(("successes", "spent", "left"), [(5, 2, 4), (6, 0, 5), (4, 2, 3)])
def test_a_phenomenal_roll_gives_back_a_point_up_to_the_maximum(successes, spent, left):
    table, hero = rolled(successes, spent)
    assert table.sheet(hero).willpower == left


def test_a_bought_fifth_success_is_not_phenomenal():
    table, hero = rolled(4, spent=2)
    table.do(BuySuccess(fighter=hero))
    assert table.sheet(hero).willpower == 2


def test_correcting_a_mistyped_roll_leaves_willpower_as_it_was():
    table, hero = rolled(5, spent=2)
    table.roll({hero: 2})
    assert table.sheet(hero).willpower == 3
    table.do(BuySuccess(fighter=hero))
    table.roll({hero: 3})
    assert table.sheet(hero).willpower == 3


def test_each_turn_of_fighting_costs_one_endurance_and_passing_restores_it_all():
    table, hero, _ = duel()
    for _ in range(3):
        table.act(hero, Action.DEFEND, None, 0)
    assert table.sheet(hero).endurance == 6
    table.act(hero, Action.PASS, None, None)
    assert table.sheet(hero).endurance == 9


def test_going_on_below_zero_costs_willpower_and_passing_only_brings_back_one():
    table, hero, _ = duel()
    table.do(MarkEndurance(character=hero, spent=9))
    table.act(hero, Action.DEFEND, None, 0)
    assert (table.sheet(hero).endurance, table.sheet(hero).willpower) == (-1, 5)
    table.announce(hero, Action.DEFEND)
    assert table.cautions(hero) == ["caution.exhausted"]
    table.play({hero: 0})
    assert (table.sheet(hero).endurance, table.sheet(hero).willpower) == (-2, 4)
    table.act(hero, Action.PASS, None, None)
    assert (table.sheet(hero).endurance, table.sheet(hero).willpower) == (1, 4)


def test_someone_forced_to_no_stamina_at_all_can_still_pass():
    table, hero, _ = duel(hero={"stamina": 0})
    table.act(hero, Action.DEFEND, None, 0)
    table.act(hero, Action.PASS, None, None)
    assert table.sheet(hero).endurance == 0


def test_someone_who_must_pay_with_no_willpower_left_panics_and_can_only_flee_or_pass():
    table, hero, pirate = duel()
    table.do(MarkEndurance(character=hero, spent=10))
    table.do(MarkWillpower(character=hero, spent=4))
    table.act(hero, Action.DEFEND, None, 0)
    assert table.logged("log.frayed")
    assert not table.scene.has(hero, RuleState.PANICKED)
    table.act(hero, Action.DEFEND, None, 0)
    with refused("refusal.panicked"):
        table.announce(hero, Action.STRIKE, pirate)
    table.announce(hero, Action.PASS)
    table.act(hero, Action.FLEE, None, 3)
    assert table.scene.distance(hero, pirate) == 4
    table.do(Rest(characters=[hero], heals=True))
    assert not table.scene.has(hero, RuleState.PANICKED)


@pytest.mark.parametrize(("out_at_quota", "last_straw"), [(False, 8), (True, 7)])
def test_more_wounds_than_pv_is_hors_combat_until_one_is_handed_back(out_at_quota, last_straw):
    table, hero, _ = duel(out_at_quota=out_at_quota)
    table.deal(hero, times=last_straw - 1)
    assert not table.scene.is_out(hero)
    table.deal(hero)
    assert table.logged("log.out") == [{"who": "Ysolde"}]
    with refused("refusal.out"):
        table.announce(hero, Action.DEFEND)
    table.do(DiscardCard(character=hero, card=table.sheet(hero).cards[0].id))
    table.announce(hero, Action.DEFEND)


def test_disturbances_count_against_the_willpower_that_is_left():
    table, hero, _ = duel()
    table.deal(hero, pile=Pile.DISTURBANCES, times=4)
    table.do(MarkWillpower(character=hero, spent=1))
    assert not table.scene.is_out(hero)
    table.do(MarkWillpower(character=hero, spent=2))
    assert table.scene.is_out(hero)


def test_two_fighters_can_fell_each_other_in_the_same_turn():
    table, hero, pirate = duel()
    for who, foe in ((hero, pirate), (pirate, hero)):
        table.deal(who, times=7)
        table.announce(who, Action.STRIKE, foe)
    table.play({hero: 1, pirate: 2}, Face.WEAKENED)
    assert table.scene.standing() == []


@pytest.mark.parametrize("retyped", [False, True])
def test_a_success_forced_with_no_willpower_gives_no_point_back(retyped):
    table, hero, pirate = duel()
    table.do(MarkWillpower(character=hero, spent=5))
    table.announce(hero, Action.ATTACK, pirate)
    table.roll({hero: 1})
    table.do(BuySuccess(fighter=hero), forced=True)
    table.do(RollDice(fighter=hero, typed="=2") if retyped else BuySuccess(fighter=hero, bought=False))
    assert table.sheet(hero).willpower == 0


def test_switching_out_at_the_quota_logs_who_falls_and_who_gets_up():
    table, hero, _ = duel()
    table.deal(hero, times=7)
    table.do(SetOption(name="out_at_quota", value=True))
    table.do(SetOption(name="out_at_quota", value=False))
    assert table.logged("log.out") == table.logged("log.back_up") == [{"who": "Ysolde"}]
