"""Who may counter what, and from how far."""

import pytest

from model import InvalidCommand
from model.affrontement.commands.allocate import SetCounter
from model.affrontement.commands.announce import ReopenAnnouncements
from model.affrontement.npcs import PlayNpcs
from model.affrontement.state.actions import Action
from model.affrontement.state.cards import Face
from model.affrontement.state.traits import Trait
from tests.support.affrontement.table import Table, duel
from tests.support.refusals import refused

ATTACKS = {Action.STRIKE, Action.ATTACK, Action.SHOOT, Action.THROW, Action.KNOCK_DOWN, Action.GRAPPLE}
COUNTERED = {
    Action.DEFEND: ATTACKS,
    Action.ATTACK: ATTACKS,
    Action.TAKE_BLOW: ATTACKS,
    Action.HOLD_GROUND: {*ATTACKS, Action.PUSH},
    Action.OUTWIT: {Action.LURE},
    Action.STRIKE: set(),
    Action.RALLY: set(),
    Action.LURE: set(),
    Action.APPRAISE_GEAR: set(),
    Action.APPRAISE_TECHNIQUE: set(),
}


@pytest.mark.parametrize("mine", COUNTERED)
@pytest.mark.parametrize("theirs", [*sorted(ATTACKS), Action.PUSH, Action.LURE, Action.DISTURB])
def test_the_attribute_decides_what_can_be_countered(mine, theirs):
    table, hero, pirate = duel(pirate={"gear": ["bow"]})
    table.announce(hero, mine, pirate)
    table.announce(pirate, theirs, hero)
    table.roll({hero: 2, pirate: 3})
    table.allot(pirate, main=3)
    if theirs in COUNTERED[mine]:
        table.allot(hero, counters={pirate: 2})
        table.resolve()
        assert table.fighter(pirate).landed == 1
    else:
        with refused("refusal.no_counter"):
            table.allot(hero, counters={pirate: 2})


def test_wits_also_counters_a_disturbance_made_with_manipulation():
    table, hero, pirate = duel(8)
    table.announce(hero, Action.OUTWIT)
    table.announce(pirate, Action.DISTURB, hero, attribute=Trait.MANIPULATION)
    table.play({hero: 2, pirate: 3})
    assert table.disturbances(hero) == [None]


def test_nobody_counters_their_own_blow():
    table, hero, pirate = duel()
    table.announce(hero, Action.ATTACK, pirate)
    table.roll({hero: 3})
    with pytest.raises(InvalidCommand):
        table.do(SetCounter(fighter=hero, against=hero, successes=1))


def test_counters_in_excess_against_one_action_do_nothing_to_another():
    table = Table()
    hero, first, second = table.hero((5, 5)), table.pirate((6, 5)), table.pirate((6, 6))
    table.start()
    table.announce(hero, Action.DEFEND)
    for pirate in (first, second):
        table.announce(pirate, Action.STRIKE, hero)
    table.roll({hero: 4, first: 1, second: 2})
    table.allot(hero, counters={first: 4})
    table.resolve(Face.WEAKENED)
    assert len(table.wounds(hero)) == 2


def test_a_shot_at_oneself_is_countered_at_any_distance():
    table, hero, pirate = duel(15, pirate={"gear": ["bow"]})
    table.announce(hero, Action.DEFEND)
    table.announce(pirate, Action.SHOOT, hero)
    table.play({hero: 3, pirate: 3})
    assert table.wounds(hero) == []


@pytest.mark.parametrize(
    ("weapon", "to", "protects"),
    [("longsword", (8, 5), True), ("dagger", (8, 5), False), ("dagger", (9, 5), True)],
)
def test_a_counter_protects_an_ally_if_the_attacker_ends_within_reach(weapon, to, protects):
    table = Table()
    hero, ally = table.hero((5, 5), gear=[weapon]), table.hero((4, 7))
    pirate = table.pirate((10, 5), gear=["bow"])
    table.start()
    table.announce(hero, Action.DEFEND)
    table.announce(pirate, Action.SHOOT, ally)
    table.roll({hero: 6, pirate: 1})
    table.allot(hero, counters={pirate: 1}, to=to)
    table.resolve()
    assert table.wounds(ally) == ([] if protects else [None])
    assert bool(table.logged("log.countered")) == protects


def test_two_counters_against_one_blow_add_up():
    table = Table()
    hero, ally, pirate = table.hero((5, 5)), table.hero((5, 6)), table.pirate((6, 5))
    table.start()
    table.announce(hero, Action.DEFEND)
    table.announce(ally, Action.TAKE_BLOW)
    table.announce(pirate, Action.STRIKE, hero)
    table.play({hero: 2, ally: 1, pirate: 4})
    assert table.wounds(hero) == [None]


def test_a_parry_does_not_outlive_the_blow_it_was_meant_for():
    table, hero, pirate = duel()
    table.announce(hero, Action.DEFEND)
    table.announce(pirate, Action.STRIKE, hero)
    table.roll({hero: 2, pirate: 2})
    table.allot(hero, counters={pirate: 2})
    table.do(ReopenAnnouncements(), forced=True)
    table.announce(pirate, Action.DISTURB, hero)
    table.play({pirate: 1})
    assert table.disturbances(hero) == [None]


@pytest.mark.parametrize("played", [False, True])
@pytest.mark.parametrize(("wits_wound", "main"), [(True, 2), (False, 4)])
def test_the_app_parries_to_stay_standing_only_a_blow_that_can_wound(wits_wound, main, played):
    table, hero, pirate = duel(wits_wound=wits_wound)
    table.deal(pirate, times=7)
    table.announce(pirate, Action.ATTACK, hero)
    table.announce(hero, Action.IMPROVISE, pirate)
    table.roll({pirate: 4, hero: 2})
    if played:
        table.do(PlayNpcs())
    assert table.fighter(pirate).allocation.main == main
