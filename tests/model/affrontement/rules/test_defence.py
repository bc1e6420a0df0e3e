"""The Défense deck: what it holds, what it stops, and how it wears."""

import pytest

from model import InvalidCommand
from model.affrontement.commands.gear import RepairAll, SetItem
from model.affrontement.state.cards import Face
from tests.support.affrontement.table import Table, blow
from tests.support.refusals import refused

OPENING, PROTECTION, WEAR = Face.OPENING, Face.PROTECTION, Face.WEAR


def struck(gear, hits, *cards, **options):
    table = Table(**options)
    hero = table.hero(gear=gear)
    table.do(blow(hero, hits))
    table.name(*cards)
    return table, hero


@pytest.mark.parametrize(
    ("card", "wounds", "deck"), [(OPENING, 1, (6, 3, 3)), (PROTECTION, 0, (6, 3, 3)), (WEAR, 0, (6, 3, 2))]
)
def test_an_opening_lets_a_wound_through_and_only_wear_leaves_the_deck(card, wounds, deck):
    table, hero = struck(["brigandine_half"], 1, card)
    assert (len(table.wounds(hero)), table.defence(hero)) == (wounds, deck)


def test_with_no_protection_nothing_is_drawn():
    table, hero = struck([], 1)
    assert (table.question, table.wounds(hero)) == (None, [None])


def test_the_cards_of_one_blow_are_drawn_together_so_none_comes_twice():
    table, _ = struck(["buckler"], 2, PROTECTION)
    with refused("error.not_in_deck", InvalidCommand):
        table.name(PROTECTION)


def test_successes_past_the_size_of_the_deck_go_through():
    table, hero = struck(["buckler"], 9, PROTECTION, *[OPENING] * 6, *[Face.WEAKENED] * 7)
    assert (table.question, len(table.wounds(hero))) == (None, 8)


def test_the_app_draws_the_whole_deck_against_a_blow_of_its_size():
    table, hero = struck(["leather_half"], 10, real_cards=False)
    [line] = table.logged("log.defence")
    assert sorted(face.key for face in line["faces"]) == [
        *["face.opening"] * 6,
        *["face.protection"] * 2,
        *["face.wear"] * 2,
    ]
    assert table.defence(hero) == (6, 2, 0)


def test_a_gambeson_worn_through_protects_no_more():
    table, hero = struck(["gambeson_half"], 3, WEAR, WEAR, WEAR)
    table.do(blow(hero, 1))
    assert (table.question, table.wounds(hero)) == (None, [None])


def test_wear_comes_back_with_the_repair_of_its_own_piece():
    table, hero = struck(["leather_half", "bascinet"], 3, WEAR, WEAR, WEAR)
    _, helmet = table.sheet(hero).pieces
    assert table.defence(hero) == (6, 4, 0)
    table.do(SetItem(character=hero, item=helmet.id, worn=0))
    assert table.defence(hero) == (6, 4, 1)
    table.do(RepairAll(character=hero))
    assert table.defence(hero) == (6, 4, 3)


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("better", "lesser", "deck"),
    [
        pytest.param("brigandine_half", "leather_full", (6, 3, 3), id="equal"),
        pytest.param("brigandine_half", "mail_light_half", (6, 3, 3), id="1 apart"),
        pytest.param("brigandine_half", "gambeson_full", (6, 3, 4), id="2 apart"),
        pytest.param("brigandine_half", "gambeson_half", (6, 3, 4), id="3 apart"),
        pytest.param("mail_light_full", "gambeson_full", (6, 5, 5), id="4 apart"),
        pytest.param("plate_full", "gambeson_half", (6, 10, 6), id="11 apart"),
    ],
)
def test_two_armours_give_the_better_ones_cards_and_a_bonus(better, lesser, deck, order):
    table = Table()
    assert table.defence(table.hero(gear=[better, lesser][::order])) == deck


def test_the_bonus_wear_of_two_armours_is_spent_and_repaired_like_any_other():
    table, hero = struck(["brigandine_half", "gambeson_half"], 4, *[WEAR] * 4)
    assert table.defence(hero) == (6, 3, 0)
    table.do(RepairAll(character=hero))
    assert table.defence(hero) == (6, 3, 4)
