"""Viser: each turn spent aiming at a target adds a die to the shot, up to Perception as capped by gear.

Each rank of the gift Oiseau de proie adds a die to the last turn of aiming. A sight adds 2 to an aimed shot.
"""

from model.affrontement.state.actions import Action
from model.affrontement.state.fight import Announcement, Fighter, Scene
from model.affrontement.state.traits import Gift, Trait
from model.core.messages import Message, say, term
from model.dice.sums import Term, terms

SIGHT_DICE = 2


def turns_aimed(fighter: Fighter, target: int | None) -> int:
    return fighter.aim if fighter.aim_at == target else 0


def _dice(scene: Scene, id: int, target: int | None) -> tuple[int, int]:
    """Those of the turns spent, and those of the gift."""
    character = scene.character(id)
    most = character.usable(Trait.PERCEPTION)
    spent = min(turns_aimed(scene.fighter(id), target), most)
    return spent, min(character.rank(Gift.HAWKEYE), most - spent) if spent else 0


def refusal(scene: Scene, id: int, announcement: Announcement) -> Message | None:
    if announcement.action is not Action.AIM:
        return None
    full = sum(_dice(scene, id, announcement.target)) >= scene.character(id).usable(Trait.PERCEPTION)
    return say("refusal.aim_full", who=scene.name(id)) if full else None


def bonus(scene: Scene, id: int, announcement: Announcement) -> list[Term]:
    if announcement.action is not Action.SHOOT:
        return []
    (aimed, gifted), arm = _dice(scene, id, announcement.target), scene.character(id).arm(announcement.weapon)
    sight = SIGHT_DICE if aimed and arm and arm.sight else 0
    return terms((say("term.aim"), aimed), (term(Gift.HAWKEYE), gifted), (say("term.sight"), sight))


def carry_over(fighter: Fighter, target: int | None) -> int:
    """The turns aimed once this one is over. Any other action loses them."""
    aims = fighter.acting and fighter.announcement.action is Action.AIM
    return 1 + turns_aimed(fighter, target) if aims else 0
