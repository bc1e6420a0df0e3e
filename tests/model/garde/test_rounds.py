"""The opening, the order, and who comes and goes."""

import pytest

from model import InvalidCommand, Session, create_campaign
from model.characters.roster import CloseSummary, DeleteCharacter, DuplicateCharacter, Join, Leave
from model.fight.scene import Fate
from model.garde.commands.act import FillGuard, Pass, Prepare
from model.garde.commands.fight import (
    EndFight,
    NextRound,
    RaiseGuards,
    SetOpeningGuard,
    SetPoints,
    SetSituation,
    SetTieDie,
    StartFight,
)
from model.garde.commands.resolve import ApplyHit
from model.garde.commands.sheet import ChooseSkills, Heal
from model.garde.rules.action_points import opening_guard
from model.garde.state.fight import Phase
from model.garde.state.scene import Scene
from model.garde.state.sheet import Gauge
from tests.support.garde.table import Table, duel, melee
from tests.support.refusals import refused


def opening(options=None, **hero):
    table = Table(**options or {})
    ids = table.hero((5, 5), **hero), table.brigand((6, 5))
    table.open()
    return table, *ids


def test_each_point_put_into_the_guard_fills_two_boxes_and_costs_a_rank():
    table, arty, brigand = opening()
    assert (table.sheet(arty).guard_full, table.order) == (0, [])
    table.start({arty: 2, brigand: 1})
    assert (table.sheet(arty).guard_full, table.sheet(arty).guard) == (4, 2)
    assert (table.points(arty, brigand), table.order) == ((3, 4), [brigand, arty])


def test_a_gauge_of_five_boxes_takes_three_points_and_no_more():
    table, arty, _ = opening(dodge=5)
    table.start({arty: 5})
    assert (table.sheet(arty).guard_full, table.points(arty)) == (5, 2)


def test_the_proposed_guard_leaves_enough_to_strike():
    table, arty, brigand = opening(gear=["sword"])
    table.do(RaiseGuards())
    assert table.points(arty, brigand) == (3, 2)


def test_nobody_puts_more_into_the_guard_than_they_have():
    table, arty, _ = opening(points=2)
    with refused("refusal.points"):
        table.do(SetOpeningGuard(fighter=arty, points=3))


def test_a_guard_that_was_forced_is_not_refused_a_second_time():
    table, arty, _ = opening(points=2)
    table.do(SetOpeningGuard(fighter=arty, points=3), forced=True)
    table.do(RaiseGuards())
    assert (table.sheet(arty).guard_full, table.points(arty)) == (6, 0)


def test_a_chosen_guard_shrinks_with_the_points_that_were_to_pay_for_it():
    table, arty, _ = opening(points=3)
    table.do(SetOpeningGuard(fighter=arty, points=3))
    table.do(SetSituation(fighters=[arty], situation=-1))
    assert opening_guard(table.scene, arty) == 2
    table.do(RaiseGuards())
    assert (table.sheet(arty).guard_full, table.points(arty)) == (4, 0)


def test_skills_are_named_at_the_opening_for_the_whole_fight():
    table, arty, _ = opening(parry=8, brawl=10)
    table.do(ChooseSkills(character=arty, analysis_skill="brawl", guard_skill="parry"))
    table.start({arty: 4})
    assert (table.sheet(arty).guard, table.points(arty)) == (4, 6 - 4)
    with refused("refusal.skills_chosen"):
        table.do(ChooseSkills(character=arty, guard_skill="dodge"))


def test_points_add_the_weapon_and_the_situation_and_lose_the_wounds():
    table, arty, _ = opening(gear=["rapier"], combat_sense=8)
    table.mark(arty, wounds=4)
    table.do(SetSituation(fighters=[arty], situation=3))
    table.start()
    assert table.points(arty) == 5 + 1 + 3 - 2


def test_the_worst_off_still_have_one_point():
    table, arty, _ = opening(points=2, mind=1)
    table.mark(arty, wounds=5)
    table.start()
    assert table.points(arty) == 1


@pytest.mark.parametrize(("options", "bonus"), [({}, 2), ({"surprise_bonus": 4}, 4)])
def test_surprise_gives_points_in_the_round_in_which_it_strikes(options, bonus):
    table, arty, brigand = opening(options)
    table.do(SetSituation(fighters=[brigand], surprises=True))
    table.start()
    assert table.points(arty, brigand) == (5, 5 + bonus)
    table.next_round()
    assert table.points(arty, brigand) == (5, 5)


def test_a_situation_changed_during_a_round_counts_at_once_and_lasts():
    table, arty, brigand = duel()
    table.attack(arty, brigand, 0)
    table.do(SetSituation(fighters=[arty], situation=1))
    assert table.points(arty) == 4
    table.next_round()
    assert table.points(arty) == 6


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
        firsts.add(table.scene.actor)
        assert table.fighter(table.order[0]).tie_die >= table.fighter(table.order[1]).tie_die
    assert firsts == {arty, brigand}


def test_eight_fighters_tied_keep_their_order_after_reopening(tmp_path):
    table, _, brigand = opening()
    table.do(DuplicateCharacter(character=brigand, copies=6))
    for fighter in table.scene.fighters:
        table.do(SetOpeningGuard(fighter=fighter.id, points=0))
    create_campaign(path := tmp_path / "égalité.escarmouche", table.state)
    with Session(path) as session:
        order = Scene(session.submit(RaiseGuards()).state).order()
    with Session(path) as session:
        assert (Scene(session.state).order(), len(order)) == (order, 8)


