"""Adding, editing, deleting and restoring gear in Garde."""

import pytest

from model import InvalidCommand
from model.characters.bestiary import KeepInBestiary
from model.characters.gear_commands import DeleteGear, RestoreGear
from model.characters.templates import kept_with
from model.core.messages import say
from model.garde.commands.act import Wield
from model.garde.commands.armoury import NameWeaponSkill, campaign_skills
from model.garde.commands.traits import AddSkill
from model.garde.state.gear import Armoury
from tests.support.garde.table import Table, duel
from tests.support.refusals import refused


def test_a_weapon_takes_a_characters_own_skill_by_any_spelling_or_a_new_one():
    table = Table()
    hero = table.hero()
    table.do(AddSkill(character=hero, name="Poêle à frire"))
    table.do(NameWeaponSkill(weapon="dagger", name=" POELE a frire"))
    assert table.scene.character(hero).skill(table.scene.weapon(hero).skill) == 1
    table.do(NameWeaponSkill(weapon="mace", name="Fouet"))
    assert campaign_skills(table.state)[-2:] == ["own:Poêle à frire", "own:Fouet"]
    with refused("error.name", InvalidCommand):
        table.do(NameWeaponSkill(weapon="mace", name=" "))


def test_forced_deletions_leave_the_next_weapon_then_the_fist_and_no_armour():
    table = Table()
    hero = table.hero(gear=("sword", "dagger", "mail"))
    for key, left in (
        ("dagger", ("sword", "mail")),
        ("mail", ("sword", "none")),
        ("sword", ("fist", "none")),
    ):
        with refused("refusal.gear_carried"):
            table.do(DeleteGear(gear=key))
        table.do(DeleteGear(gear=key), forced=True)
        assert (table.scene.weapon(hero).key, table.scene.armour(hero).key) == left
    for key in ("dagger", "mail", "sword"):
        table.do(RestoreGear(gear=key))
    assert table.state.get(Armoury) == Armoury()


def test_a_forced_deletion_names_the_carriers_and_the_bestiary_in_one_line():
    table = Table()
    table.do(KeepInBestiary(character=table.hero()))
    table.do(DeleteGear(gear="dagger"), forced=True)
    named = [line["reason"].args["who"] for line in table.logged("log.forced")]
    assert (named, kept_with(table.state, "dagger")) == ([("Arty", say("in_bestiary", who="Arty"))], [])


@pytest.mark.parametrize("key", ["fist", "none"])
def test_what_everyone_falls_back_on_stays(key):
    with refused("error.gear_essential", InvalidCommand):
        Table().do(DeleteGear(gear=key), forced=True)


def test_a_deleted_weapon_leaves_the_ground():
    table, hero, _ = duel()
    table.do(Wield(fighter=hero, drop=True))
    assert table.scene.fight.ground
    table.do(DeleteGear(gear="dagger"), forced=True)
    assert table.scene.fight.ground == ()


def test_an_attack_that_waits_for_its_dice_lands_with_the_fist():
    table, hero, brigand = duel()
    table.attack(hero, brigand)
    table.do(DeleteGear(gear="dagger"), forced=True)
    table.roll(3)
    assert table.scene.waiting.base == table.state.get(Armoury).weapons["fist"].scores
