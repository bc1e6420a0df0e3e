"""The two examples of the source text, and the demo that stages them."""

import pytest

from model import apply, describe, new_campaign
from model.affrontement.commands.allocate import SetCounter
from model.affrontement.commands.announce import CloseAnnouncements
from model.affrontement.commands.gear import SetItem
from model.affrontement.rules.defence import defence_deck
from model.affrontement.state.actions import Action
from model.affrontement.state.cards import Face
from model.affrontement.state.fight import Chore
from model.affrontement.state.gear import Carry
from model.affrontement.state.traits import Trait
from tests.support.affrontement.table import Table, duel


def pirate_ambush(ally_wears=()):
    table = Table()
    hero = table.hero((5, 5), gear=["longsword"])
    ally = table.hero((4, 7), "Gaspard", gear=ally_wears)
    pirate = table.pirate((10, 5), gear=["pistol"])
    table.do(SetItem(character=pirate, item=table.sheet(pirate).arms[0].id, carry=Carry.SHEATHED))
    table.start()
    table.announce(pirate, Action.SHOOT, ally)
    table.announce(hero, Action.ATTACK, pirate)
    table.roll({pirate: "9 8 7 7 6 3", hero: "10 8 7 6 6 2"})
    table.do(SetCounter(fighter=hero, against=pirate, successes=2))
    return table, hero, ally, pirate


def test_the_pirate_draws_and_shoots_while_the_hero_closes_in_and_counters():
    table, hero, _, pirate = pirate_ambush()
    shot, rush = table.fighter(pirate), table.fighter(hero)
    assert shot.announcement.traits == (Trait.DEXTERITY, Trait.RANGED)
    assert rush.announcement.traits == (Trait.DEXTERITY, Trait.MELEE)
    assert ([cost.chore for cost in shot.allocation.side_costs], shot.allocation.main) == ([Chore.DRAW], 4)
    assert (len(rush.allocation.path), rush.allocation.counters, rush.allocation.main) == (3, {pirate: 2}, 0)


def test_the_unarmoured_ally_takes_two_wounds_and_feels_one_from_next_turn():
    table, hero, ally, pirate = pirate_ambush()
    table.resolve(Face.WEAKENED)
    assert table.square(hero) == (8, 5)
    assert table.wounds(ally) == [None, Face.WEAKENED]
    assert table.wounds(pirate) == []
    assert table.sheet(ally).card_dice == 0
    table.announce(ally, Action.DEFEND)
    assert table.pool(ally).dice == 5


def test_a_brigandine_stops_the_second_hit():
    table, _, ally, _ = pirate_ambush(["brigandine_half"])
    table.resolve(Face.OPENING, Face.WEAR)
    assert table.wounds(ally) == [None]
    assert len(defence_deck(table.scene, ally)) == 11
    assert table.defence(ally) == (6, 3, 2)


@pytest.mark.parametrize("language", ["fr", "en"])
def test_the_demo_opens_on_announcements_that_the_rules_accept(language):
    demo = new_campaign("affrontement", demo=True, language=language)
    assert len({character["side"] for character in describe(demo)["characters"]}) == 2
    assert apply(demo, CloseAnnouncements()).changes


def test_the_manuals_turn():
    table, hero, pirate = duel(hero={"dexterity": 4, "gear": ["dagger"]}, pirate={"gear": ["dagger"]})
    table.announce(hero, Action.ATTACK, pirate)
    table.announce(pirate, Action.STRIKE, hero)
    table.roll({hero: "9 8 7 6 4 2 1", pirate: "10 7 6 5 3 1"})
    table.allot(hero, 2, {pirate: 1})
    table.resolve(Face.WEAKENED)
    assert (table.wounds(hero), table.wounds(pirate)) == ([None], [None, Face.WEAKENED])
