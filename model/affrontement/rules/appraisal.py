"""Jauger: one success of Perception reveals the target's gear, and one of Intelligence their combat traits.

The target must be in sight. What was found stays on the players' screen.
"""

from model.affrontement.state.actions import Action
from model.affrontement.state.fight import Fighter, Scene
from model.affrontement.state.sheet import Character, Secret
from model.affrontement.state.traits import ATTRIBUTES, Trait
from model.core.draft import Draft
from model.core.messages import Message, say, term

COMBAT_TRAITS = (*ATTRIBUTES[:3], Trait.BRAWL, Trait.MELEE, Trait.RANGED, Trait.DODGE, Trait.ATHLETICS)
_SECRETS = {Action.APPRAISE_GEAR: Secret.GEAR, Action.APPRAISE_TECHNIQUE: Secret.TECHNIQUE}


def combat_traits(character: Character) -> tuple[tuple[Message, int], ...]:
    return tuple((term(trait), character.rating(trait)) for trait in COMBAT_TRAITS)


def apply(draft: Draft, fighter: Fighter) -> None:
    if target := Scene(draft).victim(fighter, *_SECRETS):
        secret = _SECRETS[fighter.announcement.action]
        ratings = tuple(say("rating", trait=trait, value=value) for trait, value in combat_traits(target))
        findings = target.gear_names if secret is Secret.GEAR else ratings
        draft.put(target.but(appraised=target.appraised | {secret}))
        draft.log("log.appraised", who=target.name, findings=findings or (say("nothing"),))
