"""Annonce, Adaptation, Narration: their order, the initiative, and forcing."""

import pytest

from model import InvalidCommand, apply
from model.affrontement.commands.allocate import Retarget, SetCounter, SetMain
from model.affrontement.commands.announce import ReopenAnnouncements
from model.affrontement.commands.announce_together import AnnounceForSide
from model.affrontement.commands.turn import BuySuccess, NextTurn, Resolve, RollAll, RollDice
from model.affrontement.rules.initiative import speaking_order
from model.affrontement.state.actions import Action
from model.affrontement.state.cards import Face
from model.affrontement.state.roll import Twist
from model.affrontement.state.traits import Trait
from model.campaign.commands import Narrate
from model.characters.joining import Leave
from tests.support.affrontement.table import Table, duel
from tests.support.refusals import refused


def brawl():
    table = Table()
    ids = table.hero((5, 5)), table.pirate((6, 5)), table.pirate((6, 6))
    table.start()
    return table, *ids


@pytest.mark.parametrize("command", [RollAll(), Resolve(), NextTurn(), ReopenAnnouncements()])
def test_no_phase_can_be_skipped_even_by_force(command):
    table, _, _ = duel()
    with refused("error.phase", InvalidCommand):
        table.do(command, forced=True)


def test_a_turn_is_not_resolved_before_everyone_has_rolled():
    table, hero, pirate = duel()
    table.announce(hero, Action.STRIKE, pirate)
    table.close()
    with refused("refusal.not_rolled"):
        table.do(Resolve())
    table.do(Resolve(), forced=True)
    assert table.wounds(pirate) == []


def test_the_app_does_not_throw_the_same_roll_twice():
    table, hero, pirate = duel()
    table.announce(hero, Action.STRIKE, pirate)
    table.roll({hero: 0})
    with refused("refusal.already_rolled"):
        table.do(RollDice(fighter=hero))


def test_an_allocation_may_change_the_target():
    table, hero, first, second = brawl()
    table.announce(hero, Action.STRIKE, first)
    table.roll({hero: 1})
    table.do(Retarget(fighter=hero, target=second))
    table.resolve()
    assert (table.wounds(first), table.wounds(second)) == ([], [None])


def test_an_allocation_may_give_the_main_action_nothing_but_not_more_than_was_rolled():
    table, hero, pirate = duel()
    table.announce(hero, Action.STRIKE, pirate)
    table.roll({hero: 3})
    with refused("refusal.over_budget"):
        table.do(SetMain(fighter=hero, successes=4))
    table.do(SetMain(fighter=hero, successes=0))
    table.resolve()
    assert table.wounds(pirate) == []


def test_a_counter_takes_its_successes_from_the_main_action_and_gives_them_back():
    table, hero, pirate = duel()
    table.announce(hero, Action.ATTACK, pirate)
    table.announce(pirate, Action.STRIKE, hero)
    table.roll({hero: 4, pirate: 3})
    for counter, main in ((3, 1), (1, 3)):
        table.do(SetCounter(fighter=hero, against=pirate, successes=counter))
        assert table.fighter(hero).allocation.main == main


def test_rows_speak_from_the_initiative_holder_then_by_rising_successes():
    table, hero, first, second = brawl()
    table.announce(hero, Action.STRIKE, first)
    table.announce(first, Action.STRIKE, hero, initiative=True)
    table.announce(second, Action.STRIKE, hero)
    table.roll({first: 4, hero: 3, second: 1})
    assert [fighter.id for fighter in speaking_order(table.scene)] == [first, second, hero]


def seized():
    table, hero, pirate = duel()
    table.announce(hero, Action.ATTACK, pirate, initiative=True)
    table.announce(pirate, Action.STRIKE, hero)
    return table, hero, pirate


def test_one_fighter_of_an_exchange_takes_the_initiative_and_rolls_with_advantage():
    table, hero, pirate = seized()
    assert table.pool(hero).twists == {Twist.ADVANTAGE}
    with refused("refusal.initiative_taken"):
        table.announce(pirate, Action.STRIKE, hero, initiative=True)


