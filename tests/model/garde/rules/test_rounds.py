"""The flow of a fight, and who comes and goes."""

import pytest

from model import InvalidCommand
from model.characters.joining import CloseSummary, Join, Leave, StartFight
from model.characters.roster import DeleteCharacter, DuplicateCharacter
from model.core.state import Fate
from model.garde.commands.act import Pass
from model.garde.commands.fight import EndFight, SetPoints
from model.garde.commands.resolve import ApplyHit
from model.garde.commands.traits import ChooseSkills
from model.garde.rules.guard import guard_of
from model.garde.rules.order import whose_turn
from model.garde.state.fight import Phase
from tests.support.garde.table import Table, duel, melee, opening
from tests.support.refusals import refused


def test_skills_are_named_at_the_opening_for_the_whole_fight():
    table, arty, _ = opening(parry=8, brawl=10)
    table.do(ChooseSkills(character=arty, analysis_skill="brawl", guard_skill="parry"))
    table.start({arty: 4})
    assert (guard_of(table.sheet(arty)).level, table.points(arty)) == (4, 6 - 4)
    with refused("refusal.skills_chosen"):
        table.do(ChooseSkills(character=arty, guard_skill="dodge"))


def test_the_gm_gives_points_back_to_someone_who_had_passed():
    table, arty, brigand = duel()
    table.do(Pass(fighter=arty))
    table.do(SetPoints(fighter=arty, points=2))
    assert table.order == [brigand, arty]


def test_a_latecomer_has_a_whole_round_of_points_and_an_empty_guard():
    table, *_ = duel()
    brune = table.hero(name="Brune", points=6)
    table.do(Join(character=brune))
    assert (whose_turn(table.scene), table.points(brune), guard_of(table.sheet(brune)).full) == (brune, 6, 0)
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
    assert (table.wounds(copy), table.fatigue(copy), guard_of(table.sheet(copy)).full) == ([], [], 0)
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
    assert (guard_of(table.sheet(arty)).full, table.wounds(brigand), table.scene.phase) == (0, [6], None)


def test_a_fight_needs_two_sides_and_cannot_start_twice():
    table = Table()
    friends = StartFight(characters=[table.hero(), table.hero(name="Brune")])
    with refused("refusal.one_side"):
        table.do(friends)
    table.do(friends, forced=True)
    with refused("error.phase", InvalidCommand):
        table.do(friends, forced=True)
