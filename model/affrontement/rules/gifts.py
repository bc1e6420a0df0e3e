"""Dons: a gift needs one of its Abilities at 5, and can be taken only so many times.

What a gift does is in the file of the rule that it changes.
"""

from collections.abc import Iterator
from typing import NamedTuple

from model.affrontement.state.sheet import Character
from model.affrontement.state.traits import ATTRIBUTES, HIGHEST, MOST_RANKS, Gift, Trait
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
    Gift.LASTING_PANACHE: Requirement((Trait.EXPRESSION, Trait.INTIMIDATION)),
    Gift.LASTING_ALLURE: Requirement((Trait.LEADERSHIP, Trait.INTIMIDATION)),
    Gift.HAMSTRINGER: Requirement((Trait.INVESTIGATION,)),
    Gift.BEWILDERER: Requirement((Trait.ALERTNESS,)),
    Gift.INSIDE_REACH: Requirement((Trait.BRAWL,)),
    Gift.LEAVE_CADRE: Requirement((Trait.ALERTNESS,), 3),
    Gift.SPECIALIST: Requirement(tuple(Trait), MOST_RANKS),
}

# The book's gifts that rest on rules which it lacks.
NOTED_ONLY = ("magic_endurance", "strong_as_an_ox", "quick_to_fight", "makeshift_healer")


def needs_of(gift: Gift) -> Message:
    first, *others = map(term, REQUIREMENTS[gift].needs)
    if len(others) > 1:
        return say("any_trait")
    return say("either", one=first, other=others[0]) if others else first


def gift_refusals(character: Character, gift: Gift, rank: int) -> Iterator[Message]:
    needs, times = REQUIREMENTS[gift]
    if all(character.rating(trait) < HIGHEST for trait in needs):
        yield say("refusal.gift", gift=term(gift), trait=needs_of(gift), needed=HIGHEST)
    if rank > times:
        yield say("refusal.gift_times", gift=term(gift), times=times)


def specialist_refusals(character: Character, trait: Trait) -> Iterator[Message]:
    """Of one more speciality: half of the gift's ranks are for Attributes, and half for Abilities."""
    if character.rating(trait) < HIGHEST:
        yield say("refusal.gift", gift=term(Gift.SPECIALIST), trait=term(trait), needed=HIGHEST)
    alike = sum((other in ATTRIBUTES) == (trait in ATTRIBUTES) for other, _ in character.further_specialities)
    if alike >= MOST_RANKS // 2:
        yield say("refusal.specialist", most=MOST_RANKS // 2)


def tell_gift(draft: Draft, id: int, gift: Gift) -> None:
    character = draft.get(Character, id)
    draft.log("log.gift", who=character.name, gift=character.gift_name(gift))
