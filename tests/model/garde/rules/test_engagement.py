"""An engagement, from the counter-attack to the break."""

import pytest

from model import InvalidCommand
from model.campaign.commands import SetOption
from model.characters.joining import Leave
from model.characters.roster import DeleteCharacter
from model.garde.commands.act import BreakOff, Engage, FillGuard, Move, Oppose, Pass, Prepare, Rush
from model.garde.commands.fight import NextRound, SetPoints
from model.garde.commands.gear import Equip
from model.garde.commands.resolve import ApplyHit, RollTest
from model.garde.rules.dice import dice_count
from model.garde.rules.order import whose_turn
from tests.support.garde.table import duel, melee
from tests.support.refusals import refused


def engaged(first=3, second=1, points=7, **options):
    """Both have paid for one exchange with their daggers."""
    table, arty, brigand = duel(hero={"points": points}, brigand={"points": points}, **options)
    table.engage(arty, brigand, first, second)
    return table, arty, brigand


def lead(table, who):
    engagement = table.scene.engagement(who)
    return engagement.leader, abs(engagement.margin)


def blow(table):
    return table.waiting.actor, table.waiting.target, table.waiting.margin


def test_a_counter_attack_costs_the_weapon_and_the_rush_up_to_the_attackers_rank():
    table, arty, brigand = duel(hero={"points": 7}, brigand={"points": 6, "gear": ["sword"]})
    table.attack(arty, brigand)
    table.do(Engage())
    assert table.points(arty, brigand) == (7 - 2, 6 - 3 - 1)


def test_rushing_an_attack_puts_it_beyond_a_counter():
    table, arty, brigand = duel(brigand={"points": 4})
    table.do(Rush(fighter=arty, extra=2))
    table.attack(arty, brigand)
    with refused("refusal.points"):
        table.do(Engage())


def test_a_dagger_cannot_engage_a_rapier_two_metres_away():
    table, arty, brigand = duel(2, {"gear": ["rapier"]})
    table.attack(arty, brigand)
    with refused("refusal.gap"):
        table.do(Engage())


def test_it_is_too_late_to_engage_after_the_roll():
    table, arty, brigand = duel()
    table.attack(arty, brigand, 3)
    with refused("error.phase", InvalidCommand):
        table.do(Engage(), forced=True)


def test_both_test_their_attack_skills_and_no_guard_counts():
    table, arty, brigand = duel(hero={"dagger": 4}, brigand={"dagger": 3}, guards=(0, 0))
    table.do(FillGuard(fighter=arty, points=3))
    table.next_round()
    table.attack(arty, brigand)
    table.do(Engage())
    table.roll("5 5 4", brigand)
    table.roll("4 1 1 1", arty)
    assert (lead(table, arty), table.wounds(arty)) == ((brigand, 2), [])


def test_an_engagement_replaces_a_feint_whose_points_stay_spent():
    table, arty, brigand = duel(hero={"points": 7}, brigand={"points": 7})
    table.feint(arty, brigand, effort=3, complexity=4)
    table.do(Engage())
    table.exchange(5, 4)
    assert (table.points(arty), table.sheet(brigand).guard_damage, lead(table, arty)) == (2, 0, (arty, 1))


@pytest.mark.parametrize(("way", "dice"), [("one_die", ("5", "2")), ("own", ("1", "-2"))])
def test_the_difference_counts_in_the_other_ways_of_testing(way, dice):
    table, arty, _ = engaged(*dice, way=way)
    assert lead(table, arty) == (arty, 3)


def test_both_roll_the_same_way_even_if_the_option_changes_after_the_attack():
    table, arty, brigand = duel()
    table.attack(arty, brigand)
    table.do(SetOption(name="way", value="one_die"))
    table.do(Engage())
    assert [dice_count(test) for test in table.waiting.tests] == [6, 6]


def test_the_app_throws_for_whoever_has_not_typed():
    table, arty, brigand = duel()
    table.attack(arty, brigand)
    table.do(Engage())
    table.roll(2, brigand)
    table.do(RollTest())
    assert [(test.who, bool(test.faces)) for test in table.scene.fight.last_tests] == [
        (arty, True),
        (brigand, False),
    ]


def test_exchanges_add_up_until_the_points_run_out_and_the_leader_hits():
    table, arty, brigand = engaged(3, 1)
    table.do(Oppose(fighter=arty))
    table.exchange(0, 4)
    assert (lead(table, arty), table.points(arty, brigand)) == ((brigand, 2), (3, 3))
    table.do(Oppose(fighter=brigand))
    table.exchange(2, 3)
    assert (blow(table), table.scene.engagement(arty)) == ((brigand, arty, 3), None)
    table.do(ApplyHit())
    assert table.wounds(arty) == [5]


def test_the_lower_of_the_two_rushes_up_to_the_higher_each_time():
    table, arty, brigand = engaged()
    table.do(SetPoints(fighter=brigand, points=4))
    table.do(Oppose(fighter=arty))
    assert (table.waiting.rank, table.points(arty, brigand)) == (5, (3, 1))


def test_preparing_and_rushing_stay_available():
    table, arty, brigand = engaged()
    table.do(Prepare(fighter=brigand, points=1))
    table.do(Rush(fighter=arty, extra=1))
    table.do(Oppose(fighter=arty))
    assert [dice_count(test) for test in table.waiting.tests] == [6, 7]
    assert (table.waiting.rank, table.points(arty, brigand)) == (6, (5 - 1 - 2, 4 - 2 - 2))


