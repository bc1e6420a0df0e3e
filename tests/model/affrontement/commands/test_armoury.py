"""Adding, editing, deleting and restoring gear in Affrontement, and two armours worn together."""

from itertools import combinations_with_replacement

import pytest
from pydantic import ValidationError

from model import InvalidCommand, RuleViolation, new_campaign
from model.affrontement.commands.allocate import SetSideCost
from model.affrontement.commands.armoury import TakeBack, WearTogether
from model.affrontement.commands.gear import GiveGear, RemoveItem, SetItem
from model.affrontement.commands.turn import Resolve
from model.affrontement.rules import layered_armour
from model.affrontement.rules.defence import defence_in
from model.affrontement.state.actions import Action
from model.affrontement.state.fight import Chore, Fight, SideCost
from model.affrontement.state.gear import (
    Armoury,
    Carry,
    Slot,
    lowest_cap,
    shipped_protections,
    shipped_weapons,
)
from model.affrontement.state.traits import Trait
from model.characters.gear_commands import AddGear, DeleteGear, EditGear, RestoreGear
from model.characters.gear_tables import GearTables
from model.core.messages import Name
from model.core.texts import NAME_LIMIT
from model.rulesets.registry import RULESETS
from tests.support.affrontement.table import Table, duel
from tests.support.refusals import refused

WEAPONS, PROTECTIONS = shipped_weapons(), shipped_protections()


def called(gear, name):
    return gear.but(name=Name(fr=name, en=name))


def newest(table):
    return list(table.state.get(Armoury).weapons.values())[-1]


def carried(table, who):
    return [item.gear.key for item in table.sheet(who).equipment]


@pytest.mark.parametrize("rules", RULESETS)
def test_no_shipped_gear_has_a_namesake(rules):
    tables = new_campaign(rules).get(GearTables)
    assert [key for key, gear in tables.offered.items() if tables.namesake(gear.name, key)] == []


def test_copies_are_numbered_and_independent():
    table = Table()
    table.do(AddGear(like=WEAPONS["axe"]))
    table.do(AddGear(like=newest(table)))
    assert newest(table).name == Name(fr="Hache 3", en="Axe 3")
    table.do(EditGear(gear=newest(table).but(reach=3)))
    assert [w.reach for w in table.state.get(Armoury).weapons.values() if "Axe" in w.name.en] == [1, 1, 3]


def test_a_copy_of_the_longest_name_still_fits():
    table = Table()
    for _ in range(2):
        table.do(AddGear(like=called(WEAPONS["axe"], "x" * NAME_LIMIT)))
    assert newest(table).name.fr.endswith("x 2")


@pytest.mark.parametrize("name", ["EPEE  longue", "longsword", "Cervelière", "ecu acier"])
def test_a_name_is_taken_whatever_its_case_accents_language_or_table(name):
    with refused("error.gear_name_taken", InvalidCommand):
        Table().do(EditGear(gear=called(WEAPONS["axe"], name)), forced=True)


@pytest.mark.parametrize("name", ["", " \u00a0", "x" * (NAME_LIMIT + 1)])
def test_a_name_must_be_one(name):
    with refused("error.name", InvalidCommand):
        Table().do(EditGear(gear=called(WEAPONS["axe"], name)))


@pytest.mark.parametrize(
    ("gear", "change"),
    [
        (WEAPONS["axe"], {"ability": Trait.STRENGTH}),
        (PROTECTIONS["buckler"], {"wear": 13}),
        (PROTECTIONS["buckler"], {"max_dexterity": 0}),
    ],
)
def test_figures_have_bounds(gear, change):
    with pytest.raises(ValidationError):
        gear.but(**change)


def test_an_edit_cannot_invent_a_key_or_change_tables():
    with refused("error.gone", InvalidCommand):
        Table().do(EditGear(gear=WEAPONS["axe"].but(key="own-9")))
    with refused("error.gear", InvalidCommand):
        Table().do(EditGear(gear=WEAPONS["axe"].but(key="buckler")))


