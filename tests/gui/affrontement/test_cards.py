"""Decks and held cards: secrets, real cards and resets."""

from PySide6.QtWidgets import QApplication

from gui.cards.layer import Peek
from gui.text.wording import word
from model.affrontement.state.cards import Face
from tests.support.window.driver import items_of, title_of


def open_card(gm, index):
    gm.click_cell(gm.table.sheet.cards.hand, index)


def test_a_peek_shows_the_card_and_leaves_its_name_nowhere(demo):
    demo.click_cell(demo.on_sheet("Wounds"), 0)
    open_card(demo, 0)
    demo.pick("Peek")
    peek, face = QApplication.activePopupWidget(), demo.sheet("Ysolde").cards[0].face
    assert isinstance(peek, Peek)
    assert peek.accessibleName() == word(face)
    demo.press("Return")
    assert (QApplication.activePopupWidget(), demo.next_step) == (None, "To the dice")
    assert demo.log[-1] == "The GM peeks at a Wound that Ysolde holds."

    def assert_secret():
        readable = demo.everything_readable()
        assert word(face, "en") not in readable
        assert word(face, "fr") not in readable
        assert {card.picture.face for card in demo.table.sheet.cards.hand.cards} <= {None}
        assert not any(flight.first.face or flight.last.face for flight in demo.table.cards.flights)

    assert_secret()
    open_card(demo, 0)
    assert list(map(title_of, items_of(demo.menu))) == ["Turn over", "Peek", "Discard"]
    demo.pick("Discard")
    assert_secret()
    demo.press("Ctrl+Z")
    assert_secret()

    open_card(demo, 0)
    demo.pick("Turn over")
    assert word(face) in demo.everything_readable()


def test_a_card_is_dealt_by_name_or_named_as_it_is_turned_over(demo):
    demo.choose(demo.deck("Wounds"), "Deal a named card", "Prone")
    demo.choose(demo.deck("Wounds"), "Deal face down")
    open_card(demo, 1)
    demo.pick("Turn over, and it is…", "Drop everything")
    assert demo.wounds("Ysolde") == [Face.PRONE, Face.DROP_ALL]
    assert {"Prone", "dropped"} <= set(demo.texts(demo.table.sheet))


def test_real_cards_are_named_one_by_one_across_a_restart(gm):
    gm.duel(pirate={"gear": ["brigandine_half"]})
    gm.click("We draw real cards")
    gm.alone("Strength", "Strike", dice=3)
    gm.press("Return")
    gm.name_card("Opening")
    gm.restart()
    assert gm.question == "Pirate draws Defence card 2 of 3. Which is it?"
    gm.name_card("Protection")
    gm.name_card("Opening")
    gm.name_card("Flip a Wound")
    gm.restart()
    assert gm.question == "Pirate turns over a Wound. Which is it?"
    gm.name_card("Prone")
    assert (gm.question, gm.wounds("Pirate")) == (None, [Face.PRONE, Face.TURN_WOUND])
    gm.press("Ctrl+Z")
    assert gm.question == "Pirate turns over a Wound. Which is it?"
    gm.click(gm.find("Let the app draw", gm.table.turn.question))
    assert (gm.question, gm.next_step) == (None, "Next turn")


def test_the_real_cards_box_shows_the_option_and_turns_it_off_again(demo):
    box = demo.find("We draw real cards")
    for wanted in (True, False):
        demo.click(box)
        assert (box.isChecked(), demo.scene.rules.real_cards) == (wanted, wanted)


def test_a_real_card_of_which_none_is_left_is_refused(demo):
    demo.click("We draw real cards")
    demo.choose(demo.deck("Wounds"), "Deal a named card", "Two Wounds")
    demo.name_card("Two Wounds")
    assert demo.notice == "No such card is left in the Wounds deck."


def test_a_reset_recalls_the_cards_dealt(demo):
    for name in ("Ysolde", "Pirate 1"):
        demo.select(name)
        for gauge, box in (("Wounds", 0), ("Wounds", 1), ("Wounds", 0), ("Disturbances", 0)):
            demo.click_cell(demo.on_sheet(gauge), box)
    deck = demo.deck("Wounds")
    assert (deck.size_left, deck.discarded) == (46, 2)
    demo.choose(deck, "Shuffle the discards back in")
    assert (deck.size_left, deck.discarded) == (48, 0)
    demo.choose(deck, "Reset, recalling the cards dealt")
    assert (deck.size_left, demo.wounds("Ysolde"), demo.wounds("Pirate 1")) == (50, [], [])
    assert [card.picture.deck for card in demo.table.sheet.cards.hand.cards] == ["disturbances"]


def test_the_cards_to_choose_from_are_shown_whole(demo):
    demo.click("We draw real cards")
    demo.press("Return", "Return", "Return")
    asked = demo.table.turn.question
    assert asked.isVisible()
    assert asked.rect().contains(asked.choices.geometry())
    assert demo.table.turn.layout().minimumSize().height() <= demo.table.turn.height()
