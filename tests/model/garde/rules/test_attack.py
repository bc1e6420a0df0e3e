"""An attack, from its declaration to its hit."""

from model import InvalidCommand
from model.garde.commands.act import Pass
from model.garde.commands.gear import Equip, RemoveWeapon
from model.garde.rules.cover import cover_malus
from model.garde.rules.dice import dice_count
from tests.support.garde.table import duel
from tests.support.refusals import refused


def test_an_attack_must_reach_the_effective_guard():
    table, arty, brigand = duel(guards=(0, 3))
    table.attack(arty, brigand, "5 4 3 3 2 1")
    assert table.waiting is None
    table.attack(arty, brigand, "5 4 4 3 2 1")
    assert table.waiting.margin == 0


def test_the_weapon_in_hand_names_the_skill():
    table, arty, brigand = duel(hero={"gear": ["dagger", "flail"], "mace": 9})
    table.attack(arty, brigand)
    assert dice_count(table.waiting.tests[0]) == 9


def test_an_attack_out_of_turn_and_beyond_ones_means_goes_through_when_forced():
    table, arty, brigand = duel(brigand={"gear": ["great_axe"], "points": 3})
    with refused("refusal.not_your_turn"):
        table.attack(brigand, arty)
    table.attack(brigand, arty, forced=True)
    reasons = [line["reason"].key for line in table.logged("log.forced")]
    assert (reasons, table.points(brigand)) == (["refusal.not_your_turn", "refusal.points"], 0)


def test_the_fallen_are_attacked_only_when_forced_and_oneself_never():
    table, arty, brigand = duel()
    table.mark(brigand, fatigue=6)
    with refused("refusal.out"):
        table.attack(arty, brigand)
    with refused("refusal.no_target", InvalidCommand):
        table.attack(arty, arty, forced=True)


def test_nobody_acts_while_dice_or_a_spread_are_awaited():
    table, arty, brigand = duel()
    table.attack(arty, brigand)
    with refused("error.finish_action", InvalidCommand):
        table.do(Pass(fighter=brigand), forced=True)
    table.roll(2)
    with refused("error.finish_action", InvalidCommand):
        table.attack(brigand, arty, forced=True)


def test_an_attack_paid_with_a_dagger_does_not_land_with_an_axe():
    table, arty, brigand = duel(hero={"gear": ["great_axe", "dagger"]})
    table.attack(arty, brigand)
    for swap in (Equip(character=arty, gear="great_axe"), RemoveWeapon(character=arty, weapon="dagger")):
        with refused("error.finish_action"):
            table.do(swap)
    table.do(Equip(character=brigand, gear="sword"))


def test_a_fighter_in_the_line_of_a_shot_gives_cover_until_they_fall():
    table, arty, brigand = duel(6, {"gear": ["bow"]})
    brune = table.hero((8, 5), "Brune")
    assert cover_malus(table.scene, arty, brigand, table.scene.weapon(arty)) == 2
    table.mark(brune, wounds=6)
    assert cover_malus(table.scene, arty, brigand, table.scene.weapon(arty)) == 0
