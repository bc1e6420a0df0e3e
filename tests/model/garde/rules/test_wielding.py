"""Changing weapons in Garde, and what lies on the ground."""

import pytest

from model import InvalidCommand
from model.characters.roster import DuplicateCharacter
from model.garde.commands.act import Move, Pass, PickUp, Wield
from model.garde.commands.fight import EndFight, SetPoints
from model.garde.commands.gear import Equip, RemoveWeapon
from model.garde.commands.sheet import SetAppraised
from model.garde.rules.wielding import on_the_ground
from model.garde.state.sheet import Character
from model.maps.editing import RoughenSquares
from model.maps.rescaling import RescaleMap
from tests.support.garde.table import Table, duel
from tests.support.refusals import refused

ARMED = {"gear": ["sword", "dagger"]}


def ground(table):
    return {thing.weapon: thing.square for thing in on_the_ground(table.scene)}


@pytest.mark.parametrize(
    ("weapon", "drop", "cost"),
    [("sword", False, 2), ("sword", True, 1), ("fist", False, 1), ("fist", True, 0)],
)
def test_putting_away_and_drawing_cost_a_point_each_and_dropping_none(weapon, drop, cost):
    table, arty, _ = duel(hero=ARMED)
    table.do(Wield(fighter=arty, weapon=weapon, drop=drop))
    assert (table.sheet(arty).in_hand, table.points(arty)) == (weapon, 5 - cost)
    assert ground(table) == ({"dagger": (5, 5)} if drop else {})


def test_it_takes_ones_turn_and_the_points_unless_forced():
    table, arty, brigand = duel(hero=ARMED, brigand=ARMED)
    with refused("refusal.not_your_turn"):
        table.do(Equip(character=brigand, gear="sword"))
    table.do(SetPoints(fighter=brigand, points=0))
    table.do(SetPoints(fighter=arty, points=1))
    with refused("refusal.points"):
        table.do(Wield(fighter=arty, weapon="sword"))
    table.do(Wield(fighter=arty, weapon="sword"), forced=True)
    assert (table.sheet(arty).in_hand, table.points(arty)) == ("sword", 0)


def test_it_is_free_before_the_first_round():
    table = Table()
    arty, _ = table.hero(**ARMED), table.brigand()
    table.do(Wield(fighter=arty, weapon="sword"))
    table.open()
    table.do(Wield(fighter=arty, weapon="dagger"))
    table.start()
    assert (table.sheet(arty).in_hand, table.points(arty)) == ("dagger", 5)


@pytest.mark.parametrize("apart", [1, None])
def test_a_neighbour_picks_it_up_and_keeps_it_while_the_rest_goes_back(apart):
    table, arty, brigand = duel(apart, brigand={"gear": ["mace"]})
    table.do(Wield(fighter=brigand, drop=True))
    table.do(PickUp(fighter=arty, thing=on_the_ground(table.scene)[0], drop=True))
    assert (table.points(arty), set(ground(table))) == (4, {"dagger"})
    table.do(EndFight())
    assert (table.sheet(arty).weapons, table.sheet(arty).in_hand) == (("dagger", "mace"), "mace")
    assert (table.sheet(brigand).weapons, table.sheet(brigand).in_hand) == ((), "fist")


def test_ones_own_weapon_is_out_of_reach_once_left_behind_until_the_fight_ends():
    table, arty, _ = duel(hero={"points": 7})
    table.do(Wield(fighter=arty, drop=True))
    table.do(Move(fighter=arty, waypoints=[(3, 5)]))
    with refused("refusal.lies_too_far"):
        table.do(Equip(character=arty, gear="dagger"))
    table.do(EndFight())
    assert table.sheet(arty).in_hand == "dagger"


def test_no_weapon_is_lost_between_two_who_have_the_same():
    table, arty, brigand = duel()
    table.do(Wield(fighter=brigand, drop=True))
    theirs = on_the_ground(table.scene)[0]
    with refused("error.has_one", InvalidCommand):
        table.do(PickUp(fighter=arty, thing=theirs))
    table.do(Wield(fighter=arty, drop=True))
    table.do(PickUp(fighter=arty, thing=theirs))
    assert [(thing.owner, thing.square) for thing in on_the_ground(table.scene)] == [(brigand, (5, 5))]


def test_taking_the_weapon_in_hand_off_the_sheet_does_not_raise_one_from_the_ground():
    table, arty, _ = duel(hero=ARMED)
    table.do(Wield(fighter=arty, weapon="sword", drop=True))
    table.do(RemoveWeapon(character=arty, weapon="sword"))
    assert (table.sheet(arty).in_hand, set(ground(table))) == ("fist", {"dagger"})
    table.do(RemoveWeapon(character=arty, weapon="dagger"))
    assert ground(table) == {}


def test_three_metres_of_difficult_ground_are_two_moves():
    table, arty, brigand = duel(9, brigand={"points": 6})
    table.do(Pass(fighter=brigand))
    table.do(RoughenSquares(squares={(x, y) for x in (6, 7, 8) for y in range(12)}))
    table.do(Move(fighter=arty, waypoints=[(8, 5)]))
    assert table.logged("log.moved") == [{"who": "Arty", "metres": 3, "points": 2}]


def test_a_copy_holds_what_its_original_dropped_and_is_not_appraised():
    table, arty, _ = duel(hero=ARMED)
    table.do(Wield(fighter=arty, weapon="fist", drop=True))
    table.do(SetAppraised(characters=(arty,)))
    table.do(DuplicateCharacter(character=arty))
    copy = table.state.all(Character)[-1]
    assert (copy.id != arty, copy.in_hand, copy.appraised) == (True, "dagger", False)


def test_a_dropped_weapon_follows_a_rescaled_map():
    table, arty, _ = duel(hero=ARMED)
    table.do(Wield(fighter=arty, drop=True))
    table.do(RescaleMap(cell_metres=2))
    assert ground(table) == {"dagger": (11, 11)}
