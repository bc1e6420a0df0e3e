"""Adding, copying and deleting characters."""

from pydantic import Field

from model.affrontement.commands.fight import enlist, withdraw
from model.affrontement.fight import FreeRoll
from model.affrontement.gear import Carry
from model.affrontement.hands import discard
from model.affrontement.scene import Scene
from model.affrontement.sheet import Character, Condition
from model.board.grid import Token
from model.campaign import Side
from model.campaign_commands import checked_name, next_name, side_named
from model.commands import Command
from model.draft import Draft
from model.messages import Message, say

MOST_COPIES = 50


class AddCharacter(Command):
    name: str
    side: str | None = None

    def run(self, draft: Draft) -> Message:
        side = draft.all(Side)[0] if self.side is None else side_named(draft, self.side)
        name = next_name(draft, checked_name(self.name))
        draft.put(Character(id=draft.new_id(), name=name, side=side.id))
        return say("step.add", who=name)


class DuplicateCharacter(Command):
    """The copies are fresh: no cards, no wear, nothing spent. They follow the original into a fight."""

    character: int
    copies: int = Field(default=1, ge=1, le=MOST_COPIES)

    def run(self, draft: Draft) -> Message:
        original = draft.get(Character, self.character)
        for _ in range(self.copies):
            arms = [
                arm.but(
                    id=draft.new_id(),
                    loaded=True,
                    carry=Carry.DRAWN if arm.carry is Carry.DROPPED else arm.carry,
                )
                for arm in original.arms
            ]
            copy = original.but(
                id=draft.new_id(),
                name=next_name(draft, original.name),
                arms=arms,
                pieces=[piece.but(id=draft.new_id(), worn=0, carry=Carry.DRAWN) for piece in original.pieces],
                cards=(),
                willpower_spent=0,
                endurance_spent=0,
                conditions=original.conditions & {Condition.INSENSIBLE},
                appraised=frozenset(),
            )
            draft.put(copy)
            if Scene(draft).in_fight(original.id):
                enlist(draft, copy.id)
                draft.log("log.joined", who=copy.name)
        return say("step.duplicate", who=original.name)


class DeleteCharacter(Command):
    character: int

    def run(self, draft: Draft) -> Message:
        id = self.character
        if Scene(draft).in_fight(id):
            withdraw(draft, id)
        character = draft.get(Character, id)
        for card in character.cards:
            discard(draft, id, card)
        for kind in (Character, Token, FreeRoll):
            draft.remove(kind, id)
        return say("step.delete", who=character.name)
