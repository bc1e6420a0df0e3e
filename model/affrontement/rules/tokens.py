"""Pions: moving and turning them. A fighter faces their target, or else the way they last stepped."""

from model.affrontement.state.fight import Scene
from model.board.board import Token
from model.board.facing import facing_toward
from model.board.grid import Square
from model.board.pathfinding import Path
from model.core.beats import Walked
from model.core.draft import Draft


def move_token(draft: Draft, id: int, path: Path) -> None:
    token = draft.get(Token, id)
    draft.put(token.but(square=path[-1]))
    draft.show(Walked(token=id, squares=(token.square, *path)))


def face(draft: Draft, id: int, here: Square | None, there: Square | None) -> None:
    if here and there and here != there:
        token, facing = draft.get(Token, id), facing_toward(here, there)
        if facing != token.facing:
            draft.put(token.but(facing=facing))


def face_target(draft: Draft, id: int) -> None:
    scene = Scene(draft)
    face(draft, id, scene.square(id), scene.square(scene.target(scene.fighter(id))))
