"""Reads what the GM types after real dice were thrown: the faces, or just the total."""

import re
import unicodedata
from dataclasses import dataclass

from model.messages import InvalidCommand, say

MOST_DICE = 200
# A dash separates in `9-8` and `9 - 8`, but in `-1` it is the sign of a botch.
SEPARATOR = r"[,;+/.]|(?<=[0-9])(-|\s+-\s)"


@dataclass(frozen=True)
class Typed:
    faces: tuple[int, ...] = ()
    total: int | None = None


def read_dice(text: str, sides: int, expected: int) -> Typed:
    """`9 8 7` are faces and `3` is a total. `=3` is always a total, and `d3` always a face."""
    cleaned = re.sub("[−–]", "-", unicodedata.normalize("NFKC", text)).lower()
    words = re.sub(r"=\s+", "=", re.sub(SEPARATOR, " ", cleaned)).split()
    if not words or len(words) > MOST_DICE:
        raise InvalidCommand(say("error.dice_count", most=MOST_DICE))
    if len(words) == 1 and (lone := re.fullmatch(r"(=?)(-?[0-9]{1,2})", words[0])):
        number = int(lone[2])
        if lone[1] or expected != 1 or number < 0:
            return Typed(total=number)
        if number <= 1:
            raise InvalidCommand(say("error.dice_ambiguous", number=number))
    return Typed(faces=tuple(_face(word, sides) for word in words))


def _face(word: str, sides: int) -> int:
    match = re.fullmatch(r"d?([0-9]{1,2})", word)
    face = int(match[1]) if match else -1
    if face == 0 and sides == 10:  # most d10 print their 10 as 0
        return 10
    if not 1 <= face <= sides:
        raise InvalidCommand(say("error.dice_face", word=word[:20], sides=sides))
    return face
