"""Chercher une ouverture."""

import pytest

from model.affrontement.commands.allocate import AllowOpenings
from model.affrontement.commands.turn import EndFight
from model.affrontement.rules.seek_opening import openings_held
from model.affrontement.state.actions import Action
from model.affrontement.state.cards import Face
from model.affrontement.state.traits import Gift, Trait
from model.characters.joining import Leave
from tests.support.affrontement.table import Table, duel

OPENING, PROTECTION, WEAR = Face.OPENING, Face.PROTECTION, Face.WEAR


def sought(successes=3, cards=(OPENING, OPENING, WEAR), **changes):
    table = Table()
    seeker, ally = table.hero((5, 5)), table.hero((5, 6))
    pirate = table.pirate((6, 5), gear=["brigandine_half"])
    table.start()
    table.act(seeker, Action.SEEK_OPENING, pirate, successes, *cards, **changes)
    return table, seeker, ally, pirate


@pytest.mark.parametrize("attribute", [Trait.PERCEPTION, Trait.INTELLIGENCE])
def test_of_three_cards_the_openings_are_kept_and_the_rest_go_back_unworn(attribute):
    table, seeker, _, pirate = sought(1, attribute=attribute)
    assert openings_held(table.scene, seeker) == 2
    assert table.defence(pirate) == (4, 3, 3)


@pytest.mark.parametrize(("successes", "cards"), [(0, 0), (4, 3), (5, 4)])
def test_five_successes_draw_a_fourth_card_and_none_draw_nothing(successes, cards):
    table, seeker, _, _ = sought(successes, [OPENING] * cards)
    assert openings_held(table.scene, seeker) == cards


def test_an_opening_replaces_a_draw_and_then_returns_to_the_deck():
    table, seeker, _, pirate = sought()
    table.act(seeker, Action.STRIKE, pirate, 3, PROTECTION, Face.WEAKENED)
    assert table.wounds(pirate) == [None, Face.WEAKENED]
    assert table.defence(pirate) == (6, 3, 3)


def test_an_ally_profits_from_it_in_the_very_turn_of_the_search():
    table = Table()
    ally, seeker = table.hero((5, 6)), table.hero((5, 5))
    pirate = table.pirate((6, 5), gear=["plate_full"])
    table.start()
    table.announce(seeker, Action.SEEK_OPENING, pirate)
    table.announce(ally, Action.STRIKE, pirate)
    table.play({seeker: 2, ally: 1}, OPENING, PROTECTION, PROTECTION)
    assert table.wounds(pirate) == [None]


def test_a_third_side_does_not_profit_from_it():
    table = Table()
    seeker, pirate = table.hero((5, 5)), table.pirate((6, 5), gear=["plate_full"])
    shark = table.add("Requin", "Océan", (7, 5))
    table.start()
    table.act(seeker, Action.SEEK_OPENING, pirate, 2, OPENING, OPENING, OPENING)
    table.act(shark, Action.STRIKE, pirate, 1, PROTECTION)
    assert openings_held(table.scene, seeker) == 3


def test_the_seeker_may_keep_them_for_later():
    table, seeker, ally, pirate = sought()
    table.announce(ally, Action.STRIKE, pirate)
    table.roll({ally: 1})
    table.do(AllowOpenings(fighter=seeker, count=0))
    table.resolve(PROTECTION)
    assert openings_held(table.scene, seeker) == 2


def turns_held(table, seeker):
    """The last turn in which the seeker still has an opening."""
    while openings_held(table.scene, seeker):
        table.play({})
    return table.scene.turn - 1


@pytest.mark.parametrize("successes", [1, 3])
def test_unused_openings_last_as_many_more_turns_as_successes(successes):
    table, seeker, _, pirate = sought(successes)
    assert turns_held(table, seeker) == 1 + successes
    assert table.defence(pirate) == (6, 3, 3)


def test_the_rest_go_back_at_the_end_of_the_turn_after_the_first_use():
    table, seeker, _, pirate = sought(4, [OPENING] * 3)
    table.act(seeker, Action.STRIKE, pirate, 1)
    table.act(seeker, Action.STRIKE, pirate, 1)
    assert turns_held(table, seeker) == 3


def test_they_go_back_when_the_seeker_leaves_or_the_fight_ends():
    table, seeker, _, pirate = sought()
    table.do(Leave(fighter=seeker))
    assert table.defence(pirate) == (6, 3, 3)
    table, _, _, pirate = sought()
    table.do(EndFight())
    assert table.defence(pirate) == (6, 3, 3)


def test_the_gm_is_warned_when_the_target_has_no_protection():
    table, hero, pirate = duel()
    table.announce(hero, Action.SEEK_OPENING, pirate)
    assert table.cautions(hero) == ["caution.no_protection"]


@pytest.mark.parametrize(
    ("gift", "attribute", "turns"),
    [
        (Gift.HAMSTRINGER, Trait.PERCEPTION, 4),
        (Gift.BEWILDERER, Trait.INTELLIGENCE, 4),
        (Gift.BEWILDERER, Trait.PERCEPTION, 2),
    ],
)
def test_with_the_gift_for_the_attribute_they_last_as_many_turns_as_it_even_once_used(gift, attribute, turns):
    table, seeker, pirate = duel(hero={"gifts": [gift]}, pirate={"gear": ["plate_full"]})
    table.announce(seeker, Action.SEEK_OPENING, pirate, attribute=attribute)
    table.play({seeker: 1}, OPENING, OPENING, OPENING)
    table.act(seeker, Action.STRIKE, pirate, 1)
    assert turns_held(table, seeker) == turns
