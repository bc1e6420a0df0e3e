"""The one way to change a campaign."""

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass

from pydantic import Field, InstanceOf, ValidationError

from model.board.fog import explore
from model.campaign import Campaign, Entity, Key
from model.cues import Cue
from model.draft import Draft
from model.frozen import Frozen
from model.messages import InvalidCommand, Message, say
from model.preparation import follow_the_table
from model.rulesets import ruleset


class Command(Frozen):
    @abstractmethod
    def run(self, draft: Draft) -> Message:
        """Make the change, and return its name for the undo menu."""


class Together(Command):
    """One gesture on several characters, which is one undo step under the first one's name."""

    commands: tuple[InstanceOf[Command], ...] = Field(min_length=1)

    def run(self, draft: Draft) -> Message:
        labels = [command.run(draft) for command in self.commands]
        return say("step.together", first=labels[0], count=len(labels) - 1) if labels[1:] else labels[0]


@dataclass(frozen=True)
class Outcome:
    state: Campaign
    label: Message
    changes: Mapping[Key, Entity | None]
    lines: tuple[Message, ...] = ()
    cues: tuple[Cue, ...] = ()


def apply(state: Campaign, command: Command, *, forced: bool = False) -> Outcome:
    """Pure. Raises `RuleViolation` unless `forced`, and `InvalidCommand` even then."""
    draft = Draft(state, forced)
    try:
        label = command.run(draft)
    except ValidationError as error:
        field = next((part for part in error.errors()[0]["loc"] if isinstance(part, str)), error.title)
        raise InvalidCommand(say("error.value", field=field)) from error
    ruleset(state.rules).settle(draft)
    follow_the_table(draft)
    explore(draft)
    changes = draft.changes()
    overruled = [say("log.forced", reason=reason) for reason in draft.overruled]
    return Outcome(state.patched(changes), label, changes, (*overruled, *draft.lines), tuple(draft.cues))
