"""The difficulty that the board proposes, and the GM's ticks over it."""

from contextlib import nullcontext

import pytest

from model.affrontement.commands.allocate import Retarget, SetCounter
from model.affrontement.commands.announce import Announce
from model.affrontement.commands.gear import SetItem
from model.affrontement.commands.sheet import SetState
from model.affrontement.rules.modifiers import ticking
from model.affrontement.state.actions import Action
from model.affrontement.state.fight import Modifier
from model.affrontement.state.sheet import RuleState
from model.affrontement.state.traits import Gift
from model.board.board import Token
from model.maps.editing import BlockSquares
from model.maps.token_commands import TurnToken
from tests.support.affrontement.table import duel
from tests.support.refusals import refused

ARCHER = {"gear": ["bow"]}


def difficulty(table, who, action, target):
    table.announce(who, action, target)
    return table.pool(who).difficulty


def tick(table, who, modifier, on=True):
    table.do(Announce(fighter=who, announcement=ticking(table.fighter(who).announcement, modifier, on)))
    return table.pool(who).difficulty


@pytest.mark.parametrize(
    ("condition", "in_melee", "shot"),
    [(RuleState.HAMPERED, 4, 4), (RuleState.PRONE, 4, 7), (RuleState.IMMOBILISED, 2, 2)],
)
def test_a_target_in_trouble(condition, in_melee, shot):
    table, hero, pirate = duel(3, ARCHER)
    table.do(SetState(character=pirate, condition=condition))
    assert difficulty(table, hero, Action.ATTACK, pirate) == in_melee
    assert difficulty(table, hero, Action.SHOOT, pirate) == shot


def test_prone_and_hampered_count_once_in_melee():
    table, hero, pirate = duel()
    for condition in (RuleState.PRONE, RuleState.HAMPERED):
        table.do(SetState(character=pirate, condition=condition))
    assert difficulty(table, hero, Action.STRIKE, pirate) == 4


@pytest.mark.parametrize(("facing", "expected"), list(enumerate([4, 4, 5, 6, 6, 6, 5, 4])))
def test_a_blow_is_easier_on_the_flank_and_from_behind(facing, expected):
    table, hero, pirate = duel()
    table.do(TurnToken(character=pirate, facing=facing))
    assert difficulty(table, hero, Action.STRIKE, pirate) == expected


def test_a_shot_in_the_back_is_no_easier():
    table, hero, pirate = duel(3, ARCHER)
    table.do(TurnToken(character=pirate, facing=0))
    assert difficulty(table, hero, Action.SHOOT, pirate) == 6


def test_a_fighter_faces_the_last_target_or_else_the_last_step():
    table, hero, pirate = duel(hero=ARCHER)
    table.announce(hero, Action.SHOOT, pirate)
    table.announce(pirate, Action.MOVE)
    table.roll({hero: 0, pirate: 3})
    table.allot(pirate, to=(6, 8))
    table.resolve()
    assert [table.state.get(Token, who).facing for who in (hero, pirate)] == [2, 2]
    with refused("refusal.turn_later"):
        table.do(TurnToken(character=pirate, facing=6))


@pytest.mark.parametrize(("weapon", "apart", "expected"), [("spear", 1, 7), ("spear", 2, 6), ("axe", 1, 6)])
def test_a_long_weapon_is_awkward_up_close(weapon, apart, expected):
    table, hero, pirate = duel(apart, {"gear": [weapon]})
    assert difficulty(table, hero, Action.STRIKE, pirate) == expected


@pytest.mark.parametrize("action", [Action.IMPROVISE, Action.THROW])
@pytest.mark.parametrize(("gifts", "penalty"), [([], 2), ([Gift.IMPROVISER], 0)])
def test_an_improvised_weapon_costs_two_without_the_gift(action, gifts, penalty):
    table, hero, pirate = duel(1 if action is Action.IMPROVISE else 3, {"gifts": gifts})
    assert difficulty(table, hero, action, pirate) == 6 + penalty


