"""Charger: a run with Force + Sport, whose successes are kept for next turn's blow.

The run is a clear straight line of 3 to 6 m that ends next to where the target stood at Annonce. It comes
before other movement, and happens whatever the roll. Each metre adds 1 to the difficulty; by a house rule,
only those past the third.

The successes are a reserve, added to those of next turn, whose action must be a Force strike, a push or a
knock-down. The reserve is lost, and the choice free, if nobody is in reach or the charger cannot strike.
"""

import math
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from model.affrontement.rules import grapple, weapons
from model.affrontement.rules.reach import reach_miss
from model.affrontement.state.actions import Action
from model.affrontement.state.fight import Announcement, Fighter, Scene
from model.affrontement.state.sheet import RuleState
from model.board.board import Token
from model.board.facing import neighbours
from model.board.grid import Grid, Square, footprint, line
from model.board.pathfinding import Path, walk
from model.board.trails import Goal
from model.core.draft import Draft
from model.core.messages import Message, say

SHORTEST_RUN, LONGEST_RUN = 3, 6
_FOLLOW_UPS = (Action.STRIKE, Action.PUSH, Action.KNOCK_DOWN)


class Lane(NamedTuple):
    path: Path
    metres: int
    fault: Message | None


def _length_fault(metres: int) -> Message | None:
    if SHORTEST_RUN <= metres <= LONGEST_RUN:
        return None
    return say("refusal.run_length", metres=metres, shortest=SHORTEST_RUN, longest=LONGEST_RUN)


def _lane_to(
    grid: Grid, start: Square, end: Square, ends: Collection[Square], taken: Collection[Square]
) -> Lane:
    path = tuple(line(start, end))
    # Difficult ground makes the run harder and shortens the longest, but gives no run-up.
    distance, metres = grid.distance(start, end), grid.cost((start, *path))
    fault = _length_fault(distance) or _length_fault(metres)
    if end not in ends:
        fault = say("refusal.run_end")
    elif not fault and walk(grid, start, path, taken, taken) != path:
        fault = say("refusal.run_blocked")
    return Lane(path, metres, fault)


def squares_beside(scene: Scene, id: int, target: int) -> list[Square]:
    """Where the charger would stand next to the target, with no wall between them."""
    there = Goal(scene.state.get(Token, target).square, scene.size(target), 1)
    return [] if target == id or scene.is_out(target) else _beside(scene.grid.sized(scene.size(id)), there)


def _beside(grid: Grid, target: Goal) -> list[Square]:
    (x, y), more = target.square, grid.size - 1
    over = footprint((x - more, y - more), target.size + more)
    around = dict.fromkeys(step for square in over for step in neighbours(square) if step not in over)
    return [square for square in around if target.is_met(grid, square, grid.size)]


def lane(scene: Scene, id: int, announcement: Announcement) -> Lane:
    """A clear straight line that ends next to the target: the GM's, or else the shortest.

    Running past a target that is too near is no charge, so only its near side is tried.
    """
    start, target = scene.square(id), scene.square(announcement.target)
    if start is None or target is None:
        return Lane((), announcement.run, _length_fault(announcement.run))
    aimed = announcement.target or id
    goal = None if aimed == id or scene.is_out(aimed) else Goal(target, scene.size(aimed), 1)
    taken = frozenset(scene.taken(id, scene.squares_near(start, LONGEST_RUN + scene.size(id))))
    return _best_lane(scene.grid_for(id).headlong(), start, goal, announcement.run_to, taken)


# One charge asks for its lane at each step of the turn.
@lru_cache(maxsize=16)
def _best_lane(
    grid: Grid, start: Square, target: Goal | None, run_to: Square | None, taken: frozenset[Square]
) -> Lane:
    beside, there = (_beside(grid, target), target.square) if target else ([], start)
    if run_to is not None:
        return _lane_to(grid, start, run_to, beside, taken)
    near_side = [end for end in beside if math.dist(start, end) < math.dist(start, there)]
    ends = sorted(near_side, key=lambda end: (grid.distance(start, end), math.dist(start, end)))
    lanes = (_lane_to(grid, start, end, beside, taken) for end in ends or [start])
    first = next(lanes)
    return next((found for found in lanes if found.fault is None), first) if first.fault else first


def run_difficulty(scene: Scene, metres: int) -> int:
    return max(0, metres - SHORTEST_RUN) if scene.rules.charge_past_third else metres


def is_charging(fighter: Fighter) -> bool:
    return fighter.announcement.action is Action.CHARGE


def refusal(scene: Scene, id: int, action: Action) -> Message | None:
    if scene.fighter(id).reserve is not None and action not in _FOLLOW_UPS:
        return say("refusal.after_charge", who=scene.name(id))
    return None


def reserve_banked(fighter: Fighter) -> int | None:
    """At the end of the turn. `Fighter.budget` adds it to the next roll."""
    return fighter.landed if fighter.acting and is_charging(fighter) else None


def reserve_kept(fighter: Fighter) -> int | None:
    """When Annonce closes: it is lost if the GM forced another action."""
    return fighter.reserve if fighter.announcement.action in _FOLLOW_UPS else None


def _can_follow_through(scene: Scene, id: int) -> bool:
    if not scene.is_fit(id) or scene.has(id, RuleState.PANICKED) or grapple.is_immobilised(scene, id):
        return False
    strike = Announcement(action=Action.STRIKE, weapon=weapons.handiest(scene, id, Action.STRIKE))
    return any(not reach_miss(scene, id, strike, enemy) for enemy in scene.enemies(id))


def drop_lost_reserves(draft: Draft) -> None:
    scene = Scene(draft)
    for fighter in scene.fighters:
        if fighter.reserve is not None and not _can_follow_through(scene, fighter.id):
            draft.put(fighter.but(reserve=None))
            draft.log("log.reserve_lost", who=scene.name(fighter.id))
