"""Whom the app plays, and with what temperament."""

from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import Message, say
from model.core.state import BaseCharacter, Temperament


class SetTemperament(Command):
    characters: tuple[int, ...]
    temperament: Temperament | None

    def run(self, draft: Draft) -> Message:
        names = tuple(
            draft.edit(BaseCharacter, id, temperament=self.temperament).name for id in self.characters
        )
        return say("step.edit", who=names)


class SetNpc(Command):
    character: int
    npc: bool

    def run(self, draft: Draft) -> Message:
        return say("step.edit", who=draft.edit(BaseCharacter, self.character, npc=self.npc).name)
