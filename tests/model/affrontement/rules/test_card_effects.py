"""What each Blessure and Perturbation does once it is face up."""

import pytest

from model.affrontement.commands.cards import DiscardCard, TurnOver
from model.affrontement.commands.sheet import SetState
from model.affrontement.state.actions import Action
from model.affrontement.state.cards import Face, Pile
from model.affrontement.state.roll import Twist
from model.affrontement.state.sheet import RuleState
from tests.support.affrontement.table import Table, duel
from tests.support.refusals import refused

WOUNDS, DISTURBANCES = Pile.WOUNDS, Pile.DISTURBANCES
DEALT_BY = {WOUNDS: Action.STRIKE, DISTURBANCES: Action.DISTURB}
either_pile = pytest.mark.parametrize("pile", DEALT_BY)


def hit(pile, *cards, successes=2, gear=()):
    """The hero takes one card face down, and then these."""
    table, hero, pirate = duel(hero={"gear": gear})
    table.act(pirate, DEALT_BY[pile], hero, successes, *cards)
    return table, hero


def next_pool(table, who):
    table.announce(who, Action.DEFEND)
    return table.pool(who)


def test_each_weakening_wound_takes_a_die_while_it_is_held():
    table, hero = hit(WOUNDS, Face.WEAKENED, Face.WEAKENED, successes=3)
    assert next_pool(table, hero).dice == 4
    table.do(DiscardCard(character=hero, card=table.sheet(hero).cards[-1].id))
    assert table.pool(hero).dice == 5


def test_a_pool_never_falls_below_one_die():
    table, hero, _ = duel()
    table.deal(hero, Face.WEAKENED, times=7)
    table.play({})
    assert next_pool(table, hero).dice == 1


def test_a_card_dealt_before_the_roll_is_only_felt_next_turn():
    table, hero, _ = duel()
    table.announce(hero, Action.DEFEND)
    table.close()
    table.deal(hero, Face.WEAKENED)
    table.deal(hero, Face.SHAKEN, DISTURBANCES)
    assert (table.pool(hero).dice, table.pool(hero).twists) == (6, set())


def test_a_face_down_card_has_no_effect_even_once_peeked_at():
    table, hero = hit(WOUNDS, successes=1)
    table.do(TurnOver(character=hero, card=table.sheet(hero).cards[0].id, face=Face.WEAKENED, peek=True))
    assert next_pool(table, hero).dice == 6


def test_two_shaken_cards_implode_the_dice_only_once():
    table, hero = hit(DISTURBANCES, Face.SHAKEN, Face.SHAKEN, successes=3)
    assert next_pool(table, hero).twists == {Twist.IMPLODE}
    table.roll({hero: "8 8 8 8 8 1  2"})
    assert table.fighter(hero).budget == 3


@either_pile
def test_a_surge_adds_a_die_for_the_next_two_turns(pile):
    table, hero = hit(pile, Face.SURGE)
    pools = []
    for _ in range(3):
        pools.append(next_pool(table, hero).dice)
        table.play({hero: 0})
    assert pools == [7, 7, 6]
    assert len(table.sheet(hero).cards) == 2


@either_pile
@pytest.mark.parametrize(
    ("face", "turned", "found"),
    [(Face.TURN_WOUND, WOUNDS, Face.WEAKENED), (Face.TURN_DISTURBANCE, DISTURBANCES, Face.SHAKEN)],
)
def test_a_card_turns_over_one_that_lay_face_down(pile, face, turned, found):
    table, hero, _ = duel()
    table.deal(hero, pile=turned, times=2)
    table.deal(hero, face, pile)
    assert table.question.turning_over
    table.name(found)
    assert [card.shown for card in table.sheet(hero).cards] == [found, None, face]


def test_turning_over_with_no_face_down_card_does_nothing():
    table, hero = hit(WOUNDS, Face.TURN_DISTURBANCE)
    assert (table.wounds(hero), table.disturbances(hero)) == ([None, Face.TURN_DISTURBANCE], [])


