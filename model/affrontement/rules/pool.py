"""Groupement de dés: Attribute + Ability, changed by armour, cards, gifts and the situation."""

from collections.abc import Collection

from model.affrontement.rules import aim, improvised_weapon, panache, shove, take_blow
from model.affrontement.rules.modifiers import GIFTED, applied, is_exposed
from model.affrontement.state.cards import Face
from model.affrontement.state.fight import Announcement, Composition, Modifier, Scene
from model.affrontement.state.roll import Pool, Twist
from model.affrontement.state.sheet import Character
from model.affrontement.state.traits import Gift
from model.core.frozen import FrozenDict
from model.core.messages import say, term
from model.dice.sums import Term, term_of, terms

# The gifts that add a success, by action.
_GRANTED = shove.GRANTED | take_blow.GRANTED
_ARMOUR, _WOUNDS, _SURGE, _GM = say("term.armour"), say("term.wounds"), say("term.surge"), say("term.gm")


def specialities(character: Character, composition: Composition) -> list[str]:
    return [name for trait in composition.traits if (name := character.speciality(trait))]


def card_twists(character: Character) -> frozenset[Twist]:
    return frozenset([Twist.IMPLODE] if character.in_effect(Face.SHAKEN) else [])


def sheet_pool(scene: Scene, id: int, composition: Composition) -> Pool:
    character, traits = scene.character(id), composition.traits
    aptitudes = character.aptitudes
    steps = [term_of(term(trait), aptitudes.ratings[trait]) for trait in traits]
    steps += terms(
        (_ARMOUR, sum([aptitudes.usable[trait] - aptitudes.ratings[trait] for trait in traits])),
        (_WOUNDS, -character.in_effect(Face.WEAKENED)),
        (_SURGE, character.in_effect(Face.SURGE)),
        *scene.roll_modifiers(id),
        (_GM, composition.extra_dice),
    )
    twists = composition.twists | card_twists(character)
    if composition.speciality and specialities(character, composition):
        twists |= {Twist.EXPLODE}
    modifiers = terms((_GM, composition.extra_difficulty))
    return Pool(terms=tuple(steps), modifiers=tuple(modifiers), twists=twists)


def pool_of(scene: Scene, id: int) -> Pool:
    """What the fighter rolled with or, before the roll, would roll with."""
    fighter = scene.fighter(id)
    return fighter.roll.pool if fighter.roll else pool_for(scene, id, fighter.announcement)


def _gifts_that_help(
    scene: Scene, id: int, announcement: Announcement, aiming: list[Term], modifiers: Collection[Modifier]
) -> list[Gift]:
    owned, action = scene.character(id).gifts, announcement.action
    applies = {
        **{gift: action is helped for helped, gift in _GRANTED.items()},
        Gift.HAWKEYE: any(step.label == term(Gift.HAWKEYE) for step in aiming),
        Gift.OPPORTUNIST: Gift.OPPORTUNIST in owned and is_exposed(scene, id, announcement),
        Gift.IMPROVISER: action in improvised_weapon.ACTIONS and Modifier.IMPROVISED not in modifiers,
        **{gift: modifier in modifiers for modifier, gift in GIFTED.items()},
    }
    return [gift for gift, holds in applies.items() if holds and gift in owned]


def pool_for(scene: Scene, id: int, announcement: Announcement) -> Pool:
    character, action = scene.character(id), announcement.action
    base, modifiers = sheet_pool(scene, id, announcement), applied(scene, id, announcement)
    aiming = aim.bonus(scene, id, announcement)
    gifts = _gifts_that_help(scene, id, announcement, aiming, modifiers) if character.gifts else []
    twists = {Twist.ADVANTAGE: announcement.initiative, Twist.EXPLODE: Gift.OPPORTUNIST in gifts}
    fighter = scene.fighter(id)
    whole = base.twists | fighter.panache | {twist for twist, on in twists.items() if on}
    limits = {twist: most for twist, most in panache.limits(scene, fighter).items() if twist not in whole}
    return Pool(
        terms=(*base.terms, *aiming),
        modifiers=(*terms(*((term(m), value) for m, value in modifiers.items())), *base.modifiers),
        twists=whole.union(limits),
        limits=FrozenDict(limits),
        granted=tuple(terms(*((term(g), character.rank(g)) for g in gifts if g is _GRANTED.get(action)))),
        gifts=tuple(map(character.gift_name, gifts)),
    )
