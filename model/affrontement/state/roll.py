"""A pool of d10, and the dice once they are thrown."""

from enum import StrEnum, auto

from model.core.frozen import EMPTY, Frozen, FrozenMap
from model.core.messages import GameTerm, Message
from model.dice.shown import ShownDie
from model.dice.sums import Term

BASE_DIFFICULTY = 6
EASIEST = 2
HARDEST = 10
PHENOMENAL = 5
EXPLODING, IMPLODING = 10, 1


class Twist(GameTerm, prefix="twist"):
    """A change to the way the dice are thrown."""

    EXPLODE = auto()
    IMPLODE = auto()
    ADVANTAGE = auto()


def difficulty_with(modifiers: int) -> int:
    return min(HARDEST, max(EASIEST, BASE_DIFFICULTY + modifiers))


class Pool(Frozen, defer_build=False):
    terms: tuple[Term, ...]
    modifiers: tuple[Term, ...] = ()
    twists: frozenset[Twist] = frozenset()
    # For a twist that comes only from a fading panache: the most dice that it may add.
    limits: FrozenMap[Twist, int] = EMPTY
    # Successes that come on top of the dice.
    granted: tuple[Term, ...] = ()
    # The gifts that bear on this roll, by name.
    gifts: tuple[Message, ...] = ()

    @property
    def dice(self) -> int:
        return max(1, sum(term.value for term in self.terms))

    @property
    def difficulty(self) -> int:
        return difficulty_with(sum(term.value for term in self.modifiers))


class Origin(StrEnum):
    THROWN = auto()
    REPLACED = auto()  # thrown again thanks to advantage, so it counts for nothing
    REROLLED = auto()
    EXPLODED = auto()
    IMPLODED = auto()


def score(face: int, origin: Origin, difficulty: int) -> int:
    if origin is Origin.REPLACED:
        return 0
    if origin is Origin.IMPLODED:
        return -(face < difficulty)
    return (face >= difficulty) - (face == 1)


class Die(Frozen):
    face: int
    origin: Origin = Origin.THROWN

    def score(self, difficulty: int) -> int:
        return score(self.face, self.origin, difficulty)

    @property
    def added(self) -> bool:
        return self.origin not in (Origin.THROWN, Origin.REPLACED)

    @property
    def void(self) -> bool:
        return self.origin is Origin.REPLACED


class Roll(Frozen):
    pool: Pool
    dice: tuple[Die, ...] = ()  # none if only the total was typed
    net: int
    # Whether this roll gave back a point of Volonté, so that correcting it can take the point back.
    restored: bool = False
    bought: bool = False
    # The GM forced the purchase at 0 Volonté, so there is no point to give back.
    unpaid: bool = False

    @property
    def successes(self) -> int:
        """A botch counts as 0. What Volonté bought and what a gift grants come on top."""
        return max(0, self.net) + self.bought + sum(term.value for term in self.pool.granted)

    @property
    def shown(self) -> tuple[ShownDie, ...]:
        """The first throw, then what was added to it, each from the highest down."""
        dice, difficulty = sorted(self.dice, key=lambda die: (die.added, -die.face)), self.pool.difficulty
        return tuple(ShownDie(die.face, die.score(difficulty), die.added, die.void) for die in dice)

    @property
    def botched(self) -> bool:
        return self.net < 0

    @property
    def phenomenal(self) -> bool:
        return self.net >= PHENOMENAL