@pytest.mark.parametrize(("apart", "expected"), [(1, 4), (2, 6), (5, 6), (6, 7), (10, 7), (11, 8), (16, 9)])
def test_a_thrown_knife_from_point_blank_to_the_fourth_band(apart, expected):
    table, hero, pirate = duel(apart, {"gear": ["throwing_knife"]})
    assert difficulty(table, hero, Action.SHOOT, pirate) == expected


def test_the_board_proposes_cover_and_the_gm_says_which_kind():
    table, hero, pirate = duel(6, ARCHER)
    table.do(BlockSquares(squares={(10, 5)}))
    assert difficulty(table, hero, Action.SHOOT, pirate) == 9
    assert tick(table, hero, Modifier.POST) == 8
    assert tick(table, hero, Modifier.HEAD_ONLY) == 10
    assert tick(table, hero, Modifier.HEAD_ONLY, on=False) == 6


def test_moving_means_having_moved_last_turn():
    table, hero, pirate = duel(6, ARCHER)
    for who in (hero, pirate):
        table.announce(who, Action.MOVE)
    table.roll({hero: 1, pirate: 1})
    table.allot(hero, to=(5, 6))
    table.allot(pirate, to=(11, 6))
    table.resolve()
    assert difficulty(table, hero, Action.SHOOT, pirate) == 8
    table.play({hero: 0})
    assert difficulty(table, hero, Action.SHOOT, pirate) == 6


def test_the_difficulty_is_fixed_before_the_roll():
    table, hero, pirate = duel(3, {"gear": ["spear"]})
    table.announce(hero, Action.ATTACK, pirate)
    table.roll({hero: "6 6 6 2 2 2"})
    table.allot(hero, main=1, to=(7, 5))
    table.do(Retarget(fighter=hero, target=pirate))
    assert (table.pool(hero).difficulty, table.fighter(hero).budget) == (6, 3)


@pytest.mark.parametrize(("turns", "sight", "dice"), [(1, False, 7), (2, False, 8), (1, True, 9)])
def test_each_turn_of_aiming_adds_a_die_and_a_sight_two(turns, sight, dice):
    table, hero, pirate = duel(6, ARCHER)
    table.do(SetItem(character=hero, item=table.sheet(hero).arms[0].id, sight=sight))
    for _ in range(turns):
        table.act(hero, Action.AIM, pirate, None)
    table.announce(hero, Action.SHOOT, pirate)
    assert table.pool(hero).dice == dice
    table.play({hero: 0})
    table.announce(hero, Action.SHOOT, pirate)
    assert table.pool(hero).dice == 6


def test_aiming_stops_at_perception():
    table, hero, pirate = duel(6, {**ARCHER, "perception": 1})
    table.act(hero, Action.AIM, pirate, None)
    with refused("refusal.aim_full"):
        table.announce(hero, Action.AIM, pirate)
    table.act(hero, Action.AIM, pirate, None, forced=True)
    table.announce(hero, Action.SHOOT, pirate)
    assert table.pool(hero).dice == 7


@pytest.mark.parametrize(("option", "prone", "wall"), [(True, 7, 9), (False, 6, 6)])
def test_the_shooters_own_shelter_hinders_and_only_the_highest_counts(option, prone, wall):
    table, hero, pirate = duel(6, {"gear": ["bow"]}, own_shelter=option)
    table.do(SetState(character=hero, condition=RuleState.PRONE))
    table.announce(hero, Action.SHOOT, pirate)
    assert table.pool(hero).difficulty == prone
    table.do(BlockSquares(squares={(6, 5)}))
    assert table.pool(hero).difficulty == wall


@pytest.mark.parametrize(("apart", "option", "difficulty"), [(5, True, 9), (1, True, 7), (5, False, 6)])
def test_a_missile_is_dodged_with_the_unrolled_pool(apart, option, difficulty):
    table, hero, pirate = duel(apart, {"gear": ["bow"]}, {"dexterity": 5, "dodge": 4}, dodge_missiles=option)
    table.announce(hero, Action.SHOOT, pirate)
    table.announce(pirate, Action.DEFEND)
    assert table.pool(hero).difficulty == difficulty
    table.roll({hero: 2, pirate: 2})
    with refused("refusal.dodges") if option else nullcontext():
        table.do(SetCounter(fighter=pirate, against=hero, successes=1))
