"""What is offered is what its command then does."""

import pytest

from model import RuleViolation, apply
from model.garde.commands import legal_actions
from model.garde.commands.act import Feint, FillGuard, Prepare, SaveUp
from model.garde.rules.guard import guard_of
from model.garde.rules.reach import likely_target
from model.garde.state.fight import Deed, Phase
from model.garde.state.scene import Scene
from tests.support.garde.random_play import game
from tests.support.garde.table import duel


def offers(scene, id):
    yield legal_actions.spend(scene, Prepare(fighter=id, points=2))
    if guard_of(scene.character(id)).points_to_fill:
        yield legal_actions.spend(scene, FillGuard(fighter=id, points=1))
    if engagement := scene.engagement(id):
        yield legal_actions.oppose(scene, engagement, id)
    if target := likely_target(scene, id):
        yield legal_actions.attack(scene, id, target, sloppy=True)
        yield legal_actions.feint(scene, Feint(fighter=id, target=target, effort=2, complexity=3))


@pytest.mark.parametrize("seed", [1, 3, 9])
def test_a_command_is_refused_for_the_reason_offered_or_costs_the_price_offered(seed):
    scenes = [Scene(outcome.state) for *_, outcome in game(seed)]
    allowed = set()
    for scene in [scene for scene in scenes if scene.phase is Phase.PLAY and not scene.waiting][::3]:
        for fighter in scene.fighters:
            for offer in offers(scene, fighter.id):
                allowed.add(offer.refusal is None)
                if offer.refusal:
                    with pytest.raises(RuleViolation) as refused:
                        apply(scene.state, offer.command)
                    assert refused.value.reason == offer.refusal
                else:
                    after = Scene(apply(scene.state, offer.command).state).fighter(fighter.id)
                    assert fighter.points - after.points == offer.price.total
    assert allowed == {True, False}


@pytest.mark.parametrize(("gear", "sloppy", "cost"), [([], False, 1), (["dagger"], True, 1)])
def test_an_attack_is_sloppy_only_if_that_saves_a_point(gear, sloppy, cost):
    table, arty, brigand = duel(hero={"gear": gear})
    offer = legal_actions.attack(table.scene, arty, brigand, sloppy=True)
    assert (offer.command.sloppy, offer.price.total, offer.refusal) == (sloppy, cost, None)


def test_saving_up_is_offered_for_what_costs_more_than_a_round():
    table, arty, brigand = duel(hero={"gear": ["great_axe"], "points": 3}, brigand={"points": 2})
    offer = legal_actions.attack(table.scene, arty, brigand)
    assert (offer.refusal.key, offer.save_up) == ("refusal.points", SaveUp(fighter=arty, deed=Deed.ATTACK))


def test_someone_fully_prepared_is_told_so_beforehand():
    table, arty, _ = duel(brigand={"points": 2})
    table.do(Prepare(fighter=arty, points=5))
    table.next_round()
    offer = legal_actions.spend(table.scene, Prepare(fighter=arty, points=1))
    assert offer.refusal.key == "refusal.over_prepared"
