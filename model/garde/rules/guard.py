"""Garde: a gauge with as many boxes as the guard skill, which sets the difficulty of hitting its owner.

It starts a fight empty. Each point put into it fills 2 boxes, at the opening or on one's turn, and they
stay full from round to round. Feints damage boxes, and each point spent on mending removes one. The guard's
level is (full − damaged) / 2, and at least 1. Its Potentiel, which resists feints, is half the skill.
With more damaged boxes than it has boxes it is broken, and cannot be filled until it is mended.
"""

from collections.abc import Iterator
from typing import NamedTuple

from model.core.draft import Draft
from model.core.messages import Message, say
from model.garde.rules.action_points import round_points
from model.garde.state.degrees import as_degree
from model.garde.state.scene import Scene
from model.garde.state.sheet import Character

BOXES_A_POINT = 2


class Guard(NamedTuple):
    boxes: int
    full: int
    damage: int

    @property
    def level(self) -> int:
        return max(1, as_degree(self.full - self.damage))

    @property
    def potential(self) -> int:
        return as_degree(self.boxes)

    @property
    def is_broken(self) -> bool:
        return self.damage > self.boxes

    @property
    def points_to_fill(self) -> int:
        return -((self.full - self.boxes) // BOXES_A_POINT)

    def filled(self, points: int) -> "Guard":
        return Guard(self.boxes, min(self.boxes, self.full + BOXES_A_POINT * points), self.damage)

    def damaged(self, boxes: int) -> "Guard":
        return Guard(self.boxes, self.full, self.damage + boxes)


def guard_of(character: Character) -> Guard:
    """The fallen have no full boxes."""
    boxes = character.skill(character.guard_skill)
    return Guard(boxes, 0 if character.is_out else min(character.guard_filled, boxes), character.guard_damage)


def with_guard_filled(character: Character, points: int) -> Character:
    return character.but(guard_filled=guard_of(character).filled(points).full)


def fill_refusals(character: Character) -> Iterator[Message]:
    if guard_of(character).is_broken:
        yield say("refusal.guard_broken", who=character.name)


def fill_guard(draft: Draft, id: int, points: int) -> None:
    character = draft.put(with_guard_filled(draft.get(Character, id), points))
    if points:
        draft.log("log.guard_raised", who=character.name, points=points, guard=guard_of(character).level)


def mend_guard(draft: Draft, id: int, points: int) -> None:
    character = draft.edit(Character, id, guard_damage=draft.get(Character, id).guard_damage - points)
    draft.log("log.guard_mended", who=character.name, points=points, guard=guard_of(character).level)


def lower_guard(draft: Draft, id: int) -> None:
    draft.edit(Character, id, guard_filled=0, guard_damage=0)


def most_opening_guard(scene: Scene, id: int) -> int:
    return min(guard_of(scene.character(id)).points_to_fill, round_points(scene, id))


def opening_guard(scene: Scene, id: int) -> int:
    """The points that were chosen, if any."""
    return min(scene.fighter(id).guard_points or 0, guard_of(scene.character(id)).points_to_fill)


def trim_opening_guards(draft: Draft) -> None:
    """A guard chosen for the opening shrinks with the points that were to pay for it."""
    scene, before = Scene(draft), Scene(draft.before)
    for fighter in (fighter for fighter in scene.fighters if fighter.guard_points):
        points = round_points(scene, fighter.id)
        too_dear = (fighter.guard_points or 0) > points
        if too_dear and before.in_fight(fighter.id) and points < round_points(before, fighter.id):
            draft.put(fighter.but(guard_points=points))
