"""Étreindre, and breaking free."""

import pytest

from model.affrontement.rules import grapple
from model.affrontement.state.actions import Action
from model.affrontement.state.cards import Face, Pile
from model.affrontement.state.traits import Trait
from model.characters.joining import Leave
from model.maps.token_commands import TurnToken
from tests.support.affrontement.table import Table, duel
from tests.support.refusals import refused


def held():
    table = Table()
    hero, pirate, mate = table.hero((5, 5)), table.pirate((6, 5)), table.pirate((5, 6))
    table.start()
    table.act(hero, Action.GRAPPLE, pirate, 4)
    table.next_turn()
    table.announce(hero, Action.GRAPPLE, pirate)
    return table, hero, pirate, mate


@pytest.mark.parametrize(("apart", "successes", "holds"), [(1, 3, False), (1, 4, True), (2, 6, False)])
def test_a_hold_takes_an_adjacent_target_and_more_successes_than_their_strength(apart, successes, holds):
    table, hero, pirate = duel(apart, {"gear": ["pike"]})
    table.act(hero, Action.GRAPPLE, pirate, successes)
    assert (grapple.is_immobilised(table.scene, pirate), table.wounds(pirate)) == (holds, [])


def test_it_is_strength_and_brawl_at_difficulty_six():
    table, hero, pirate = duel()
    with refused("refusal.fixed_pool"):
        table.announce(hero, Action.GRAPPLE, pirate, ability=Trait.MELEE)
    table.do(TurnToken(character=pirate, facing=0))
    table.announce(hero, Action.GRAPPLE, pirate)
    assert table.pool(hero).difficulty == 6


def test_the_one_being_seized_still_strikes_that_turn():
    table, hero, pirate = duel()
    table.announce(hero, Action.GRAPPLE, pirate)
    table.announce(pirate, Action.STRIKE, hero)
    table.play({hero: 4, pirate: 1})
    assert (grapple.is_immobilised(table.scene, pirate), table.wounds(hero)) == (True, [None])


def test_someone_seized_while_running_off_is_held_at_arms_length():
    table, hero, pirate = duel()
    table.announce(hero, Action.GRAPPLE, pirate)
    table.announce(pirate, Action.MOVE)
    table.roll({hero: 4, pirate: 4})
    table.allot(pirate, to=(10, 5))
    table.resolve()
    assert (grapple.is_immobilised(table.scene, pirate), table.square(pirate)) == (True, (6, 5))


@pytest.mark.parametrize("action", [Action.MOVE, Action.STRIKE, Action.ATTACK, Action.SHOOT, Action.DEFEND])
def test_the_held_fighter_cannot_move_strike_or_shoot(action):
    table, hero, pirate, _ = held()
    with refused("refusal.immobilised"):
        table.announce(pirate, action, hero)


def test_the_held_fighter_cannot_counter():
    table, hero, pirate, _ = held()
    table.announce(pirate, Action.TAKE_BLOW)
    table.roll({hero: 2, pirate: 2})
    with refused("refusal.immobilised"):
        table.allot(pirate, counters={hero: 1})


@pytest.mark.parametrize(
    ("struggle", "grip", "free"), [(3, 2, True), (2, 2, False), (6, 5, True), (0, 0, False)]
)
def test_breaking_free_is_wits_and_dexterity_beating_the_holders_roll(struggle, grip, free):
    table, hero, pirate, _ = held()
    table.announce(pirate, Action.BREAK_FREE)
    assert table.fighter(pirate).announcement.traits == (Trait.WITS, Trait.DEXTERITY)
    table.play({hero: grip, pirate: struggle})
    assert grapple.is_immobilised(table.scene, pirate) != free


def test_nobody_breaks_free_from_nothing():
    table, hero, _ = duel()
    with refused("refusal.not_held"):
        table.announce(hero, Action.BREAK_FREE)


def test_the_hold_ends_when_the_holder_does_anything_else():
    table, hero, pirate, _ = held()
    table.act(hero, Action.STRIKE, pirate, 0)
    assert not grapple.is_immobilised(table.scene, pirate)


@pytest.mark.parametrize(
    ("action", "on_holder"), [(Action.KNOCK_DOWN, True), (Action.PUSH, True), (Action.PUSH, False)]
)
def test_the_hold_ends_when_the_holder_is_knocked_down_or_either_is_moved(action, on_holder):
    table, hero, pirate, mate = held()
    table.announce(mate, action, hero if on_holder else pirate)
    table.play({hero: 6, mate: 1})
    assert not grapple.is_immobilised(table.scene, pirate)


@pytest.mark.parametrize("fate", ["dazed", "out", "gone"])
def test_the_hold_ends_with_the_holder(fate):
    table, hero, pirate, _ = held()
    if fate == "dazed":
        table.deal(hero, Face.DAZED, Pile.DISTURBANCES)
    elif fate == "out":
        table.deal(hero, times=8)
    else:
        table.do(Leave(fighter=hero))
    assert not grapple.is_immobilised(table.scene, pirate)


def test_the_log_says_why_a_hold_fails_on_someone_pushed_that_turn():
    table = Table()
    hero, pirate, mate = table.hero((5, 5)), table.pirate((6, 5)), table.pirate((6, 6))
    table.start()
    table.announce(hero, Action.GRAPPLE, pirate)
    table.announce(mate, Action.PUSH, pirate)
    table.play({hero: 6, mate: 1})
    assert not grapple.is_immobilised(table.scene, pirate)
    assert table.logged("log.hold_jolted")
