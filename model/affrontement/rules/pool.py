"""Groupement de dés: Attribute + Ability, changed by armour, cards, gifts and the situation."""

from collections.abc import Collection, Set
from functools import lru_cache

from model.affrontement.rules import aim, improvised_weapon, panache, shove, take_blow
from model.affrontement.rules.modifiers import GIFTED, applied, is_exposed
from model.affrontement.state.cards import Face
from model.affrontement.state.fight import Announcement, Composition, Modifier, Scene
from model.affrontement.state.roll import Pool, Twist
from model.affrontement.state.sheet import Aptitudes, Character
from model.affrontement.state.traits import Gift, Trait
from model.core.messages import say, term
from model.dice.sums import Term, term_of, terms

# The gifts that add a success, by action.
_GRANTED = shove.GRANTED | take_blow.GRANTED
_ARMOUR, _WOUNDS, _SURGE, _GM = say("term.armour"), say("term.wounds"), say("term.surge"), say("term.gm")


def specialities(character: Character, composition: Composition) -> list[str]:
    return [name for trait in composition.traits if (name := character.speciality(trait))]


def card_twists(character: Character) -> frozenset[Twist]:
    return frozenset([Twist.IMPLODE] if character.in_effect(Face.SHAKEN) else [])


@lru_cache(maxsize=1024)
def _own_pool(aptitudes: Aptitudes, traits: tuple[Trait, ...], weakened: int, surging: int) -> Pool:
    rated = (term_of(term(trait), aptitudes.ratings[trait]) for trait in traits)
    capped = sum(aptitudes.usable[trait] - aptitudes.ratings[trait] for trait in traits)
    return Pool(terms=(*rated, *terms((_ARMOUR, capped), (_WOUNDS, -weakened), (_SURGE, surging))))


def _adding(pool: Pool, dice: list[Term], first: list[Term], twists: Set[Twist]) -> Pool:
    """With more terms of dice, modifiers of difficulty before its own, and more twists."""
    return pool.but(
        terms=pool.terms + tuple(dice),
        modifiers=tuple(first) + pool.modifiers,
        twists=pool.twists | twists if twists else pool.twists,
    )


def sheet_pool(scene: Scene, id: int, composition: Composition) -> Pool:
    character = scene.character(id)
    cards = character.in_effect(Face.WEAKENED), character.in_effect(Face.SURGE)
    twists = composition.twists | card_twists(character)
    if composition.speciality and specialities(character, composition):
        twists |= {Twist.EXPLODE}
    return _adding(
        _own_pool(character.aptitudes, composition.traits, *cards),
        terms(*scene.roll_modifiers(id), (_GM, composition.extra_dice)),
        terms((_GM, composition.extra_difficulty)),
        twists,
    )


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
    pool = _adding(
        base, aiming, terms(*((term(m), value) for m, value in modifiers.items())), whole.union(limits)
    )
    if not (limits or gifts):
        return pool
    granted = terms(*((term(g), character.rank(g)) for g in gifts if g is _GRANTED.get(action)))
    return pool.but(limits=limits, granted=granted, gifts=[*map(character.gift_name, gifts)])
