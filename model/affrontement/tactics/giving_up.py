"""Morale, as it applies here: the insensible never surrender, and the held cannot flee."""

from model.affrontement.rules.grapple import is_immobilised
from model.affrontement.state.fight import Scene
from model.affrontement.state.sheet import RuleState
from model.campaign.morale import giving_up, is_beaten
from model.characters.joining import Leave
from model.core.state import Fate, Temperament


def next_to_give_up(scene: Scene) -> Leave | None:
    for id in scene.standing() if scene.rules.morale and not scene.decided else ():
        insensible = scene.has(id, RuleState.INSENSIBLE)
        if (insensible and scene.character(id).temperament is Temperament.BRUTE) or not is_beaten(scene, id):
            continue
        if not is_immobilised(scene, id):
            return Leave(fighter=id, retreat=Fate.FLED) if insensible else giving_up(scene, id)
        if not insensible:
            return Leave(fighter=id, retreat=Fate.SURRENDERED)
    return None
