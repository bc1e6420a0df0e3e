"""Garde's entry in the registry. A screen is imported when it is first opened."""

from PySide6.QtWidgets import QWidget

from gui.characters.creation.step import Step
from gui.characters.editor import Editor
from gui.document.document import CampaignDocument
from gui.document.screens import Screens
from gui.garde.sheet.view import SheetView
from gui.garde.table import Table


def _editor(document: CampaignDocument) -> Editor:
    from gui.garde.sheet.editor import SheetEditor

    return SheetEditor(document)


def _gear(document: CampaignDocument) -> QWidget:
    from gui.garde.gear_screen import GearScreen

    return GearScreen(document)


def _steps(document: CampaignDocument) -> list[Step]:
    from gui.garde.creation.steps import steps

    return steps(document)


SCREENS = Screens(table=Table, editor=_editor, gear=_gear, sheet=SheetView, steps=_steps)
