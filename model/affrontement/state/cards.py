"""The faces of the three decks, and the two decks that the table shares."""

from enum import auto

from model.core.frozen import Frozen
from model.core.messages import GameTerm
from model.core.state import Entity
from model.dice.decks import Deck

SURGE_TURNS = 2


class Pile(GameTerm, prefix="pile"):
    WOUNDS = auto()
    DISTURBANCES = auto()
    DEFENCE = auto()


HELD_PILES = (Pile.WOUNDS, Pile.DISTURBANCES)


class Face(GameTerm, prefix="face"):
    WEAKENED = auto()
    SHAKEN = auto()
    TURN_WOUND = auto()
    TURN_DISTURBANCE = auto()
    HIDDEN_WOUND = auto()
    HIDDEN_DISTURBANCE = auto()
    DAZED = auto()
    DROP_ALL = auto()
    DROP_ONE = auto()
    PRONE = auto()
    ALARM = auto()
    SURGE = auto()
    TWO_WOUNDS = auto()
    TWO_DISTURBANCES = auto()

    OPENING = auto()
    PROTECTION = auto()
    WEAR = auto()


MAKE_UP: dict[Pile, dict[str, int]] = {
    Pile.WOUNDS: {
        Face.WEAKENED: 30,
        Face.TURN_WOUND: 5,
        Face.HIDDEN_DISTURBANCE: 2,
        Face.TURN_DISTURBANCE: 2,
        Face.HIDDEN_WOUND: 2,
        Face.DROP_ALL: 2,
        Face.PRONE: 2,
        Face.ALARM: 2,
        Face.SURGE: 2,
        Face.TWO_WOUNDS: 1,
    },
    Pile.DISTURBANCES: {
        Face.SHAKEN: 30,
        Face.TURN_DISTURBANCE: 5,
        Face.HIDDEN_DISTURBANCE: 2,
        Face.TURN_WOUND: 2,
        Face.DAZED: 2,
        Face.DROP_ALL: 2,
        Face.DROP_ONE: 2,
        Face.ALARM: 2,
        Face.SURGE: 2,
        Face.TWO_DISTURBANCES: 1,
    },
}


class Card(Frozen):
    """A Blessure or Perturbation that someone holds. Face down, it has a face only once the GM has peeked."""

    id: int
    pile: Pile
    face: Face | None = None
    face_up: bool = False
    # Turned up during the present turn: its effect on dice starts with the next.
    fresh: bool = False
    turns_left: int = 0

    @property
    def shown(self) -> Face | None:
        return self.face if self.face_up else None

    @property
    def is_pending(self) -> bool:
        """It will change the dice, but only from next turn."""
        return self.fresh and self.shown in (Face.WEAKENED, Face.SHAKEN, Face.SURGE)

    @property
    def in_effect(self) -> Face | None:
        spent = self.face is Face.SURGE and not self.turns_left
        return None if self.fresh or spent else self.shown


class Decks(Entity):
    kind = "decks"
    wounds: Deck
    disturbances: Deck

    def of(self, pile: Pile) -> Deck:
        return self.wounds if pile is Pile.WOUNDS else self.disturbances

    def replacing(self, pile: Pile, deck: Deck) -> "Decks":
        return self.but(**{pile.value: deck})


def full_decks() -> Decks:
    return Decks(wounds=Deck.of(MAKE_UP[Pile.WOUNDS]), disturbances=Deck.of(MAKE_UP[Pile.DISTURBANCES]))
