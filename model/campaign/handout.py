"""What the GM holds up to the players: a picture, a few lines, or both."""

from typing import Annotated

from pydantic import StringConstraints

from model.board.board import Token
from model.core.draft import Draft
from model.core.state import Entity
from model.fight.scene import BaseFight, BaseFighter

HANDOUT_LIMIT, RECAP_LIMIT = 600, 1500


class Handout(Entity):
    kind = "handout"
    picture: str | None = None
    text: Annotated[str, StringConstraints(max_length=RECAP_LIMIT)] = ""
    is_recap: bool = False


def expire_recap(draft: Draft) -> None:
    """After every command: once play goes on, the players need the board."""
    handout = draft.before.find(Handout)
    if handout and handout.is_recap and handout is draft.find(Handout):
        changed = {key.kind for key in draft.changes()}
        if changed & {Token.kind, BaseFighter.kind, BaseFight.kind}:
            draft.remove(Handout)
