"""Who is in the campaign, under any ruleset."""

from pydantic import Field

from model.board.board import Token
from model.characters.joining import Leave, join
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import Message, say
from model.core.state import BaseCharacter, Side
from model.fight.names import checked_name, next_name, numbered_names, side_named
from model.fight.scene import BaseFighter
from model.maps.encounters import encounter_of, enrol, strike_off
from model.maps.placing import put_near
from model.rulesets.registry import ruleset

MOST_COPIES = 50


class AddCharacter(Command):
    name: str
    side: str | None = None

    def run(self, draft: Draft) -> Message:
        side = draft.all(Side)[0] if self.side is None else side_named(draft, self.side)
        name = next_name(draft, checked_name(self.name))
        draft.put(ruleset(draft.rules).character(id=draft.new_id(), name=name, side=side.id))
        return say("step.add", who=name)


def fresh_sheet(draft: Draft, id: int) -> BaseCharacter:
    """A character as new, to be copied: unhurt, with no condition and with gear of its own."""
    return ruleset(draft.rules).renewed(draft, id).but(conditions=(), retreat=None)


class DuplicateCharacter(Command):
    """The copies are fresh and unhurt. They follow the original into a fight, or into a group."""

    character: int
    copies: int = Field(default=1, ge=1, le=MOST_COPIES)

    def run(self, draft: Draft) -> Message:
        original = draft.get(BaseCharacter, self.character)
        for name in numbered_names(draft, original.name, self.copies, original.side):
            copy = draft.put(fresh_sheet(draft, original.id).but(id=draft.new_id(), name=name))
            if draft.find(BaseFighter, original.id):
                join(draft, copy.id)
            elif token := draft.find(Token, original.id):
                put_near(draft, token.but(id=copy.id))
                if encounter := encounter_of(draft, original.id):
                    enrol(draft, encounter, [copy.id])
        return say("step.duplicate", who=original.name)


def forget(draft: Draft, id: int) -> None:
    """Unties a character whose sheet is about to be deleted or wiped."""
    if draft.find(BaseFighter, id):
        Leave(fighter=id).run(draft)
    ruleset(draft.rules).forget(draft, id)


class DeleteCharacter(Command):
    character: int

    def run(self, draft: Draft) -> Message:
        name = draft.get(BaseCharacter, self.character).name
        forget(draft, self.character)
        draft.remove(BaseCharacter, self.character)
        draft.remove(Token, self.character)
        strike_off(draft, [self.character])
        return say("step.delete", who=name)


class RemoveToken(Command):
    """Off the board, and so out of any fight. The sheet stays."""

    character: int

    def run(self, draft: Draft) -> Message:
        if draft.find(BaseFighter, self.character):
            Leave(fighter=self.character).run(draft)
        draft.remove(Token, self.character)
        return say("step.remove_token", who=draft.get(BaseCharacter, self.character).name)
