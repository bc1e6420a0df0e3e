"""Le jet: each d10 at or above the difficulty is a success, and each 1 cancels one.

Exploding, each 10 adds a die. Imploding, each 1 adds a die that cancels a success if it fails. With
advantage, the lowest die is thrown again unless it is a success.
"""

import math
from collections.abc import Callable, Iterator
from functools import cache

from model.affrontement.rules import willpower
from model.affrontement.state.roll import EXPLODING, IMPLODING, Die, Origin, Pool, Roll, Twist
from model.affrontement.state.sheet import Character
from model.core.beats import Rolled
from model.core.draft import Draft
from model.core.messages import Message, say
from model.dice.typed_dice import read_dice


def _counted(pool: Pool, dice: list[Die]) -> Roll:
    difficulty = pool.difficulty
    return Roll(pool=pool, dice=tuple(dice), net=sum([die.score(difficulty) for die in dice]))


@cache
def _die(face: int, origin: Origin) -> Die:
    return Die(face=face, origin=origin)


def throw(pool: Pool, next_face: Callable[[Origin], int]) -> Roll:
    """Faces are asked for in this order: the pool, the advantage's die, explosions, implosions."""

    def die(origin: Origin) -> Die:
        return _die(next_face(origin), origin)

    def add_chain(trigger: int, origin: Origin, twist: Twist) -> None:
        owed = sum(thrown.face == trigger and not thrown.void for thrown in dice)
        most = len(dice) + pool.limits.get(twist, math.inf)
        while owed and len(dice) < most:
            dice.append(die(origin))
            owed -= dice[-1].face != trigger

    dice = [die(Origin.THROWN) for _ in range(pool.dice)]
    lowest = min(dice, key=lambda thrown: thrown.face)
    if Twist.ADVANTAGE in pool.twists and lowest.face < pool.difficulty:
        dice[dice.index(lowest)] = lowest.but(origin=Origin.REPLACED)
        dice.append(die(Origin.REROLLED))
    if Twist.EXPLODE in pool.twists:
        add_chain(EXPLODING, Origin.EXPLODED, Twist.EXPLODE)
    if Twist.IMPLODE in pool.twists:
        add_chain(IMPLODING, Origin.IMPLODED, Twist.IMPLODE)
    return _counted(pool, dice)


class _ShortOfDice(Exception):
    def __init__(self, origin: Origin) -> None:
        self.origin = origin


def roll_or_read(draft: Draft, pool: Pool, typed: str | None) -> Roll:
    """The app's dice and the table's go the same way. Forced, typed dice count just as they are."""
    if typed is None:
        first = iter(draft.dice(pool.dice, 10))
        return throw(pool, lambda _origin: next(first, 0) or draft.die(10))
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


def result_of(roll: Roll) -> Message:
    if roll.botched:
        return say("roll.botch")
    return say("roll.phenomenal" if roll.phenomenal else "roll.successes", count=roll.successes)


def roll_for(draft: Draft, who: int, pool: Pool, typed: str | None) -> Roll:
    roll = roll_or_read(draft, pool, typed)
    if draft.is_told:
        _tell_roll(draft, who, roll, typed)
    return willpower.reward(draft, who, roll)


def _tell_roll(draft: Draft, who: int, roll: Roll, typed: str | None) -> None:
    character = draft.get(Character, who)
    if typed is None:
        draft.show(Rolled(who=who))
    for gift in roll.pool.gifts:
        draft.log("log.gift", who=character.name, gift=gift)
    faces = " ".join(str(die.face) for die in roll.dice if not die.void)
    draft.log(
        "log.rolled" if faces else "log.rolled_total", who=character.name, result=result_of(roll), faces=faces
    )
