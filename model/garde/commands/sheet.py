"""Marking a sheet in play, and testing a skill from it."""

from pydantic import Field, NonNegativeInt

from model.core.beats import Act, Verdict
from model.core.command import Command
from model.core.conditions import MOST_MODIFIER
from model.core.draft import Draft
from model.core.frozen import toggled
from model.core.messages import InvalidCommand, Message, say, term
from model.core.state import State
from model.garde.rules.dice import make_test, skill_test
from model.garde.rules.guard import guard_of
from model.garde.state.fight import FreeRoll, Test
from model.garde.state.scene import Scene
from model.garde.state.sheet import Box, Character, Degree, Gauge
from model.garde.state.skills import skill_term

MOST_GUARD_DAMAGE = 99


class ToggleBox(Command):
    character: int
    gauge: Gauge
    box: Box

    def run(self, draft: Draft) -> Message:
        character = draft.get(Character, self.character)
        if self.box not in character.boxes:
            raise InvalidCommand(say("error.gone"))
        marked = character.marked(self.gauge)
        draft.put(character.with_marked(self.gauge, toggled(marked, self.box, self.box not in marked)))
        return say("step.box", who=character.name, gauge=term(self.gauge))


class MarkGuard(Command):
    """The GM marks the gauge directly, which costs no points."""

    character: int
    guard_filled: NonNegativeInt | None = None
    guard_damage: int | None = Field(default=None, ge=0, le=MOST_GUARD_DAMAGE)

    def run(self, draft: Draft) -> Message:
        changes = self.model_dump(exclude={"character"}, exclude_none=True)
        character = draft.edit(Character, self.character, **changes)
        draft.put(character.but(guard_filled=guard_of(character).full))
        return say("step.box", who=character.name, gauge=say("term.guard"))


class Heal(Command):
    """Clears a gauge, or with `one_box` only its highest mark."""

    character: int
    gauge: Gauge
    one_box: bool = False

    def run(self, draft: Draft) -> Message:
        character = draft.get(Character, self.character)
        marked = sorted(character.marked(self.gauge))
        kept = marked[:-1] if self.one_box else []
        draft.put(character.with_marked(self.gauge, frozenset(kept)))
        if marked:
            draft.log("log.healed", who=character.name, gauge=term(self.gauge), count=len(marked) - len(kept))
        return say("step.heal", who=character.name)


class RollFromSheet(Command):
    character: int
    skill: str
    difficulty: Degree
    modifier: int = Field(default=0, ge=-MOST_MODIFIER, le=MOST_MODIFIER)
    typed: str | None = None

    def test(self, scene: Scene) -> Test:
        modifiers = (*scene.roll_modifiers(self.character), (say("term.gm"), self.modifier))
        return skill_test(
            scene.character(self.character), scene.rules.way, self.skill, self.difficulty, *modifiers
        )

    def run(self, draft: Draft) -> Message:
        with draft.beat(Act.STILL, say("beat.rolls", what=skill_term(self.skill)), self.character):
            return self.make(draft)

    def make(self, draft: Draft) -> Message:
        character = draft.get(Character, self.character)
        test = make_test(draft, self.test(Scene(draft)), self.typed, character.name)
        draft.put(FreeRoll(id=character.id, test=test))
        margin = test.margin or 0
        draft.judge(Verdict.PASSED if margin >= 0 else Verdict.FAILED)
        draft.log(
            "log.succeeds" if margin >= 0 else "log.fails",
            who=character.name,
            skill=skill_term(self.skill),
            difficulty=self.difficulty,
            margin=margin,
        )
        return say("step.roll", who=character.name)


def last_roll(state: State, id: int) -> Message:
    margin = state.get(FreeRoll, id).test.margin or 0
    return say("roll.success" if margin >= 0 else "roll.failure", margin=margin)


class SetAppraised(Command):
    """Garde has no action for sizing someone up, so the GM says when the players have."""

    characters: tuple[int, ...]
    appraised: bool = True

    def run(self, draft: Draft) -> Message:
        who = tuple(draft.edit(Character, id, appraised=self.appraised).name for id in self.characters)
        return say("step.show_traits", who=who) if self.appraised else say("step.hide_traits", who=who)
