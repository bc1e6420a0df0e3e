"""What shared code asks of Affrontement to make a character, with gear given by its keys."""

from collections.abc import Sequence

from model.affrontement.commands.armoury import TakeBack, update_copies
from model.affrontement.commands.gear import GiveGear, SetItem
from model.affrontement.commands.sheet import SetTrait
from model.affrontement.creation.budget import breaches, reminders
from model.affrontement.creation.experience import improve, offers, trait_name
from model.affrontement.creation.random_character import randomise
from model.affrontement.state.gear import BARE_HANDS, Arm, Armoury, Carry, Piece
from model.affrontement.state.sheet import Character
from model.affrontement.state.traits import HIGHEST, Trait
from model.core.draft import Draft
from model.core.messages import Message, say
from model.core.state import BaseCharacter, State
from model.rulesets.creation import FITTED, CreationRules

_SIGHT = "sight"


def _finish(draft: Draft, id: int) -> None:
    draft.edit(Character, id, purse=draft.get(Character, id).crowns)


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
    items = sorted(sheet.equipment, key=lambda item: item.carry is not Carry.DRAWN)
    return sheet.but(arms=(), pieces=()), tuple(map(_entry, items))


def _at_a_glance(state: State, id: int) -> Message:
    character = state.get(Character, id)
    weapon = character.arms[0].gear if character.arms else state.get(Armoury).weapons[BARE_HANDS]
    attributes = (Trait.DEXTERITY,) if weapon.shoots else (Trait.STRENGTH, Trait.DEXTERITY)
    return say(
        "glance",
        dice=max(map(character.usable, attributes)) + character.rating(weapon.ability),
        vitality=character.vitality,
        gear=character.gear_names or say("unarmed"),
    )


def _fighting_traits(state: State, id: int) -> list[str]:
    character = state.get(Character, id)
    ability = max((arm.gear.ability for arm in character.arms), key=character.rating, default=Trait.BRAWL)
    return [ability, max(Trait.DEXTERITY, Trait.STRENGTH, key=character.rating), Trait.STAMINA]


def _retrain(draft: Draft, id: int, trait: str, by: int) -> bool:
    if possible := 1 <= (level := draft.get(Character, id).rating(Trait(trait)) + by) <= HIGHEST:
        SetTrait(character=id, trait=Trait(trait), value=level).run(draft)
    return possible


CREATION = CreationRules(
    fighting_traits=_fighting_traits,
    retrain=_retrain,
    might=lambda state, id: sum(
        state.get(Character, id).rating(Trait(t)) for t in _fighting_traits(state, id)
    ),
    armours=("gambeson_half", "leather_half", "brigandine_half", "brigandine_full", "plate_full"),
    randomise=randomise,
    breaches=breaches,
    reminders=reminders,
    finish=_finish,
    offers=offers,
    improve=improve,
    trait_name=trait_name,
    outfit=_outfit,
    strip=_strip,
    give=lambda id, key: GiveGear(character=id, gear=key),
    take_back=lambda id, key: TakeBack(character=id, gear=key),
    update_copies=update_copies,
    at_a_glance=_at_a_glance,
)