def test_the_round_ends_when_everyone_has_passed_or_has_no_points():
    table, arty, brigand = duel()
    table.do(Pass(fighter=arty))
    assert (table.order, table.points(arty)) == ([brigand], 5)
    with refused("refusal.round_not_over"):
        table.do(NextRound())
    table.do(Prepare(fighter=brigand, points=5))
    assert table.scene.actor is None
    table.do(NextRound())
    assert (table.scene.fight.round, table.points(arty, brigand)) == (2, (5, 5))


def test_the_guard_stays_filled_from_round_to_round_and_can_be_topped_up():
    table, arty, _ = duel(guards=(1, 0))
    table.next_round()
    assert (table.sheet(arty).guard_full, table.points(arty)) == (2, 5)
    table.do(FillGuard(fighter=arty, points=4))
    assert (table.sheet(arty).guard, table.points(arty)) == (3, 3)


def test_a_new_wound_weighs_on_tests_at_once_and_on_points_next_round():
    table, arty, brigand = duel()
    table.mark(arty, wounds=4)
    assert table.points(arty) == 5
    table.attack(arty, brigand)
    assert table.waiting.tests[0].dice == 4
    table.roll(0)
    table.next_round()
    assert table.points(arty) == 3


@pytest.mark.parametrize("gauge", ["wounds", "fatigue"])
def test_the_fallen_leave_the_order_with_no_points_and_no_guard(gauge):
    table, arty, brigand = duel(guards=(0, 2))
    table.mark(brigand, **{gauge: 6})
    assert (table.order, table.points(brigand), table.sheet(brigand).guard_full) == ([arty], 0, 0)
    table.next_round()
    assert table.order == [arty]


def test_someone_brought_round_acts_again_next_round_with_an_empty_guard():
    table, arty, brigand = duel(guards=(0, 2))
    table.mark(brigand, fatigue=6)
    table.do(Heal(character=brigand, gauge=Gauge.FATIGUE))
    assert (table.order, table.sheet(brigand).guard_full) == ([arty], 0)
    table.next_round()
    assert table.points(brigand) == 5


def test_the_gm_gives_points_back_to_someone_who_had_passed():
    table, arty, brigand = duel()
    table.do(Pass(fighter=arty))
    table.do(SetPoints(fighter=arty, points=2))
    assert table.order == [brigand, arty]


def test_a_latecomer_has_a_whole_round_of_points_and_an_empty_guard():
    table, *_ = duel()
    brune = table.hero(name="Brune", points=6)
    table.do(Join(character=brune))
    assert (table.scene.actor, table.points(brune), table.sheet(brune).guard_full) == (brune, 6, 0)
    assert table.scene.square(brune)


def test_a_latecomer_names_an_analysis_skill_and_has_the_points_that_it_gives():
    table, *_ = duel()
    brune = table.hero(name="Brune", points=3, brawl=11)
    table.do(Join(character=brune))
    table.do(ChooseSkills(character=brune, analysis_skill="brawl"))
    assert (table.points(brune), table.fighter(brune).allowance) == (7, 7)


def test_the_copy_of_a_wounded_brigand_joins_unhurt():
    table, _, brigand = duel(guards=(0, 2))
    table.mark(brigand, wounds=4, fatigue=2)
    table.do(DuplicateCharacter(character=brigand))
    copy = table.scene.fighters[-1].id
    assert (table.wounds(copy), table.fatigue(copy), table.sheet(copy).guard_full) == ([], [], 0)
    assert table.points(copy) == 5


@pytest.mark.parametrize("dice", [None, 3])
@pytest.mark.parametrize("go", [lambda id: Leave(fighter=id), lambda id: DeleteCharacter(character=id)])
def test_an_attack_on_someone_who_goes_away_is_dropped(go, dice):
    table, arty, brigand, brune = melee(5, 4, 2)
    table.attack(arty, brigand, dice)
    table.do(go(brigand))
    assert (table.waiting, table.order, table.scene.is_won) == (None, [arty, brune], True)


def test_the_end_of_a_fight_lowers_the_guards_keeps_the_wounds_and_counts_the_boxes():
    table, arty, brigand = duel(guards=(1, 1))
    table.attack(arty, brigand, 5)
    table.do(ApplyHit())
    table.do(EndFight())
    fight = table.scene.fight
    assert (fight.phase, fight.winner) == (Phase.OVER, "Héros")
    assert [(t.dealt, t.taken, t.fate) for t in fight.tallies] == [(2, 0, Fate.STANDING), (0, 2, Fate.OUT)]
    table.do(CloseSummary())
    assert (table.sheet(arty).guard_full, table.wounds(brigand), table.scene.phase) == (0, [6], None)


def test_a_fight_needs_two_sides_and_cannot_start_twice():
    table = Table()
    friends = StartFight(characters=[table.hero(), table.hero(name="Brune")])
    with refused("refusal.one_side"):
        table.do(friends)
    table.do(friends, forced=True)
    with refused("error.phase", InvalidCommand):
        table.do(friends, forced=True)
