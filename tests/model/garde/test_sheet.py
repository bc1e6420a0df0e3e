"""The two gauges, what marks and clears them, and the rest of a sheet."""

import pytest

from model import InvalidCommand
from model.characters.roster import AddCharacter
from model.garde.commands.armoury import EditGear
from model.garde.commands.gear import Equip, RemoveWeapon
from model.garde.commands.sheet import (
    AddSkill,
    ChooseSkills,
    Heal,
    MarkGuard,
    SetBody,
    SetMind,
    SetSkill,
    ToggleBox,
)
from model.garde.state.gear import shipped_weapons
from model.garde.state.sheet import Gauge
from model.garde.state.skills import skill_name
from tests.support.garde.table import Table
from tests.support.refusals import refused


def alone(options=None, **sheet):
    table = Table(**options or {})
    return table, table.hero(**sheet)


def test_a_newcomer_reads_the_fight_dodges_and_has_only_fists():
    table = Table()
    table.do(AddCharacter(name="Novice"))
    (novice,) = [entity for entity in table.state if entity.kind == "character"]
    assert (novice.analysis_skill, novice.guard_skill) == ("combat_sense", "dodge")
    assert (table.scene.weapon(novice.id).name.fr, table.scene.armour(novice.id).inertia) == ("Poing", 1)


def test_a_click_marks_a_box_and_another_clears_it():
    table, arty = alone()
    table.mark(arty, wounds=4)
    assert (table.sheet(arty).wound_malus, table.scene.action_points(arty)) == (2, 3)
    table.mark(arty, wounds=4)
    assert (table.sheet(arty).wound_malus, table.scene.action_points(arty)) == (0, 5)


def test_there_is_no_second_box_above_the_body():
    table, arty = alone()
    with refused("error.gone", InvalidCommand):
        table.do(ToggleBox(character=arty, gauge=Gauge.WOUNDS, box=(4, 1)), forced=True)


@pytest.mark.parametrize(
    ("mind", "wounds", "fatigue", "malus", "cap"),
    [(3, 3, 1, 1, 6), (3, 1, 2, 0, 6), (1, 0, 5, 0, 2), (1, 5, 5, 5, 2), (6, 5, 1, 0, 6), (1, 0, 6, 0, 1)],
)
def test_the_mind_absorbs_fatigue_first_and_wounds_with_what_is_left(mind, wounds, fatigue, malus, cap):
    table, arty = alone()
    table.do(SetMind(character=arty, degree=mind))
    table.mark(arty, wounds, fatigue)
    assert (table.sheet(arty).wound_malus, table.sheet(arty).die_cap) == (malus, cap)


def test_damage_marks_one_box_and_climbs_when_its_level_is_full():
    table, arty = alone()
    table.harm(arty, severity=3, times=4)
    assert table.wounds(arty) == [3, 3, 4, 5]
    table.harm(arty, severity=1)
    assert (table.wounds(arty), table.sheet(arty).level(Gauge.WOUNDS)) == ([1, 3, 3, 4, 5], 5)


def test_under_the_option_damage_fills_that_many_boxes_from_the_bottom():
    table, arty = alone({"damage_fills": True})
    table.harm(arty, severity=3, shock=1)
    assert (table.wounds(arty), table.fatigue(arty)) == ([1, 1, 2], [1])
    table.harm(arty, severity=5)
    assert not table.sheet(arty).is_out
    table.harm(arty, severity=6)
    assert table.wounds(arty) == [1, 1, 2, 2, 3, 3, 4, 5, 6]


@pytest.mark.parametrize(
    ("score", "dying", "unconscious"), [("severity", True, False), ("shock", False, True)]
)
def test_the_sixth_level_leaves_one_dying_or_unconscious(score, dying, unconscious):
    table, arty = alone(body=6)
    table.harm(arty, **{score: 6})
    assert (table.sheet(arty).is_dying, table.sheet(arty).is_unconscious) == (dying, unconscious)
    assert table.scene.action_points(arty) == 0


def test_mail_softens_a_fall_by_what_the_fall_does_not_pierce():
    table, arty = alone(gear=["mail"])
    table.harm(arty, severity=5, penetration=1, shock=4, impact=1)
    assert (table.wounds(arty), table.fatigue(arty)) == ([2], [3])


def test_piercing_more_than_the_armour_adds_nothing():
    table, arty = alone(gear=["padded_leather"])
    table.harm(arty, severity=1, penetration=6, shock=2, impact=6)
    assert (table.wounds(arty), table.fatigue(arty)) == ([1], [2])


def test_plate_stops_a_small_fall_but_not_a_fire():
    table, arty = alone(gear=["full_plate"])
    table.harm(arty, severity=3, shock=3)
    assert table.logged("log.unharmed") == [{"who": "Arty"}]
    table.harm(arty, severity=3, armoured=False)
    assert (table.wounds(arty), table.fatigue(arty)) == ([3], [])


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


@pytest.mark.parametrize(
    ("full", "damaged", "guard"),
    [(0, 0, 1), (5, 0, 2), (7, 0, 3), (7, 1, 3), (7, 2, 2), (2, 5, 1), (9, 0, 3)],
)
def test_the_guard_is_half_of_the_full_boxes_less_the_damaged(full, damaged, guard):
    table, arty = alone(dodge=7)
    table.do(MarkGuard(character=arty, guard_filled=full, guard_damage=damaged))
    assert table.sheet(arty).guard == guard


def test_a_skill_of_ones_own_can_serve_as_a_guard():
    table, arty = alone()
    table.do(AddSkill(character=arty, name="Danse du sabre"))
    (key,) = [key for key in table.sheet(arty).skills if skill_name(key).fr == "Danse du sabre"]
    table.do(SetSkill(character=arty, skill=key, value=11))
    table.do(ChooseSkills(character=arty, guard_skill=key))
    assert (table.sheet(arty).guard_boxes, table.sheet(arty).guard_potential) == (11, 5)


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
    assert table.scene.action_points(arty) == 7
