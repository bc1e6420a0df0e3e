"""Who is in the campaign and who is in the fight, under any ruleset."""

from pydantic import Field

from model.board.grid import Token
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.core.state import BaseCharacter, Side
from model.fight.names import checked_name, next_name, numbered_names, side_named
from model.fight.scene import BaseFight, BaseFighter, Fate
from model.maps.encounters import open_preparation, strike_off
from model.maps.placing import place_with_side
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


class DuplicateCharacter(Command):
    """The copies are fresh and unhurt. They follow the original into a fight."""

    character: int
    copies: int = Field(default=1, ge=1, le=MOST_COPIES)

    def run(self, draft: Draft) -> Message:
        system, original = ruleset(draft.rules), draft.get(BaseCharacter, self.character)
        for name in numbered_names(draft, original.name, self.copies, original.side):
            fresh = system.renewed(draft, original.id)
            copy = draft.put(fresh.but(id=draft.new_id(), name=name))
            if draft.find(BaseFighter, original.id):
                system.enlist(draft, copy.id)
                draft.log("log.joined", who=copy.name)
            elif open_preparation(draft) and draft.find(Token, original.id):
                place_with_side(draft, copy.id)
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
        strike_off(draft, self.character)
        return say("step.delete", who=name)


class StartFight(Command):
    """It clears the board of everyone else."""

    characters: tuple[int, ...]

    def run(self, draft: Draft) -> Message:
        scene = ruleset(draft.rules).scene(draft)
        if scene.fighting:
            raise InvalidCommand(say("error.phase"))
        if not self.characters:
            raise InvalidCommand(say("error.nobody"))
        if len(set(map(scene.side, self.characters))) < 2:
            draft.refuse(say("refusal.one_side"))
        for token in draft.all(Token):
            if token.id not in self.characters:
                draft.remove(Token, token.id)
        draft.log("log.started", who=tuple(map(scene.name, self.characters)))
        ruleset(draft.rules).begin(draft)
        for id in self.characters:
            ruleset(draft.rules).enlist(draft, id)
        return say("step.start")


class Join(Command):
    character: int

    def run(self, draft: Draft) -> Message:
        system = ruleset(draft.rules)
        scene = system.scene(draft)
        if not scene.fighting or scene.in_fight(self.character):
            raise InvalidCommand(say("error.phase"))
        draft.log("log.joined", who=scene.name(self.character))
        system.enlist(draft, self.character)
        return say("step.join", who=scene.name(self.character))


class Leave(Command):
    fighter: int

    def run(self, draft: Draft) -> Message:
        scene, id = ruleset(draft.rules).scene(draft), self.fighter
        draft.edit(BaseFight, tallies=(*draft.get(BaseFight).tallies, scene.tally(id, Fate.LEFT)))
        draft.remove(Token, id)
        draft.log("log.left", who=scene.name(id))
        ruleset(draft.rules).withdraw(draft, id)
        return say("step.leave", who=scene.name(id))


class CloseSummary(Command):
    def run(self, draft: Draft) -> Message:
        if ruleset(draft.rules).scene(draft).fighting or not draft.find(BaseFight):
            raise InvalidCommand(say("error.phase"))
        draft.remove(BaseFight)
        return say("step.close_summary")
