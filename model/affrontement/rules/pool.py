"""Builds a dice pool from a sheet and, in a fight, from the situation."""

from model.affrontement.rules.modifiers import GIFTED, applied, is_exposed
from model.affrontement.state.actions import IMPROVISED, Action
from model.affrontement.state.cards import Face
from model.affrontement.state.fight import Announcement, Composition, Modifier
from model.affrontement.state.gifts import Gift
from model.affrontement.state.roll import Pool, Twist
from model.affrontement.state.scene import Scene
from model.affrontement.state.sheet import Character
from model.affrontement.state.traits import Trait
from model.core.messages import say, term
from model.dice.sums import Term, terms

SIGHT_DICE = 2
_GRANTING = (Gift.BATTERING_RAM, Gift.LIVING_WALL)


def specialities(character: Character, composition: Composition) -> list[str]:
    return [name for trait in composition.traits if (name := character.speciality(trait))]


def sheet_pool(character: Character, composition: Composition) -> Pool:
    traits = composition.traits
    steps = [Term(label=term(trait), value=character.rating(trait)) for trait in traits]
    steps += terms(
        (say("term.armour"), sum(character.usable(trait) - character.rating(trait) for trait in traits)),
        (say("term.wounds"), -character.in_effect(Face.WEAKENED)),
        (say("term.surge"), character.in_effect(Face.SURGE)),
        (say("term.gm"), composition.extra_dice),
    )
    twists = set(composition.twists)
    if composition.speciality and specialities(character, composition):
        twists.add(Twist.EXPLODE)
    if character.in_effect(Face.SHAKEN):
        twists.add(Twist.IMPLODE)
    modifiers = terms((say("term.gm"), composition.extra_difficulty))
    return Pool(terms=tuple(steps), modifiers=tuple(modifiers), twists=frozenset(twists))


def _aim_dice(scene: Scene, id: int, announcement: Announcement) -> tuple[int, int]:
    """Those of the turns spent aiming, and those that Oiseau de proie adds: each rank stands for a turn."""
    if announcement.action is not Action.SHOOT:
        return 0, 0
    character = scene.character(id)
    most = character.rating(Trait.PERCEPTION)
    spent = min(scene.fighter(id).turns_aimed(announcement.target), most)
    return spent, min(character.rank(Gift.HAWKEYE), most - spent)


def pool_of(scene: Scene, id: int) -> Pool:
    """What the fighter rolled with or, before the roll, would roll with."""
    fighter = scene.fighter(id)
    return fighter.roll.pool if fighter.roll else pool_for(scene, id, fighter.announcement)


def pool_for(scene: Scene, id: int, announcement: Announcement) -> Pool:
    character, action = scene.character(id), announcement.action
    base, modifiers = sheet_pool(character, announcement), applied(scene, id, announcement)
    (aimed, keen), arm = _aim_dice(scene, id, announcement), character.arm(announcement.weapon)
    aiming = terms(
        (say("term.aim"), aimed),
        (term(Gift.HAWKEYE), keen),
        (say("term.sight"), SIGHT_DICE if (aimed or keen) and arm and arm.sight else 0),
    )
    applies = {
        Gift.BATTERING_RAM: action is Action.PUSH,
        Gift.LIVING_WALL: action is Action.HOLD_GROUND,
        Gift.HAWKEYE: keen > 0,
        Gift.OPPORTUNIST: Gift.OPPORTUNIST in character.gifts and is_exposed(scene, id, announcement),
        Gift.IMPROVISER: action in IMPROVISED and Modifier.IMPROVISED not in modifiers,
        **{gift: modifier in modifiers for modifier, gift in GIFTED.items()},
    }
    gifts = [gift for gift, holds in applies.items() if holds and gift in character.gifts]
    twists = {Twist.ADVANTAGE: announcement.initiative, Twist.EXPLODE: Gift.OPPORTUNIST in gifts}
    return Pool(
        terms=(*base.terms, *aiming),
        modifiers=(*terms(*((term(m), value) for m, value in modifiers.items())), *base.modifiers),
        twists=base.twists | scene.fighter(id).panache | {twist for twist, on in twists.items() if on},
        granted=tuple(
            Term(label=term(gift), value=character.rank(gift)) for gift in gifts if gift in _GRANTING
        ),
        gifts=tuple(map(character.gift_name, gifts)),
    )
