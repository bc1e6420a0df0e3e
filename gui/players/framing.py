"""Which part of the map the players' screen shows."""

from enum import Enum

from gui.text.language import later


class Framing(Enum):
    ACTION = later("Follow the action")
    FOLLOW = later("Follow my view")
    FIT = later("Show all that is explored")
    FROZEN = later("Freeze the present view")
