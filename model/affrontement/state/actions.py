"""The actions that can be announced, each with its pool and its span. What they do is in `rules`."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from model.affrontement.state.traits import ATTRIBUTES, Trait
from model.core.messages import GameTerm


class Action(GameTerm, prefix="action"):
    STRIKE = auto()
    PUSH = auto()
    KNOCK_DOWN = auto()
    GRAPPLE = auto()
    CHARGE = auto()
    ATTACK = auto()
    SHOOT = auto()
    DEFEND = auto()
    MOVE = auto()
    FLEE = auto()
    TAKE_BLOW = auto()
    HOLD_GROUND = auto()
    RALLY = auto()  # panache, for the allies' dice to explode
    DAUNT = auto()  # panache, for the enemies' dice to implode
    DISTURB = auto()
    LURE = auto()
    APPRAISE_GEAR = auto()
    APPRAISE_TECHNIQUE = auto()
    SEEK_OPENING = auto()
    IMPROVISE = auto()
    THROW = auto()
    OUTWIT = auto()
    BREAK_FREE = auto()
    FREE = auto()
    AIM = auto()
    RELOAD = auto()
    PASS = auto()


class Span(Enum):
    """How near the target must be."""

    CONTACT = auto()
    WEAPON = auto()
    SHOT = auto()
    SIGHT = auto()
    RUN = auto()


@dataclass(frozen=True, eq=False)
class ActionSpec:
    attributes: tuple[Trait, ...] = ()  # none: nothing is rolled
    abilities: tuple[Trait, ...] = ()  # the usual ones; any pairing is allowed
    span: Span | None = None  # none: no target is needed
    has_main: bool = True  # false: its successes go only to counters and movement
    is_attack: bool = False

    @cached_property
    def needs_reach(self) -> bool:
        """It misses a target that is too far. A charge has its lane instead."""
        return self.span not in (None, Span.RUN)

    @cached_property
    def is_melee(self) -> bool:
        return self.span in (Span.WEAPON, Span.CONTACT)

    @cached_property
    def by_sight(self) -> bool:
        """It needs only a line of sight, so it passes over a low obstacle that would stop a blow."""
        return self.span in (Span.SHOT, Span.SIGHT)


_FORCE = (Trait.STRENGTH,)
_DEXTERITY = (Trait.DEXTERITY,)
_STAMINA = (Trait.STAMINA,)
_WITS = (Trait.WITS,)
_PANACHE = (Trait.CHARISMA, Trait.APPEARANCE)
_BRAWL = (Trait.BRAWL,)
_ATHLETICS = (Trait.ATHLETICS,)
_TAUNTS = (Trait.INTIMIDATION, Trait.EXPRESSION, Trait.SUBTERFUGE)
_WATCHING = (Trait.ALERTNESS, Trait.AWARENESS, Trait.MELEE)

SPECS = {
    Action.STRIKE: ActionSpec(_FORCE, _BRAWL, Span.WEAPON, is_attack=True),
    Action.PUSH: ActionSpec(_FORCE, (Trait.BRAWL, Trait.ATHLETICS), Span.CONTACT),
    Action.KNOCK_DOWN: ActionSpec(_FORCE, (Trait.BRAWL, Trait.ATHLETICS), Span.CONTACT, is_attack=True),
    Action.GRAPPLE: ActionSpec(_FORCE, _BRAWL, Span.CONTACT, is_attack=True),
    Action.CHARGE: ActionSpec(_FORCE, _ATHLETICS, Span.RUN),
    Action.ATTACK: ActionSpec(_DEXTERITY, _BRAWL, Span.WEAPON, is_attack=True),
    Action.SHOOT: ActionSpec(_DEXTERITY, (Trait.RANGED,), Span.SHOT, is_attack=True),
    Action.DEFEND: ActionSpec(_DEXTERITY, (Trait.DODGE, Trait.MELEE), has_main=False),
    Action.MOVE: ActionSpec(_DEXTERITY, _ATHLETICS, has_main=False),
    Action.FLEE: ActionSpec(_DEXTERITY, _ATHLETICS, has_main=False),
    Action.TAKE_BLOW: ActionSpec(_STAMINA, (Trait.ATHLETICS, Trait.BRAWL), has_main=False),
    Action.HOLD_GROUND: ActionSpec(_STAMINA, (Trait.ATHLETICS, Trait.BRAWL), has_main=False),
    Action.RALLY: ActionSpec(_PANACHE, (Trait.LEADERSHIP, Trait.EXPRESSION)),
    Action.DAUNT: ActionSpec(_PANACHE, _TAUNTS),
    Action.DISTURB: ActionSpec((*_PANACHE, Trait.MANIPULATION), _TAUNTS, Span.SIGHT),
    Action.LURE: ActionSpec((Trait.MANIPULATION,), (Trait.SUBTERFUGE, Trait.EXPRESSION), Span.SIGHT),
    Action.APPRAISE_GEAR: ActionSpec((Trait.PERCEPTION,), _WATCHING, Span.SIGHT),
    Action.APPRAISE_TECHNIQUE: ActionSpec((Trait.INTELLIGENCE,), _WATCHING, Span.SIGHT),
    Action.SEEK_OPENING: ActionSpec((Trait.PERCEPTION, Trait.INTELLIGENCE), _WATCHING, Span.SIGHT),
    Action.IMPROVISE: ActionSpec(_WITS, (Trait.BRAWL, Trait.MELEE), Span.CONTACT, is_attack=True),
    Action.THROW: ActionSpec(_WITS, (Trait.ATHLETICS, Trait.RANGED), Span.SHOT, is_attack=True),
    Action.OUTWIT: ActionSpec(_WITS, (Trait.SUBTERFUGE, Trait.ALERTNESS), has_main=False),
    Action.BREAK_FREE: ActionSpec(_WITS, (Trait.DEXTERITY,)),
    Action.FREE: ActionSpec(ATTRIBUTES, _ATHLETICS),
    Action.AIM: ActionSpec(span=Span.SHOT, has_main=False),
    Action.RELOAD: ActionSpec(has_main=False),
    Action.PASS: ActionSpec(has_main=False),
}

# The source text names both halves of these pools.
FIXED_POOLS = (Action.GRAPPLE, Action.CHARGE, Action.BREAK_FREE)


def actions_of(attribute: Trait) -> list[Action]:
    return [action for action, spec in SPECS.items() if attribute in spec.attributes]
