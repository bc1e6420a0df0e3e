"""Moving in a fight, and what it does to reach."""

import pytest

from model import InvalidCommand
from model.affrontement.commands.allocate import ForceReach, SetMovement, Walk
from model.affrontement.commands.turn import SetTieDie
from model.affrontement.state.actions import Action
from model.affrontement.state.traits import ATTRIBUTES, Trait
from model.maps.catalogue import HideBoard
from model.maps.editing import BlockSquares
from model.maps.token_commands import PlaceToken
from tests.support.affrontement.table import Table, duel
from tests.support.refusals import refused


def test_one_success_is_one_square():
    table, hero, _ = duel(8)
    table.announce(hero, Action.MOVE)
    table.roll({hero: 3})
    with refused("refusal.over_budget"):
        table.allot(hero, to=(9, 5))
    table.allot(hero, to=(8, 8))
    table.resolve()
    assert table.square(hero) == (8, 8)


def test_with_alternate_diagonals_a_waypoint_does_not_restart_the_count():
    table, hero, _ = duel(8, alternate_diagonals=True)
    table.announce(hero, Action.MOVE)
    table.roll({hero: 2})
    table.do(Walk(fighter=hero, waypoints=((6, 6), (7, 6))))
    with refused("refusal.over_budget"):
        table.do(Walk(fighter=hero, waypoints=((6, 6), (7, 5))))


@pytest.mark.parametrize("attribute", [trait for trait in ATTRIBUTES if trait is not Trait.DEXTERITY])
def test_only_dexterity_moves(attribute):
    table, hero, _ = duel(8)
    table.announce(hero, Action.FREE, attribute=attribute)
    table.roll({hero: 3})
    with refused("refusal.no_movement"):
        table.allot(hero, to=(6, 5))


def corridor():
    table = Table()
    table.do(BlockSquares(squares={(x, y) for x in range(24) for y in (4, 6)}))
    return table


def test_a_path_crosses_an_ally_but_not_an_enemy():
    table = corridor()
    hero, _, _ = table.hero((5, 5)), table.hero((6, 5)), table.pirate((8, 5))
    table.start()
    table.announce(hero, Action.MOVE)
    table.roll({hero: 4})
    with refused("refusal.no_way", InvalidCommand):
        table.allot(hero, to=(9, 5))
    table.allot(hero, to=(7, 5))
    table.resolve()
    assert table.square(hero) == (7, 5)


@pytest.mark.parametrize(
    ("rolls", "ties", "ends"),
    [
        ((4, 3), (1, 10), ((8, 5), (9, 5))),
        ((3, 4), (10, 1), ((7, 5), (8, 5))),
        ((3, 3), (9, 2), ((8, 5), (9, 5))),
        ((3, 3), (2, 9), ((7, 5), (8, 5))),
    ],
)
def test_the_best_roll_then_the_tie_die_takes_the_square_and_the_other_stops_short(rolls, ties, ends):
    table, *both = duel(6)
    for who in both:
        table.announce(who, Action.MOVE)
    table.roll(dict(zip(both, rolls, strict=True)))
    for who, face in zip(both, ties, strict=True):
        table.allot(who, to=(8, 5))
        table.do(SetTieDie(fighter=who, face=face))
    table.resolve()
    assert tuple(map(table.square, both)) == ends


@pytest.mark.parametrize(("after_only", "wounds"), [(False, [None]), (True, [])])
def test_a_step_back_voids_a_blow_only_by_house_rule(after_only, wounds):
    table, hero, pirate = duel(reach_after_only=after_only)
    table.announce(hero, Action.STRIKE, pirate)
    table.announce(pirate, Action.MOVE)
    table.roll({hero: 1, pirate: 1})
    table.allot(pirate, to=(7, 5))
    table.resolve()
    assert table.wounds(pirate) == wounds


def test_walking_up_to_a_waiting_fist_brings_one_within_its_reach():
    table, hero, pirate = duel(3)
    table.announce(hero, Action.STRIKE, pirate)
    assert table.cautions(hero) == ["caution.cannot_close_in"]
    table.announce(pirate, Action.MOVE)
    table.roll({hero: 1, pirate: 2})
    table.allot(pirate, to=(6, 5))
    table.resolve()
    assert table.wounds(pirate) == [None]


@pytest.mark.parametrize(("weapon", "reach"), [("dagger", 1), ("longsword", 2), ("pike", 3)])
def test_a_blow_carries_as_far_as_the_weapon(weapon, reach):
    for apart, wounds in ((reach, [None]), (reach + 1, [])):
        table, hero, pirate = duel(apart, {"gear": [weapon]})
        table.act(hero, Action.STRIKE, pirate, 1)
        assert table.wounds(pirate) == wounds


def test_the_gm_may_rule_that_a_blow_carries():
    table, hero, pirate = duel(4)
    table.announce(hero, Action.STRIKE, pirate)
    table.roll({hero: 1})
    with refused("miss.too_far"):
        table.do(ForceReach(fighter=hero))
    table.do(ForceReach(fighter=hero), forced=True)
    table.resolve()
    assert table.wounds(pirate) == [None]


def test_tokens_are_placed_freely_only_before_the_first_dice():
    table, hero, _ = duel()
    table.do(PlaceToken(character=hero, square=(2, 2)))
    table.play({})
    with refused("refusal.free_move"):
        table.do(PlaceToken(character=hero, square=(3, 3)))


def test_with_the_board_hidden_movement_is_a_number_and_reach_is_the_gms_call():
    table, hero, pirate = duel(15)
    table.do(HideBoard(hidden=True))
    table.announce(hero, Action.ATTACK, pirate)
    table.roll({hero: 4})
    table.do(SetMovement(fighter=hero, metres=3))
    table.resolve()
    assert (table.wounds(pirate), table.fighter(hero).moved) == ([None], True)
    table.act(hero, Action.PUSH, pirate, 2)
    assert table.logged("log.shoved") == [{"who": "Pirate", "metres": 2}]
    table.do(HideBoard(hidden=False))
    assert (table.square(hero), table.square(pirate)) == ((5, 5), (20, 5))


def test_hiding_the_board_mid_turn_does_not_report_a_path_cut_short():
    table, hero, _ = duel(8)
    table.announce(hero, Action.MOVE)
    table.roll({hero: 2})
    table.allot(hero, to=(7, 5))
    table.do(HideBoard(hidden=True))
    table.resolve()
    assert not table.logged("log.cut_short")
