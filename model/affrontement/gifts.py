"""The gifts, with what each needs and how often it can be taken."""

from enum import auto
from typing import NamedTuple

from model.affrontement.traits import Trait
from model.core.frozen import Frozen
from model.core.messages import GameTerm, Message, say, term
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


class Terms(NamedTuple):
    """Any one of the Abilities must be at 5."""

    needs: tuple[Trait, ...]
    times: int = 1


GIFT_TERMS = {
    Gift.QUICK_DRAW: Terms((Trait.MELEE,)),
    Gift.IMPROVISER: Terms((Trait.BRAWL,)),
    Gift.BATTERING_RAM: Terms((Trait.ATHLETICS,)),
    Gift.CAPARISONED: Terms((Trait.MELEE,), 2),
    Gift.TOUGH: Terms((Trait.ATHLETICS,), 3),
    Gift.IRON_WILL: Terms((Trait.MEDITATION,), 3),
    Gift.ENDURING: Terms((Trait.ATHLETICS,), 3),
    Gift.SHARPSHOOTER: Terms((Trait.RANGED,)),
    Gift.LIVING_WALL: Terms((Trait.BRAWL,)),
    Gift.HAWKEYE: Terms((Trait.RANGED,), 2),
    Gift.OPPORTUNIST: Terms((Trait.ALERTNESS, Trait.AWARENESS)),
    Gift.QUICK_STEPS: Terms((Trait.DODGE,), 2),
    Gift.PINCER: Terms((Trait.SUBTERFUGE,)),
    Gift.RAMBLER: Terms((Trait.TERRAIN,)),
    Gift.SNIPER: Terms((Trait.STEALTH,), 2),
}


class NotedGift(Frozen):
    name: Title
    note: Text = ""


def gift_name(gift: Gift, rank: int = 1) -> Message:
    return term(gift) if rank < 2 else say("ranked", gift=term(gift), rank=rank)