def test_the_initiative_lasts_one_turn():
    table, hero, pirate = seized()
    table.play({hero: 0, pirate: 0})
    table.next_turn()
    assert table.pool(hero).twists == set()


def test_the_initiative_holder_rolls_first_and_alone():
    table, hero, pirate = seized()
    with refused("refusal.initiative_first"):
        table.roll({pirate: 2})
    table.do(RollAll())
    assert [table.fighter(who).must_roll for who in (hero, pirate)] == [False, True]


def test_the_initiative_holder_cannot_adapt_to_the_others_dice():
    table, hero, pirate = seized()
    table.roll({hero: 3})
    table.allot(hero, main=2, counters={pirate: 1})
    table.roll({pirate: 4})
    for change in (SetCounter(fighter=hero, against=pirate, successes=3), BuySuccess(fighter=hero)):
        with refused("refusal.locked"):
            table.do(change)


@pytest.mark.parametrize("corrected", [2, 3])
def test_correcting_the_initiative_holders_dice_does_not_leave_the_row_empty(corrected):
    table, hero, pirate = seized()
    table.roll({hero: 3, pirate: 1})
    table.roll({hero: corrected})
    assert table.fighter(hero).allocation.main == corrected


def test_a_whole_side_announces_alike_each_with_the_ability_of_their_own_weapon():
    table = Table()
    hero = table.hero((5, 5))
    armed, unarmed = table.pirate((6, 5), gear=["axe"]), table.pirate((6, 6))
    table.start()
    table.announce(armed, Action.STRIKE, hero)
    table.do(AnnounceForSide(fighter=armed))
    copy = table.fighter(unarmed).announcement
    assert (copy.action, copy.target, copy.ability) == (Action.STRIKE, hero, Trait.BRAWL)


def test_reopening_annonce_costs_only_the_changed_row_its_roll():
    table, hero, pirate = duel()
    table.announce(hero, Action.STRIKE, pirate)
    table.announce(pirate, Action.STRIKE, hero)
    table.roll({hero: 2, pirate: 3})
    with refused("refusal.dice_cast"):
        table.do(ReopenAnnouncements())
    table.do(ReopenAnnouncements(), forced=True)
    table.announce(hero, Action.DEFEND)
    assert [table.fighter(who).budget for who in (hero, pirate)] == [0, 3]


def test_a_suggestion_never_replaces_an_announcement_that_was_rolled_for():
    table, hero, first, _ = brawl()
    table.announce(hero, Action.DISTURB, first)
    table.close()
    table.do(Leave(fighter=first))
    table.roll({hero: 2})
    table.do(ReopenAnnouncements(), forced=True)
    assert table.fighter(hero).announcement.action is Action.DISTURB


def test_a_forced_command_goes_through_and_the_log_says_what_was_overruled():
    table, hero, pirate = duel()
    table.announce(hero, Action.STRIKE, pirate)
    table.roll({hero: 1})
    table.do(SetMain(fighter=hero, successes=2), forced=True)
    assert [line["reason"].key for line in table.logged("log.forced")] == ["refusal.over_budget"]
    table.resolve(Face.WEAKENED)
    assert len(table.wounds(pirate)) == 2


def test_forcing_a_legal_command_is_not_logged_as_forced():
    table, _, _ = duel()
    [line] = apply(table.state, Narrate(text=" Le mât craque. "), forced=True).lines
    assert line.args == {"text": "Le mât craque."}


def test_the_gm_may_let_a_fallen_fighter_strike_one_last_blow():
    table, hero, pirate = duel()
    table.deal(hero, times=8)
    table.act(hero, Action.STRIKE, pirate, 1, forced=True)
    assert table.wounds(pirate) == [None]
    table.close()
    assert not table.fighter(hero).acting


def test_forcing_an_odd_pool_is_no_leave_to_act_after_falling():
    table, hero, pirate = duel()
    table.announce(hero, Action.STRIKE, pirate, attribute=Trait.WITS, forced=True)
    table.deal(hero, times=8)
    table.close()
    assert not table.fighter(hero).acting
