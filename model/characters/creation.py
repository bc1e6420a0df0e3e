"""Guided creation, under any ruleset. A draft is a character like any other, so it is saved and undone."""

from typing import Any

from model.characters.roster import AddCharacter, forget
from model.characters.templates import archetypes, embody, template_called
from model.core.command import Command
from model.core.draft import Draft
from model.core.messages import InvalidCommand, Message, say
from model.core.resources import shipped_json
from model.core.state import BaseCharacter
from model.fight.names import next_name, stem_of
from model.rulesets.creation import any_of
from model.rulesets.registry import ruleset


class BeginDraft(Command):
    name: str

    def run(self, draft: Draft) -> Message:
        label = AddCharacter(name=self.name).run(draft)
        draft.edit(BaseCharacter, draft.all(BaseCharacter)[-1].id, drafting=True)
        return label


class _Restart(Command):
    """Replaces traits and gear. Who the character is stays, and so does what was typed about them."""

    character: int
    language: str = "fr"

    def wipe(self, draft: Draft) -> dict[str, Any]:
        """Returns the fields to keep."""
        character, system = draft.get(BaseCharacter, self.character), ruleset(draft.rules)
        if not character.drafting:
            raise InvalidCommand(say("error.not_a_draft", who=character.name))
        forget(draft, character.id)
        kept = {field: getattr(character, field) for field in BaseCharacter.model_fields}
        if character.concept in (
            a.sheet.name for code in ("fr", "en") for a in archetypes(draft.rules, code)
        ):
            kept["concept"] = ""
        draft.put(system.character(**kept))
        return kept


class StartBlank(_Restart):
    def run(self, draft: Draft) -> Message:
        return say("step.restart", who=self.wipe(draft)["name"])


class StartFromArchetype(_Restart):
    archetype: str

    def run(self, draft: Draft) -> Message:
        template = template_called(archetypes(draft.rules, self.language), self.archetype)
        kept = self.wipe(draft)
        embody(draft, template, self.character, **kept | {"concept": kept["concept"] or template.sheet.name})
        return say("step.restart", who=kept["name"])


class StartAtRandom(_Restart):
    """`placeholder` is the name of someone not named yet. It is replaced, and so is a name drawn earlier."""

    placeholder: str = ""

    def run(self, draft: Draft) -> Message:
        name, given = self.wipe(draft)["name"], shipped_json("given_names.json")
        if stem_of(name) in (self.placeholder, *given):
            name = draft.edit(BaseCharacter, self.character, name=next_name(draft, any_of(draft, given))).name
        ruleset(draft.rules).creation().randomise(draft, self.character)
        return say("step.restart", who=name)


class FinishDraft(Command):
    """Never refused: what breaks a rule is accepted by the GM, and the log says so."""

    character: int

    def run(self, draft: Draft) -> Message:
        craft, name = ruleset(draft.rules).creation(), draft.get(BaseCharacter, self.character).name
        for breach in list(craft.breaches(draft, self.character)):
            draft.log("log.accepted", who=name, reason=breach)
        craft.finish(draft, self.character)
        draft.edit(BaseCharacter, self.character, drafting=False)
        return say("step.finish_draft", who=name)
