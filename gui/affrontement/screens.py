"""Affrontement's entry in the registry. A screen is imported when it is first opened."""

from PySide6.QtWidgets import QWidget

from gui.affrontement.sheet.view import SheetView
from gui.affrontement.table import Table
from gui.characters.creation.step import Step
from gui.characters.editor import Editor
from gui.document.document import CampaignDocument
from gui.document.screens import Screens


def _editor(document: CampaignDocument) -> Editor:
    from gui.affrontement.sheet.editor import SheetEditor

    return SheetEditor(document)


def _gear(document: CampaignDocument) -> QWidget:
    from gui.affrontement.gear_screen import GearScreen

    return GearScreen(document)


def _steps(document: CampaignDocument) -> list[Step]:
    from gui.affrontement.creation.steps import steps

    return steps(document)


SCREENS = Screens(table=Table, editor=_editor, gear=_gear, sheet=SheetView, steps=_steps)
