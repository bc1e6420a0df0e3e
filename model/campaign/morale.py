"""Moral: when an opponent whom the app plays gives up. The rule is ours, and an option turns it off.

Their strain is their own harm, from 0 to 1, plus the share of their side that is gone, plus a quarter once
its leader is. They give up when it reaches their nerve, if their side is also the weaker.
"""

from model.campaign.autoplay import is_npc
from model.characters.joining import Leave
from model.core.options import Options
from model.core.state import BaseCharacter, Fate, Temperament
from model.fight.scene import BaseFight, BaseFighter, BaseScene
from model.rulesets.registry import ruleset

NERVE = {
    Temperament.SKIRMISHER: 0.9,
    Temperament.CAREFUL: 1.05,
    None: 1.15,
    Temperament.LEADER: 1.3,
    Temperament.BRUTE: 1.45,
}
LEADER_GONE = 0.25
# They never stay to be taken.
_RUNNERS = (Temperament.SKIRMISHER, Temperament.BRUTE)


def may_give_up(scene: BaseScene, id: int) -> bool:
    temperament = scene.state.get(BaseCharacter, id).temperament
    return scene.state.get(Options).morale and temperament in NERVE and is_npc(scene.state, id)


def giving_up(scene: BaseScene, id: int) -> Leave:
    """With an enemy at arm's length they surrender, and otherwise they flee."""
    near = any((scene.distance(id, foe) or 0) <= 1 for foe in scene.enemies(id)[:1])
    stays = near and scene.state.get(BaseCharacter, id).temperament not in _RUNNERS
    return Leave(fighter=id, retreat=Fate.SURRENDERED if stays else Fate.FLED)


def is_beaten(scene: BaseScene, id: int) -> bool:
    if not may_give_up(scene, id):
        return False
    state, own = scene.state, scene.state.get(BaseCharacter, id)
    measures = ruleset(state.rules).measures

    def harm(id: int) -> float:
        return measures.harm(measures.of(state, id))

    left = (tally.character for tally in state.get(BaseFight).tallies if tally.fate is not Fate.LEFT)
    everyone = (state.find(BaseCharacter, id) for id in (*left, *(f.id for f in state.all(BaseFighter))))
    side = [one for one in everyone if one and one.side == own.side]
    gone = [one for one in side if not scene.in_fight(one.id) or scene.is_out(one.id)]
    strain = len(gone) / len(side) + LEADER_GONE * any(one.temperament is Temperament.LEADER for one in gone)
    if strain + 1 < NERVE[own.temperament] or strain + harm(id) < NERVE[own.temperament]:
        return False
    strengths = ((1 - harm(one) / 2) * (1 if scene.side(one) == own.side else -1) for one in scene.standing())
    return sum(strengths) < 0
