"""Affrontement's declaration for the interface. Each part is imported when it is first used."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from gui.affrontement.text.phrases import PHRASES
from gui.document.screens import OddsAnswer, RollChooser, Screens

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

    from PySide6.QtWidgets import QWidget

    from gui.characters.creation.step import Step
    from gui.characters.editor import Editor
    from gui.document.document import CampaignDocument
    from gui.printing.cards import CutOut
    from gui.printing.column import Column
    from gui.table.screen import TableScreen
    from model.core.state import State


def _table(document: CampaignDocument) -> TableScreen:
    from gui.affrontement.table import Table

    return Table(document)


def _sheet(document: CampaignDocument, spread: bool) -> QWidget:
    from gui.affrontement.sheet.view import SheetView

    return SheetView(document, spread)


def _roll_chooser(document: CampaignDocument) -> RollChooser:
    from gui.affrontement.roll_chooser import PoolChooser

    return PoolChooser(document)


def _editor(document: CampaignDocument) -> Editor:
    from gui.affrontement.sheet.editor import SheetEditor

    return SheetEditor(document)


def _gear(document: CampaignDocument) -> QWidget:
    from gui.affrontement.gear.catalogue import AffrontementCatalogue
    from gui.gear.screen import ShelfScreen

    return ShelfScreen(AffrontementCatalogue(document))


def _steps(document: CampaignDocument) -> list[Step]:
    from gui.affrontement.creation.steps import steps

    return steps(document)


def _print_sheet(column: Column, state: State, id: int | None) -> None:
    from gui.affrontement.printing.sheet import lay_out

    lay_out(column, state, id)


def _cut_outs(state: State) -> list[CutOut]:
    from gui.affrontement.printing.decks import cut_outs

    return cut_outs(state)


def _odds(parser: ArgumentParser) -> Callable[[Namespace], OddsAnswer]:
    from gui.affrontement.command_line import add_odds_arguments, answer

    add_odds_arguments(parser)
    return answer


SCREENS = Screens(
    phrases=PHRASES,
    table=_table,
    sheet=_sheet,
    roll_chooser=_roll_chooser,
    editor=_editor,
    gear=_gear,
    steps=_steps,
    print_sheet=_print_sheet,
    cut_outs=_cut_outs,
    odds=_odds,
)
