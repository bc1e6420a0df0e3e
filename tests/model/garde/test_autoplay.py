"""Whole fights that nobody plays. `tests/benchmarks/garde_tactics.py` has the long runs."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from model import apply, new_campaign
from model.campaign.npc_commands import SetNpc
from model.characters.joining import Leave
from model.core.state import BaseCharacter, Side
from model.garde.commands.act import Wield
from model.garde.npcs import PlayNpcs, npcs_may_choose
from model.garde.rules.damage import damage_through, harmed
from model.garde.rules.margin import best_spread, headroom
from model.garde.rules.order import turn_order, whose_turn
from model.garde.rules.wounds import health_of
from model.garde.state.gear import Score, Scores, shipped_armours, shipped_weapons
from model.garde.state.options import HouseRules, Way
from model.garde.state.scene import Scene
from model.garde.state.sheet import Character, Gauge
from model.maps.token_commands import HideTokens
from model.rulesets.registry import ruleset
from model.simulation.one_fight import arena, play_out
from tests.support.garde.encounters import after, against_chance, members, mirrored, motley
from tests.support.garde.random_play import game
from tests.support.garde.table import Table, duel


def winners(start, fights):
    return Counter(play_out(start, 0, number).winner for number in range(fights))


def test_tactics_beat_random_play():
    assert against_chance(mirrored(2), 20) >= 0.8


def test_mirrored_sides_win_about_as_often():
    """Three standard deviations, for so few fights."""
    start = mirrored(2)
    wins = winners(start, 100)
    assert all(35 <= wins[side.id] <= 65 for side in start.all(Side))


def test_each_side_can_win_the_demo_and_draws_are_rare():
    start = arena(new_campaign("garde", demo=True))
    wins = winners(start, 40)
    assert min(wins[side.id] for side in start.all(Side)) >= 8
    assert wins[None] < 2


def test_any_encounter_is_played_out_and_most_are_decided():
    starts = [motley(seed) for seed in range(21)]
    assert sum(play_out(start, 0, 0).winner is not None for start in starts) >= 18
    for start in starts[:7]:
        assert play_out(start, 0, 0, members(start, start.all(Side)[0])).rounds


@pytest.mark.parametrize("seed", [1, 5, 7, 8, 9, 11])
def test_the_app_takes_over_from_any_moment_of_a_game_even_a_forced_one(seed):
    states = [outcome.state for *_, outcome in game(seed)]
    states = [state for state in states if Scene(state).fighting and not Scene(state).decided]
    assert states
    for state in states[::2]:
        state = after(
            state, *(SetNpc(character=persona.id, npc=True) for persona in state.all(BaseCharacter))
        )
        if npcs_may_choose(Scene(state)):
            assert apply(state, PlayNpcs()).lines
    for state in states[::60]:
        assert play_out(arena(state), seed, 0).rounds


def test_the_default_way_stands_in_for_the_tables_own_even_for_a_test_that_waits():
    table, arty, brigand = duel(way=Way.OWN)
    table.attack(arty, brigand)
    start = arena(table.state)
    assert Scene(start).rules.way is Scene(start).waiting.tests[0].way is Way.TWO_DICE
    assert play_out(start, 0, 0).winner


def test_sides_that_are_hidden_from_each_other_end_by_fighting():
    table, *ids = duel(4)
    table.do(HideTokens(characters=ids))
    assert play_out(arena(table.state), 0, 0).winner


def test_a_fight_is_simulated_beside_the_weapon_of_someone_who_has_left():
    table = Table()
    table.hero((5, 5), points=1)
    table.brigand((6, 5), gear=[], brawl=0)
    deserter = table.brigand((6, 6), gear=["sword"])
    table.start()
    table.do(Wield(fighter=deserter, drop=True))
    table.do(Leave(fighter=deserter))
    assert play_out(arena(table.state), 0, 0).winner


def test_the_short_cuts_give_the_plain_answers():
    state, player = mirrored(), ruleset("garde").autoplay()
    while command := player.next_command(state, ()):
        scene = Scene(state := apply(state, command).state)
        assert all(sheet.is_out == (max(map(sheet.level, Gauge)) == 6) for sheet in state.all(Character))
        assert scene.decided == (len(scene.sides_standing()) < 2)
        assert (
            scene.waiting
            or [whose_turn(scene)] == ([fighter.id for fighter in turn_order(scene)] or [None])[:1]
        )


@pytest.mark.parametrize("seed", range(60))
def test_no_spread_is_better_than_the_best(seed):
    random = Random(seed)
    rules = HouseRules(damage_fills=seed % 3 == 0, gentle_margin=seed % 4 == 0)
    sheet = Character(name="Cible", side=1, body=random.randint(1, 6), mind=random.randint(1, 6))
    sheet = sheet.but(**{gauge: random.sample(sheet.boxes[:-2], random.randint(0, 4)) for gauge in Gauge})
    armour, margin = random.choice([*shipped_armours().values()]), random.randint(0, 6)
    base = random.choice([*shipped_weapons().values()]).scores

    def merit(added):
        damage = damage_through(base.plus(added), armour)
        hurt, amounts = harmed(sheet, damage, rules), [taken.amount for taken in damage.values()]
        malus, level = (
            health_of(hurt).wound_malus + health_of(hurt).fatigue_malus,
            max(map(hurt.level, Gauge)),
        )
        return hurt.is_out, malus, level, sum(amounts), amounts[0], -added.total

    every = product(*(range(headroom(base.of(score), rules.gentle_margin) + 1) for score in Score))
    spreads = [Scores(**dict(zip(Score, added, strict=True))) for added in every if sum(added) <= margin]
    assert best_spread(sheet, armour, base, margin, rules) == max(spreads, key=merit)
