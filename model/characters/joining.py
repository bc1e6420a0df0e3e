"""Who fights: starting a fight, joining it, leaving it, and closing its summary."""

from collections.abc import Iterable

from model.board.board import Token
from model.core.beats import Act
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.core.state import BaseCharacter, Fate, Retreat
from model.fight.scene import BaseFight, resume_tally
from model.maps.placing import place_with_side
from model.rulesets.registry import ruleset


def enlist(draft: Draft, id: int, map: int) -> None:
    """Into the fight, where they stand. Only someone who is not on its map is given a place."""
    place_with_side(draft, id, map)
    draft.edit(BaseCharacter, id, retreat=None)
    ruleset(draft.rules).enlist(draft, id)
    resume_tally(draft, id)


def join(draft: Draft, id: int) -> None:
    scene = ruleset(draft.rules).scene(draft)
    draft.log("log.joined", who=scene.name(id))
    enlist(draft, id, scene.map)


def _refuse_those_elsewhere(draft: Draft, characters: Iterable[int], map: int) -> None:
    tokens = filter(None, (draft.find(Token, id) for id in characters))
    if away := tuple(draft.get(BaseCharacter, token.id).name for token in tokens if token.map != map):
        draft.refuse(say("refusal.elsewhere", who=away))


class StartFight(Command):
    """Where everyone stands. Opponents who are all hidden come out: the players would fight nobody."""

    characters: tuple[int, ...]

    def run(self, draft: Draft) -> Message:
        scene, ids = ruleset(draft.rules).scene(draft), list(dict.fromkeys(self.characters))
        if scene.fighting:
            raise InvalidCommand(say("error.phase"))
        if not ids:
            raise InvalidCommand(say("error.nobody"))
        if len({scene.side(id) for id in ids}) < 2:
            draft.refuse(say("refusal.one_side"))
        maps = {token.map for id in ids if (token := draft.find(Token, id))}
        map = maps.pop() if len(maps) == 1 else scene.map
        _refuse_those_elsewhere(draft, ids, map)
        draft.log("log.started", who=tuple(scene.name(id) for id in ids))
        ruleset(draft.rules).begin(draft)
        for id in ids:
            enlist(draft, id, map)
        opponents = [draft.get(Token, id) for id in ids if scene.side(id) != draft.heroes]
        for token in opponents if all(token.hidden for token in opponents) else ():
            draft.put(token.but(hidden=False))
        return say("step.start")


class Join(Command):
    character: int

    def run(self, draft: Draft) -> Message:
        scene = ruleset(draft.rules).scene(draft)
        if not scene.fighting or scene.in_fight(self.character):
            raise InvalidCommand(say("error.phase"))
        _refuse_those_elsewhere(draft, [self.character], scene.map)
        join(draft, self.character)
        return say("step.join", who=scene.name(self.character))


class Leave(Command):
    """The token stays on the board. With a `retreat`, they flee or surrender, in a fight or not."""

    fighter: int
    retreat: Retreat | None = None

    def run(self, draft: Draft) -> Message:
        scene, id = ruleset(draft.rules).scene(draft), self.fighter
        who, flees = draft.edit(BaseCharacter, id, retreat=self.retreat).name, self.retreat is Fate.FLED
        if self.retreat is None:
            draft.log("log.left", who=who)
        else:
            with draft.beat(Act.CALL, say("beat.flees" if flees else "beat.surrenders"), id):
                draft.log("log.flees" if flees else "log.surrenders", who=who)
        if self.retreat is None or scene.in_fight(id):
            tally = scene.tally(id, self.retreat or Fate.LEFT)
            draft.edit(BaseFight, tallies=(*draft.get(BaseFight).tallies, tally))
            ruleset(draft.rules).withdraw(draft, id)
        return say("step.leave", who=who)


class Rally(Command):
    """Someone who fled or surrendered is ready to fight again."""

    character: int

    def run(self, draft: Draft) -> Message:
        return say("step.edit", who=draft.edit(BaseCharacter, self.character, retreat=None).name)


class CloseSummary(Command):
    def run(self, draft: Draft) -> Message:
        if ruleset(draft.rules).scene(draft).fighting or not draft.find(BaseFight):
            raise InvalidCommand(say("error.phase"))
        draft.remove(BaseFight)
        return say("step.close_summary")
