"""Moves and turns tokens, and ends the holds that this breaks."""

from model.affrontement.state.fight import Fighter
from model.affrontement.state.scene import Scene
from model.affrontement.state.sheet import Character
from model.board.facing import facing_toward
from model.board.grid import Token
from model.board.pathfinding import Path
from model.core.cues import Walked
from model.core.draft import Draft


def move_token(draft: Draft, id: int, path: Path) -> None:
    """Moving either of two fighters ends the hold between them."""
    token = draft.get(Token, id)
    draft.put(token.but(square=path[-1]))
    draft.cues.append(Walked(id, (token.square, *path)))
    end_holds(draft, id)


def end_holds(draft: Draft, id: int) -> None:
    for fighter in draft.all(Fighter):
        if fighter.holds is not None and id in (fighter.id, fighter.holds):
            release(draft, fighter)


def release(draft: Draft, holder: Fighter) -> None:
    if held := draft.find(Character, holder.holds):
        draft.log("log.released", who=Scene(draft).name(holder.id), target=held.name)
    draft.edit(Fighter, holder.id, holds=None)


def face_target(draft: Draft, id: int) -> None:
    scene = Scene(draft)
    here, there = scene.square(id), scene.square(scene.target(scene.fighter(id)))
    if (
        here
        and there
        and here != there
        and (facing := facing_toward(here, there)) != draft.get(Token, id).facing
    ):
        draft.edit(Token, id, facing=facing)
