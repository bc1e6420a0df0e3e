"""Every example of the post, the gear tables, and a party whose sheets were worked out beforehand."""

import json

import pytest

from model import describe
from model.garde.commands.act import FillGuard, Move, Rush
from model.garde.commands.resolve import ApplyHit
from model.garde.rules.guard import guard_of
from model.garde.rules.order import whose_turn
from model.garde.rules.wounds import health_of
from model.garde.state.degrees import DEGREES, degree_name
from model.garde.state.gear import shipped_armours, shipped_weapons
from model.garde.state.skills import shipped_skills, skill_name
from tests.support.garde.table import Table, duel, melee


def test_arty_has_two_boxes_a_level_up_to_his_respectable_body():
    table = Table()
    arty = table.sheet(table.hero(body=3))
    assert [arty.boxes_at(level) for level in DEGREES] == [2, 2, 2, 1, 1, 1]


@pytest.mark.parametrize(("fatigue", "malus", "cap"), [(0, 0, 6), (2, 2, 6), (3, 2, 5)])
def test_arty_bears_an_ordinary_wound_until_he_tires(fatigue, malus, cap):
    table = Table()
    arty = table.hero(mind=2)
    table.mark(arty, wounds=2, fatigue=fatigue)
    assert (health_of(table.sheet(arty)).wound_malus, health_of(table.sheet(arty)).die_cap) == (malus, cap)


@pytest.mark.parametrize(
    ("armour", "wounds", "fatigue"),
    [("none", [2], [1]), ("padded_leather", [2], []), ("mail", [1], []), ("full_plate", [], [])],
)
def test_a_dagger_goes_through_leather_but_not_plate(armour, wounds, fatigue):
    table, arty, brigand = duel(brigand={"gear": [armour]})
    table.attack(arty, brigand, 1)
    table.do(ApplyHit())
    assert (table.wounds(brigand), table.fatigue(brigand)) == (wounds, fatigue)


@pytest.mark.parametrize(("weapon", "cost"), [("dagger", 2), ("great_axe", 4)])
def test_an_attack_costs_the_inertia_of_the_weapon(weapon, cost):
    table, arty, brigand = duel(hero={"gear": [weapon]})
    table.attack(arty, brigand)
    assert table.points(arty) == 5 - cost


@pytest.mark.parametrize(("armour", "cost"), [("none", 1), ("full_plate", 4)])
def test_a_move_costs_the_inertia_of_the_armour(armour, cost):
    table, arty, _ = duel(hero={"gear": [armour]})
    table.do(Move(fighter=arty, waypoints=[(2, 5)]))
    assert table.points(arty) == 5 - cost


def test_with_five_free_points_arty_spends_three_to_act_at_rank_eight():
    table, arty, brigand, _ = melee(5, 7, 2)
    table.do(Rush(fighter=arty, extra=3))
    assert (whose_turn(table.scene), table.fighter(arty).rank) == (arty, 8)
    table.attack(arty, brigand)
    assert (table.waiting.rank, table.points(arty)) == (8, 0)


def test_degrees_agree_in_gender():
    masculine = ["Négligeable", "Banal", "Respectable", "Magistral", "Extrême", "Surhumain"]
    feminine = ["Négligeable", "Banale", "Respectable", "Magistrale", "Extrême", "Surhumaine"]
    assert [degree_name(degree).args["fr"] for degree in DEGREES] == masculine
    assert [degree_name(degree, feminine=True).args["fr"] for degree in DEGREES] == feminine


def test_the_weapons_are_those_of_the_table():
    columns = ("severity", "shock", "penetration", "impact", "inertia", "handling", "reach")
    assert {
        weapon.name.fr: (*(getattr(weapon, column) for column in columns), skill_name(weapon.skill).fr)
        for weapon in shipped_weapons().values()
    } == {
        "Poing": (1, 2, 1, 1, 1, 0, 1, "Bagarre"),
        "Dague": (2, 1, 3, 1, 2, 0, 1, "Dague"),
        "Rapière": (2, 1, 4, 1, 3, 1, 2, "Épée"),
        "Épée": (3, 2, 2, 1, 3, 0, 1, "Épée"),
        "Hache à deux mains": (4, 3, 1, 3, 4, 0, 2, "Hache"),
        "Masse": (2, 4, 1, 3, 3, 0, 1, "Masse"),
        "Fléau": (2, 4, 1, 4, 4, 0, 2, "Masse"),
        "Arc": (3, 1, 3, 1, 4, 0, 40, "Tir"),
        "Lance": (3, 1, 3, 1, 3, 0, 2, "Arme d’hast"),
        "Hallebarde": (4, 2, 2, 2, 4, 0, 2, "Arme d’hast"),
        "Bouclier": (1, 3, 1, 2, 3, 0, 1, "Bouclier"),
        "Cestes": (1, 2, 1, 3, 1, 0, 1, "Bagarre"),
        "Crocs": (2, 1, 2, 1, 2, 0, 1, "Bagarre"),
        "Griffes": (3, 3, 2, 2, 3, 0, 1, "Bagarre"),
    }


def test_the_armours_are_those_of_the_table():
    assert {a.name.fr: (a.resistance, a.padding, a.inertia) for a in shipped_armours().values()} == {
        "Sans armure": (0, 0, 1),
        "Cuir rembourré": (2, 3, 2),
        "Cotte de maille": (4, 2, 3),
        "Plate complète": (5, 4, 4),
    }


def test_the_list_of_skills_starts_with_eleven():
    assert ", ".join(skill.name.fr for skill in shipped_skills().values()) == (
        "Sens du Combat, Esquive, Parade, Bouclier, Bagarre, Dague, Épée, Hache, Masse, Arme d’hast, Tir"
    )


def test_a_party_is_described_with_its_boxes_points_and_guard():
    table = Table()
    table.hero(name="Arty", body=3, mind=2, combat_sense=7, dodge=6, gear=["dagger", "padded_leather"])
    table.hero(name="Brune", body=2, mind=3, combat_sense=6, dodge=9, gear=["sword", "mail"])
    table.hero(name="Maël le Têtu", body=4, mind=1, combat_sense=3, dodge=4, gear=["great_axe", "full_plate"])
    party = json.loads(json.dumps(describe(table.state)))["characters"]
    columns = ("boxes", "action_points", "guard_potential", "guard_boxes")
    assert {one["name"]: [one["derived"][column] for column in columns] for one in party} == {
        "Arty": [[2, 2, 2, 1, 1, 1], 5, 3, 6],
        "Brune": [[2, 2, 1, 1, 1, 1], 4, 4, 9],
        "Maël le Têtu": [[2, 2, 2, 2, 1, 1], 3, 2, 4],
    }
    assert (party[1]["in_hand"], party[1]["armour"]) == ("Épée", "Cotte de maille")
    assert party[1]["skills"]["Esquive"] == 9


def test_the_manuals_round():
    hero, leather = (
        {"dagger": 8},
        {"points": 4, "dodge": 5, "dagger": 7, "gear": ["dagger", "padded_leather"]},
    )
    table, arty, brigand = duel(1, hero, leather, (2, 2), way="two_dice")
    table.attack(arty, brigand, "5 3")
    assert table.waiting.margin == 2
    table.do(ApplyHit())
    table.attack(brigand, arty, "4 1")
    table.do(FillGuard(fighter=arty, points=1))
    assert (table.wounds(brigand), table.wounds(arty), guard_of(table.sheet(arty)).level) == ([4], [], 3)
