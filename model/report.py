"""A campaign as the JSON of `escarmouche show`."""

from pydantic import JsonValue

from model.campaign import Campaign, Persona, Side
from model.rulesets import ruleset


def describe(campaign: Campaign) -> dict[str, JsonValue]:
    """No identifiers and no dates, so that equal campaigns print alike."""
    system = ruleset(campaign.rules)
    characters: list[JsonValue] = [
        {
            "name": persona.name,
            "side": campaign.get(Side, persona.side).name,
            "concept": persona.concept,
            "notes": persona.notes,
            **system.describe(campaign, persona.id),
        }
        for persona in campaign.all(Persona)
    ]
    # The blank grid is not a map.
    return {"rules": campaign.rules, "characters": characters, "maps": []}
