"""What a command is: data that says how to change a draft."""

from abc import abstractmethod

from pydantic import Field, InstanceOf

from model.core.draft import Draft
from model.core.frozen import Frozen
from model.core.messages import Message, say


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
