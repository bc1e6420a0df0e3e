"""What experience buys, at prices that are ours, and all that shared code asks of Garde's creation."""

from collections.abc import Iterator

from model.core.draft import Draft
from model.core.messages import Message, say
from model.core.state import BaseCharacter, State
from model.garde.commands.gear import Equip, TakeBack, outfit
from model.garde.commands.traits import SetSkill
from model.garde.creation.budget import breaches, reminders
from model.garde.creation.random_character import randomise
from model.garde.rules.action_points import round_points
from model.garde.rules.guard import guard_of
from model.garde.state.degrees import HIGHEST, as_degree
from model.garde.state.gear import FIST, NO_ARMOUR, Armoury
from model.garde.state.options import HouseRules
from model.garde.state.scene import Scene
from model.garde.state.sheet import Character
from model.garde.state.skills import HIGHEST_SKILL, shipped_skills, skill_term
from model.rulesets.creation import CreationRules, Offer

_DEGREES = {"body": say("term.body"), "mind": say("term.mind")}


def _offers(state: State, id: int) -> Iterator[Offer]:
    """A skill point costs the degree that it reaches, so a fight's experience buys a master one."""
    character = state.get(Character, id)
    for trait in _DEGREES:
        if (level := getattr(character, trait)) < HIGHEST:
            yield Offer(say("term.degrees"), trait, level + 1, state.get(HouseRules).degree_price)
    for key in dict.fromkeys((*shipped_skills(), *character.skills)):
        if character.skill(key) < HIGHEST_SKILL:
            yield Offer(say("term.skills"), key, level := character.skill(key) + 1, max(1, as_degree(level)))


def _improve(draft: Draft, id: int, offer: Offer) -> None:
    if offer.trait in _DEGREES:
        draft.edit(Character, id, **{offer.trait: offer.level})
    else:
        SetSkill(character=id, skill=offer.trait, value=offer.level).run(draft)


def _strip(sheet: BaseCharacter) -> tuple[BaseCharacter, tuple[str, ...]]:
    return sheet.but(weapons=(), in_hand=FIST, armour=NO_ARMOUR), sheet.gear_keys


def _at_a_glance(state: State, id: int) -> Message:
    scene = Scene(state)
    character, weapon = scene.character(id), scene.weapon(id)
    return say(
        "glance",
        points=round_points(scene, id),
        weapon=weapon.name.message,
        skill=character.skill(weapon.skill),
        guard=guard_of(character).boxes,
        armour=scene.armour(id).name.message,
    )


def _fighting_traits(state: State, id: int) -> list[str]:
    character = state.get(Character, id)
    weapon = state.get(Armoury).weapons[character.in_hand]
    return list(dict.fromkeys((weapon.skill, character.guard_skill, character.analysis_skill)))


def _retrain(draft: Draft, id: int, skill: str, by: int) -> bool:
    if possible := 1 <= (level := draft.get(Character, id).skill(skill) + by) <= HIGHEST_SKILL:
        SetSkill(character=id, skill=skill, value=level).run(draft)
    return possible


CREATION = CreationRules(
    fighting_traits=_fighting_traits,
    retrain=_retrain,
    might=lambda state, id: sum(map(state.get(Character, id).skill, _fighting_traits(state, id))),
    armours=("padded_leather", "mail", "full_plate"),
    randomise=randomise,
    breaches=breaches,
    reminders=reminders,
    finish=lambda draft, id: None,
    offers=_offers,
    improve=_improve,
    trait_name=lambda trait: _DEGREES.get(trait) or skill_term(trait),
    outfit=outfit,
    strip=_strip,
    give=lambda id, key: Equip(character=id, gear=key),
    take_back=lambda id, key: TakeBack(character=id, gear=key),
    at_a_glance=_at_a_glance,
)
