"""Dons: a gift needs one of its Abilities at 5, and can be taken only so many times.

What a gift does is in the file of the rule that it changes.
"""

from collections.abc import Iterator
from typing import NamedTuple

from model.affrontement.state.sheet import Character
from model.affrontement.state.traits import HIGHEST, Gift, Trait
from model.core.draft import Draft
from model.core.messages import Message, say, term


class Requirement(NamedTuple):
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


def gift_refusals(character: Character, gift: Gift, rank: int) -> Iterator[Message]:
    needs, times = REQUIREMENTS[gift]
    if all(character.rating(trait) < HIGHEST for trait in needs):
        either = say("either", one=term(needs[0]), other=term(needs[1])) if needs[1:] else term(needs[0])
        yield say("refusal.gift", gift=term(gift), trait=either, needed=HIGHEST)
    if rank > times:
        yield say("refusal.gift_times", gift=term(gift), times=times)


def tell_gift(draft: Draft, id: int, gift: Gift) -> None:
    character = draft.get(Character, id)
    draft.log("log.gift", who=character.name, gift=character.gift_name(gift))
