"""The gifts, with what each needs and how often it can be taken."""

from enum import auto
from typing import NamedTuple

from model.affrontement.state.traits import Trait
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


class Requirement(NamedTuple):
    """Any one of the Abilities must be at 5."""

    needs: tuple[Trait, ...]
    times: int = 1


REQUIREMENTS = {
    Gift.QUICK_DRAW: Requirement((Trait.MELEE,)),
    Gift.IMPROVISER: Requirement((Trait.BRAWL,)),
    Gift.BATTERING_RAM: Requirement((Trait.ATHLETICS,)),
    Gift.CAPARISONED: Requirement((Trait.MELEE,), 2),
    Gift.TOUGH: Requirement((Trait.ATHLETICS,), 3),
    Gift.IRON_WILL: Requirement((Trait.MEDITATION,), 3),
    Gift.ENDURING: Requirement((Trait.ATHLETICS,), 3),
    Gift.SHARPSHOOTER: Requirement((Trait.RANGED,)),
    Gift.LIVING_WALL: Requirement((Trait.BRAWL,)),
    Gift.HAWKEYE: Requirement((Trait.RANGED,), 2),
    Gift.OPPORTUNIST: Requirement((Trait.ALERTNESS, Trait.AWARENESS)),
    Gift.QUICK_STEPS: Requirement((Trait.DODGE,), 2),
    Gift.PINCER: Requirement((Trait.SUBTERFUGE,)),
    Gift.RAMBLER: Requirement((Trait.TERRAIN,)),
    Gift.SNIPER: Requirement((Trait.STEALTH,), 2),
}


class NotedGift(Frozen):
    name: Title
    note: Text = ""


def gift_name(gift: Gift, rank: int = 1) -> Message:
    return term(gift) if rank < 2 else say("ranked", gift=term(gift), rank=rank)
