"""What a fighter could do to someone with next round's points."""

from collections.abc import Iterator

from model.core.state import State
from model.garde.rules.action_points import round_points
from model.garde.rules.movement import moves_for
from model.garde.rules.sloppy import SLOPPY_MALUS, sloppy_cost
from model.garde.state.scene import Scene
from model.garde.tactics.evaluation import chance, hit_worths
from model.garde.tactics.situation import Situation
from model.rulesets.autoplay import Danger


def dangers(state: State, id: int) -> Iterator[Danger]:
    now = Situation(scene := Scene(state))
    me, points = now.profile(id), round_points(scene, id)
    weapon = me.arms.weapon

    def hurts(target: int, metres: int) -> float:
        """With their best single blow, against the guard as it stands."""
        left, victim = points - moves_for(scene, metres) * me.move_cost * (metres > 0), now.profile(target)
        least = next((n for n, worth in enumerate(hit_worths(victim.victim, me.arms.scores)) if worth), None)
        bonus = left - weapon.inertia if left >= weapon.inertia else -SLOPPY_MALUS
        return 0 if least is None else chance(me.arms.dice, bonus, victim.guard.level + least)

    spare = points - sloppy_cost(weapon.inertia)
    if spare >= 0 and not me.sheet.lacks_ammunition(weapon.name):
        yield Danger(spare // me.move_cost * scene.rules.move_metres, weapon.reach, weapon.shoots, hurts)
