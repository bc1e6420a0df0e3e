"""Things worth animating. They are never stored, and the state never waits for them."""

from dataclasses import dataclass
from enum import Enum, auto


class Motion(Enum):
    DEALT = auto()
    FLIPPED = auto()
    PEEKED = auto()
    DISCARDED = auto()
    RECALLED = auto()
    SHOWN = auto()  # drawn, seen, and put back
    SPENT = auto()  # drawn, seen, and discarded


@dataclass(frozen=True)
class CardMoved:
    motion: Motion
    deck: str
    holder: int
    card: int | None = None
    face: str | None = None  # None while nobody may see it


@dataclass(frozen=True)
class Shuffled:
    deck: str


@dataclass(frozen=True)
class Walked:
    token: int
    squares: tuple[tuple[int, int], ...]  # from the start to the end, both included


Cue = CardMoved | Shuffled | Walked
