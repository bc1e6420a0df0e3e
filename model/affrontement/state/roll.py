"""A pool of d10, and what it gives when thrown."""

from collections.abc import Callable, Iterator
from enum import StrEnum, auto

from model.core.draft import Draft
from model.core.frozen import Frozen
from model.core.messages import GameTerm, Message, say
from model.dice.sums import Term
from model.dice.typed_dice import read_dice

BASE_DIFFICULTY = 6
EASIEST = 2
HARDEST = 10
PHENOMENAL = 5
EXPLODING, IMPLODING = 10, 1


class Twist(GameTerm, prefix="twist"):
    EXPLODE = auto()
    IMPLODE = auto()
    ADVANTAGE = auto()


class Pool(Frozen):
    terms: tuple[Term, ...]
    modifiers: tuple[Term, ...] = ()
    twists: frozenset[Twist] = frozenset()
    # Successes that come on top of the dice.
    granted: tuple[Term, ...] = ()
    # The gifts that bear on this roll, by name.
    gifts: tuple[Message, ...] = ()

    @property
    def dice(self) -> int:
        return max(1, sum(term.value for term in self.terms))

    @property
    def difficulty(self) -> int:
        return min(HARDEST, max(EASIEST, BASE_DIFFICULTY + sum(term.value for term in self.modifiers)))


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

    @property
    def successes(self) -> int:
        """A botch counts as 0. What Volonté bought and what a gift grants come on top."""
        return max(0, self.net) + self.bought + sum(term.value for term in self.pool.granted)

    @property
    def laid_out(self) -> list[Die]:
        """The first throw, then what was added to it, each from the highest down."""
        return sorted(self.dice, key=lambda die: (die.added, -die.face))

    @property
    def botched(self) -> bool:
        return self.net < 0

    @property
    def phenomenal(self) -> bool:
        return self.net >= PHENOMENAL


def _counted(pool: Pool, dice: list[Die]) -> Roll:
    return Roll(pool=pool, dice=tuple(dice), net=sum(die.score(pool.difficulty) for die in dice))


def throw(pool: Pool, next_face: Callable[[Origin], int]) -> Roll:
    """Faces are asked for in this order: the pool, the advantage's die, explosions, implosions."""

    def die(origin: Origin) -> Die:
        return Die(face=next_face(origin), origin=origin)

    def add_chain(trigger: int, origin: Origin) -> None:
        owed = sum(thrown.face == trigger and not thrown.void for thrown in dice)
        while owed:
            dice.append(die(origin))
            owed -= dice[-1].face != trigger

    dice = [die(Origin.THROWN) for _ in range(pool.dice)]
    lowest = min(dice, key=lambda thrown: thrown.face)
    if Twist.ADVANTAGE in pool.twists and lowest.face < pool.difficulty:
        dice[dice.index(lowest)] = lowest.but(origin=Origin.REPLACED)
        dice.append(die(Origin.REROLLED))
    if Twist.EXPLODE in pool.twists:
        add_chain(EXPLODING, Origin.EXPLODED)
    if Twist.IMPLODE in pool.twists:
        add_chain(IMPLODING, Origin.IMPLODED)
    return _counted(pool, dice)


class _ShortOfDice(Exception):
    def __init__(self, origin: Origin) -> None:
        self.origin = origin


def roll_or_read(draft: Draft, pool: Pool, typed: str | None) -> Roll:
    """The app's dice and the table's go the same way. Forced, typed dice count just as they are."""
    if typed is None:
        return throw(pool, lambda _origin: draft.die(10))
    entry = read_dice(typed, sides=10, expected=pool.dice, adds_dice=bool(pool.twists))
    if entry.total is not None:
        if entry.total > pool.dice and Twist.EXPLODE not in pool.twists:
            draft.refuse(say("refusal.total_too_high", total=entry.total, dice=pool.dice))
        return Roll(pool=pool, net=entry.total)
    faces: Iterator[int] = iter(entry.faces)

    def next_face(origin: Origin) -> int:
        if (face := next(faces, None)) is None:
            raise _ShortOfDice(origin)
        return face

    try:
        roll = throw(pool, next_face)
    except _ShortOfDice as short:
        reasons = {
            Origin.THROWN: say("refusal.dice_count", expected=pool.dice, typed=len(entry.faces)),
            Origin.REROLLED: say("refusal.dice_advantage"),
            Origin.EXPLODED: say("refusal.dice_explode"),
            Origin.IMPLODED: say("refusal.dice_implode"),
        }
        draft.refuse(reasons[short.origin])
    else:
        if len(roll.dice) == len(entry.faces):
            return roll
        draft.refuse(say("refusal.dice_count", expected=len(roll.dice), typed=len(entry.faces)))
    return _counted(pool, [Die(face=face) for face in entry.faces])
