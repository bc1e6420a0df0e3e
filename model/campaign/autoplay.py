"""Fighters who play themselves."""

from model.core.command import Command
from model.core.state import BaseCharacter, Campaign, State
from model.rulesets.registry import ruleset


def next_command(campaign: Campaign) -> Command | None:
    """What the app would do next if it played everyone. None with no fight, or once it is decided."""
    fighting = ruleset(campaign.rules).scene(campaign).fighting
    return ruleset(campaign.rules).autoplay().next_command(campaign, ()) if fighting else None


def is_npc(state: State, id: int) -> bool:
    """Whether the app may play them. Unless the GM says otherwise, it plays all but the first side."""
    character = state.get(BaseCharacter, id)
    return character.side != state.heroes if character.npc is None else character.npc
