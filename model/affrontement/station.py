"""What a character has outside a fight: Historiques, a social weakness and a purse."""

from enum import StrEnum, auto

FORTUNES = (0, 800, 1600, 3200, 6400, 12800)
PURSE_DICE = 10
RICHEST = 10_000_000


class Background(StrEnum):
    ALLIES = auto()
    AVATAR = auto()
    DESTINY = auto()
    FORTUNE = auto()
    GRIMOIRES = auto()
    INFLUENCE = auto()
    MENTOR = auto()


class Weakness(StrEnum):
    CHARISMA = auto()
    MANIPULATION = auto()
    APPEARANCE = auto()
    INFLUENCE = auto()
