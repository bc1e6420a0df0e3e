"""The faces of the three decks, and the two decks that the table shares."""

from dataclasses import dataclass
from enum import auto
from functools import cached_property
from typing import Literal, NamedTuple

from model.affrontement.state.gear import Piece
from model.core.frozen import Frozen
from model.core.messages import GameTerm
from model.core.state import Entity
from model.dice.decks import Deck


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
    def fits_its_deck(self) -> bool:
        return self.pile in MAKE_UP and (self.face in MAKE_UP[self.pile] if self.face else not self.face_up)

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


class Share(NamedTuple):
    """The cards that one piece brings when it is whole."""

    piece: Piece
    protection: int
    wear: int

    @property
    def wear_left(self) -> int:
        return max(0, self.wear - self.piece.worn)


@dataclass(frozen=True)
class Defence:
    """A Défense deck. It is derived from what is worn, and never stored."""

    opening: int
    shares: tuple[Share, ...]
    closed: int = 0  # the Ouvertures that Caparaçonné takes out

    @cached_property
    def protection(self) -> int:
        return sum(share.protection for share in self.shares)

    @cached_property
    def wear(self) -> int:
        return sum(share.wear_left for share in self.shares)

    @property
    def worn(self) -> int:
        return sum(share.wear - share.wear_left for share in self.shares)

    @property
    def stopping(self) -> int:
        """The cards that stop a Blessure."""
        return self.protection + self.wear

    @property
    def protects(self) -> bool:
        return self.stopping > 0

    def __len__(self) -> int:
        return self.opening + self.protection + self.wear

    @property
    def by_face(self) -> dict[Face, int]:
        return {Face.OPENING: self.opening, Face.PROTECTION: self.protection, Face.WEAR: self.wear}

    @property
    def counts(self) -> dict[str, int]:
        """An Usure card is named after its piece too, as `wear:12`."""
        wear = {f"{Face.WEAR}:{share.piece.id}": share.wear_left for share in self.shares}
        return {Face.OPENING: self.opening, Face.PROTECTION: self.protection, **wear}


def face_of(card: str) -> Face:
    return Face(card.partition(":")[0])


def piece_of(card: str) -> int | None:
    piece = card.partition(":")[2]
    return int(piece) if piece else None


SharedPile = Literal[Pile.WOUNDS, Pile.DISTURBANCES]
