"""Those who are beaten, and those who are too spent to hurt anyone."""

from model.campaign.morale import giving_up, is_beaten, may_give_up
from model.core.messages import say
from model.garde.rules.wielding import carried
from model.garde.state.gear import FIST
from model.garde.state.scene import Scene
from model.garde.tactics.evaluation import chance
from model.garde.tactics.profiles import Decision, arms_of
from model.garde.tactics.situation import Situation

# Below this chance of hitting an open guard, with a whole round to prepare, a fighter is spent.
FAINT_HOPE = 0.3


def is_spent(now: Situation, id: int) -> bool:
    me = now.profile(id)
    if not me.weakness:
        return False
    weapons = (now.armoury.weapons[key] for key in (me.sheet.in_hand, *carried(now.scene, id), FIST))
    arms = (arms_of(me.sheet, weapon, now.rules) for weapon in weapons)
    return all(chance(one.dice, now.allowance(id), 1) < FAINT_HOPE for one in arms)


def is_deadlocked(scene: Scene) -> bool:
    """Nobody is left who could decide the fight."""
    now = Situation(scene)
    return all(is_spent(now, id) for id in now.standing)


def give_up(now: Situation, id: int) -> Decision | None:
    if not may_give_up(now.scene, id):
        return None
    if is_spent(now, id):
        return Decision(id, giving_up(now.scene, id), say("why.spent"))
    return Decision(id, giving_up(now.scene, id), say("why.beaten")) if is_beaten(now.scene, id) else None
