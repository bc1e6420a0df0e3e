"""What Enter plays."""

import pytest

from model import apply, new_campaign
from model.characters.roster import Leave
from model.garde.commands.act import Attack, FillGuard, SaveUp
from model.garde.state.fight import Deed, Phase
from model.garde.state.scene import Scene
from model.garde.tactics.default_action import default_action
from tests.support.garde.table import duel, melee


def test_enter_closes_in_and_then_strikes():
    table, arty, brigand = duel(4, brigand={"points": 2})
    table.do(default_action(table.scene))
    assert table.scene.distance(arty, brigand) == 1
    assert default_action(table.scene) == Attack(fighter=arty, target=brigand)


def test_enter_saves_up_for_an_axe_unless_a_sloppy_blow_is_picked():
    table, arty, brigand = duel(hero={"gear": ["great_axe"], "points": 3}, brigand={"points": 2})
    assert default_action(table.scene) == SaveUp(fighter=arty, deed=Deed.ATTACK)
    assert default_action(table.scene, sloppy=True) == Attack(fighter=arty, target=brigand, sloppy=True)


def test_enter_puts_a_last_point_into_the_guard():
    table, arty, _ = duel(guards=(2, 3), hero={"gear": ["great_axe"]})
    assert default_action(table.scene) == FillGuard(fighter=arty, points=1)


def test_enter_punches_plainly_when_sloppiness_would_save_nothing():
    table, arty, brigand = duel(hero={"gear": []})
    assert default_action(table.scene, sloppy=True) == Attack(fighter=arty, target=brigand)


def test_enter_forgets_a_picked_target_who_is_oneself_has_fallen_or_has_left():
    table, arty, brigand, brune = melee(5, 2, 2)
    plain = Attack(fighter=arty, target=brigand)
    assert (default_action(table.scene, brune).target, default_action(table.scene, arty)) == (brune, plain)
    table.mark(brune, wounds=6)
    assert default_action(table.scene, brune) == plain
    table.do(Leave(fighter=brune))
    assert default_action(table.scene, brune) == plain


@pytest.mark.parametrize("seed", range(3))
def test_enter_alone_plays_the_demo_to_its_end(seed):
    state = new_campaign("garde", demo=True, seed=seed)
    for _ in range(2000):
        if (scene := Scene(state)).phase is Phase.OVER:
            break
        state = apply(state, default_action(scene)).state
    assert scene.fight.winner


def test_enter_never_attacks_with_no_dice():
    table, arty, _ = duel(hero={"gear": ["flail"], "mace": 0})
    assert default_action(table.scene) == FillGuard(fighter=arty, points=3)