def test_the_pair_can_do_nothing_but_oppose_each_other():
    table, arty, brigand = engaged()
    for command in (
        Move(fighter=arty, waypoints=[(4, 5)]),
        FillGuard(fighter=arty, points=1),
        Equip(character=arty, gear="great_axe"),
    ):
        with refused("refusal.engaged"):
            table.do(command)
    with refused("refusal.engaged"):
        table.attack(arty, brigand)


@pytest.mark.parametrize("command", [BreakOff, Pass])
@pytest.mark.parametrize("quitter", [0, 1])
def test_whoever_will_not_follow_the_leader_hits(command, quitter):
    table, *pair = engaged(3, 1)
    table.do(command(fighter=pair[quitter]))
    assert (blow(table), table.points(*pair)) == ((*pair, 2), (5, 5))


def test_a_level_engagement_breaks_with_no_hit():
    table, arty, brigand = engaged(2, 2)
    table.do(BreakOff(fighter=brigand))
    assert (table.waiting, table.scene.engagement(arty), table.order) == (None, None, [arty, brigand])


def test_someone_who_cannot_rush_up_cannot_follow():
    table, arty, brigand = engaged()
    table.do(SetPoints(fighter=brigand, points=3))
    with refused("refusal.points"):
        table.do(Oppose(fighter=arty))


@pytest.mark.parametrize("command", [BreakOff, Pass])
def test_rushing_to_break_off_ahead_of_a_third_fighter_is_paid_for(command):
    table, arty, brigand, _ = melee(7, 7, 6)
    table.engage(arty, brigand, 3, 1)
    with refused("refusal.not_your_turn"):
        table.do(command(fighter=arty))
    table.do(Rush(fighter=arty, extra=2))
    table.do(command(fighter=arty))
    assert (blow(table), table.points(arty, brigand)) == ((arty, brigand, 2), (3, 5))


def test_someone_who_had_passed_engages_and_leaves_the_order_again_at_the_break():
    table, arty, brigand = duel(hero={"points": 7})
    table.do(Pass(fighter=arty))
    table.engage(brigand, arty, 1, 1)
    assert (table.points(arty, brigand), whose_turn(table.scene)) == ((5, 3), arty)
    table.do(BreakOff(fighter=arty))
    assert table.order == [brigand]


def test_when_neither_can_pay_it_breaks_within_the_round():
    table, arty, brigand = engaged(3, 1, points=2)
    assert blow(table) == (arty, brigand, 2)


@pytest.mark.parametrize("points", [2, 3])
def test_under_the_option_it_lasts_into_the_next_round(points):
    table, arty, _ = engaged(3, 1, points, engagement_lasts=True)
    table.next_round()
    assert lead(table, arty) == (arty, 2)
    table.do(Oppose(fighter=arty))
    table.exchange(1, 0)
    assert lead(table, arty) == (arty, 3)


def test_under_the_option_it_lasts_only_one_round_without_an_exchange():
    table, arty, brigand = engaged(3, 1, points=2, engagement_lasts=True)
    for id in (arty, brigand):
        table.mark(id, wounds=3)
    table.do(NextRound())
    assert blow(table) == (arty, brigand, 2)


def test_under_the_option_it_still_breaks_if_only_one_cannot_pay():
    table, arty, brigand = duel(brigand={"points": 4}, engagement_lasts=True)
    table.engage(arty, brigand, 1, 2)
    assert blow(table) == (brigand, arty, 1)


def test_a_third_fighter_attacks_against_the_guard_and_cannot_be_engaged():
    table, arty, brigand, brune = melee(7, 7, 6)
    table.engage(arty, brigand, 1, 3)
    table.attack(brune, brigand)
    with refused("refusal.engaged"):
        table.do(Engage())
    table.roll(1)
    table.do(ApplyHit())
    assert (table.wounds(brigand), lead(table, arty)) == ([2], (brigand, 2))


def test_it_ends_with_no_hit_when_a_third_fighter_fells_the_leader():
    table, arty, brigand, brune = melee(7, 7, 6)
    table.engage(arty, brigand, 1, 3)
    table.attack(brune, brigand, 5)
    table.do(ApplyHit())
    assert table.sheet(brigand).is_dying
    assert (table.scene.engagement(arty), table.waiting, table.wounds(arty)) == (None, None, [])


@pytest.mark.parametrize("go", [lambda id: Leave(fighter=id), lambda id: DeleteCharacter(character=id)])
def test_it_ends_with_no_hit_when_one_goes_away_between_the_two_rolls(go):
    table, arty, brigand = engaged()
    table.do(Oppose(fighter=arty))
    table.roll(3)
    table.do(go(brigand))
    assert (table.scene.engagement(arty), table.waiting, table.order) == (None, None, [arty])


def test_someone_elses_dice_do_not_stay_beside_the_hit_of_a_break():
    table, arty, brigand, brune = melee(2, 2, 2)
    table.engage(arty, brigand, 3, 1)
    table.attack(brune, brigand, 0)
    assert (blow(table), table.scene.fight.last_tests) == ((arty, brigand, 2), ())
