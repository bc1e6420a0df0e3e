"""Affrontement's entry in the registry. A screen is imported when it is first opened."""

from PySide6.QtWidgets import QWidget

from gui.affrontement.table import Table
from gui.document import CampaignDocument
from gui.editor import Editor
from gui.rulesets import Screens


def _editor(document: CampaignDocument) -> Editor:
    from gui.affrontement.sheet.editor import SheetEditor

    return SheetEditor(document)


def _gear(document: CampaignDocument) -> QWidget:
    from gui.affrontement.gear_screen import GearScreen

    return GearScreen(document)


SCREENS = Screens(table=Table, editor=_editor, gear=_gear)