@either_pile
def test_a_card_brings_one_more_disturbance_face_down(pile):
    table, hero = hit(pile, Face.HIDDEN_DISTURBANCE)
    assert [(card.pile, card.shown) for card in table.sheet(hero).cards[2:]] == [(DISTURBANCES, None)]


def test_a_wound_brings_one_more_face_down_whatever_the_armour():
    table, hero = hit(WOUNDS, Face.OPENING, Face.OPENING, Face.HIDDEN_WOUND, gear=["plate_full"])
    assert table.wounds(hero) == [None, Face.HIDDEN_WOUND, None]


@pytest.mark.parametrize(
    ("pile", "face", "plain"),
    [(WOUNDS, Face.TWO_WOUNDS, Face.WEAKENED), (DISTURBANCES, Face.TWO_DISTURBANCES, Face.SHAKEN)],
)
def test_the_worst_card_brings_two_more(pile, face, plain):
    table, hero = hit(pile, face, plain, plain)
    assert [card.shown for card in table.sheet(hero).held(pile)] == [None, face, plain, plain]


@either_pile
def test_dropping_everything_empties_the_hands_but_not_the_sheath(pile):
    table, hero, _ = duel(hero={"gear": ["axe", "dagger", "buckler", "bascinet"]})
    table.deal(hero, Face.DROP_ALL, pile)
    assert [item.carry for item in table.sheet(hero).equipment] == ["dropped", "sheathed", "dropped", "drawn"]
    assert table.defence(hero) == (6, 2, 1)


def test_dropping_one_thing_leaves_the_other_in_hand():
    table, hero = hit(DISTURBANCES, Face.DROP_ONE, gear=["axe", "buckler"])
    assert [thing.gear.key for thing in table.sheet(hero).in_hand] == ["buckler"]


def test_a_weapon_knocked_from_the_hand_has_still_struck_that_turn():
    table, hero, pirate = duel(hero={"gear": ["axe"]})
    table.announce(hero, Action.STRIKE, pirate)
    table.announce(pirate, Action.STRIKE, hero)
    table.play({hero: 3, pirate: 2}, Face.DROP_ALL, Face.WEAKENED, Face.WEAKENED)
    assert (table.sheet(hero).in_hand, len(table.wounds(pirate))) == ([], 3)


def test_a_wound_knocks_prone():
    table, hero = hit(WOUNDS, Face.PRONE)
    assert table.scene.has(hero, RuleState.PRONE)


def test_a_dazed_fighter_misses_exactly_the_next_turn():
    table, hero = hit(DISTURBANCES, Face.DAZED)
    with refused("refusal.dazed"):
        table.announce(hero, Action.DEFEND)
    table.play({})
    assert not table.fighter(hero).acting
    table.act(hero, Action.DEFEND, None, 1)


@either_pile
def test_an_alarm_disturbs_each_nearby_ally_who_can_feel_it(pile):
    table = Table()
    hero, near, far, golem = (table.hero((x, 5)) for x in (5, 4, 20, 3))
    pirate = table.pirate((6, 5))
    table.do(SetState(character=golem, condition=RuleState.INSENSIBLE))
    table.start()
    table.act(pirate, DEALT_BY[pile], hero, 2, Face.ALARM)
    assert [table.disturbances(who) for who in (near, far, golem, pirate)] == [[None], [], [], []]
    assert len(table.sheet(hero).cards) == 2


def test_effects_wait_in_line_behind_the_cards_already_due():
    table, hero = hit(
        WOUNDS,
        *(Face.TURN_WOUND, Face.TWO_WOUNDS),  # the blow's own cards
        Face.HIDDEN_DISTURBANCE,  # its first card, turned over
        *(Face.TURN_DISTURBANCE, Face.PRONE),  # the two more
        Face.DAZED,  # the Perturbation, turned over
        successes=3,
    )
    assert table.wounds(hero) == [
        Face.HIDDEN_DISTURBANCE,
        Face.TURN_WOUND,
        Face.TWO_WOUNDS,
        Face.TURN_DISTURBANCE,
        Face.PRONE,
    ]
    assert table.disturbances(hero) == [Face.DAZED]
    assert table.sheet(hero).states == {RuleState.PRONE, RuleState.DAZED}
