"""What can be printed: sheets, a blank sheet, and the cards."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtGui import QPixmap

from gui.document.screens import screens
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
    cut_outs = screens(state.rules).cut_outs
    return card_pages(cut_outs(state)) if cut_outs else []
