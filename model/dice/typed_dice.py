"""Reads what the GM types after real dice were thrown: the faces, or just the total."""

import re
import unicodedata
from enum import Enum, auto
from typing import NamedTuple

from model.core.conditions import MOST_MODIFIER
from model.core.messages import InvalidCommand, say

MOST_DICE = 200
# A dash separates in `9-8` and `9 - 8`, but in `-1` it is the sign of a botch.
SEPARATOR = r"[,;+/.]|(?<=[0-9])(-|\s+-\s)"
# A plus separates in `9+8` and `9 + 8`, but in `+2` and `9 8 +2` it is a bonus.
BONUS = r"^[\s=(]*\+\s*[0-9]|[\s,;]\+[0-9]"


class Total(Enum):
    """What a lone number stands for."""

    SUCCESSES = auto()
    SUM = auto()
    MARGIN = auto()


class Typed(NamedTuple):
    faces: tuple[int, ...] = ()
    total: int | None = None


def read_modifier(text: str, botches: bool = False) -> int | None:
    """A lone `+2` or `-2`. Where the dice can botch, `-1` is that total, and `-1d` the modifier."""
    found = re.fullmatch(r"([+-]) ?([0-9]{1,2}) ?(d?)", _plain(text).strip())
    if not found or int(found[2]) > MOST_MODIFIER or (botches and found.groups() == ("-", "1", "")):
        return None
    return int(found[1] + found[2])


def read_dice(
    text: str, sides: int, expected: int, total: Total = Total.SUCCESSES, adds_dice: bool = False
) -> Typed:
    """`9 8 7` and `987` are faces, and `3` is a total. `=3` is always a total, and `d3` always a face.

    `adds_dice` says that the roll may call for more dice than `expected`.
    """
    cleaned = _plain(text)
    if total is not Total.MARGIN and re.search(BONUS, cleaned):
        raise InvalidCommand(say("error.dice_bonus"))
    words = re.sub(r"=\s+", "=", re.sub(SEPARATOR, " ", cleaned)).split()
    if len(words) == 1 and (lone := re.fullmatch(r"(=?)(-?[0-9]{1,2})", words[0])):
        number = int(lone[2])
        if lone[1] or number < 0 or total is not Total.SUCCESSES:
            return Typed(total=number)
        if expected == 1 and number <= 1:
            raise InvalidCommand(say("error.dice_ambiguous", number=number))
        if expected == 1 and number <= 10:
            return Typed(faces=(_face(words[0], sides),))
        # Even with added dice, nobody gets 64 successes from two dice.
        if len(words[0]) == 1 or (expected > 2 and number <= 2 * expected):
            return Typed(total=number)
        words = _apart(words, 2, sides, expected, adds_dice)
    else:
        words = _apart(words, 3, sides, expected, adds_dice)
    return Typed(faces=tuple(_face(word, sides) for word in words))


def _plain(text: str) -> str:
    """A `²`, which has a key of its own on a French keyboard, is a slip and not a 2."""
    letters = (c if unicodedata.category(c) == "No" else unicodedata.normalize("NFKC", c) for c in text)
    return re.sub("[−–]", "-", "".join(letters)).lower()


def _apart(words: list[str], shortest: int, sides: int, expected: int, adds_dice: bool) -> list[str]:
    """Splits each run of at least `shortest` digits into faces.

    Among d10, `10` is either a ten or a 1 and a 0. It is read only if the number of dice says which.
    """

    def split(face: str) -> list[str]:
        run = re.compile(f"[0-9]{{{shortest},}}")
        return [
            part for word in words for part in (re.findall(face, word) if run.fullmatch(word) else [word])
        ]

    digits, with_tens = split("."), split("10|.")
    if not 0 < len(digits) <= MOST_DICE:
        raise InvalidCommand(say("error.dice_count", most=MOST_DICE))
    if sides < 10 or digits == with_tens or len(digits) == expected:
        return digits
    if len(with_tens) == expected and not adds_dice:
        return with_tens
    raise InvalidCommand(say("error.dice_ten"))


def _face(word: str, sides: int) -> int:
    match = re.fullmatch(r"d?([0-9]{1,2})", word)
    face = int(match[1]) if match else -1
    if face == 0 and sides == 10:  # most d10 print their 10 as 0
        return 10
    if not 1 <= face <= sides:
        raise InvalidCommand(say("error.dice_face", word=word[:20], sides=sides))
    return face
