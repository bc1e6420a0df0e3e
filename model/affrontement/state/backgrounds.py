"""What a character has outside a fight: Historiques, a social weakness and a purse."""

from enum import auto

from model.core.messages import GameTerm

FORTUNES = (0, 800, 1600, 3200, 6400, 12800)
PURSE_DICE = 10


class Background(GameTerm, prefix="background"):
    ALLIES = auto()
    AVATAR = auto()
    DESTINY = auto()
    FORTUNE = auto()
    GRIMOIRES = auto()
    INFLUENCE = auto()
    MENTOR = auto()


class Weakness(GameTerm, prefix="weakness"):
    CHARISMA = auto()
    MANIPULATION = auto()
    APPEARANCE = auto()
    INFLUENCE = auto()
