"""Walls, doors, cover, fog and large tokens, as the rules read them."""

import pytest

from model import apply, new_campaign
from model.affrontement.rules.modifiers import ticked
from model.affrontement.rules.reach import reach_miss
from model.affrontement.rules.turn.announcing import compose
from model.affrontement.state.actions import Action
from model.affrontement.state.fight import Modifier
from model.board.barriers import Fitting
from model.board.board import board_of
from model.board.pathfinding import reachable, route
from model.board.walls import Walls
from model.garde.commands.act import Attack, Move
from model.garde.rules.dice import dice_count
from model.garde.rules.reach import out_of_reach
from model.maps.building import walls_of
from model.maps.catalogue import DeleteMap, NewMap, ResizeBoard, ShowMap
from model.maps.doors import SetFixture
from model.maps.editing import DrawLine, Erase, PaintFog, SetFog, WriteLabel
from model.maps.fog import Veil, seen_tokens
from model.maps.token_commands import Gather, HideTokens, PlaceToken, SetSize
from model.report import describe
from model.rulesets.registry import RULESETS
from model.storage.campaign_file import create_campaign, read_campaign
from tests.support.affrontement.table import Table, duel
from tests.support.fog import REMEMBERED, UNKNOWN, VISIBLE, known_of
from tests.support.garde import table as garde
from tests.support.refusals import refused

DOOR = (6, 5, 6, 6)


def draw(table, *points, fitting=None):
    table.do(DrawLine(points=points, fitting=fitting))


def partition(table, fitting=Fitting.DOOR):
    """A wall from top to bottom, just east of (5, 5), with something in it there."""
    draw(table, (6, 0), (6, 12))
    draw(table, DOOR[:2], DOOR[2:], fitting=fitting)


def test_a_path_goes_round_a_wall_and_never_cuts_its_corner():
    table = Table()
    draw(table, (6, 3), (6, 6.97))
    assert route(table.scene.grid, (5, 6), [(6, 6)], ()) == ((5, 7), (6, 7), (6, 6))


def test_a_door_is_cut_into_its_wall_and_lets_through_only_while_open():
    table = Table()
    partition(table)
    assert walls_of(table.state).segments == ((6, 0, 6, 5), (6, 6, 6, 12))
    assert route(table.scene.grid, (5, 5), [(6, 5)], ()) is None
    table.do(SetFixture(bounds=DOOR, open=True))
    assert route(table.scene.grid, (5, 4), [(6, 4)], ()) == ((5, 5), (6, 5), (6, 4))


def test_a_door_that_straddles_two_squares_can_be_walked_through():
    table = Table()
    draw(table, (6, 0), (6, 12))
    draw(table, (6, 4.5), (6, 5.5), fitting=Fitting.DOOR)
    table.do(SetFixture(bounds=(6, 4.5, 6, 5.5), open=True))
    assert route(table.scene.grid, (5, 4), [(6, 5)], ()) == ((6, 5),)


def test_low_cover_is_climbed_at_double_cost_and_a_window_not_at_all():
    table = Table()
    partition(table, Fitting.LOW_COVER)
    assert [(6, 5) in reachable(table.scene.grid, [(5, 5)], metres, ()) for metres in (1, 2)] == [False, True]
    table.do(SetFixture(bounds=DOOR, fitting=Fitting.WINDOW))
    assert (6, 5) not in reachable(table.scene.grid, [(5, 5)], 30, ())


@pytest.mark.parametrize(
    ("fitting", "blow", "shot"),
    [
        (None, False, False),
        (Fitting.DOOR, False, False),
        (Fitting.WINDOW, False, True),
        (Fitting.LOW_COVER, True, True),
    ],
)
def test_what_stops_a_blow_and_what_stops_a_shot_under_both_rulesets(fitting, blow, shot):
    table, hero, pirate = duel(hero={"gear": ("longsword", "bow")})
    partition(table, fitting)
    carries = [
        not reach_miss(table.scene, hero, compose(table.scene, hero, action, target=pirate), pirate)
        for action in (Action.ATTACK, Action.SHOOT)
    ]
    assert carries == [blow, shot]
    for weapon, carries in (("rapier", blow), ("bow", shot)):
        table, arty, brigand = garde.duel(hero={"gear": (weapon,)})
        partition(table, fitting)
        assert (out_of_reach(table.scene, arty, brigand) is None) == carries


@pytest.mark.parametrize("fitting", [None, *Fitting])
def test_a_push_and_a_charge_stop_at_anything_built(fitting):
    table, hero, pirate = duel()
    draw(table, (8, 0), (8, 12), fitting=fitting)
    table.act(hero, Action.PUSH, pirate, 4)
    assert table.square(pirate) == (7, 5)
    table, hero, pirate = duel(apart=5)
    draw(table, (8, 0), (8, 12), fitting=fitting)
    with refused("refusal.run_blocked"):
        table.announce(hero, Action.CHARGE, pirate)


COVERS = [
    ([], None, 6, 0),
    ([(None, (12, 3), (12, 5.3))], Modifier.POST, 8, 1),
    ([(Fitting.LOW_COVER, (12, 3), (12, 8))], Modifier.WALL, 9, 2),
    ([(Fitting.WINDOW, (12, 5), (12, 6))], Modifier.WALL, 9, 2),
    ([(None, (12, 3), (12, 5.3)), (None, (12, 5.7), (12, 8))], Modifier.HEAD_ONLY, 10, 3),
    ([(Fitting.LOW_COVER, (6, 3), (6, 8))], Modifier.OWN_WALL, 9, 0),
]


