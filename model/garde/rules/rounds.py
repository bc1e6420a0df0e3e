"""Rounds, and who comes and goes during them."""

from model.core.draft import Draft
from model.fight.scene import note_departure, resume_tally
from model.garde.rules.wielding import on_the_ground
from model.garde.state.fight import Engagement, Fight, Fighter, FreeRoll, Phase
from model.garde.state.gear import FIST
from model.garde.state.scene import Scene
from model.garde.state.sheet import Character
from model.maps.placing import place_with_side

LOTS = 1_000_000


def renew(draft: Draft, id: int) -> Fighter:
    """Points do not carry over. The die for ties is thrown once a round, and kept."""
    points = Scene(draft).action_points(id)
    dice = {"tie_die": draft.die(6), "tie_lot": draft.die(LOTS)}
    return draft.edit(Fighter, id, allowance=points, points=points, passed=False, rush=0, **dice)


def correct_points(draft: Draft, id: int, expected: int) -> None:
    """During a round, follows a change in what it gives from what was `expected` before."""
    scene = Scene(draft)
    if scene.phase is Phase.PLAY and (gained := scene.action_points(id) - expected):
        fighter = scene.fighter(id)
        points, allowance = max(0, fighter.points + gained), max(0, fighter.allowance + gained)
        draft.put(fighter.but(points=points, allowance=allowance, rush=0))


def begin_next_round(draft: Draft) -> None:
    scene = Scene(draft)
    number = draft.edit(Fight, round=scene.fight.round + 1, last_tests=(), last_outcome=None).round
    draft.log("log.turn", turn=number)
    for fighter in scene.fighters:
        if fighter.prepared and fighter.prepared_until < number:
            fighter = fighter.but(prepared=0)
            draft.log("log.preparation_lapses", who=scene.name(fighter.id))
        if fighter.saving and fighter.saving.last_round < number:
            draft.log("log.saving_lost", who=scene.name(fighter.id), points=fighter.saving.paid)
            fighter = fighter.but(saving=None)
        # Surprise lasts for the round in which it strikes.
        draft.put(fighter.but(surprises=False, just_arrived=False))
        renew(draft, fighter.id)


def lower_guard(draft: Draft, id: int) -> None:
    draft.edit(Character, id, guard_filled=0, guard_damage=0)


def enlist(draft: Draft, id: int) -> None:
    """Someone who arrives during a round has its points at once, and an empty guard."""
    draft.put(Fighter(id=id))
    lower_guard(draft, id)
    resume_tally(draft, id)
    place_with_side(draft, id)
    if Scene(draft).phase is Phase.PLAY:
        draft.put(renew(draft, id).but(just_arrived=True))


def part(draft: Draft, engagement: Engagement) -> None:
    draft.remove(Engagement, engagement.id)
    for id in engagement.passed:
        draft.edit(Fighter, id, passed=True)


def disentangle(draft: Draft, id: int) -> None:
    """An engagement ends with no hit, and an action is dropped, if either of its fighters is gone."""
    scene = Scene(draft)
    if engagement := scene.engagement(id):
        part(draft, engagement)
        draft.log(
            "log.engagement_ends", who=scene.name(engagement.first), target=scene.name(engagement.second)
        )
    if scene.waiting and id in (scene.waiting.actor, scene.waiting.target):
        draft.edit(Fight, waiting=None)


def withdraw(draft: Draft, id: int) -> None:
    note_departure(draft, Scene(draft), id)
    disentangle(draft, id)
    lower_guard(draft, id)
    draft.remove(Fighter, id)
    draft.edit(Fight, last_tests=[test for test in draft.get(Fight).last_tests if test.who != id])


def renewed(draft: Draft, id: int) -> Character:
    """Unhurt, unknown to the players, and holding what the original let fall."""
    character = draft.get(Character, id)
    fallen = (thing.weapon for thing in on_the_ground(Scene(draft)) if thing.owner == id)
    in_hand = next(fallen, FIST) if character.in_hand == FIST else character.in_hand
    return character.but(
        wounds=(), fatigue=(), guard_filled=0, guard_damage=0, appraised=False, in_hand=in_hand
    )


def forget(draft: Draft, id: int) -> None:
    if Scene(draft).in_fight(id):
        withdraw(draft, id)
    draft.remove(FreeRoll, id)
