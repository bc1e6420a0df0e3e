"""The names of the gifts. What each needs is in `rules/gifts.py`."""

from enum import auto

from model.core.frozen import Frozen
from model.core.messages import GameTerm
from model.core.state import Text, Title


class Gift(GameTerm, prefix="gift"):
    """The gifts that the app plays. Any other is a `NotedGift`."""

    QUICK_DRAW = auto()
    IMPROVISER = auto()
    BATTERING_RAM = auto()
    CAPARISONED = auto()
    TOUGH = auto()
    IRON_WILL = auto()
    ENDURING = auto()
    SHARPSHOOTER = auto()
    LIVING_WALL = auto()
    HAWKEYE = auto()
    OPPORTUNIST = auto()
    QUICK_STEPS = auto()
    PINCER = auto()
    RAMBLER = auto()
    SNIPER = auto()


class NotedGift(Frozen):
    name: Title
    note: Text = ""