@pytest.mark.parametrize(("lines", "modifier", "difficulty", "malus"), COVERS)
def test_cover_beside_the_target_or_the_shooter_proposes_the_modifier(lines, modifier, difficulty, malus):
    table, hero, pirate = duel(apart=7, hero={"gear": ("bow",)})
    street, arty, brigand = garde.duel(apart=7, hero={"gear": ("bow",)})
    for fitting, *points in lines:
        draw(table, *points, fitting=fitting)
        draw(street, *points, fitting=fitting)
    table.announce(hero, Action.SHOOT, pirate)
    assert list(ticked(table.scene, hero, table.fighter(hero).announcement)) == [modifier] * bool(modifier)
    assert table.pool(hero).difficulty == difficulty
    for ignored in (False, True):
        shot = apply(street.state, Attack(fighter=arty, target=brigand, ignores_cover=ignored), forced=True)
        assert dice_count(garde.Scene(shot.state).waiting.tests[0]) == 6 - malus * (not ignored)


def test_a_large_token_is_reached_on_any_side_and_does_not_fit_through_a_door():
    table, hero, ogre = duel(apart=3)
    table.do(SetSize(character=ogre, size=2))
    table.do(PlaceToken(character=hero, square=(10, 7)))
    assert table.scene.distance(hero, ogre) == table.scene.distance(ogre, hero) == 1
    assert table.scene.barred(hero) == {(8, 5), (9, 5), (8, 6), (9, 6)}
    with refused("refusal.square_taken"):
        table.do(PlaceToken(character=hero, square=(9, 6)))
    partition(table)
    table.do(SetFixture(bounds=DOOR, open=True))
    assert route(table.scene.grid_for(ogre), (8, 5), [(2, 5)], ()) is None
    table.do(Erase(squares={(6, 6)}))
    assert route(table.scene.grid_for(ogre), (8, 5), [(2, 5)], ())


def known(table, square):
    return known_of(table.state, square)


def test_the_heroes_lift_the_fog_and_remember_what_they_saw():
    table, hero, pirate = duel(apart=4)
    partition(table)
    table.do(SetFog(veil=Veil.SIGHT))
    assert (known(table, (2, 2)), known(table, (9, 5)), seen_tokens(table.state)) == (
        VISIBLE,
        UNKNOWN,
        {hero},
    )
    table.do(SetFixture(bounds=DOOR, open=True))
    assert seen_tokens(table.state) == {hero, pirate}
    table.do(SetFixture(bounds=DOOR, open=False))
    assert (known(table, (9, 5)), known(table, (6, 0)), seen_tokens(table.state)) == (
        REMEMBERED,
        UNKNOWN,
        {hero},
    )
    table.do(ResizeBoard(width=30, height=12))
    table.do(ResizeBoard(width=24, height=12))
    assert known(table, (9, 5)) == REMEMBERED
    table.do(SetFog(forget=True))
    assert (known(table, (2, 2)), known(table, (9, 5))) == (VISIBLE, UNKNOWN)


def test_what_is_glimpsed_in_passing_is_remembered():
    table, arty, _ = garde.duel(apart=9)
    partition(table)
    table.do(SetFixture(bounds=DOOR, open=True))
    table.do(Move(fighter=arty, waypoints=((5, 4),)), forced=True)
    table.do(SetFog(veil=Veil.SIGHT))
    assert known(table, (20, 5)) == UNKNOWN
    table.do(Move(fighter=arty, waypoints=((5, 6),)), forced=True)
    assert known(table, (20, 5)) == REMEMBERED


def test_fog_by_hand_and_a_hidden_token():
    table, hero, pirate = duel(apart=4)
    table.do(PaintFog(squares={(9, 5)}))
    assert (known(table, (9, 5)), known(table, (5, 4)), seen_tokens(table.state)) == (
        VISIBLE,
        UNKNOWN,
        {hero, pirate},
    )
    table.do(HideTokens(characters=(pirate,)))
    assert seen_tokens(table.state) == {hero}


def test_the_eraser_takes_only_what_touches_its_squares():
    table = Table()
    draw(table, (2, 2), (9, 2))
    table.do(WriteLabel(square=(4, 2), text="Puits"))
    table.do(Erase(squares={(4, 2), (5, 2)}))
    assert [tuple(map(round, wall)) for wall in walls_of(table.state).segments] == [
        (2, 2, 4, 2),
        (6, 2, 9, 2),
    ]
    assert board_of(table.state).labels == ()


def test_each_map_keeps_its_walls_and_where_everyone_stood(tmp_path):
    table = Table()
    hero, pirate = table.hero((5, 5)), table.pirate((6, 5))
    table.do(NewMap(name="Cave", width=40, height=40))
    cave = board_of(table.state).id
    partition(table)
    table.do(Gather(characters=(pirate,), square=(3, 3)))
    table.do(ShowMap(map=0))
    assert (table.scene.squares(), walls_of(table.state).segments) == ({hero: (5, 5)}, ())
    create_campaign(tmp_path / "c", table.state)
    table.state = read_campaign(tmp_path / "c")
    table.do(ShowMap(map=cave))
    assert table.scene.squares() == {pirate: (3, 3)}
    [reported] = describe(table.state)["maps"]
    door = {"bounds": list(DOOR), "open": False, "locked": False, "secret": False}
    assert (reported["name"], reported["doors"]) == ("Cave", [door])
    table.do(DeleteMap(map=cave))
    assert (describe(table.state)["maps"], table.state.all(Walls)) == ([], [])


@pytest.mark.parametrize("rules", RULESETS)
def test_each_demo_has_a_map_with_walls_a_door_and_cover(rules):
    [shown] = describe(new_campaign(rules, demo=True))["maps"]
    assert all(shown[part] for part in ("walls", "doors", "low_cover"))
