"""The five ways of making a test."""

from collections import Counter
from itertools import product

import pytest

from model import InvalidCommand
from model.garde.commands.resolve import RollTest
from model.garde.commands.sheet import RollFromSheet
from model.garde.odds.margins import margin_odds
from model.garde.rules.dice import adds_a_die, capped, dice_count, is_success, with_faces
from model.garde.state.fight import FreeRoll, Test
from model.garde.state.options import Way
from tests.support.garde.table import Table, duel
from tests.support.refusals import refused


def rolled(typed, skill=4, difficulty=2, modifier=0, wounds=0, fatigue=0, forced=False, **options):
    """Arty has Mental 1, so the cap is 7 − fatigue."""
    table = Table(**options)
    arty = table.hero(mind=1, dagger=skill)
    table.mark(arty, wounds, fatigue)
    table.do(
        RollFromSheet(character=arty, skill="dagger", difficulty=difficulty, modifier=modifier, typed=typed),
        forced,
    )
    return table.state.get(FreeRoll, arty).test


@pytest.mark.parametrize(("typed", "margin"), [("1 2 3 3", -2), ("4 5 3 1", 0), ("4 4 5 5", 2), ("=3", 1)])
def test_a_four_is_a_success_and_the_margin_is_what_passes_the_difficulty(typed, margin):
    assert rolled(typed).margin == margin


def test_a_six_adds_a_die_which_may_add_another():
    assert rolled("6 1 1 1 6 4").margin == 1
    with refused("refusal.dice_six"):
        rolled("6 1 1 1")


def test_the_second_way_adds_no_dice():
    assert rolled("6 6 1 1", way="plain_pool").margin == 0
    with refused("refusal.dice_count"):
        rolled("6 1 1 1 4", way="plain_pool")
    with refused("refusal.total_too_high"):
        rolled("=5", way="plain_pool")


def test_wounds_and_modifiers_change_the_number_of_dice():
    assert dice_count(rolled(None, skill=6, wounds=3, modifier=1)) == 5


def test_with_no_dice_left_nothing_is_thrown_and_the_test_fails():
    test = rolled(None, skill=1, wounds=4, difficulty=1)
    assert (test.faces, test.margin) == ((), -1)


def test_with_no_dice_left_sixes_cannot_be_typed_either():
    with refused("refusal.dice_count"):
        rolled("6 6", skill=0)


def test_under_a_cap_of_five_a_six_reads_five_and_adds_no_die():
    test = rolled("6 6 4 1", fatigue=2)
    assert ([capped(test, face) for face in test.faces], test.margin) == ([5, 5, 4, 1], 1)


@pytest.mark.parametrize(("fatigue", "successes"), [(3, 3), (4, 2), (5, 1), (6, 1)])
def test_an_exhausted_fighter_needs_several_dice_at_the_cap_for_a_success(fatigue, successes):
    """Of these dice 3 read a cap of 4, 4 a cap of 3, 5 a cap of 2, and all 6 a cap of 1."""
    assert rolled("1 2 3 4 5 6", skill=6, difficulty=1, fatigue=fatigue).margin == successes - 1


def chance_of_success(dice, difficulty, cap):
    """Exact: a die is followed through the dice it adds until it succeeds alone."""
    test = Test(who=0, way=Way.POOL, terms=(), cap=cap, difficulty=difficulty)
    one_die, open_chains = Counter(), [()]
    while open_chains:
        chain = open_chains.pop()
        for faces in ((*chain, face) for face in range(1, 7)):
            if adds_a_die(test, faces[-1]) and len(faces) < difficulty:
                open_chains.append(faces)
            else:
                one_die[faces] += 6 ** -len(faces)
    throws = {0: ((), 1.0)}
    for _ in range(dice):
        longer = {}
        for (faces, odds), (more, more_odds) in product(throws.values(), one_die.items()):
            count = sum(is_success(test, face) for face in faces + more)
            longer[count] = (faces + more, longer.get(count, ((), 0))[1] + odds * more_odds)
        throws = longer
    return sum(odds for faces, odds in throws.values() if with_faces(test, faces).margin >= 0)


@pytest.mark.parametrize(
    ("dice", "difficulty", "cap", "chance"),
    [
        (6, 1, 6, 0.98437),
        (6, 3, 6, 0.73047),
        (6, 5, 6, 0.27582),
        (4, 3, 6, 0.43403),
        (6, 3, 5, 0.65625),
        (6, 3, 3, 0.08779),
    ],
)
def test_the_pool_has_the_stated_odds(dice, difficulty, cap, chance):
    assert chance_of_success(dice, difficulty, cap) == pytest.approx(chance, abs=1e-5)


