"""Importing and exporting from the window."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from gui import file_dialogs
from gui.document import CampaignDocument
from gui.exchange.preview import Preview
from gui.language import language, tr
from gui.notices import Notice
from gui.widgets.fields import hand_over_typing
from gui.wording import word
from model import EscarmoucheError
from model.campaign import Persona
from model.exchange.character_file import character_json
from model.exchange.files import write_output
from model.exchange.importing import READERS, read_parcel
from model.exchange.party import party_csv


def _tell(widget: QWidget, text: str) -> None:
    if notice := widget.window().findChild(Notice):
        notice.tell(text)


def choose_import(widget: QWidget, document: CampaignDocument) -> None:
    if paths := file_dialogs.files_to_import(widget.window(), READERS):
        import_files(widget, document, paths)


def import_files(widget: QWidget, document: CampaignDocument, paths: Sequence[Path]) -> None:
    """Where the menu and a drop meet. Nothing changes until the preview is accepted."""
    hand_over_typing(widget.window())
    try:
        Preview(widget.window(), document, tuple(read_parcel(path, document.state) for path in paths)).open()
    except EscarmoucheError as error:
        _tell(widget, tr("Nothing was imported. {cause}", cause=word(error.reason)))


def _export(widget: QWidget, title: str, name: str, kinds: str, content: Callable[[], bytes]) -> None:
    if path := file_dialogs.place_to_save(widget.window(), title, name, kinds):
        try:
            write_output(path, content())
        except EscarmoucheError as error:
            _tell(widget, word(error.reason))
        else:
            _tell(widget, tr("Saved as {file}", file=path))


def export_party(widget: QWidget, document: CampaignDocument) -> None:
    hand_over_typing(widget.window())
    name, kinds = f"{document.state.name}.csv", f"{tr('Spreadsheets')} (*.csv)"
    _export(
        widget, tr("Export the party as CSV…"), name, kinds, lambda: party_csv(document.state, language())
    )


def export_character(widget: QWidget, document: CampaignDocument, id: int) -> None:
    hand_over_typing(widget.window())
    persona = document.state.get(Persona, id)
    portrait = document.session.picture(persona.portrait) if persona.portrait else None
    name, kinds = f"{persona.name}.json", f"{tr('Character files')} (*.json)"
    _export(
        widget, tr("Export a character…"), name, kinds, lambda: character_json(document.state, id, portrait)
    )
