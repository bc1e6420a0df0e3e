"""The first state of a campaign."""

import os

from model.board.board import Board
from model.campaign.demo import demo_seed
from model.core.draft import Draft
from model.core.messages import Name
from model.core.state import Campaign, CampaignSettings, LastId, RandomState
from model.fight.names import checked_name, side_named
from model.rulesets.registry import DEMO_TITLES, ruleset

FIRST_SIDES = (Name(fr="Héros", en="Heroes"), Name(fr="Adversaires", en="Opponents"))


def new_campaign(
    rules: str, name: str | None = None, *, demo: bool = False, language: str = "fr", seed: int | None = None
) -> Campaign:
    """An empty campaign, or the ruleset's demo. `language` is that of the names it starts with."""
    system = ruleset(rules)
    name = name or (DEMO_TITLES[rules].in_language(language) if demo else rules.capitalize())
    if seed is None:
        seed = demo_seed(rules) if demo else int.from_bytes(os.urandom(6))
    chance = RandomState(seed=seed)
    draft = Draft(
        Campaign([CampaignSettings(name=checked_name(name), rules=rules, hints=demo), chance, LastId()])
    )
    draft.put(Board())
    for side in FIRST_SIDES:
        side_named(draft, side.in_language(language))
    system.set_up(draft)
    if demo:
        system.stage_demo(draft, language)
    system.settle(draft)
    return draft.before.patched(draft.changes())
