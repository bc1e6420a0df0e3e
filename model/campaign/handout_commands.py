"""Holding something up to the players, and taking it away."""

from model.campaign.handout import HANDOUT_LIMIT, Handout
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say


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


class TakeHandoutAway(Command):
    def run(self, draft: Draft) -> Message:
        draft.remove(Handout)
        return say("step.hide_handout")
