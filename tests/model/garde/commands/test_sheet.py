"""Writing on a sheet."""

import pytest

from model import InvalidCommand
from model.characters.gear_commands import EditGear
from model.characters.roster import AddCharacter
from model.garde.commands.gear import Equip, RemoveWeapon
from model.garde.commands.sheet import Heal, ToggleBox
from model.garde.commands.traits import AddSkill, ChooseSkills, SetBody, SetSkill
from model.garde.rules.action_points import round_points
from model.garde.rules.guard import guard_of
from model.garde.rules.wounds import health_of
from model.garde.state.gear import shipped_weapons
from model.garde.state.sheet import Gauge
from model.garde.state.skills import skill_name
from tests.support.garde.table import Table, alone
from tests.support.refusals import refused


def test_a_newcomer_reads_the_fight_dodges_and_has_only_fists():
    table = Table()
    table.do(AddCharacter(name="Novice"))
    (novice,) = [entity for entity in table.state if entity.kind == "character"]
    assert (novice.analysis_skill, novice.guard_skill) == ("combat_sense", "dodge")
    assert (table.scene.weapon(novice.id).name.fr, table.scene.armour(novice.id).inertia) == ("Poing", 1)


def test_a_click_marks_a_box_and_another_clears_it():
    table, arty = alone()
    table.mark(arty, wounds=4)
    assert (health_of(table.sheet(arty)).wound_malus, round_points(table.scene, arty)) == (2, 3)
    table.mark(arty, wounds=4)
    assert (health_of(table.sheet(arty)).wound_malus, round_points(table.scene, arty)) == (0, 5)


def test_there_is_no_second_box_above_the_body():
    table, arty = alone()
    with refused("error.gone", InvalidCommand):
        table.do(ToggleBox(character=arty, gauge=Gauge.WOUNDS, box=(4, 1)), forced=True)


def test_care_clears_the_worst_wound_and_rest_all_the_fatigue():
    table, arty = alone()
    table.harm(arty, severity=3, shock=2, times=3)
    table.do(Heal(character=arty, gauge=Gauge.WOUNDS, one_box=True))
    assert (table.wounds(arty), table.fatigue(arty)) == ([3, 3], [2, 2, 3])
    table.do(Heal(character=arty, gauge=Gauge.FATIGUE))
    assert (table.wounds(arty), table.fatigue(arty)) == ([3, 3], [])


def test_lowering_the_body_keeps_a_lone_mark_at_its_level():
    table, arty = alone()
    table.do(ToggleBox(character=arty, gauge=Gauge.FATIGUE, box=(3, 1)))
    table.do(SetBody(character=arty, degree=2))
    assert table.sheet(arty).fatigue == {(3, 0)}


def test_lowering_the_body_under_two_marks_is_refused_and_forced_moves_one_up():
    table, arty = alone()
    table.harm(arty, severity=3, times=2)
    with refused("refusal.boxes_displaced"):
        table.do(SetBody(character=arty, degree=2))
    table.do(SetBody(character=arty, degree=2), forced=True)
    assert table.wounds(arty) == [3, 4]
    assert len(table.logged("log.forced")) == 1


def test_a_skill_of_ones_own_can_serve_as_a_guard():
    table, arty = alone()
    table.do(AddSkill(character=arty, name="Danse du sabre"))
    (key,) = [key for key in table.sheet(arty).skills if skill_name(key).fr == "Danse du sabre"]
    table.do(SetSkill(character=arty, skill=key, value=11))
    table.do(ChooseSkills(character=arty, guard_skill=key))
    assert (guard_of(table.sheet(arty)).boxes, guard_of(table.sheet(arty)).potential) == (11, 5)


@pytest.mark.parametrize("name", ["epee", " ÉPÉE ", "Sword"])
def test_a_skill_typed_again_is_not_added_twice(name):
    table, arty = alone()
    before = table.sheet(arty)
    table.do(AddSkill(character=arty, name=name))
    assert table.sheet(arty) == before


def test_losing_a_weapon_draws_the_next_and_then_the_fists():
    table, arty = alone(gear=["dagger", "sword"])
    table.do(RemoveWeapon(character=arty, weapon="sword"))
    assert table.sheet(arty).in_hand == "dagger"
    table.do(RemoveWeapon(character=arty, weapon="dagger"))
    assert table.sheet(arty).in_hand == "fist"
    with refused("error.gear", InvalidCommand):
        table.do(Equip(character=arty, gear="musket"))


def test_an_edited_weapon_changes_in_the_hand_that_holds_it():
    table, arty = alone()
    table.do(EditGear(gear=shipped_weapons()["dagger"].but(handling=2)))
    assert round_points(table.scene, arty) == 7
