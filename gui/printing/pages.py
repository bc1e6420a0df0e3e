"""What can be printed, from a ruleset's `printing.sheet.lay_out` and `printing.decks.cut_outs`."""

from collections.abc import Callable, Iterable
from functools import partial
from importlib import import_module

from PySide6.QtGui import QPixmap

from gui.printing.cards import card_pages
from gui.printing.pdf import Page
from gui.printing.sheet import paint_sheet
from model.core.state import BaseCharacter, State


def sheets(state: State, ids: Iterable[int], picture: Callable[[str | None], QPixmap | None]) -> list[Page]:
    return [
        partial(paint_sheet, state=state, id=id, portrait=picture(state.get(BaseCharacter, id).portrait))
        for id in ids
    ]


def blank_sheet(state: State) -> list[Page]:
    return [partial(paint_sheet, state=state, id=None)]


def decks(state: State) -> list[Page]:
    return card_pages(import_module(f"gui.{state.rules}.printing.decks").cut_outs(state))
