"""What Enter plays."""

import pytest

from model import apply, new_campaign
from model.campaign.autoplay import is_npc
from model.characters.joining import Leave
from model.garde.commands.act import Attack, FillGuard, SaveUp, Wield
from model.garde.commands.resolve import ApplyHit
from model.garde.state.fight import Deed, PendingHit, Phase
from model.garde.state.scene import Scene
from model.garde.tactics.decisions import next_decision
from model.garde.tactics.default_action import default_action
from tests.support.garde.table import duel, melee


def test_enter_closes_in_on_a_picked_target_and_then_strikes():
    table, arty, brigand = duel(4, brigand={"points": 2})
    table.do(default_action(table.state, brigand))
    assert table.scene.distance(arty, brigand) == 1
    assert default_action(table.state, brigand) == Attack(fighter=arty, target=brigand)


def test_enter_saves_up_for_an_axe_unless_a_sloppy_blow_is_picked():
    table, arty, brigand = duel(hero={"gear": ["great_axe"], "points": 3}, brigand={"points": 2})
    assert default_action(table.state, brigand) == SaveUp(fighter=arty, deed=Deed.ATTACK)
    assert default_action(table.state, brigand, True) == Attack(fighter=arty, target=brigand, sloppy=True)


def test_enter_puts_a_last_point_into_the_guard():
    table, arty, _ = duel(guards=(2, 3), hero={"gear": ["great_axe"]})
    assert default_action(table.state) == FillGuard(fighter=arty, points=1)


def test_enter_punches_plainly_when_sloppiness_would_save_nothing():
    table, arty, brigand = duel(hero={"gear": []})
    assert default_action(table.state, brigand, True) == Attack(fighter=arty, target=brigand)


def test_enter_forgets_a_picked_target_who_is_oneself_has_fallen_or_has_left():
    table, arty, brigand, brune = melee(5, 2, 2)
    assert [default_action(table.state, picked).target for picked in (brune, arty)] == [brune, brigand]
    table.mark(brune, wounds=6)
    assert default_action(table.state, brune).target == brigand
    table.do(Leave(fighter=brune))
    assert default_action(table.state, brune).target == brigand


def test_enter_takes_to_fists_rather_than_attack_with_no_dice():
    table, arty, _ = duel(hero={"gear": ["flail"], "mace": 0})
    assert default_action(table.state) == Wield(fighter=arty, weapon="fist")


@pytest.mark.parametrize("seed", range(3))
def test_enter_gives_the_heroes_what_the_simulator_would_and_plays_the_demo_to_its_end(seed):
    state, compared = new_campaign("garde", demo=True, seed=seed), 0
    for _ in range(2000):
        if (scene := Scene(state)).phase is Phase.OVER:
            break
        command, simulated = default_action(state), next_decision(scene, lambda _: True)
        playing = scene.phase is Phase.PLAY and not scene.is_won
        if playing and simulated and simulated.command and not is_npc(state, simulated.who):
            compared += 1
            assert command == (ApplyHit() if isinstance(scene.waiting, PendingHit) else simulated.command)
        state = apply(state, command).state
    assert (bool(scene.fight.winner), compared > 10) == (True, True)
