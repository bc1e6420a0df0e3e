"""Gives and lifts conditions, keeps the GM's own, and lets a round pass."""

from pydantic import Field

from model.characters.conditions import KeptCondition, duration_of
from model.core.command import Command
from model.core.conditions import MOST_CONDITIONS, Condition
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, Name, say
from model.core.state import BaseCharacter
from model.fight.durations import end_conditions, end_round
from model.rulesets.registry import ruleset


class KeepCondition(Command):
    """Over any of the GM's own with that name."""

    condition: Condition

    def run(self, draft: Draft) -> Message:
        name = self.condition.name
        namesakes = (kept.id for kept in draft.all(KeptCondition) if kept.condition.is_called(name))
        draft.put(KeptCondition(id=next(namesakes, 0) or draft.new_id(), condition=self.condition))
        return say("step.add", who=name.message)


class ForgetCondition(Command):
    """Those who have it keep it."""

    kept: int

    def run(self, draft: Draft) -> Message:
        name = draft.get(KeptCondition, self.kept).condition.name
        draft.remove(KeptCondition, self.kept)
        return say("step.delete", who=name.message)


class GiveCondition(Command):
    """Given again, it starts afresh rather than count twice."""

    characters: tuple[int, ...] = Field(min_length=1)
    condition: Condition

    def run(self, draft: Draft) -> Message:
        name, names = self.condition.name, []
        for id in self.characters:
            character = draft.get(BaseCharacter, id)
            others = [condition for condition in character.conditions if not condition.is_called(name)]
            if len(others) >= MOST_CONDITIONS:
                raise InvalidCommand(say("error.too_many_conditions", most=MOST_CONDITIONS))
            names.append(draft.put(character.but(conditions=(*others, self.condition))).name)
        draft.log(
            "log.condition", who=tuple(names), condition=name.message, lasts=duration_of(self.condition)
        )
        return say("step.give_condition", who=tuple(names), condition=name.message)


class LiftCondition(Command):
    characters: tuple[int, ...] = Field(min_length=1)
    name: Name

    def run(self, draft: Draft) -> Message:
        for id in self.characters:
            end_conditions(draft, id, lambda condition: condition.is_called(self.name))
        return say("step.lift_condition", condition=self.name.message)


class PassRound(Command):
    """Between fights, where nothing else counts the rounds."""

    def run(self, draft: Draft) -> Message:
        system = ruleset(draft.rules)
        if system.scene(draft).fighting:
            raise InvalidCommand(say("error.phase"))
        draft.log("log.round_passes")
        end_round(draft, system.scene(draft), system.inflict)
        return say("step.pass_round")
