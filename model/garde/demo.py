"""Stages the demo from its data file."""

from model.campaign.demo import cast
from model.characters.joining import StartFight
from model.core.draft import Draft
from model.garde.commands.fight import SetOpeningGuard
from model.garde.commands.gear import Equip


def stage(draft: Draft, language: str) -> None:
    entries = cast(draft, language)
    for id, entry in entries.items():
        for gear in entry["gear"]:
            Equip(character=id, gear=gear).run(draft)
    StartFight(characters=tuple(entries)).run(draft)
    for id, entry in entries.items():
        if "guard_points" in entry:
            SetOpeningGuard(fighter=id, points=entry["guard_points"]).run(draft)
