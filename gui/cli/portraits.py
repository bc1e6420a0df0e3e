"""Reads portraits for the command line, and names those that are damaged."""

import sys
from collections.abc import Iterable
from pathlib import Path

from gui.text.wording import word
from model.core.messages import say
from model.core.state import BaseCharacter, Campaign
from model.storage.campaign_file import read_pictures
from model.storage.damaged_pictures import titles


def read_portraits(path: Path, state: Campaign, characters: Iterable[BaseCharacter]) -> dict[str, bytes]:
    names = {character.portrait for character in characters if character.portrait}
    found = read_pictures(path, names)
    if lost := names - found.keys():
        print("escarmouche:", word(say("picture.skipped", pictures=titles(state, lost))), file=sys.stderr)
    return found
