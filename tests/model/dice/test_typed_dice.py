"""Real dice, as people type them."""

import pytest

from model import InvalidCommand
from model.affrontement.commands.creation import RollPurse
from model.affrontement.commands.sheet import RollFromSheet
from model.affrontement.state.fight import Composition, FreeRoll
from model.affrontement.state.roll import Twist
from model.affrontement.state.sheet import Character
from model.core.state import RandomState
from tests.support.affrontement.table import Table
from tests.support.refusals import refused


def typed(text, dice=3, twists=(), forced=False):
    table = Table()
    hero = table.hero()
    composition = Composition(extra_dice=dice - 3, twists=frozenset(twists))
    table.do(RollFromSheet(character=hero, composition=composition, typed=text), forced)
    assert table.state.get(RandomState).counter == 0
    return table.state.get(FreeRoll, hero).roll


@pytest.mark.parametrize(
    "text",
    [
        "9 10 3",
        "  9   10 3\n",
        "9,10,3",
        "9, 10, 3,",
        "9;10;3",
        "9+10+3",
        "9/10/3",
        "9.10.3",
        "9-10-3",
        "9 - 10 - 3",
        "9 0 3",
        "09 10 03",
        "9\u00a010\t3",
        "\uff19 10 3",
    ],
)
def test_faces_are_read_whatever_separates_them(text):
    roll = typed(text)
    assert ([die.face for die in roll.dice], roll.net) == ([9, 10, 3], 2)


@pytest.mark.parametrize(
    ("text", "net"),
    [("2", 2), ("0", 0), ("=3", 3), ("= 3", 3), ("-1", -1), ("−2", -2), ("=-1", -1)],
)
def test_a_lone_number_is_the_total(text, net):
    roll = typed(text)
    assert (roll.dice, roll.net) == ((), net)


@pytest.mark.parametrize(("text", "net"), [("7", 1), ("4", 0), ("10", 1), ("d1", -1), ("D0", 1), ("=1", 1)])
def test_with_a_single_die_a_lone_number_is_its_face(text, net):
    assert typed(text, dice=1).net == net


@pytest.mark.parametrize("text", ["0", "1"])
def test_with_a_single_die_zero_and_one_could_mean_either(text):
    with refused("error.dice_ambiguous", InvalidCommand):
        typed(text, dice=1)


@pytest.mark.parametrize("text", ["", "   ", "trois", "9 11 3", "9 -8 3", "9²7", "3d10", "=", "7 " * 500])
def test_what_is_not_dice_cannot_be_forced(text):
    with pytest.raises(InvalidCommand):
        typed(text, forced=True)


@pytest.mark.parametrize(
    ("text", "twists", "reason"),
    [
        ("9 8", [], "refusal.dice_count"),
        ("9 8 7 6", [], "refusal.dice_count"),
        ("4", [], "refusal.total_too_high"),
        ("10 8 7", [Twist.EXPLODE], "refusal.dice_explode"),
        ("1 8 7", [Twist.IMPLODE], "refusal.dice_implode"),
        ("2 8 7", [Twist.ADVANTAGE], "refusal.dice_advantage"),
    ],
)
def test_dice_that_do_not_fit_the_pool_are_refused_with_what_is_missing(text, twists, reason):
    with refused(reason):
        typed(text, twists=twists)


def test_added_dice_are_typed_after_the_pool():
    assert typed("10 2 1  8  7", twists=Twist).net == 3


def test_exploding_dice_may_total_more_than_the_pool():
    assert typed("5", twists=[Twist.EXPLODE]).net == 5


def test_forced_dice_count_as_they_are():
    assert typed("9 8 7 6 1", forced=True).net == 3


@pytest.mark.parametrize(
    ("text", "faces"),
    [
        ("998776632", [9, 9, 8, 7, 7, 6, 6, 3, 2]),
        ("998 776 632", [9, 9, 8, 7, 7, 6, 6, 3, 2]),
        ("903", [9, 10, 3]),
        ("9103", [9, 10, 3]),
        ("9103", [9, 1, 10, 3]),
        ("101010", [10, 10, 10]),
        ("98", [9, 8]),
        ("11", [1, 1]),
        ("10", [1, 10]),
        ("02", [10, 2]),
    ],
)
def test_digits_typed_in_a_run_are_faces(text, faces):
    assert [die.face for die in typed(text, dice=len(faces)).dice] == faces


def test_a_run_is_never_taken_for_a_heap_of_exploded_successes():
    assert typed("98", dice=2, twists=[Twist.EXPLODE]).net == 2
    assert typed("086", dice=2, twists=[Twist.EXPLODE]).net == 3
    assert typed("11", dice=9, twists=[Twist.EXPLODE]).net == 11
    with refused("refusal.dice_count"):
        typed("98", dice=3, twists=[Twist.EXPLODE])


@pytest.mark.parametrize("text", ["99877663", "9987766321"])
def test_a_run_of_the_wrong_length_is_refused(text):
    with refused("refusal.dice_count"):
        typed(text, dice=9)


@pytest.mark.parametrize(("text", "dice", "twists"), [("10108", 4, []), ("10876", 4, [Twist.EXPLODE])])
def test_a_ten_in_a_run_is_not_guessed(text, dice, twists):
    with refused("error.dice_ten", InvalidCommand):
        typed(text, dice, twists, forced=True)


@pytest.mark.parametrize("dice", [1, 3])
@pytest.mark.parametrize("text", ["+2", " + 2", "=+2", "\uff0b2", "+0", "9 8 +2", "+2 9 8", "9, 8,+2"])
def test_a_bonus_is_neither_successes_nor_a_face(text, dice):
    with refused("error.dice_bonus", InvalidCommand):
        typed(text, dice, forced=True)


@pytest.mark.parametrize(
    ("text", "total"), [("55", 55), ("100", 100), ("1234567890", 55), ("12345678910", 55)]
)
def test_the_purse_takes_a_sum_or_a_run(text, total):
    table = Table()
    hero = table.hero()
    table.do(RollPurse(character=hero, typed=text))
    assert table.state.get(Character, hero).purse_roll == total
