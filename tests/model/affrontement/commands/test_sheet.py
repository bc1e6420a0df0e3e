"""A character: derived values, pools, gear and edits."""

import pytest

from model import InvalidCommand, describe
from model.affrontement.commands.gear import GiveGear, RemoveItem
from model.affrontement.commands.sheet import (
    NoteGift,
    RollFromSheet,
    SetGift,
    SetMaxWillpower,
    SetSpeciality,
    SetTrait,
)
from model.affrontement.rules.pool import sheet_pool
from model.affrontement.state.cards import Face, Pile
from model.affrontement.state.fight import Composition, FreeRoll
from model.affrontement.state.gear import shipped_weapons
from model.affrontement.state.roll import Twist
from model.affrontement.state.sheet import Character
from model.affrontement.state.traits import ABILITIES, ATTRIBUTES, Gift, Trait
from model.campaign.commands import Describe, SetOption
from model.characters.gear_commands import EditGear
from model.characters.roster import AddCharacter, DeleteCharacter, DuplicateCharacter
from tests.support.affrontement.table import Table, blow
from tests.support.refusals import refused


@pytest.mark.parametrize(
    ("name", "stamina", "gear", "derived"),
    [
        ("Ysolde", 3, ["longsword", "brigandine_half"], (7, 9, 6, 3, 3)),
        ("Gaspard", 4, ["mace", "mail_light_full", "heater_shield_wood", "bascinet"], (8, 12, 6, 7, 7)),
        ("Mirabelle", 2, ["pistol"], (6, 6, 6, 0, 0)),
    ],
)
def test_a_party_typed_in_gets_its_pv_endurance_and_defence(name, stamina, gear, derived):
    table = Table()
    table.hero(name=name, gear=gear, stamina=stamina)
    [shown] = describe(table.state)["characters"]
    figures = shown["derived"]
    assert shown["name"] == name
    assert (figures["vitality"], figures["endurance"], *figures["defence"].values()) == derived


def test_a_new_character_has_nine_attributes_at_one_and_thirty_abilities_at_zero():
    table = Table()
    table.do(AddCharacter(name="Mousse"))
    [sheet] = table.state.all(Character)
    assert [sheet.rating(trait) for trait in ATTRIBUTES] == [1] * 9
    assert [sheet.rating(trait) for trait in ABILITIES] == [0] * 30
    assert sheet.willpower == 5


@pytest.mark.parametrize(
    ("gear", "attribute", "dice"),
    [
        ([], Trait.DEXTERITY, 8),
        (["plate_half"], Trait.DEXTERITY, 6),
        (["plate_half", "pavise_wood"], Trait.DEXTERITY, 5),
        (["great_helm"], Trait.DEXTERITY, 8),
        (["great_helm", "heater_shield_wood"], Trait.PERCEPTION, 5),
        (["plate_full", "great_helm"], Trait.STRENGTH, 8),
    ],
)
def test_the_lowest_cap_of_what_is_worn_limits_dexterity_and_perception(gear, attribute, dice):
    table = Table()
    hero = table.hero(gear=gear, strength=5, dexterity=5, perception=5)
    assert sheet_pool(table.scene, hero, Composition(attribute=attribute, ability=Trait.MELEE)).dice == dice


def test_a_speciality_needs_four_dots_and_explodes_only_the_rolls_that_use_it():
    table = Table()
    hero = table.hero(melee=4)
    with refused("refusal.speciality"):
        table.do(SetSpeciality(character=hero, trait=Trait.DODGE, name="Roulade"))
    table.do(SetSpeciality(character=hero, trait=Trait.MELEE, name="Rapière"))

    def twists(ability, speciality):
        return sheet_pool(table.scene, hero, Composition(ability=ability, speciality=speciality)).twists

    assert twists(Trait.MELEE, True) == {Twist.EXPLODE}
    assert twists(Trait.MELEE, False) == twists(Trait.DODGE, True) == set()
    table.do(SetTrait(character=hero, trait=Trait.MELEE, value=3))
    assert twists(Trait.MELEE, True) == set()


def test_a_roll_from_the_sheet_feels_the_wounds_held():
    table = Table()
    hero = table.hero()
    table.deal(hero, Face.WEAKENED, times=2)
    table.do(RollFromSheet(character=hero, composition=Composition(ability=Trait.ATHLETICS)))
    assert len(table.state.get(FreeRoll, hero).roll.dice) == 4


