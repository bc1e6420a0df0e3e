"""Charger, and its reserve."""

import pytest

from model.affrontement.state.actions import Action
from model.affrontement.state.cards import Face, Pile
from model.affrontement.state.traits import Trait
from model.maps.catalogue import HideBoard
from model.maps.editing import BlockSquares
from tests.support.affrontement.table import Table, duel
from tests.support.refusals import refused


@pytest.mark.parametrize(
    ("run", "past_third", "difficulty"),
    [(3, False, 9), (4, False, 10), (6, False, 10), (3, True, 6), (4, True, 7), (6, True, 9)],
)
def test_the_longer_the_run_the_harder_the_roll(run, past_third, difficulty):
    table, hero, pirate = duel(run + 1, charge_past_third=past_third)
    table.announce(hero, Action.CHARGE, pirate)
    assert table.fighter(hero).announcement.traits == (Trait.STRENGTH, Trait.ATHLETICS)
    assert table.pool(hero).difficulty == difficulty


@pytest.mark.parametrize("run", [0, 2, 7])
def test_a_run_is_three_to_six_squares(run):
    table, hero, pirate = duel(run + 1)
    with refused("refusal.run_length"):
        table.announce(hero, Action.CHARGE, pirate)


def test_the_run_must_be_clear_and_end_next_to_the_target():
    table, hero, pirate = duel(5)
    with refused("refusal.run_end"):
        table.announce(hero, Action.CHARGE, pirate, run_to=(8, 5))
    table.do(BlockSquares(squares={(7, y) for y in range(3, 8)}))
    with refused("refusal.run_blocked"):
        table.announce(hero, Action.CHARGE, pirate)


def test_any_straight_line_will_do_and_the_run_happens_even_on_a_botch():
    table = Table()
    hero, pirate = table.hero((5, 5)), table.pirate((10, 7))
    table.start()
    table.act(hero, Action.CHARGE, pirate, -1)
    assert table.scene.distance(hero, pirate) == 1


def test_a_charger_moves_before_a_better_roll():
    table, hero, pirate = duel(5)
    table.announce(hero, Action.CHARGE, pirate)
    table.announce(pirate, Action.MOVE)
    table.roll({hero: 0, pirate: 5})
    table.allot(pirate, to=(9, 5))
    table.resolve()
    assert (table.square(hero), table.square(pirate)) == ((9, 5), (10, 5))


def charged():
    table, hero, pirate = duel(5)
    table.act(hero, Action.CHARGE, pirate, 2)
    return table, hero, pirate


def test_the_successes_hurt_nobody_yet_and_add_to_next_turns_once():
    table, hero, pirate = charged()
    assert table.wounds(pirate) == []
    table.act(hero, Action.STRIKE, pirate, 1, Face.WEAKENED, Face.WEAKENED)
    assert len(table.wounds(pirate)) == 3
    table.act(hero, Action.STRIKE, pirate, 1)
    assert len(table.wounds(pirate)) == 4


@pytest.mark.parametrize("action", [Action.PUSH, Action.KNOCK_DOWN])
def test_the_reserve_also_serves_to_push_or_knock_down_even_after_a_botch(action):
    table, hero, pirate = charged()
    table.act(hero, action, pirate, -1)
    assert table.fighter(hero).landed == 2


@pytest.mark.parametrize("action", [Action.ATTACK, Action.GRAPPLE, Action.DEFEND, Action.PASS])
def test_nothing_else_may_follow_a_charge(action):
    table, hero, pirate = charged()
    with refused("refusal.after_charge"):
        table.announce(hero, action, pirate)


@pytest.mark.parametrize("setback", ["target gone", "held", "dazed"])
def test_the_reserve_is_lost_and_the_choice_free_after_a_setback(setback):
    table, hero, pirate = duel(5)
    reply = {"target gone": Action.MOVE, "held": Action.GRAPPLE, "dazed": Action.DISTURB}[setback]
    table.announce(hero, Action.CHARGE, pirate)
    table.announce(pirate, reply, hero)
    table.roll({hero: 2, pirate: 2 if setback == "dazed" else 4})
    if setback == "target gone":
        table.allot(pirate, to=(14, 5))
    table.resolve(*[Face.DAZED] * (setback == "dazed"))
    assert table.square(hero) == (9, 5)
    table.next_turn()
    assert table.fighter(hero).reserve is None
    if setback == "dazed":
        assert len(table.sheet(hero).held(Pile.DISTURBANCES)) == 2
    else:
        table.announce(hero, Action.PASS)


def test_with_the_board_hidden_the_gm_gives_the_length_of_the_run():
    table, hero, pirate = duel(charge_past_third=True)
    table.do(HideBoard(hidden=True))
    table.announce(hero, Action.CHARGE, pirate, run=5)
    assert table.pool(hero).difficulty == 8
    table.play({hero: 2})
    table.next_turn()
    assert table.fighter(hero).reserve == 2
