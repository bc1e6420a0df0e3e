"""Tours: the flow of a fight, from its opening through its rounds, and who joins or leaves it."""

from model.core.draft import Draft
from model.fight.durations import end_round
from model.garde.rules.action_points import lose_saving, round_points
from model.garde.rules.damage import inflict_harm
from model.garde.rules.engagement import end_with_no_hit, hold_over
from model.garde.rules.guard import fill_guard, lower_guard, opening_guard
from model.garde.rules.order import throw_for_ties
from model.garde.rules.prepare import lapse_preparation
from model.garde.rules.wielding import on_the_ground
from model.garde.state.fight import Fight, Fighter, Phase
from model.garde.state.gear import FIST
from model.garde.state.scene import Scene
from model.garde.state.sheet import Character


def _renew(draft: Draft, id: int, spent: int = 0, **changes: object) -> None:
    """Gives the fighter a new round's points, less those already `spent`."""
    points, fighter = round_points(Scene(draft), id), throw_for_ties(draft, id)
    draft.put(fighter.but(allowance=points, points=max(0, points - spent), passed=False, rush=0, **changes))


def begin_first_round(draft: Draft) -> None:
    scene = Scene(draft)
    for id in scene.standing():
        spent = opening_guard(scene, id)
        with draft.prelude(id):
            fill_guard(draft, id, spent)
        _renew(draft, id, spent, guard_points=None)
    draft.edit(Fight, phase=Phase.PLAY)
    draft.log("log.turn", turn=1)


def begin_next_round(draft: Draft) -> None:
    hold_over(draft)
    # What the round's end does is told under the next one, which is what the table is then looking at.
    draft.log("log.turn", turn=(number := draft.get(Fight).round + 1))
    end_round(draft, Scene(draft), inflict_harm)
    draft.edit(Fight, round=number, last_tests=(), last_outcome=None)
    for fighter in draft.all(Fighter):
        lapse_preparation(draft, fighter)
        if fighter.saving and fighter.saving.last_round < number:
            lose_saving(draft, fighter.id)
        # Surprise lasts for the round in which it strikes.
        draft.edit(Fighter, fighter.id, surprises=False, just_arrived=False)
        _renew(draft, fighter.id)


def enlist(draft: Draft, id: int) -> None:
    """Someone who arrives during a round has its points at once, and an empty guard."""
    draft.put(Fighter(id=id))
    lower_guard(draft, id)
    if Scene(draft).phase is Phase.PLAY:
        _renew(draft, id, just_arrived=True)


def interrupt(draft: Draft, id: int) -> None:
    """For a fighter who is gone: ends their engagement, and drops an action by them or against them."""
    end_with_no_hit(draft, id)
    if (waiting := Scene(draft).waiting) and id in (waiting.actor, waiting.target):
        draft.edit(Fight, waiting=None)


def withdraw(draft: Draft, id: int) -> None:
    interrupt(draft, id)
    lower_guard(draft, id)
    draft.remove(Fighter, id)
    draft.edit(Fight, last_tests=[test for test in draft.get(Fight).last_tests if test.who != id])


def fresh_copy(draft: Draft, id: int) -> Character:
    """The sheet of a duplicate: unhurt, unknown to the players, and holding what the original dropped."""
    character = draft.get(Character, id)
    fallen = (thing.weapon for thing in on_the_ground(Scene(draft)) if thing.owner == id)
    in_hand = next(fallen, FIST) if character.in_hand == FIST else character.in_hand
    return character.but(
        wounds=(), fatigue=(), guard_filled=0, guard_damage=0, appraised=False, in_hand=in_hand
    )
