"""Panache: a show of Charisme or Apparence that changes the dice of those nearby.

The fighter announces it for their allies or against their enemies, and rolls that Attribute + any Ability
(`SPECS` lists the usual ones) at difficulty 6. With a success, the other allies' dice explode, or the
enemies' implode (`rolling.py`), for the next turn only. Nothing counters it, but an insensible enemy ignores
it. The text gives no radius: ours is 3 m, which an option changes, or everyone if there is no board.
"""

from model.affrontement.state.actions import Action
from model.affrontement.state.fight import Fighter, Scene
from model.affrontement.state.roll import Twist
from model.affrontement.state.sheet import RuleState
from model.core.beats import Verdict
from model.core.draft import Draft

TWISTS = {Action.RALLY: Twist.EXPLODE, Action.DAUNT: Twist.IMPLODE}


def carries(scene: Scene, metres: int | None) -> bool:
    return (metres or 0) <= scene.rules.panache_radius


def _audience(scene: Scene, id: int, action: Action) -> list[int]:
    if action is Action.RALLY:
        crowd = scene.allies(id)
    else:
        crowd = [enemy for enemy in scene.enemies(id) if not scene.has(enemy, RuleState.INSENSIBLE)]
    return [other for other in crowd if carries(scene, scene.distance(id, other))]


def apply(draft: Draft, fighter: Fighter) -> None:
    """The twist is kept in each one's `Fighter.panache`, which goes into their next pool."""
    scene, action = Scene(draft), fighter.announcement.action
    if not fighter.landed or action not in TWISTS:
        return
    twist, audience = TWISTS[action], _audience(scene, fighter.id, action)
    for id in audience:
        draft.edit(Fighter, id, panache=scene.fighter(id).panache | {twist})
    swayed = Verdict.RALLIED if action is Action.RALLY else Verdict.DAUNTED
    draft.judge(swayed if audience else Verdict.IN_VAIN)
    if audience:
        draft.log(f"log.panache_{twist}", who=tuple(map(scene.name, audience)))
    else:
        draft.log("log.panache_alone", who=scene.name(fighter.id))


def expire(draft: Draft, fighter: Fighter) -> None:
    """At the end of a turn, before that turn's own panache is applied."""
    if fighter.panache:
        draft.edit(Fighter, fighter.id, panache=frozenset())
