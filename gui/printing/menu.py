"""The Print menu. What draws the pages is imported only when one of its items is chosen."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication
from PySide6.QtWidgets import QWidget

from gui.document.document import CampaignDocument, Refusal
from gui.document.notices import Notice
from gui.document.screens import screens
from gui.text.language import tr
from gui.widgets import file_dialogs
from gui.widgets.fields import hand_over_typing
from gui.widgets.menu import Menu
from model.core.messages import FileProblem
from model.core.state import BaseCharacter

if TYPE_CHECKING:
    from gui.printing.pdf import Page


def _save(widget: QWidget, document: CampaignDocument, title: str, pages: Callable[[], list["Page"]]) -> None:
    from gui.printing.pdf import save

    window = widget.window()
    hand_over_typing(window)
    path = file_dialogs.place_to_save(window, tr("Save as PDF"), f"{title}.pdf", "PDF (*.pdf)")
    if path is None:
        return
    QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        save(path, pages(), title)
    except FileProblem as problem:
        document.refused.emit(Refusal(problem.reason))
        return
    finally:
        QGuiApplication.restoreOverrideCursor()
    if notice := window.findChild(Notice):
        show = partial(QDesktopServices.openUrl, QUrl.fromLocalFile(str(path)))
        notice.tell(tr("Saved as {file}", file=path), tr("Open the PDF"), show)


def print_characters(widget: QWidget, document: CampaignDocument, ids: Iterable[int]) -> None:
    """Asks where, then writes a page for each. With nobody, it writes a blank sheet."""
    from gui.printing.pages import blank_sheet, sheets

    chosen, state = list(ids), document.state
    if chosen:
        title = state.get(BaseCharacter, chosen[0]).name if len(chosen) == 1 else state.name
        _save(widget, document, title, lambda: sheets(document.state, chosen, document.picture))
    else:
        title = f"{state.rules.capitalize()} – {tr('Blank sheet')}"
        _save(widget, document, title, partial(blank_sheet, state))


def _print_cards(widget: QWidget, document: CampaignDocument) -> None:
    from gui.printing.pages import decks

    title = f"{document.state.rules.capitalize()} – {tr('Cards')}"
    _save(widget, document, title, partial(decks, document.state))


def fill_printing(menu: Menu, window: QWidget, document: CampaignDocument) -> None:
    printing, sheets_of = menu.sub(tr("Print to PDF")), partial(print_characters, window, document)
    company, everyone = document.company, [character.id for character in document.state.all(BaseCharacter)]
    if len(company) > 1:
        printing.item(tr("The {count} selected characters…", count=len(company)), partial(sheets_of, company))
    elif company:
        printing.item(
            tr("This character ({name})…", name=document.state.get(BaseCharacter, company[0]).name),
            partial(sheets_of, company),
        )
    printing.item(tr("Every character…"), partial(sheets_of, everyone), enabled=bool(everyone))
    printing.item(tr("A blank sheet…"), partial(sheets_of, []))
    if screens(document.state.rules).cut_outs:
        printing.item(tr("Cards to cut out…"), partial(_print_cards, window, document))
