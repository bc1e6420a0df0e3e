"""`escarmouche show`."""

import argparse
import json

from gui.document.screens import speak_of
from gui.text.wording import word
from model import describe, read_campaign
from model.core.state import BaseCharacter, Side
from model.maps.building import maps_of
from model.rulesets.registry import ruleset


def show(options: argparse.Namespace) -> None:
    campaign = read_campaign(options.campaign)
    if options.json:
        print(json.dumps(describe(campaign), indent=2))
        return
    speak_of(campaign.rules)
    print(f"{campaign.name} ({campaign.rules.capitalize()})")
    for character in campaign.all(BaseCharacter):
        summary = word(ruleset(campaign.rules).sum_up(campaign, character.id))
        print(f"  {character.name} [{campaign.get(Side, character.side).name}] {summary}")
    for board in maps_of(campaign):
        print(f"  {board.name} ({board.width} × {board.height} m)")
