"""Changing weapons in Affrontement, and what lies on the ground."""

import pytest

from model.affrontement.commands.allocate import SetSideCost, SwapWeapon, Walk
from model.affrontement.commands.announce import Announce
from model.affrontement.commands.turn import EndFight
from model.affrontement.rules.dropped_items import lying
from model.affrontement.rules.turn.announcing import with_weapon
from model.affrontement.state.actions import Action
from model.affrontement.state.cards import Face
from model.affrontement.state.fight import Chore, SideCost
from model.affrontement.state.gear import Carry
from model.affrontement.state.traits import Gift
from model.characters.joining import Leave
from model.characters.roster import DeleteCharacter
from model.maps.catalogue import HideBoard, ResizeBoard
from model.maps.rescaling import RescaleMap
from model.maps.token_commands import PlaceToken
from tests.support.affrontement.table import duel
from tests.support.refusals import refused


def ground(table):
    return {thing.item.gear.key: thing.square for thing in lying(table.scene).values()}


def gear(table, who):
    return {item.gear.key: item.carry for item in table.sheet(who).equipment}


def picking_up(table, who, key):
    [item] = [id for id, thing in lying(table.scene).items() if thing.item.gear.key == key]
    return SetSideCost(fighter=who, side_cost=SideCost(chore=Chore.PICK_UP, item=item))


def disarmed(apart=1, carried=("axe",), hero=None):
    """The pirate has dropped everything."""
    table, ysolde, pirate = duel(apart, hero, {"gear": carried})
    table.deal(pirate, Face.DROP_ALL)
    return table, ysolde, pirate


@pytest.mark.parametrize(
    ("swap", "gifts", "main", "old"),
    [
        (None, [], 3, Carry.DRAWN),
        (Chore.DROP, [], 3, Carry.DROPPED),
        (Chore.SHEATHE, [], 2, Carry.SHEATHED),
        (Chore.SHEATHE, [Gift.QUICK_DRAW], 3, Carry.SHEATHED),
    ],
)
def test_one_announcement_changes_weapon_and_intention(swap, gifts, main, old):
    table, hero, pirate = duel(hero={"gear": ["axe", "pistol"], "gifts": gifts})
    change = with_weapon(table.scene, hero, table.sheet(hero).arms[1], swap)
    assert (change.action, change.target) == (Action.SHOOT, pirate)
    table.act(hero, Action.SHOOT, pirate, 4, *[Face.WEAKENED] * (main - 1), swap=change.swap)
    assert gear(table, hero) == {"axe": old, "pistol": Carry.DRAWN}
    table.next_turn()
    assert table.fighter(hero).announcement.swap is None


def test_weapons_are_swapped_during_adaptation_and_the_old_one_stays_behind():
    table, hero, _ = duel(5, {"gear": ["axe", "dagger"]})
    table.announce(hero, Action.MOVE)
    table.roll({hero: 3})
    table.do(SwapWeapon(fighter=hero, weapon=table.sheet(hero).arms[1].id, swap=Chore.DROP))
    table.do(Walk(fighter=hero, waypoints=[(3, 5)]))
    table.resolve()
    assert (ground(table), gear(table, hero)["dagger"]) == ({"axe": (5, 5)}, Carry.DRAWN)


def test_a_thrown_knife_lies_by_its_target_and_is_not_proposed_again():
    table, hero, pirate = duel(5, {"gear": ["throwing_knife"]})
    table.act(hero, Action.SHOOT, pirate, 1)
    table.next_turn()
    assert (ground(table), table.fighter(hero).announcement.weapon) == ({"throwing_knife": (10, 5)}, None)


def test_a_neighbour_picks_a_weapon_up_for_one_success_and_keeps_it():
    table, hero, pirate = disarmed()
    table.announce(hero, Action.STRIKE, pirate)
    table.roll({hero: 2})
    table.do(picking_up(table, hero, "axe"))
    assert table.fighter(hero).allocation.main == 1
    table.resolve()
    table.do(EndFight())
    assert (gear(table, hero), gear(table, pirate)) == ({"axe": Carry.DRAWN}, {})


