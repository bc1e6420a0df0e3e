"""Changes to a sheet's Body, Mind and skills."""

from pydantic import Field

from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import Message, say
from model.fight.names import checked_name
from model.garde.rules.action_points import correct_points, round_points
from model.garde.rules.damage import with_body
from model.garde.state.degrees import degree_name
from model.garde.state.fight import Fighter, Phase
from model.garde.state.scene import Scene
from model.garde.state.sheet import Character, Degree
from model.garde.state.skills import HIGHEST_SKILL, skill_called, skill_term


class SetBody(Command):
    """Lowering Corps never drops a marked box. Forced, one that has no place left moves up a level."""

    character: int
    degree: Degree

    def run(self, draft: Draft) -> Message:
        character, displaced = with_body(draft.get(Character, self.character), self.degree)
        if displaced:
            draft.refuse(say("refusal.boxes_displaced", who=character.name, count=len(displaced)))
        draft.put(character)
        return say("step.trait", who=character.name, trait=say("term.body"), value=degree_name(self.degree))


class SetMind(Command):
    character: int
    degree: Degree

    def run(self, draft: Draft) -> Message:
        name = draft.edit(Character, self.character, mind=self.degree).name
        return say("step.trait", who=name, trait=say("term.mind"), value=degree_name(self.degree))


class SetSkill(Command):
    """With no value, the skill leaves the sheet."""

    character: int
    skill: str
    value: int | None = Field(ge=0, le=HIGHEST_SKILL)

    def run(self, draft: Draft) -> Message:
        character = draft.get(Character, self.character)
        skills = {**character.skills, self.skill: self.value}
        draft.put(character.but(skills={key: value for key, value in skills.items() if value is not None}))
        return say("step.trait", who=character.name, trait=skill_term(self.skill), value=self.value or 0)


class AddSkill(Command):
    character: int
    name: str

    def run(self, draft: Draft) -> Message:
        character = draft.get(Character, self.character)
        key = skill_called(checked_name(self.name), character.skills)
        return SetSkill(character=character.id, skill=key, value=max(1, character.skill(key))).run(draft)


class ChooseSkills(Command):
    """The analysis and guard skills are named for a whole fight."""

    character: int
    analysis_skill: str | None = None
    guard_skill: str | None = None

    def run(self, draft: Draft) -> Message:
        scene, fighter = Scene(draft), draft.find(Fighter, self.character)
        if fighter and scene.phase is Phase.PLAY and not fighter.just_arrived:
            draft.refuse(say("refusal.skills_chosen"))
        changes = self.model_dump(exclude={"character"}, exclude_none=True)
        if fighter and scene.phase is Phase.OPENING:
            draft.edit(Fighter, self.character, guard_points=None)
        before = round_points(scene, self.character)
        name = draft.edit(Character, self.character, **changes).name
        if fighter:
            correct_points(draft, self.character, before)
        return say("step.edit", who=name)
