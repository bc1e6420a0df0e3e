"""Who acts next."""

from model import Session, create_campaign
from model.characters.roster import DuplicateCharacter
from model.garde.commands.act import Pass, Prepare
from model.garde.commands.fight import (
    NextRound,
    RaiseGuards,
    SetOpeningGuard,
    SetTieDie,
)
from model.garde.rules.order import turn_order, whose_turn
from model.garde.state.scene import Scene
from tests.support.garde.table import duel, melee, opening
from tests.support.refusals import refused


def test_the_order_is_sorted_again_after_each_action_so_the_same_fighter_may_go_on():
    table, arty, brigand, brune = melee(7, 4, 2)
    table.attack(arty, brigand, 0)
    assert table.order == [arty, brigand, brune]
    table.attack(arty, brigand, 0)
    assert table.order == [brigand, arty, brune]


def test_a_tie_goes_to_the_die_which_is_kept_all_round():
    table, arty, brigand = duel()
    table.do(SetTieDie(fighter=arty, face=1))
    for _ in range(4):
        assert table.order == [brigand, arty]
        table.do(Prepare(fighter=brigand, points=1))
        table.do(Prepare(fighter=arty, points=1))


def test_ties_are_thrown_again_each_round():
    table, arty, brigand = duel()
    firsts = set()
    for _ in range(12):
        table.do(NextRound(), forced=True)
        firsts.add(whose_turn(table.scene))
        assert table.fighter(table.order[0]).tie_die >= table.fighter(table.order[1]).tie_die
    assert firsts == {arty, brigand}


def test_eight_fighters_tied_keep_their_order_after_reopening(tmp_path):
    table, _, brigand = opening()
    table.do(DuplicateCharacter(character=brigand, copies=6))
    for fighter in table.scene.fighters:
        table.do(SetOpeningGuard(fighter=fighter.id, points=0))
    create_campaign(path := tmp_path / "égalité.escarmouche", table.state)
    with Session(path) as session:
        order = turn_order(Scene(session.submit(RaiseGuards()).state))
    with Session(path) as session:
        assert (turn_order(Scene(session.state)), len(order)) == (order, 8)


def test_the_round_ends_when_everyone_has_passed_or_has_no_points():
    table, arty, brigand = duel()
    table.do(Pass(fighter=arty))
    assert (table.order, table.points(arty)) == ([brigand], 5)
    with refused("refusal.round_not_over"):
        table.do(NextRound())
    table.do(Prepare(fighter=brigand, points=5))
    assert whose_turn(table.scene) is None
    table.do(NextRound())
    assert (table.scene.fight.round, table.points(arty, brigand)) == (2, (5, 5))