@pytest.mark.parametrize("way", ["pool", "plain_pool", "one_die"])
def test_the_dice_that_the_app_throws_give_the_same_margin_when_typed(way):
    throws = [rolled(None, skill=6, way=way, seed=seed) for seed in range(8)]
    assert any(6 in test.faces for test in throws) or way == "one_die"
    for test in throws:
        assert rolled(" ".join(map(str, test.faces)), skill=6, way=way) == test


@pytest.mark.parametrize(("typed", "margin"), [("1", -1), ("2", 0), ("6", 4), ("=6", 0), ("9", 3)])
def test_one_die_adds_half_the_skill_against_the_difficulty_plus_four(typed, margin):
    assert rolled(typed, skill=7, modifier=1, way="one_die").margin == margin


def test_one_die_is_capped_and_bears_the_wound_malus():
    assert rolled("6", skill=8, wounds=1, fatigue=3, way="one_die").margin == 4 + 4 - 1 - 6


@pytest.mark.parametrize(("typed", "margin"), [("3", 3), ("+1", 1), ("0", 0), ("-2", -2), ("−2", -2)])
def test_a_table_that_rolls_its_own_way_types_the_margin(typed, margin):
    assert rolled(typed, way="own").margin == margin


@pytest.mark.parametrize("typed", [None, "4 5"])
def test_the_app_cannot_roll_the_tables_own_way(typed):
    with refused("error.type_margin", InvalidCommand):
        rolled(typed, way="own", forced=True)


@pytest.mark.parametrize(
    ("way", "typed"), [("pool", "4 4 5 1 1 2"), ("plain_pool", "6 4 4 1 1 1"), ("one_die", "4"), ("own", "2")]
)
def test_an_attack_hits_in_each_way(way, typed):
    table, arty, brigand = duel(way=way)
    table.attack(arty, brigand, typed)
    assert table.waiting.margin == 2


def test_too_few_dice_are_refused_and_count_as_typed_when_forced():
    with refused("refusal.dice_count"):
        rolled("4 5")
    assert rolled("4 5", forced=True).margin == 0


@pytest.mark.parametrize("way", list(Way))
@pytest.mark.parametrize("typed", ["", "sept", "7 1 1 1", "②②②", "9" * 5000], ids=lambda typed: typed[:8])
def test_a_slip_of_the_keyboard_is_explained(way, typed):
    with pytest.raises(InvalidCommand):
        rolled(typed, way=way, forced=True)


def test_dice_cannot_be_thrown_when_no_test_waits():
    table, *_ = duel()
    with refused("error.phase", InvalidCommand):
        table.do(RollTest(), forced=True)


@pytest.mark.parametrize(
    ("typed", "skill", "faces"),
    [("4531", 4, (4, 5, 3, 1)), ("64315", 4, (6, 4, 3, 1, 5)), ("54", 2, (5, 4)), ("63", 1, (6, 3))],
)
def test_digits_typed_in_a_run_are_faces(typed, skill, faces):
    assert rolled(typed, skill=skill).faces == faces


@pytest.mark.parametrize("way", ["pool", "plain_pool", "one_die"])
def test_a_bonus_is_refused_where_the_app_works_the_margin_out(way):
    with refused("error.dice_bonus", InvalidCommand):
        rolled("+2", way=way, forced=True)


@pytest.mark.parametrize(("way", "margin"), [("own", 12), ("one_die", 6)])
def test_two_digits_stay_a_total_where_no_pool_is_thrown(way, margin):
    assert rolled("12", way=way).margin == margin


@pytest.mark.parametrize(
    ("difficulty", "cap", "throws"), [(2, 6, 35), (4, 6, 21), (6, 6, 3), (4, 5, 19), (4, 4, 15), (4, 3, 0)]
)
def test_two_dice_at_skill_eight_have_the_stated_odds(difficulty, cap, throws):
    test = rolled(None, skill=8, difficulty=difficulty, fatigue=7 - cap, way=Way.TWO_DICE)
    assert margin_odds(test.but(faces=(), margin=None)).at_least(0) == pytest.approx(throws / 36)


@pytest.mark.parametrize(
    ("typed", "margin"),
    [("5 3", 0), ("53", 0), ("8", 0), ("=8", 0), ("1 1", -3), ("12", 2), ("11", 2), ("6", -1)],
)
def test_two_dice_are_typed_as_faces_or_as_their_sum(typed, margin):
    assert rolled(typed, skill=4, difficulty=2, way=Way.TWO_DICE).margin == margin


def test_under_a_cap_a_sum_is_refused_and_each_face_is_capped():
    with refused("refusal.capped_total"):
        rolled("9", fatigue=3, way=Way.TWO_DICE)
    assert rolled("6 3", fatigue=3, way=Way.TWO_DICE).margin == 0