def test_values_below_the_books_scale_are_refused():
    table = Table()
    hero = table.hero()
    with refused("refusal.at_least"):
        table.do(SetTrait(character=hero, trait=Trait.STRENGTH, value=0))
    with refused("refusal.at_least"):
        table.do(SetMaxWillpower(character=hero, value=4))


@pytest.mark.parametrize(("gift", "needs"), [(Gift.QUICK_DRAW, "melee"), (Gift.IMPROVISER, "brawl")])
def test_a_gift_needs_its_ability_at_five_unless_the_gm_grants_it(gift, needs):
    table = Table()
    master, novice = table.hero(**{needs: 5}), table.hero(**{needs: 4})
    table.do(SetGift(character=master, gift=gift))
    with refused("refusal.gift"):
        table.do(SetGift(character=novice, gift=gift))
    table.do(SetGift(character=novice, gift=gift), forced=True)
    assert table.sheet(master).gifts == table.sheet(novice).gifts == (gift,)


def test_any_other_gift_is_a_name_and_a_note():
    table = Table()
    hero = table.hero()
    table.do(NoteGift(character=hero, name="Pied marin", note="Jamais malade"))
    assert describe(table.state)["characters"][0]["gifts"] == ["Pied marin"]
    table.do(NoteGift(character=hero, name="Pied marin", note=None))
    assert table.sheet(hero).noted_gifts == ()


def test_weapons_have_a_reach_or_a_range_band():
    weapons = shipped_weapons().values()
    assert {weapon.name.fr: weapon.reach for weapon in weapons if not weapon.shoots} == {
        **dict.fromkeys(["Mains nues", "Dague", "Épée courte", "Hache", "Masse"], 1),
        **dict.fromkeys(["Épée longue", "Lance", "Bâton"], 2),
        "Pique": 3,
    }
    assert {weapon.name.fr: (weapon.band, weapon.reloads) for weapon in weapons if weapon.shoots} == {
        "Couteau de lancer": (5, False),
        "Pistole": (10, True),
        "Arc": (20, False),
        "Arbalète": (20, True),
        "Mousquet": (20, True),
    }


def test_editing_a_weapon_changes_those_carried_and_those_to_come():
    table = Table()
    first = table.hero(gear=["axe"])
    table.do(EditGear(gear=shipped_weapons()["axe"].but(reach=2)))
    second = table.hero(gear=["axe"])
    assert [table.sheet(who).arms[0].gear.reach for who in (first, second)] == [2, 2]
    assert shipped_weapons()["axe"].reach == 1


def test_a_second_helmet_is_refused_until_the_first_comes_off():
    table = Table()
    hero = table.hero(gear=["bascinet"])
    with refused("refusal.slot_full"):
        table.do(GiveGear(character=hero, gear="great_helm"))
    table.do(RemoveItem(character=hero, item=table.sheet(hero).pieces[0].id))
    table.do(GiveGear(character=hero, gear="great_helm"))
    assert table.defence(hero) == (6, 3, 1)


def test_copies_of_a_battered_pirate_are_fresh_and_numbered():
    table = Table()
    pirate = table.pirate(gear=["leather_half"])
    table.do(blow(pirate, 2))
    table.name(Face.WEAR, Face.OPENING)
    table.do(DuplicateCharacter(character=pirate, copies=2))
    copies = table.state.all(Character)[1:]
    assert [copy.name for copy in copies] == ["Pirate 2", "Pirate 3"]
    assert [(copy.cards, table.defence(copy.id)) for copy in copies] == [((), (6, 2, 2))] * 2


def test_a_deleted_character_hands_back_every_card():
    table = Table()
    hero = table.hero()
    table.deal(hero)
    table.deal(hero, Face.SHAKEN, Pile.DISTURBANCES)
    table.do(DeleteCharacter(character=hero))
    assert (table.deck().discarded, table.deck(Pile.DISTURBANCES).discarded) == (1, 1)


@pytest.mark.parametrize("name", ["", "  \n", "x" * 81])
def test_a_name_must_be_neither_blank_nor_endless(name):
    table = Table()
    with refused("error.name", InvalidCommand):
        table.do(Describe(character=table.hero(), name=name), forced=True)


@pytest.mark.parametrize(("name", "value"), [("social_range", 0), ("real_cards", 7), ("fog", 1), ("id", 3)])
def test_an_option_takes_only_its_own_values(name, value):
    with refused("error.value", InvalidCommand):
        Table().do(SetOption(name=name, value=value), forced=True)