def test_an_edit_reaches_every_copy_and_restoring_undoes_it():
    table = Table()
    hero, pirate = table.hero(gear=["leather_half"]), table.pirate(gear=["leather_half"])
    start = table.state
    table.do(EditGear(gear=PROTECTIONS["leather_half"].but(protection=5, max_dexterity=2)))
    assert (table.defence(hero), table.sheet(pirate).usable(Trait.DEXTERITY)) == ((6, 5, 2), 2)
    table.do(RestoreGear(gear="leather_half"))
    assert table.state == start


def test_a_new_ability_reaches_the_announcement():
    table, hero, pirate = duel(hero={"gear": ["axe"]})
    table.announce(hero, Action.ATTACK, pirate)
    table.do(EditGear(gear=WEAPONS["axe"].but(ability=Trait.BRAWL)))
    assert table.fighter(hero).announcement.ability is Trait.BRAWL


def test_a_weapon_that_no_longer_reloads_is_not_left_unloaded():
    table = Table()
    hero = table.hero(gear=["pistol"])
    table.do(SetItem(character=hero, item=table.sheet(hero).arms[0].id, loaded=False))
    table.do(EditGear(gear=WEAPONS["pistol"].but(reloads=False)))
    assert table.sheet(hero).arms[0].loaded


def test_a_shield_made_a_helmet_is_refused_on_a_head_that_has_one():
    table = Table()
    hero = table.hero(gear=["buckler", "skullcap"])
    table.do(SetItem(character=hero, item=table.sheet(hero).pieces[0].id, carry=Carry.DROPPED))
    edit = EditGear(gear=PROTECTIONS["buckler"].but(slot=Slot.HELMET))
    with refused("refusal.slot_full"):
        table.do(edit)
    table.do(edit, forced=True)
    assert table.defence(hero) == (6, 2, 1)


def test_deleting_what_is_carried_names_the_carriers_and_can_be_forced():
    table = Table()
    hero, _, pirate = (
        table.hero(gear=["axe", "axe", "bow"]),
        table.hero(name="Gaspard"),
        table.pirate(gear=["axe"]),
    )
    with pytest.raises(RuleViolation) as caught:
        table.do(DeleteGear(gear="axe"))
    assert caught.value.reason.args["who"] == ("Ysolde", "Pirate")
    table.do(DeleteGear(gear="axe"), forced=True)
    assert (carried(table, hero), carried(table, pirate)) == (["bow"], [])
    with refused("error.gear", InvalidCommand):
        table.do(GiveGear(character=hero, gear="axe"))


def test_own_gear_leaves_no_trace_and_bare_hands_stay():
    table = Table()
    table.do(AddGear(like=WEAPONS["axe"]))
    table.do(DeleteGear(gear=newest(table).key))
    assert table.state.get(Armoury) == Armoury()
    with refused("error.gear_essential", InvalidCommand):
        table.do(DeleteGear(gear="bare_hands"), forced=True)


def test_deleted_gear_comes_back_once_its_name_is_free():
    table = Table()
    table.do(DeleteGear(gear="axe"))
    table.do(EditGear(gear=called(WEAPONS["mace"], "hache")))
    with refused("error.gear_name_taken", InvalidCommand):
        table.do(RestoreGear(gear="axe"))
    table.do(RestoreGear(gear="mace"))
    table.do(RestoreGear(gear="axe"))
    assert table.state.get(Armoury) == Armoury()


def test_a_spare_weapon_stands_in_during_annonce():
    table, hero, pirate = duel(hero={"gear": ["axe", "dagger"]})
    table.announce(hero, Action.ATTACK, pirate)
    table.do(DeleteGear(gear="axe"), forced=True)
    assert table.fighter(hero).announcement.weapon == table.sheet(hero).arms[0].id
    assert "refusal.wrong_weapon" not in table.cautions(hero)


def test_nothing_is_paid_to_draw_a_weapon_deleted_after_the_roll():
    table, hero, pirate = duel(hero={"gear": ["axe", "dagger"]})
    table.announce(hero, Action.ATTACK, pirate, weapon=table.sheet(hero).arms[1].id)
    table.roll({hero: 2})
    table.allot(hero, main=1)
    assert table.fighter(hero).allocation.side_costs
    table.do(DeleteGear(gear="dagger"), forced=True)
    assert (table.fighter(hero).announcement.weapon, table.fighter(hero).allocation.side_costs) == (None, ())
    table.resolve()
    assert table.wounds(pirate) == [None]


