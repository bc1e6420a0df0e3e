"""Expérience: the price of each trait's next level."""

from collections.abc import Iterator

from model.affrontement.commands.sheet import SetTrait
from model.affrontement.creation.budget import GROUPS
from model.affrontement.state.sheet import HIGHEST_WILLPOWER, Character
from model.affrontement.state.traits import ATTRIBUTE_GROUPS, HIGHEST, Group, Trait
from model.core.draft import Draft
from model.core.messages import Message, Name, say, term
from model.core.state import State
from model.rulesets.creation import Offer

WILLPOWER = "willpower"
NEW_ABILITY = 5
# The next level costs this many times the present one.
_FACTORS = {Group.KNOWLEDGE: 1, Group.TALENTS: 2, Group.SKILLS: 3}
_ATTRIBUTE_FACTOR = 4


def offers(state: State, id: int) -> Iterator[Offer]:
    character = state.get(Character, id)
    for group, traits in GROUPS.items():
        family = say("term.attributes") if group in ATTRIBUTE_GROUPS else term(group)
        for trait in traits:
            if (level := character.rating(trait)) < HIGHEST:
                price = level * _FACTORS.get(group, _ATTRIBUTE_FACTOR) or NEW_ABILITY
                yield Offer(family, trait.value, level + 1, price)
    if (level := character.max_willpower) < HIGHEST_WILLPOWER:
        yield Offer(say("term.attributes"), WILLPOWER, level + 1, level)


def improve(draft: Draft, id: int, offer: Offer) -> None:
    if offer.trait == WILLPOWER:
        draft.edit(Character, id, max_willpower=offer.level)
    else:
        SetTrait(character=id, trait=Trait(offer.trait), value=offer.level).run(draft)


def trait_name(trait: str) -> Message:
    if trait == WILLPOWER:
        return say("term.willpower")
    return term(Trait(trait)) if trait in tuple(Trait) else Name(fr=trait, en=trait).message
