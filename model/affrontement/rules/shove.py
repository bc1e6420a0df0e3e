"""Repousser, and déplacer à distance: each success that lands moves the target 1 m.

A push, with Force, sends someone adjacent straight away. Manipulation moves someone in sight where the GM
points, or else toward the speaker. Both stop at a wall or a fighter, and are not slowed by difficult ground.
The gift Bélier de combat adds a success to a push.
"""

from model.affrontement.rules import grapple
from model.affrontement.rules.tokens import move_token
from model.affrontement.state.actions import Action
from model.affrontement.state.fight import Fighter, Scene
from model.affrontement.state.traits import Gift
from model.board.grid import Square, line
from model.board.pathfinding import Path, walk, within
from model.core.beats import Verdict
from model.core.draft import Draft

ACTIONS = (Action.PUSH, Action.LURE)
GRANTED = {Action.PUSH: Gift.BATTERING_RAM}


def path(scene: Scene, fighter: Fighter, metres: int, squares: dict[int, Square]) -> Path:
    """The target's, with everyone standing on those squares."""
    target, action = scene.target(fighter), fighter.announcement.action
    if action not in ACTIONS or target is None or target not in squares or fighter.id not in squares:
        return ()
    here, there = squares[fighter.id], squares[target]
    if action is Action.PUSH:
        (x1, y1), (x2, y2) = scene.between(fighter.id, here, target, there)
        way = line(there, (there[0] + x2 - x1, there[1] + y2 - y1), metres)
    else:
        way = line(there, fighter.allocation.lure_to or here)
    grid, taken = scene.grid_for(target).headlong().unhindered(), scene.taken(target, squares)
    return walk(grid, there, within(grid, there, way, metres), taken, taken)


def apply(draft: Draft, fighter: Fighter) -> int | None:
    """Returns the target if they were moved."""
    scene, metres = Scene(draft), fighter.landed
    if not (target := scene.victim(fighter, *ACTIONS)):
        return None
    if start := scene.square(target.id):
        way = path(scene, fighter, metres, scene.squares())
        metres = scene.grid.length((start, *way))
        if way:
            move_token(draft, target.id, way)
    if metres:
        grapple.end_holds(draft, target.id)
    draft.judge(Verdict.MOVED if metres else Verdict.IN_VAIN, metres)
    draft.log("log.shoved", who=target.name, metres=metres)
    return target.id if metres else None
