"""Names that strain a layout or look like markup."""

from model import apply, new_campaign
from model.campaign.commands import Describe, RenameCampaign, SetSide
from model.core.state import BaseCharacter

MARKUP = "<b>Bob & Co"


LONG = "Marie-Wilhelmine de Montmorency-Waldheim"


def renamed_demo(name, language="en", rules="affrontement"):
    state = new_campaign(rules, demo=True, language=language)
    commands = [RenameCampaign(name=name)]
    for number, persona in enumerate(state.all(BaseCharacter)):
        own = f"{name[:-1]}{number}" if number else name
        commands += [Describe(character=persona.id, name=own, concept=name)]
        commands += [SetSide(character=persona.id, side=f"{name[:-1]}{persona.side}")]
    for command in commands:
        state = apply(state, command).state
    return state
