"""Garde has no action for sizing someone up, so the GM says when the players have."""

from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import Message, say
from model.garde.state.sheet import Character


class SetAppraised(Command):
    characters: tuple[int, ...]
    appraised: bool = True

    def run(self, draft: Draft) -> Message:
        who = tuple(draft.edit(Character, id, appraised=self.appraised).name for id in self.characters)
        return say("step.show_traits", who=who) if self.appraised else say("step.hide_traits", who=who)
