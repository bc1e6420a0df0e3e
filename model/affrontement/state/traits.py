"""The nine Attributes, the thirty Abilities and the gifts."""

from enum import auto

from model.core.frozen import Frozen
from model.core.messages import GameTerm
from model.core.texts import Text, Title

HIGHEST = 5
SPECIALITY_FROM = 4
MOST_RANKS = 6  # of a gift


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


class Gift(GameTerm, prefix="gift"):
    """The gifts that the app plays. Any other is a `NotedGift`."""

    QUICK_DRAW = auto()
    IMPROVISER = auto()
    BATTERING_RAM = auto()
    CAPARISONED = auto()
    TOUGH = auto()
    IRON_WILL = auto()
    ENDURING = auto()
    SHARPSHOOTER = auto()
    LIVING_WALL = auto()
    HAWKEYE = auto()
    OPPORTUNIST = auto()
    QUICK_STEPS = auto()
    PINCER = auto()
    RAMBLER = auto()
    SNIPER = auto()
    LASTING_PANACHE = auto()
    LASTING_ALLURE = auto()
    HAMSTRINGER = auto()
    BEWILDERER = auto()
    INSIDE_REACH = auto()
    LEAVE_CADRE = auto()
    SPECIALIST = auto()


class NotedGift(Frozen):
    name: Title
    note: Text = ""