def test_from_afar_one_walks_to_it_or_else_is_refused():
    table, hero, _ = disarmed(4)
    table.announce(hero, Action.MOVE)
    table.roll({hero: 3})
    with refused("refusal.over_budget"):
        table.do(picking_up(table, hero, "axe"))
    table.roll({hero: 4})
    table.do(picking_up(table, hero, "axe"))
    table.resolve()
    assert (table.square(hero)[0], gear(table, hero)) == (8, {"axe": Carry.DRAWN})


@pytest.mark.parametrize("way", ["forced", "no board"])
def test_distance_gives_way_to_the_gm(way):
    table, hero, _ = disarmed(4)
    table.announce(hero, Action.TAKE_BLOW)
    table.roll({hero: 1})
    with refused("refusal.lies_too_far"):
        table.do(picking_up(table, hero, "axe"))
    table.do(HideBoard(hidden=way == "no board"))
    table.do(picking_up(table, hero, "axe"), forced=way == "forced")
    table.resolve()
    assert gear(table, hero) == {"axe": Carry.DRAWN}


def test_of_two_who_reach_for_it_the_better_roll_gets_it_and_the_other_strikes_with_nothing():
    table, hero, pirate = disarmed()
    table.announce(hero, Action.TAKE_BLOW)
    table.announce(pirate, Action.STRIKE, hero)
    table.roll({hero: 4, pirate: 3})
    table.allot(hero)
    table.do(picking_up(table, hero, "axe"))
    table.resolve()
    assert (gear(table, hero), table.wounds(hero)) == ({"axe": Carry.DRAWN}, [])
    assert table.logged("log.fumbled")[0]["reason"].key == "miss.taken_first"


def test_the_app_goes_to_fetch_an_announced_weapon():
    table, hero, pirate = disarmed(2)
    table.do(PlaceToken(character=pirate, square=(5, 6)))
    axe = table.sheet(pirate).arms[0]
    table.do(Announce(fighter=pirate, announcement=with_weapon(table.scene, pirate, axe, None)))
    assert "miss.lies_too_far" in table.cautions(pirate)
    table.act(pirate, Action.ATTACK, hero, 3, weapon=axe.id)
    assert (gear(table, pirate), table.wounds(hero)) == ({"axe": Carry.DRAWN}, [None])


def test_a_second_shield_is_taken_only_by_dropping_the_first():
    table, hero, _ = disarmed(carried=["buckler"], hero={"gear": ["buckler"]})
    table.announce(hero, Action.TAKE_BLOW)
    table.roll({hero: 1})
    with refused("refusal.slot_full"):
        table.do(picking_up(table, hero, "buckler"))
    own = SideCost(chore=Chore.DROP, item=table.sheet(hero).pieces[0].id)
    table.do(SetSideCost(fighter=hero, side_cost=own))
    table.do(picking_up(table, hero, "buckler"))
    table.resolve()
    table.do(EndFight())
    assert [piece.carry for piece in table.sheet(hero).pieces] == [Carry.SHEATHED, Carry.DRAWN]


def test_after_the_fight_even_an_owner_who_left_gets_back_what_nobody_took():
    table, _, pirate = disarmed(carried=["axe", "buckler"])
    table.do(Leave(fighter=pirate))
    assert ground(table) == {"axe": (6, 5), "buckler": (6, 5)}
    table.do(EndFight())
    assert gear(table, pirate) == {"axe": Carry.DRAWN, "buckler": Carry.DRAWN}


def test_what_lies_about_stays_on_a_shrunken_board_and_goes_with_a_deleted_owner():
    table, _, pirate = disarmed(9)
    table.do(ResizeBoard(width=8, height=8), forced=True)
    assert ground(table) == {"axe": (7, 5)}
    table.do(DeleteCharacter(character=pirate))
    assert ground(table) == {}


def test_what_lies_about_follows_a_rescaled_map_and_a_planned_walk_is_dropped():
    table, ysolde, pirate = disarmed()
    table.announce(ysolde, Action.MOVE)
    table.roll({ysolde: 2})
    table.allot(ysolde, to=(4, 4))
    table.do(RescaleMap(cell_metres=2))
    assert ground(table) == {"axe": table.square(pirate)} == {"axe": (13, 11)}
    table.resolve()
    assert table.square(ysolde) == (11, 11)
