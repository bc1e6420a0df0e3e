"""Affrontement's entry in the registry of creation, and its prices in experience."""

from collections.abc import Iterator, Sequence

from model.affrontement.commands.gear import GiveGear, SetItem
from model.affrontement.commands.sheet import SetTrait
from model.affrontement.creation.budget import GROUPS, breaches, crowns, reminders
from model.affrontement.creation.random_character import randomise
from model.affrontement.state.gear import BARE_HANDS, Arm, Armoury, Carry, Piece
from model.affrontement.state.sheet import HIGHEST_WILLPOWER, Character
from model.affrontement.state.traits import ATTRIBUTE_GROUPS, HIGHEST, Group, Trait
from model.core.draft import Draft
from model.core.messages import Message, Name, say, term
from model.core.state import BaseCharacter, State
from model.rulesets.creation import FITTED, CreationRules, Offer

WILLPOWER = "willpower"
_SIGHT = "sight"
NEW_ABILITY = 5
# The next level costs this many times the present one.
_FACTORS = {Group.KNOWLEDGE: 1, Group.TALENTS: 2, Group.SKILLS: 3}
_ATTRIBUTE_FACTOR = 4


def _offers(state: State, id: int) -> Iterator[Offer]:
    character = state.get(Character, id)
    for group, traits in GROUPS.items():
        family = say("term.attributes") if group in ATTRIBUTE_GROUPS else term(group)
        for trait in traits:
            if (level := character.rating(trait)) < HIGHEST:
                price = level * _FACTORS.get(group, _ATTRIBUTE_FACTOR) or NEW_ABILITY
                yield Offer(family, trait.value, level + 1, price)
    if (level := character.max_willpower) < HIGHEST_WILLPOWER:
        yield Offer(say("term.attributes"), WILLPOWER, level + 1, level)


def _improve(draft: Draft, id: int, offer: Offer) -> None:
    if offer.trait == WILLPOWER:
        draft.edit(Character, id, max_willpower=offer.level)
    else:
        SetTrait(character=id, trait=Trait(offer.trait), value=offer.level).run(draft)


def _trait_name(trait: str) -> Message:
    if trait == WILLPOWER:
        return say("term.willpower")
    return term(Trait(trait)) if trait in tuple(Trait) else Name(fr=trait, en=trait).message


def _finish(draft: Draft, id: int) -> None:
    draft.edit(Character, id, purse=crowns(draft.get(Character, id)))


def _outfit(draft: Draft, id: int, keys: Sequence[str]) -> None:
    armoury = draft.get(Armoury)
    for key, _, fitting in (entry.partition(FITTED) for entry in keys):
        if key in armoury.weapons or key in armoury.protections:
            GiveGear(character=id, gear=key).run(draft)
        if fitting == _SIGHT and key in armoury.weapons and armoury.weapons[key].shoots:
            SetItem(character=id, item=draft.get(Character, id).arms[-1].id, sight=True).run(draft)


def _entry(item: Arm | Piece) -> str:
    return f"{item.gear.key}{FITTED}{_SIGHT}" if isinstance(item, Arm) and item.sight else item.gear.key


def _strip(sheet: BaseCharacter) -> tuple[BaseCharacter, tuple[str, ...]]:
    assert isinstance(sheet, Character)
    items = sorted(sheet.items, key=lambda item: item.carry is not Carry.DRAWN)
    return sheet.but(arms=(), pieces=()), tuple(map(_entry, items))


def _at_a_glance(state: State, id: int) -> Message:
    character = state.get(Character, id)
    weapon = character.arms[0].gear if character.arms else state.get(Armoury).weapons[BARE_HANDS]
    attributes = (Trait.DEXTERITY,) if weapon.shoots else (Trait.STRENGTH, Trait.DEXTERITY)
    return say(
        "glance",
        dice=max(map(character.usable, attributes)) + character.rating(weapon.ability),
        vitality=character.vitality,
        gear=tuple(item.gear.name.message for item in character.items) or say("unarmed"),
    )


CREATION = CreationRules(
    randomise=randomise,
    breaches=breaches,
    reminders=reminders,
    finish=_finish,
    offers=_offers,
    improve=_improve,
    trait_name=_trait_name,
    outfit=_outfit,
    strip=_strip,
    at_a_glance=_at_a_glance,
)
