"""What stays true whatever is played in Garde."""

import json
import random
from contextlib import suppress

import pytest

from model import InvalidCommand, RuleViolation, apply, describe
from model.garde.commands import legal_actions
from model.garde.commands.act import Rush
from model.garde.commands.fight import EndFight, NextRound
from model.garde.commands.gear import Equip
from model.garde.rules.action_points import price
from model.garde.rules.feint import likely_feint
from model.garde.rules.guard import opening_guard
from model.garde.rules.movement import metres_allowed
from model.garde.rules.order import whose_turn
from model.garde.rules.reach import likely_target
from model.garde.rules.rush import smallest_rush
from model.garde.rules.wielding import on_the_ground
from model.garde.state.fight import Deed, Engagement, PendingHit, PendingRoll, Phase
from model.garde.state.scene import Scene
from model.garde.state.sheet import Character
from model.rulesets.registry import ruleset
from tests.support.affrontement.random_play import check_reopening_and_undoing
from tests.support.garde.random_play import FORCED, LEGAL, Whim, enter, game

any_game = pytest.mark.parametrize("seed", [*LEGAL, *FORCED])
REOPENED, REOPENED_STEPS = [0, 1, 11], 150


def acting(command):
    return command.character if isinstance(command, Equip) else command.fighter


def scenes(seed):
    return [Scene(outcome.state) for *_, outcome in game(seed)]


def test_the_games_go_through_every_phase_and_every_action():
    assert {scene.phase for seed in LEGAL for scene in scenes(seed)} >= set(Phase)
    logged = {line.key for seed in LEGAL for *_, outcome in game(seed) for line in outcome.lines}
    expected = "hits feint_works rushes engages oppose broken_hit saves prepares guard_mended moved out"
    expected += " changes changes_for"
    assert logged >= {f"log.{key}" for key in expected.split()}


@pytest.mark.parametrize("seed", REOPENED)
def test_reopening_at_any_step_gives_the_same_state_and_undoing_everything_the_start(tmp_path, seed):
    check_reopening_and_undoing(tmp_path / "hasard.escarmouche", game(seed)[:REOPENED_STEPS])


def test_the_games_are_reopened_in_the_middle_of_engagements_and_questions():
    seen = [scene for seed in REOPENED for scene in scenes(seed)[: REOPENED_STEPS - 1]]
    assert {type(scene.waiting) for scene in seen} >= {PendingRoll, PendingHit}
    assert any(scene.state.all(Engagement) and not scene.waiting for scene in seen)
    trials = [scene.waiting for scene in seen if isinstance(scene.waiting, PendingRoll)]
    assert any(test.margin is not None for roll in trials for test in roll.tests)


@any_game
def test_a_weapon_on_the_ground_is_on_one_sheet_and_in_no_hand(seed):
    for scene in scenes(seed):
        things = [(thing.owner, thing.weapon) for thing in on_the_ground(scene)]
        assert len(set(things)) == len(things)
        for owner, weapon in things:
            assert weapon in set(scene.character(owner).weapons) - {scene.character(owner).in_hand}


@any_game
def test_points_never_go_negative(seed):
    assert all(fighter.points >= 0 for scene in scenes(seed) for fighter in scene.fighters)


@pytest.mark.parametrize("seed", LEGAL)
def test_an_action_takes_exactly_the_points_that_the_log_announces(seed):
    """Were one allowed beyond a fighter's means, stopping at 0 would hide it from the test above."""
    for before, command, _, outcome in game(seed):
        for line in outcome.lines:
            if line.key in ("log.attacks", "log.feints", "log.moved", "log.engages", "log.changes_for"):
                who = Scene(before).waiting.target if line.key == "log.engages" else acting(command)
                paid = Scene(before).fighter(who).points - Scene(outcome.state).fighter(who).points
                assert paid == line.args["points"]


@pytest.mark.parametrize("seed", LEGAL)
def test_the_fallen_have_no_points_and_nobody_is_engaged_twice(seed):
    for scene in scenes(seed):
        engaged = [id for engagement in scene.state.all(Engagement) for id in engagement.pair]
        assert len(set(engaged)) == len(engaged)
        assert set(engaged) <= set(scene.standing())
        for fighter in scene.fighters:
            assert not (scene.is_out(fighter.id) and fighter.points)
            assert not fighter.rush or fighter.rush < fighter.points


@any_game
def test_a_marked_box_is_always_one_of_the_sheet(seed):
    for scene in scenes(seed):
        assert all(c.wounds | c.fatigue <= set(c.boxes) for c in scene.state.all(Character))


@any_game
def test_a_round_always_ends_whatever_the_fighters_do(seed):
    chance = random.Random(seed)
    for scene in [scene for scene in scenes(seed) if scene.phase is Phase.PLAY][::25]:
        for _ in range(3000):
            if whose_turn(scene) is None:
                break
            command = Whim(scene.state, chance).in_the_fight()
            with suppress(InvalidCommand, RuleViolation):
                if not isinstance(command, EndFight):
                    after = Scene(apply(scene.state, command).state)
                    assert all(f.points <= scene.fighter(f.id).points for f in after.fighters)
                    scene = after
        assert Scene(apply(scene.state, NextRound()).state).fight.round == scene.fight.round + 1


@any_game
def test_what_enter_plays_is_always_accepted_and_moves_the_fight_on(seed):
    chance = random.Random(seed)
    for scene in (scene for scene in scenes(seed) if scene.fighting):
        target = chance.choice([None, *(character.id for character in scene.state.all(Character))])
        assert apply(scene.state, enter(scene, target=target, sloppy=chance.random() < 0.3)).changes


@any_game
def test_whatever_a_screen_asks_has_an_answer(seed):
    for scene in scenes(seed)[::5]:
        json.dumps(describe(scene.state))
        for id in (fighter.id for fighter in scene.fighters):
            ruleset("garde").sum_up(scene.state, id)
            assert price(scene, id, Deed.ATTACK).total >= 0
            assert min(opening_guard(scene, id), metres_allowed(scene, id)) >= 0
            if target := likely_target(scene, id):
                assert all(1 <= figure <= 6 for figure in likely_feint(scene, id, target))
            if legal_actions.cut_in(scene, id):
                apply(scene.state, Rush(fighter=id, extra=smallest_rush(scene, id)))
