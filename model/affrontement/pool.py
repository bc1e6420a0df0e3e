"""Builds a dice pool from a sheet and, in a fight, from the situation."""

from model.affrontement.actions import Action
from model.affrontement.cards import Face
from model.affrontement.fight import Announcement, Composition
from model.affrontement.modifiers import applied
from model.affrontement.roll import Pool, Twist
from model.affrontement.scene import Scene
from model.affrontement.sheet import Character
from model.affrontement.traits import Trait
from model.messages import say, term
from model.sums import Term, terms

SIGHT_DICE = 2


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


def _aim_terms(scene: Scene, id: int, announcement: Announcement) -> list[Term]:
    fighter, character = scene.fighter(id), scene.character(id)
    if announcement.action is not Action.SHOOT or not fighter.aim or fighter.aim_at != announcement.target:
        return []
    arm = character.arm(announcement.weapon)
    return terms(
        (say("term.aim"), min(fighter.aim, character.rating(Trait.PERCEPTION))),
        (say("term.sight"), SIGHT_DICE if arm and arm.sight else 0),
    )


def pool_of(scene: Scene, id: int) -> Pool:
    """What the fighter rolled with or, before the roll, would roll with."""
    fighter = scene.fighter(id)
    return fighter.roll.pool if fighter.roll else pool_for(scene, id, fighter.announcement)


def pool_for(scene: Scene, id: int, announcement: Announcement) -> Pool:
    base = sheet_pool(scene.character(id), announcement)
    situation = terms(*((term(m), value) for m, value in applied(scene, id, announcement).items()))
    initiative = {Twist.ADVANTAGE} if announcement.initiative else set()
    return Pool(
        terms=(*base.terms, *_aim_terms(scene, id, announcement)),
        modifiers=(*situation, *base.modifiers),
        twists=base.twists | scene.fighter(id).panache | initiative,
    )
