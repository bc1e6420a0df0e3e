"""A fight as data: the round, each fighter's points, and the question that is waiting."""

from collections.abc import Callable
from enum import auto
from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeInt

from model.board.grid import Square
from model.core.frozen import Frozen
from model.core.messages import GameTerm, Message
from model.core.state import Entity
from model.dice.sums import Term
from model.fight.scene import BaseFight, BaseFighter
from model.garde.state.gear import Scores
from model.garde.state.options import Way

MOST_SITUATION = 12


class Phase(GameTerm, prefix="phase"):
    OPENING = auto()
    PLAY = auto()
    OVER = auto()


class Deed(GameTerm, prefix="deed"):
    ATTACK = auto()
    FEINT = auto()
    MOVE = auto()
    EXCHANGE = auto()


class Test(Frozen, defer_build=False):
    """One roll of a skill. `rules/dice.py` says how its dice are read."""

    __test__ = False  # despite its name, not one for pytest

    who: int
    way: Way
    terms: tuple[Term, ...]
    cap: int
    difficulty: int
    # Faces as thrown, before the cap; none if only a total was typed.
    faces: tuple[int, ...] = ()
    margin: int | None = None

    @property
    def bonus(self) -> int:
        return sum(term.value for term in self.terms)


class Saving(Frozen):
    """Points put toward an action that costs more than a whole round's."""

    deed: Deed
    paid: int
    last_round: int


class Fighter(BaseFighter):
    surprises: bool = False
    situation: int = Field(default=0, ge=-MOST_SITUATION, le=MOST_SITUATION)
    # Points to put into the guard at the opening. None leaves it to the app's proposal.
    guard_points: NonNegativeInt | None = None

    # What the round gave, and what is still free of it.
    allowance: NonNegativeInt = 0
    points: NonNegativeInt = 0
    passed: bool = False
    # A Précipitée that is declared but not yet paid for, so it can still be withdrawn.
    rush: NonNegativeInt = 0
    tie_die: int = Field(default=1, ge=1, le=6)
    # A large random number, which decides when the dice tie too.
    tie_lot: int = 0

    prepared: NonNegativeInt = 0
    prepared_until: int = 0
    saving: Saving | None = None
    target: int | None = None
    # Joined during this round and has done nothing yet, so can still be placed and choose skills.
    just_arrived: bool = False

    @property
    def rank(self) -> int:
        return self.points + self.rush


class PendingRoll(Frozen):
    """An action that is paid for, and waits for its dice. An exchange has a test for each fighter."""

    waits_for: Literal["dice"] = "dice"
    deed: Deed
    actor: int
    target: int
    rank: int
    tests: tuple[Test, ...]
    effort: int = 0


class PendingHit(Frozen):
    """A hit that waits for its margin to be spread."""

    waits_for: Literal["spread"] = "spread"
    actor: int
    target: int
    margin: int
    base: Scores
    added: Scores


class Engagement(Entity):
    kind = "engagement"
    first: int
    second: int
    # The running margin: positive when the first leads.
    margin: int = 0
    # Already held over from one round to the next, under the option.
    held_over: bool = False
    # Those who had passed this round, and are back in the order only for as long as it lasts.
    passed: frozenset[int] = frozenset()

    @property
    def pair(self) -> tuple[int, int]:
        return self.first, self.second

    @property
    def leader(self) -> int | None:
        return None if not self.margin else self.pair[self.margin < 0]

    def opponent(self, id: int) -> int:
        return self.second if id == self.first else self.first


class DroppedWeapon(Frozen):
    """A weapon on the ground. It stays on its owner's sheet until someone else takes it."""

    owner: int
    weapon: str
    square: Square


class Fight(BaseFight):
    round: int = 1
    phase: Phase = Phase.OPENING
    waiting: Annotated[PendingRoll | PendingHit, Field(discriminator="waits_for")] | None = None
    # The last dice and what came of them, which stay in view until the next action.
    last_tests: tuple[Test, ...] = ()
    last_outcome: Message | None = None
    ground: tuple[DroppedWeapon, ...] = ()
    # Why the non-player characters chose as they did, until the next change.
    reasons: tuple[Message, ...] = ()

    def displaced(self, where: Callable[[Square], Square]) -> Self:
        return self.but(ground=[thing.but(square=where(thing.square)) for thing in self.ground])


class FreeRoll(Entity):
    """A character's last test from the sheet."""

    kind = "free_roll"
    test: Test
