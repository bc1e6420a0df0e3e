"""Dealing, turning over and discarding cards by hand, and answering what a draw waits for."""

from model.affrontement.rules import card_effects, recovery
from model.affrontement.rules.turn import dealing
from model.affrontement.state.cards import MAKE_UP, Card, Decks, Face, Pile, SharedPile
from model.affrontement.state.pending_draws import Deal, PendingDraws, Reveal
from model.affrontement.state.sheet import Character
from model.core.beats import CardMoved, Motion, Shuffled
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say, term
from model.dice.decks import Deck


def _held_card(character: Character, id: int) -> Card:
    if (card := character.card(id)) is None:
        raise InvalidCommand(say("error.gone"))
    return card


def _jump_the_queue(draft: Draft, step: Deal | Reveal) -> None:
    """The GM's gesture shows at once, even while another card is waited for."""
    draft.edit(PendingDraws, cards=(step, *draft.get(PendingDraws).cards))


class DealCard(Command):
    """A named card is dealt face up."""

    character: int
    pile: SharedPile
    face_up: bool = False
    face: Face | None = None

    def run(self, draft: Draft) -> Message:
        face_up = self.face_up or self.face is not None
        _jump_the_queue(draft, Deal(who=self.character, pile=self.pile, face_up=face_up, face=self.face))
        return say("step.deal", who=draft.get(Character, self.character).name, card=say(f"card.{self.pile}"))


class TurnOver(Command):
    character: int
    card: int
    face: Face | None = None
    peek: bool = False

    def run(self, draft: Draft) -> Message:
        character = draft.get(Character, self.character)
        pile = _held_card(character, self.card).pile
        reveal = Reveal(who=character.id, pile=pile, card=self.card, peek=self.peek, face=self.face)
        _jump_the_queue(draft, reveal)
        card = say(f"card.{pile}")
        return say("step.peek" if self.peek else "step.turn_over", who=character.name, card=card)


class DiscardCard(Command):
    character: int
    card: int

    def run(self, draft: Draft) -> Message:
        character = draft.get(Character, self.character)
        card = _held_card(character, self.card)
        card_effects.discard(draft, character.id, card)
        draft.log("log.discarded", who=character.name, card=say(f"card.{card.pile}"))
        return say("step.discard", who=character.name, card=say(f"card.{card.pile}"))


class Heal(Command):
    """Hands back every card of the piles given."""

    character: int
    piles: tuple[SharedPile, ...] = (Pile.WOUNDS, Pile.DISTURBANCES)

    def run(self, draft: Draft) -> Message:
        recovery.heal(draft, self.character, self.piles)
        return say("step.heal", who=draft.get(Character, self.character).name)


class ShuffleDiscards(Command):
    pile: SharedPile

    def run(self, draft: Draft) -> Message:
        card_effects.reshuffle(draft, self.pile)
        return say("step.shuffle", pile=term(self.pile))


class ResetDeck(Command):
    """Also recalls the cards that were dealt."""

    pile: SharedPile

    def run(self, draft: Draft) -> Message:
        for character in draft.all(Character):
            if recalled := character.held(self.pile):
                draft.put(character.but(cards=[card for card in character.cards if card not in recalled]))
                for card in recalled:
                    draft.show(
                        CardMoved(
                            motion=Motion.RECALLED,
                            deck=card.pile,
                            holder=character.id,
                            card=card.id,
                            face=card.shown,
                        )
                    )
        draft.put(draft.get(Decks).replacing(self.pile, Deck.of(MAKE_UP[self.pile])))
        draft.show(Shuffled(deck=self.pile))
        draft.log("log.reset", pile=term(self.pile))
        return say("step.reset", pile=term(self.pile))


class NameCard(Command):
    """Answers the waiting question with the card that came out of the real deck."""

    card: str

    def run(self, draft: Draft) -> Message:
        dealing.answer(draft, self.card)
        return say("step.name_card")


class ChooseCardSide(Command):
    """Answers the waiting choice: the card just seen is laid face down, or takes effect."""

    lay_down: bool

    def run(self, draft: Draft) -> Message:
        dealing.choose(draft, self.lay_down)
        return say("step.lay_down") if self.lay_down else say("step.take_face_up")


class DrawTheRest(Command):
    def run(self, draft: Draft) -> Message:
        dealing.work_through(draft, app_draws=True)
        return say("step.draw_rest")
