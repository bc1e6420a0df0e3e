"""Feinte: a blow aimed at the guard, which damages its boxes.

It costs the weapon's Inertie plus an effort of 1 to 6 points. Like an attack, it takes one's turn and a
target within reach, who may answer with an engagement. The weapon's skill is tested against a Complexité
that the fighter chooses, from 1 to 6. On a success, the guard takes as many damaged boxes as the
Complexité − max(0, its Potentiel − the effort). Under an option, the margin adds to the Complexité.
"""

from model.core.beats import Verdict
from model.core.draft import Draft
from model.core.messages import Message, say
from model.garde.rules.action_points import price
from model.garde.rules.attack import blow_beat, blow_test, declare_blow
from model.garde.rules.guard import Guard, guard_of
from model.garde.state.fight import Deed, PendingRoll
from model.garde.state.scene import Scene
from model.garde.state.sheet import Character

MOST_EFFORT = 6
MOST_COMPLEXITY = 6


def feint_damage(guard: Guard, complexity: int, effort: int, margin: int = 0, counts: bool = False) -> int:
    """The boxes that a successful feint damages. Its margin `counts` only under the option."""
    return max(0, complexity + (margin if counts else 0) - max(0, guard.potential - effort))


def likely_feint(scene: Scene, id: int, target: int) -> tuple[int, int]:
    """The effort that is affordable and useful, and the Complexité that damages two boxes with it."""
    potential = guard_of(scene.character(target)).potential
    spare = scene.fighter(id).points - price(scene, id, Deed.FEINT).total
    effort = max(1, min(potential, MOST_EFFORT, spare))
    return effort, min(MOST_COMPLEXITY, max(0, potential - effort) + 2)


def declare_feint(
    draft: Draft, id: int, target: int, effort: int, complexity: int, sloppy: bool, ignores_cover: bool
) -> None:
    scene = Scene(draft)
    cost = price(scene, id, Deed.FEINT, effort, sloppy)
    test = blow_test(scene, id, target, sloppy, ignores_cover, complexity)
    with blow_beat(draft, say("beat.feints"), id, target):
        declare_blow(draft, Deed.FEINT, target, cost, test)
        who, points = scene.name(id), cost.total
        draft.log("log.feints", who=who, target=scene.name(target), points=points, complexity=complexity)


def conclude_feint(draft: Draft, roll: PendingRoll) -> Message:
    scene, target = Scene(draft), draft.get(Character, roll.target)
    complexity, margin = roll.tests[0].difficulty, roll.tests[0].margin or 0
    if margin < 0:
        draft.judge(Verdict.MISSED)
        return say("log.feint_fails", who=scene.name(roll.actor), margin=margin)
    boxes = feint_damage(guard_of(target), complexity, roll.effort, margin, scene.rules.feint_margin)
    draft.put(target.but(guard_damage=target.guard_damage + boxes))
    draft.judge(Verdict.OPENED if boxes else Verdict.IN_VAIN, boxes)
    return say("log.feint_works", who=scene.name(roll.actor), target=target.name, boxes=boxes)
