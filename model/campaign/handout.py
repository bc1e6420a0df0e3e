"""What the GM holds up to the players: a picture, a few lines, or both."""

from typing import Annotated

from pydantic import StringConstraints

from model.board.board import Token
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.core.state import Entity
from model.fight.scene import BaseFight, BaseFighter

HANDOUT_LIMIT, RECAP_LIMIT = 600, 1500


class Handout(Entity):
    kind = "handout"
    picture: str | None = None
    text: Annotated[str, StringConstraints(max_length=RECAP_LIMIT)] = ""
    is_recap: bool = False


class ShowHandout(Command):
    picture: str | None = None
    text: str = ""

    def run(self, draft: Draft) -> Message:
        if len(text := self.text.strip()) > HANDOUT_LIMIT or not (text or self.picture):
            raise InvalidCommand(say("error.handout", limit=HANDOUT_LIMIT))
        draft.put(Handout(picture=self.picture, text=text))
        if text:
            draft.log("log.handout", text=text)
        return say("step.show_handout")


class ShowRecap(Command):
    """It is not logged, or the next would repeat it."""

    text: str

    def run(self, draft: Draft) -> Message:
        draft.put(Handout(text=self.text, is_recap=True))
        return say("step.show_handout")


def expire_recap(draft: Draft) -> None:
    """After every command: once play goes on, the players need the board."""
    handout = draft.before.find(Handout)
    if handout and handout.is_recap and handout is draft.find(Handout):
        changed = {key.kind for key in draft.changes()}
        if changed & {Token.kind, BaseFighter.kind, BaseFight.kind}:
            draft.remove(Handout)


class TakeHandoutAway(Command):
    def run(self, draft: Draft) -> Message:
        draft.remove(Handout)
        return say("step.hide_handout")
