"""One roll for several characters, which the players see unless it is secret."""

from pydantic import Field, InstanceOf

from model.board.board import Token, stage_of
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import Message, say
from model.core.state import BaseCharacter, Entity
from model.fight.scene import BaseFighter
from model.maps.fog import seen_tokens
from model.rulesets.registry import ruleset


class GroupRoll(Entity):
    """The last one, until it is put away or a fight starts."""

    kind = "group_roll"
    title: Message
    results: tuple[tuple[int, Message], ...]
    secret: bool = False
    # Those whom the players could see as they rolled.
    watched: frozenset[int] = frozenset()


class RollForGroup(Command):
    """`rolls` gives each character's roll from the sheet."""

    title: Message
    rolls: tuple[tuple[int, InstanceOf[Command]], ...] = Field(min_length=1)
    secret: bool = False

    def run(self, draft: Draft) -> Message:
        draft.log(
            "log.secret_roll" if self.secret else "log.group_roll", what=self.title, count=len(self.rolls)
        )
        draft.recorder.secret = self.secret
        for _, roll in self.rolls:
            roll.run(draft)
        results = tuple((id, ruleset(draft.rules).last_roll(draft, id)) for id, _ in self.rolls)
        watched = seen_tokens(draft.before) if stage_of(draft).shown == stage_of(draft).map else ()
        draft.put(GroupRoll(title=self.title, results=results, secret=self.secret, watched=watched))
        return say("step.roll", who=tuple(draft.get(BaseCharacter, id).name for id, _ in self.rolls))


class PutDiceAway(Command):
    def run(self, draft: Draft) -> Message:
        draft.remove(GroupRoll)
        return say("step.put_dice_away")


def expire_group_roll(draft: Draft) -> None:
    """After every command: it is over once a fight starts, or once those who rolled walk on."""
    if (roll := draft.before.find(GroupRoll)) and roll is draft.find(GroupRoll):
        moved = any(draft.find(Token, id) is not draft.before.find(Token, id) for id, _ in roll.results)
        if moved or (draft.first(BaseFighter) and not draft.before.first(BaseFighter)):
            draft.remove(GroupRoll)
