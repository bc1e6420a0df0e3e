"""Affrontement's entry in the registry. A screen is imported when it is first opened."""

from PySide6.QtWidgets import QWidget

from gui.affrontement.table import Table
from gui.document import CampaignDocument
from gui.rulesets import Screens


def _characters(document: CampaignDocument) -> QWidget:
    from gui.affrontement.characters import CharactersScreen

    return CharactersScreen(document)


def _gear(document: CampaignDocument) -> QWidget:
    from gui.affrontement.gear_screen import GearScreen

    return GearScreen(document)


SCREENS = Screens(table=Table, characters=_characters, gear=_gear)
