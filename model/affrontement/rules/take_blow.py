"""Encaisser: a fighter who rolled Vigueur ignores the first Blessure of the turn.

Only a Blessure that got past the Défense deck counts. The gift Mur de combat adds a success to hold ground.
"""

from model.affrontement.state.actions import Action
from model.affrontement.state.fight import Fighter, Scene
from model.affrontement.state.traits import Gift, Trait
from model.core.draft import Draft

GRANTED = {Action.HOLD_GROUND: Gift.LIVING_WALL}


def ignored(fighter: Fighter, wounds: int, foreseen: bool = False) -> int:
    """How many of a blow's Blessures are ignored. If it is `foreseen`, a roll still to come counts too."""
    rolled = fighter.roll is not None or (foreseen and fighter.must_roll)
    braced = rolled and fighter.announcement.attribute is Trait.STAMINA and not fighter.shrugged
    return min(wounds, 1) if braced else 0


def apply(draft: Draft, who: int, wounds: int) -> int:
    """Returns the Blessures that are left to deal."""
    fighter = draft.find(Fighter, who)
    if fighter is None or not (count := ignored(fighter, wounds)):
        return wounds
    draft.put(fighter.but(shrugged=True))
    draft.log("log.shrugged", who=Scene(draft).name(who))
    return wounds - count
