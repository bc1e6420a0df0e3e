"""Whole Affrontement fights played by the tactics. The long runs are among the benchmarks."""

from collections import Counter

import pytest

from model import apply, new_campaign
from model.affrontement.commands.announce import CloseAnnouncements
from model.affrontement.commands.turn import NextTurn, Resolve, SetTieDie
from model.affrontement.npcs import PlayNpcs, npcs_to_play
from model.affrontement.rules.movement import moving_order
from model.affrontement.rules.turn import allocating, announcing
from model.affrontement.state.actions import Action
from model.affrontement.state.fight import Phase, Scene
from model.affrontement.state.sheet import Character
from model.board.board import Token
from model.campaign.autoplay import next_command
from model.characters.joining import Leave
from model.simulation.one_fight import LONGEST_FIGHT, arena, play_out
from tests.support.affrontement.random_play import opening_state, play
from tests.support.affrontement.skirmishes import mirrored, motley, side_of
from tests.support.affrontement.table import duel


def test_tactics_beat_random_play():
    won = 0
    for seed in range(10):
        start, side = mirrored(seed, each=3), seed % 2
        won += play_out(start, 0, seed, side_of(start, 1 - side)).winner == Scene(start).side(
            side_of(start, side)[0]
        )
    assert won >= 8


def test_either_side_can_win_the_demo():
    start = arena(new_campaign("affrontement", demo=True))
    wins = Counter(play_out(start, 0, number).winner for number in range(30))
    assert sorted(wins.values())[-2] >= 6
    assert wins[None] <= 1


def test_equal_tie_dice_favour_neither_side():
    table, hero, pirate = duel()
    first = Counter()
    table.close()
    for face in range(1, 11):
        for who in (hero, pirate):
            table.do(SetTieDie(fighter=who, face=face))
        first[moving_order(table.scene)[0].id] += 1
    assert first == {hero: 5, pirate: 5}


@pytest.mark.parametrize("seed", range(8))
def test_odd_fights_come_to_an_end(seed):
    start = arena(motley(seed))
    assert play_out(start, 0, seed, side_of(start, 1) if seed % 2 else ()).rounds < LONGEST_FIGHT


def check_choices(state):
    """The button's choices are legal, wherever the GM has left the fight. Says how many it made."""
    if not (ids := npcs_to_play(Scene(state))):
        return 0
    scene = Scene(apply(state, PlayNpcs()).state)
    for row in (row for row in map(scene.fighter, ids) if row.reason != Scene(state).fighter(row.id).reason):
        if scene.phase is Phase.ANNOUNCE:
            assert not row.forced
            assert not announcing.refusals(scene, row.id, row.announcement)
        else:
            assert not list(allocating.refusals(scene, row, row.allocation))
    return len(ids)


@pytest.mark.parametrize("seed", range(3))
def test_they_take_over_from_anywhere_in_a_random_game(seed):
    states = [outcome.state for *_, outcome in play(opening_state(seed), seed, 120, forcing=0.2)]
    assert sum(map(check_choices, states)) > 0
    for state in states[::30]:
        if Scene(state).fighting and not Scene(state).decided:
            assert play_out(arena(state), 0, 0).rounds >= 1


def test_each_simulation_draws_the_real_cards_that_were_waited_for():
    table, hero, pirate = duel()
    table.deal(pirate, times=5)
    table.announce(hero, Action.STRIKE, pirate)
    table.roll({hero: 2})
    table.do(Resolve())
    assert table.question
    start = arena(table.state)
    assert len({play_out(start, 0, number).rounds for number in range(30)} & {1, 2}) == 2


def test_two_hidden_fighters_find_each_other():
    state = duel(real_cards=False)[0].state
    state = state.patched({token.key: token.but(hidden=True) for token in state.all(Token)})
    assert play_out(arena(state), 0, 0).rounds < LONGEST_FIGHT


def test_a_simulated_turn_is_the_one_that_the_buttons_would_play():
    demo = arena(new_campaign("affrontement", demo=True))
    quick = slow = demo.patched({sheet.key: sheet.but(npc=True) for sheet in demo.all(Character)})
    for turn in range(4):
        while isinstance(command := next_command(quick), Leave):
            quick = apply(quick, command).state
        quick = apply(quick, command).state
        for command in (*[NextTurn()] * bool(turn), PlayNpcs(), CloseAnnouncements(), PlayNpcs(), Resolve()):
            slow = apply(slow, command).state
        assert (quick.all(Character), Scene(quick).squares()) == (slow.all(Character), Scene(slow).squares())
