"""Harm that comes from no weapon, and rest."""

from pydantic import Field

from model.core.beats import Act
from model.core.command import Command
from model.core.conditions import Harm
from model.core.draft import Draft
from model.core.messages import Message, say
from model.core.state import BaseCharacter
from model.fight.durations import end_conditions
from model.rulesets.registry import ruleset


class Inflict(Command):
    """A fall, a fire, a trap."""

    characters: tuple[int, ...] = Field(min_length=1)
    harm: Harm
    cause: str = ""

    def run(self, draft: Draft) -> Message:
        names = tuple(draft.get(BaseCharacter, id).name for id in self.characters)
        for id in self.characters:
            with draft.beat(Act.HARM, say("beat.suffers"), id, cause=self.cause):
                ruleset(draft.rules).inflict(draft, id, self.harm)
        return say("step.harm", who=names)


def rest(draft: Draft, id: int, heals: bool) -> None:
    ruleset(draft.rules).rest(draft, id, heals)
    end_conditions(draft, id, lambda condition: condition.wears_off)


class Rest(Command):
    """They recover and repair their gear, and conditions wear off. Wounds stay, unless it `heals`."""

    characters: tuple[int, ...] = Field(min_length=1)
    heals: bool = False

    def run(self, draft: Draft) -> Message:
        names = tuple(draft.get(BaseCharacter, id).name for id in self.characters)
        draft.log("log.rest_heals" if self.heals else "log.rest", who=names)
        for id in self.characters:
            rest(draft, id, self.heals)
        return say("step.rest", who=names)