def test_a_deleted_weapon_leaves_the_ground_and_the_plans_of_whoever_reached_for_it():
    table, hero, pirate = duel(pirate={"gear": ["axe"]})
    axe = table.sheet(pirate).arms[0].id
    table.do(SetItem(character=pirate, item=axe, carry=Carry.DROPPED))
    table.announce(hero, Action.ATTACK, pirate)
    table.roll({hero: 2})
    table.do(SetSideCost(fighter=hero, side_cost=SideCost(chore=Chore.PICK_UP, item=axe), paid=True))
    table.do(DeleteGear(gear="axe"), forced=True)
    assert (table.state.get(Fight).ground, table.fighter(hero).allocation.side_costs) == ({}, ())


def test_a_weapon_removed_from_the_sheet_leaves_the_announcement_and_the_side_costs():
    table, hero, pirate = duel(pirate={"gear": ["axe", "dagger"]})
    axe, dagger = (arm.id for arm in table.sheet(pirate).arms)
    table.announce(pirate, Action.ATTACK, hero)
    table.do(RemoveItem(character=pirate, item=axe))
    assert table.fighter(pirate).announcement.weapon == dagger
    table.roll({pirate: 3})
    table.allot(pirate, main=1)
    assert table.fighter(pirate).allocation.side_costs
    table.do(RemoveItem(character=pirate, item=dagger))
    fighter = table.fighter(pirate)
    assert (fighter.announcement.weapon, fighter.allocation.side_costs) == (None, ())


def test_a_defence_card_already_drawn_counts_when_its_armour_is_deleted():
    table, hero, pirate = duel(pirate={"gear": ["leather_half"]})
    table.announce(hero, Action.ATTACK, pirate)
    table.roll({hero: 2})
    table.do(Resolve())
    table.name("wear")
    table.do(DeleteGear(gear="leather_half"), forced=True)
    assert (table.question, table.wounds(pirate)) == (None, [None])


def test_what_is_not_carried_cannot_be_taken_back():
    table = Table()
    with refused("error.gone", InvalidCommand):
        table.do(TakeBack(character=table.hero(), gear="axe"))


def test_the_arithmetic_of_any_two_armours_follows_the_rule():
    armours = [gear for gear in PROTECTIONS.values() if gear.slot is Slot.ARMOUR]
    for first, second in combinations_with_replacement(armours, 2):
        deck = defence_in(first, second)
        gap = abs(first.protection + first.wear - second.protection - second.wear)
        better, lesser = layered_armour.shares(share.piece for share in deck.shares)
        assert better.piece.gear.cards - lesser.piece.gear.cards == gap
        assert (lesser.protection, lesser.wear) == (gap >= 4, gap >= 2)
        assert deck.stopping == max(first.cards, second.cards) + lesser.protection + lesser.wear
    pair = PROTECTIONS["brigandine_full"], PROTECTIONS["plate_half"]
    assert (defence_in(*pair).protection, defence_in(*pair).wear) == (5, 5)
    assert (lowest_cap(pair, Trait.DEXTERITY), lowest_cap(pair, Trait.PERCEPTION)) == (3, None)


def test_a_pair_replaces_the_armour_worn_and_keeps_the_wear_of_what_stays():
    table = Table()
    hero = table.hero(gear=["gambeson_full", "leather_half", "skullcap"])
    table.do(SetItem(character=hero, item=table.sheet(hero).pieces[0].id, worn=1))
    table.do(WearTogether(character=hero, armours=("plate_full", "gambeson_full")))
    assert carried(table, hero) == ["gambeson_full", "skullcap", "plate_full"]
    assert table.defence(hero) == (6, 9 + 1 + 1, 5 + 0 + 1)
    with refused("error.two_armours", InvalidCommand):
        table.do(WearTogether(character=hero, armours=("plate_full", "buckler")))
