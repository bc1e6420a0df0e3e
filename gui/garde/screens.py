"""Garde's declaration for the interface. Each part is imported when it is first used."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from gui.document.screens import OddsAnswer, RollChooser, Screens
from gui.garde.phrases import PHRASES
from model.core.conditions import Harm

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

    from PySide6.QtWidgets import QWidget

    from gui.characters.creation.step import Step
    from gui.characters.editor import Editor
    from gui.document.document import CampaignDocument
    from gui.printing.column import Column
    from gui.table.screen import TableScreen
    from model.core.state import State


def _table(document: CampaignDocument) -> TableScreen:
    from gui.garde.table import Table

    return Table(document)


def _sheet(document: CampaignDocument, spread: bool) -> QWidget:
    from gui.garde.sheet.view import SheetView

    return SheetView(document, spread)


def _foresee_harm(state: State, id: int, harm: Harm) -> str:
    from gui.garde.text.explain import foresee_harm

    return foresee_harm(state, id, harm)


def _roll_chooser(document: CampaignDocument) -> RollChooser:
    from gui.garde.roll_chooser import SkillChooser

    return SkillChooser(document)


def _editor(document: CampaignDocument) -> Editor:
    from gui.garde.sheet.editor import SheetEditor

    return SheetEditor(document)


def _gear(document: CampaignDocument) -> QWidget:
    from gui.garde.gear.catalogue import GardeCatalogue
    from gui.gear.screen import ShelfScreen

    return ShelfScreen(GardeCatalogue(document))


def _steps(document: CampaignDocument) -> list[Step]:
    from gui.garde.creation.steps import steps

    return steps(document)


def _print_sheet(column: Column, state: State, id: int | None) -> None:
    from gui.garde.printing.sheet import lay_out

    lay_out(column, state, id)


def _odds(parser: ArgumentParser) -> Callable[[Namespace], OddsAnswer]:
    from gui.garde.command_line import add_odds_arguments, answer

    add_odds_arguments(parser)
    return answer


SCREENS = Screens(
    phrases=PHRASES,
    table=_table,
    sheet=_sheet,
    roll_chooser=_roll_chooser,
    foresee_harm=_foresee_harm,
    editor=_editor,
    gear=_gear,
    steps=_steps,
    print_sheet=_print_sheet,
    odds=_odds,
)
