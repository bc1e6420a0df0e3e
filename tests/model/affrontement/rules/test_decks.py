"""The two shared decks: dealing, naming real cards, running out, resetting."""

from collections import Counter

import pytest

from model import InvalidCommand
from model.affrontement.commands.cards import (
    DiscardCard,
    DrawTheRest,
    Heal,
    NameCard,
    ResetDeck,
    ShuffleDiscards,
    TurnOver,
)
from model.affrontement.commands.turn import NextTurn, Resolve
from model.affrontement.state.actions import Action
from model.affrontement.state.cards import Face, Pile
from model.characters.roster import DeleteCharacter
from model.core.beats import CardMoved, Motion
from model.core.state import RandomState
from model.storage.integrity import first_fault
from tests.support.affrontement.table import Table, duel
from tests.support.refusals import refused

IN_BOTH = {Face.HIDDEN_DISTURBANCE: 2, Face.DROP_ALL: 2, Face.ALARM: 2, Face.SURGE: 2}
PRINTED = {
    Pile.WOUNDS: {
        **IN_BOTH,
        Face.WEAKENED: 30,
        Face.TURN_WOUND: 5,
        Face.TURN_DISTURBANCE: 2,
        Face.HIDDEN_WOUND: 2,
        Face.PRONE: 2,
        Face.TWO_WOUNDS: 1,
    },
    Pile.DISTURBANCES: {
        **IN_BOTH,
        Face.SHAKEN: 30,
        Face.TURN_DISTURBANCE: 5,
        Face.TURN_WOUND: 2,
        Face.DAZED: 2,
        Face.DROP_ONE: 2,
        Face.TWO_DISTURBANCES: 1,
    },
}


def alone(**options):
    table = Table(**options)
    return table, table.hero()


@pytest.mark.parametrize("pile", PRINTED)
def test_peeking_through_a_whole_deck_finds_the_books_fifty_cards(pile):
    table, hero = alone(real_cards=False)
    table.deal(hero, pile=pile, times=50)
    for card in table.sheet(hero).cards:
        table.do(TurnOver(character=hero, card=card.id, peek=True))
    assert Counter(card.face for card in table.sheet(hero).cards) == PRINTED[pile]


def test_a_card_dealt_face_down_has_no_face_yet():
    table, hero = alone(real_cards=False)
    table.deal(hero)
    assert (table.sheet(hero).cards[0].face, table.deck().size) == (None, 49)
    assert table.state.get(RandomState).counter == 0


def test_the_card_turned_over_is_the_one_that_was_peeked_at():
    table, hero = alone()
    table.deal(hero)
    card = table.sheet(hero).cards[0].id
    table.do(TurnOver(character=hero, card=card, peek=True))
    table.name(Face.PRONE)
    assert (table.wounds(hero), table.sheet(hero).states) == ([None], set())
    table.do(TurnOver(character=hero, card=card))
    assert (table.wounds(hero), table.question) == ([Face.PRONE], None)


def test_a_peeked_card_is_discarded_without_showing_its_face():
    table, hero = alone()
    table.deal(hero)
    card = table.sheet(hero).cards[0].id
    table.do(TurnOver(character=hero, card=card, peek=True, face=Face.PRONE))
    [cue] = table.do(DiscardCard(character=hero, card=card)).beats[0].effects_of(CardMoved)
    assert (cue.motion, cue.face, table.deck().top_discard) == (Motion.DISCARDED, None, None)


def test_an_empty_deck_takes_back_its_discards():
    table, hero = alone()
    table.deal(hero, Face.PRONE)
    table.deal(hero, times=49)
    for card in table.sheet(hero).cards[:3]:
        table.do(DiscardCard(character=hero, card=card.id))
    table.deal(hero)
    assert (table.deck().size, table.deck().discarded, table.deck().copies) == (2, 0, 1)


def test_an_empty_deck_with_no_discards_gets_a_fresh_copy():
    table, hero = alone()
    table.deal(hero, times=51)
    assert (table.deck().size, table.deck().copies) == (49, 2)


def test_resetting_a_deck_recalls_its_cards_from_every_hand_and_no_others():
    table, hero, pirate = duel()
    table.deal(hero, times=51)
    table.deal(pirate, Face.WEAKENED)
    table.deal(pirate, pile=Pile.DISTURBANCES)
    table.do(DiscardCard(character=hero, card=table.sheet(hero).cards[0].id))
    table.do(ResetDeck(pile=Pile.WOUNDS))
    assert (table.wounds(hero), table.wounds(pirate), table.disturbances(pirate)) == ([], [], [None])
    assert (table.deck().size, table.deck().discarded, table.scene.is_out(hero)) == (50, 0, False)


def test_healing_hands_everything_back_and_a_shuffle_refills_the_deck():
    table, hero = alone()
    table.deal(hero, times=2)
    table.deal(hero, Face.WEAKENED)
    table.do(Heal(character=hero))
    assert (table.wounds(hero), table.deck().size, table.deck().discarded) == ([], 47, 3)
    table.do(ShuffleDiscards(pile=Pile.WOUNDS))
    assert (table.deck().size, table.deck().discarded) == (50, 0)


def waiting(successes=2):
    table, hero, pirate = duel()
    table.announce(hero, Action.STRIKE, pirate)
    table.roll({hero: successes})
    table.do(Resolve())
    return table, pirate


def test_with_real_cards_the_turn_waits_for_each_face_up_card():
    table, pirate = waiting()
    assert (table.question.who, table.question.pile) == (pirate, Pile.WOUNDS)
    with refused("refusal.cards_waiting"):
        table.do(NextTurn())


@pytest.mark.parametrize(("command", "forced"), [(DrawTheRest(), False), (NextTurn(), True)])
def test_the_app_can_draw_what_is_left(command, forced):
    table, pirate = waiting(4)
    table.do(command, forced)
    assert table.question is None
    assert len(table.wounds(pirate)) >= 4


@pytest.mark.parametrize("card", [Face.SHAKEN, Face.OPENING, "joker", ""])
def test_a_card_that_is_not_of_this_deck_cannot_be_named(card):
    table, _ = waiting()
    with refused("error.not_in_deck", InvalidCommand):
        table.do(NameCard(card=card), forced=True)


def test_a_card_that_is_already_out_is_named_again_only_by_force():
    table, pirate = waiting(3)
    table.name(Face.TWO_WOUNDS)
    with refused("refusal.none_left"):
        table.name(Face.TWO_WOUNDS)
    table.do(NameCard(card=Face.TWO_WOUNDS), forced=True)
    assert table.wounds(pirate) == [None, Face.TWO_WOUNDS, Face.TWO_WOUNDS]


def test_deleting_the_one_a_card_is_waited_for_lets_play_go_on():
    table, pirate = waiting(4)
    table.do(DeleteCharacter(character=pirate))
    assert table.question is None
    with refused("error.no_question", InvalidCommand):
        table.name(Face.WEAKENED)
    table.next_turn()


def test_deleting_someone_whose_cards_come_later_leaves_a_state_that_can_be_saved():
    table, hero, pirate = duel()
    table.announce(hero, Action.STRIKE, pirate)
    table.announce(pirate, Action.STRIKE, hero)
    table.roll({hero: 3, pirate: 2})
    table.do(Resolve())
    table.do(DeleteCharacter(character=pirate))
    assert (table.question.who, first_fault(table.state)) == (hero, None)
    table.name(Face.WEAKENED)
    assert (table.wounds(hero), table.question) == ([None, Face.WEAKENED], None)
