"""Commands that mean the same under every ruleset."""

from model.campaign.handout import Handout
from model.core.command import Command
from model.core.draft import Draft
from model.core.figures import Figure
from model.core.frozen import Frozen
from model.core.messages import InvalidCommand, Message, say
from model.core.options import Options
from model.core.state import BaseCharacter, CampaignSettings
from model.core.texts import Text
from model.fight.names import checked_name, side_named
from model.rulesets.registry import ruleset


class RenameCampaign(Command):
    name: str

    def run(self, draft: Draft) -> Message:
        draft.edit(CampaignSettings, name=checked_name(self.name))
        return say("step.rename_campaign")


class ShowHints(Command):
    shown: bool

    def run(self, draft: Draft) -> Message:
        draft.edit(CampaignSettings, hints=self.shown)
        return say("step.hints")


class ShowOdds(Command):
    shown: bool

    def run(self, draft: Draft) -> Message:
        draft.edit(CampaignSettings, odds=self.shown)
        return say("step.show_odds" if self.shown else "step.hide_odds")


class Describe(Command):
    """Changes whichever of a character's texts are given."""

    character: int
    name: str | None = None
    concept: str | None = None
    notes: str | None = None
    backstory: str | None = None

    def run(self, draft: Draft) -> Message:
        changes = self.model_dump(exclude={"character"}, exclude_none=True)
        if self.name is not None:
            changes["name"] = checked_name(self.name)
        return say("step.edit", who=draft.edit(BaseCharacter, self.character, **changes).name)


class SetSide(Command):
    character: int
    side: str

    def run(self, draft: Draft) -> Message:
        character = draft.edit(BaseCharacter, self.character, side=side_named(draft, self.side).id)
        return say("step.side", who=character.name)


class SetPortrait(Command):
    character: int
    picture: str | None

    def run(self, draft: Draft) -> Message:
        return say("step.portrait", who=draft.edit(BaseCharacter, self.character, portrait=self.picture).name)


class SetOption(Command):
    name: str
    value: bool | int | str

    def run(self, draft: Draft) -> Message:
        if all(option.name != self.name for option in ruleset(draft.rules).options):
            raise InvalidCommand(say("error.value", field=self.name))
        draft.edit(Options, **{self.name: self.value})
        return say("step.option", option=say(f"option.{self.name}"))


class _Narration(Frozen):
    """A log line is no entity, so nothing else checks that its text can be written to the file."""

    text: Text


class Narrate(Command):
    """A text that begins with # names a new scene. If it is `told`, the players' journal has it too."""

    text: str
    told: bool = False

    def run(self, draft: Draft) -> Message:
        text = _Narration(text=self.text).text.strip()
        if text.startswith("#") and (title := text.lstrip("# ")):
            draft.log("log.scene_told" if self.told else "log.scene", text=title)
        elif text:
            draft.log("log.told" if self.told else "log.narration", text=text)
        return say("step.narrate")


class Retract(Command):
    """Takes back from the players' journal and recap what was told to them in those words."""

    text: str

    def run(self, draft: Draft) -> Message:
        draft.log("log.retracted", text=_Narration(text=self.text).text)
        if (shown := draft.find(Handout)) and shown.is_recap:
            draft.remove(Handout)
        return say("step.retract")


class SetFigure(Command):
    """It takes the place of a portrait."""

    character: int
    figure: Figure | None

    def run(self, draft: Draft) -> Message:
        return say(
            "step.edit", who=draft.edit(BaseCharacter, self.character, figure=self.figure, portrait=None).name
        )


class SetAutomatic(Command):
    on: bool

    def run(self, draft: Draft) -> Message:
        draft.edit(CampaignSettings, automatic=self.on)
        return say("step.automatic")
