"""The nine Attributes and the thirty Abilities."""

from enum import auto

from model.core.messages import GameTerm

HIGHEST = 5
SPECIALITY_FROM = 4


class Trait(GameTerm, prefix="trait"):
    STRENGTH = auto()
    DEXTERITY = auto()
    STAMINA = auto()
    CHARISMA = auto()
    MANIPULATION = auto()
    APPEARANCE = auto()
    PERCEPTION = auto()
    INTELLIGENCE = auto()
    WITS = auto()

    BRAWL = auto()
    TERRAIN = auto()
    AWARENESS = auto()
    RIDING = auto()
    DODGE = auto()
    EXPRESSION = auto()
    INTIMIDATION = auto()
    ATHLETICS = auto()
    SUBTERFUGE = auto()
    ALERTNESS = auto()

    RANGED = auto()
    LEADERSHIP = auto()
    DRIVING = auto()
    ETIQUETTE = auto()
    STEALTH = auto()
    ENGINEERING = auto()
    MEDITATION = auto()
    MELEE = auto()
    RESEARCH = auto()
    FIRST_AID = auto()

    COSMOLOGY = auto()
    CULTURE = auto()
    LAW = auto()
    INVESTIGATION = auto()
    LINGUISTICS = auto()
    MAGIC_LORE = auto()
    MEDICINE = auto()
    SCIENCE = auto()
    OCCULT = auto()
    THEOLOGY = auto()


class Group(GameTerm, prefix="group"):
    PHYSICAL = auto()
    SOCIAL = auto()
    MENTAL = auto()
    TALENTS = auto()
    SKILLS = auto()
    KNOWLEDGE = auto()


ATTRIBUTES = tuple(Trait)[:9]
ABILITIES = tuple(Trait)[9:]
ATTRIBUTE_GROUPS = {
    Group.PHYSICAL: ATTRIBUTES[:3],
    Group.SOCIAL: ATTRIBUTES[3:6],
    Group.MENTAL: ATTRIBUTES[6:],
}
ABILITY_GROUPS = {
    Group.TALENTS: ABILITIES[:10],
    Group.SKILLS: ABILITIES[10:20],
    Group.KNOWLEDGE: ABILITIES[20:],
}


_AT_LEAST_ONE = frozenset(ATTRIBUTES)


def lowest(trait: Trait) -> int:
    return 1 if trait in _AT_LEAST_ONE else 0
