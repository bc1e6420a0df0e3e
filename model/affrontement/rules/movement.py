"""Déplacement: with Dextérité, each success is 1 m, and difficult ground counts double.

Chargers move first, then those who rolled most successes, with ties settled by a die. A path crosses allies
but not enemies, and someone whose way is taken stops on the last free square. Each rank of the gift Pas vifs
is a free metre, and Randonneur ignores difficult ground (`Scene.grid_for`).
"""

from collections.abc import Sequence

from model.affrontement.rules import charge, grapple, knock_down
from model.affrontement.rules.gifts import tell_gift
from model.affrontement.rules.side_costs import STAND, total_price
from model.affrontement.rules.tokens import face, move_token
from model.affrontement.state.fight import Allocation, Fighter, Scene
from model.affrontement.state.sheet import Character
from model.affrontement.state.traits import Gift
from model.board.grid import Square
from model.board.pathfinding import Path, reachable, walk
from model.core.draft import Draft
from model.core.messages import Message, say, term


def metres(scene: Scene, id: int, allocation: Allocation) -> int:
    """Those of difficult ground count double."""
    if not allocation.path and not allocation.metres:
        return 0
    start = scene.square(id)
    return allocation.metres if start is None else scene.grid_for(id).cost((start, *allocation.path))


def free_metres(character: Character) -> int:
    return character.rank(Gift.QUICK_STEPS)


def price_of(character: Character, metres: int) -> int:
    return max(0, metres - free_metres(character))


def cost(scene: Scene, id: int, allocation: Allocation) -> int:
    return price_of(scene.character(id), metres(scene, id, allocation))


def gifts(scene: Scene, id: int, allocation: Allocation) -> list[Gift]:
    """Those that make this movement cheaper."""
    if not scene.character(id).gifts:
        return []
    helps = {
        Gift.QUICK_STEPS: metres(scene, id, allocation) > 0,
        Gift.RAMBLER: not scene.grid.board.difficult.isdisjoint(allocation.path),
    }
    return [gift for gift, holds in helps.items() if holds and gift in scene.character(id).gifts]


def refusal(scene: Scene, fighter: Fighter, allocation: Allocation) -> Message | None:
    if not fighter.announcement.moves:
        return say("refusal.no_movement", attribute=term(fighter.announcement.attribute))
    prone = None if STAND in allocation.side_costs else knock_down.prone_refusal(scene, fighter.id)
    return grapple.held_refusal(scene, fighter.id) or prone


def is_blocked(scene: Scene, id: int, path: Path) -> bool:
    if not path or not (start := scene.square(id)):
        return False
    barred = scene.barred(id, scene.squares_near(start, len(path) + scene.size(id)))
    return walk(scene.grid, start, path, barred, ()) != path


def allowance(scene: Scene, fighter: Fighter) -> int:
    """The metres that the fighter could walk by giving up the main action and the counters."""
    if fighter.roll is None or refusal(scene, fighter, fighter.allocation):
        return 0
    character = scene.character(fighter.id)
    left = fighter.budget - total_price(character, fighter.allocation.side_costs)
    return max(0, left) + free_metres(character)


def walkable(scene: Scene, fighter: Fighter, walked: Sequence[Square]) -> set[Square]:
    """Where the fighter could end a walk that begins with these squares."""
    grid, barred = scene.grid_for(fighter.id), scene.barred(fighter.id)
    return reachable(grid, walked, allowance(scene, fighter), barred) - scene.taken(fighter.id)


def tie_break(fighter: Fighter) -> tuple[int, int]:
    """Between equal dice, an odd one favours the earlier row and an even one the later, so no side gains."""
    return fighter.tie_die, -fighter.id if fighter.tie_die % 2 else fighter.id


def moving_order(scene: Scene) -> list[Fighter]:
    acting = (fighter for fighter in scene.fighters if fighter.acting)
    return sorted(acting, key=lambda f: (charge.is_charging(f), f.rolled, tie_break(f)), reverse=True)


def intended_path(scene: Scene, fighter: Fighter) -> Path:
    if charge.is_charging(fighter):
        return charge.lane(scene, fighter.id, fighter.announcement).path
    return fighter.allocation.path if scene.square(fighter.id) else ()


def path_walked(scene: Scene, fighter: Fighter, squares: dict[int, Square]) -> Path:
    """As much of the intended path as is still open, with everyone standing on those squares."""
    id = fighter.id
    if id not in squares or not (path := intended_path(scene, fighter)):
        return ()
    near = scene.squares_near(squares[id], len(path) + scene.size(id), squares)
    return walk(scene.grid_for(id), squares[id], path, scene.barred(id, near), scene.taken(id, near))


def apply(draft: Draft, fighter: Fighter, walked: Path, intended: Path) -> None:
    scene, id = Scene(draft), fighter.id
    start, charging = scene.square(id), charge.is_charging(fighter)
    if start and not intended:
        return
    for gift in gifts(scene, id, fighter.allocation.but(path=walked)) if draft.is_told else ():
        if not charging or gift is Gift.RAMBLER:
            tell_gift(draft, id, gift)
    length = fighter.announcement.run if charging else fighter.allocation.metres
    if start:
        length = scene.grid.length((start, *walked))
        if walked:
            move_token(draft, id, walked)
            face(draft, id, (start, *walked)[-2], walked[-1])
    if length:
        grapple.end_holds(draft, id)
        draft.edit(Fighter, id, moved=True)
    if length or walked != intended:
        draft.log("log.moved" if walked == intended else "log.cut_short", who=scene.name(id), metres=length)
