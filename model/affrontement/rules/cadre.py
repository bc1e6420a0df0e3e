"""Le Cadre, an option: the enemies who announced a melee attack on a fighter, and have them in reach.

Aiming the main action at anyone else, or countering anyone else for an ally, is leaving it. That other must
be within 3 m at Annonce. Unless all that the Cadre puts into its attacks is countered, each of them gains a
success. The gift Sortir du cadre removes that bonus, and takes its rank off the largest attack first.
"""

from collections.abc import Collection, Mapping

from model.affrontement.rules.reach import reach_miss
from model.affrontement.state.fight import Announcement, Fighter, Scene
from model.affrontement.state.sheet import Character
from model.affrontement.state.traits import Gift
from model.core.messages import Message, say

FARTHEST = 3


def cadres(scene: Scene) -> dict[int, list[int]]:
    """By fighter, for those who have one. It is read before anyone moves."""
    found = dict[int, list[int]]()
    for fighter in scene.fighters if scene.rules.cadre else ():
        said, target = fighter.announcement, fighter.announcement.target
        attacks = said.spec.is_attack and said.spec.is_melee and scene.acts(fighter)
        hostile = target and scene.in_fight(target) and not scene.are_allies(fighter.id, target)
        if target and attacks and hostile and not reach_miss(scene, fighter.id, said, target):
            found.setdefault(target, []).append(fighter.id)
    return found


def too_far(scene: Scene, id: int, cadre: Collection[int], other: int | None) -> Message | None:
    if not cadre or other is None or other in cadre or (scene.distance(id, other) or 0) <= FARTHEST:
        return None
    return say("miss.cadre", who=scene.name(id), metres=FARTHEST)


def caution(scene: Scene, id: int, announcement: Announcement) -> Message | None:
    cadre, target = cadres(scene).get(id, ()), announcement.target
    if not cadre or not announcement.spec.has_main or not scene.in_fight(target) or target in cadre:
        return None
    return too_far(scene, id, cadre, target) or say("caution.leaves_cadre", who=scene.name(id))


def leaves(scene: Scene, fighter: Fighter, cadre: Collection[int]) -> bool:
    spent = fighter.allocation
    others = [id for id in spent.counters if scene.target(scene.fighter(id)) != fighter.id]
    return any(id and id not in cadre for id in (spent.main and scene.target(fighter), *others))


def changes(character: Character, uncountered: Mapping[int, int]) -> dict[int, int]:
    """For someone who leaves: the successes that each attacker of their Cadre gains, or loses."""
    if not (left := character.rank(Gift.LEAVE_CADRE)):
        return dict.fromkeys(uncountered, 1) if any(uncountered.values()) else {}
    lost = {}
    for id in sorted(uncountered, key=lambda id: -uncountered[id]):
        lost[id] = -min(left, uncountered[id])
        left += lost[id]
    return {id: count for id, count in lost.items() if count}
