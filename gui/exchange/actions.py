"""Importing and exporting from the window."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QWidget

from gui.document.document import CampaignDocument
from gui.exchange.campaign_picker import CampaignPicker
from gui.exchange.import_job import ImportJob, tell
from gui.exchange.preview import Preview
from gui.text.language import language, tr
from gui.text.wording import word
from gui.widgets import file_dialogs
from gui.widgets.fields import hand_over_typing
from model import EscarmoucheError
from model.board.board import board_of
from model.core.messages import FileProblem, say
from model.core.state import BaseCharacter
from model.exchange.character_file import character_json
from model.exchange.contents import FileContents
from model.exchange.files import write_output
from model.exchange.importing import SUFFIXES, Import, is_a_map, read_contents
from model.exchange.map_file import MAP_SUFFIXES
from model.exchange.other_campaign import read_parts
from model.exchange.party import party_csv
from model.storage.schema import SUFFIX


def choose_import(widget: QWidget, document: CampaignDocument) -> None:
    if paths := file_dialogs.files_to_import(widget.window(), tr("Characters, maps and campaigns"), SUFFIXES):
        import_files(widget, document, paths)


def choose_maps(widget: QWidget, document: CampaignDocument) -> None:
    if paths := file_dialogs.files_to_import(widget.window(), tr("Maps"), MAP_SUFFIXES):
        import_files(widget, document, paths)


def choose_campaign(widget: QWidget, document: CampaignDocument) -> None:
    if path := file_dialogs.campaign_to_open(widget.window(), tr("Import…")):
        import_files(widget, document, [path])


def _pick_from(job: ImportJob, path: Path, alone: bool) -> None:
    try:
        if not alone:
            raise FileProblem(say("import.campaign_alone", file=path.name))
        CampaignPicker(job, path, read_parts(path, job.document.state)).open()
    except EscarmoucheError as error:
        job.fail(error)


def import_files(widget: QWidget, document: CampaignDocument, paths: Sequence[Path]) -> None:
    """Where the menus and a drop meet. Characters wait for their preview to be accepted, maps do not."""
    hand_over_typing(widget.window())
    job, state = ImportJob(widget, document), document.state

    if campaigns := [path for path in paths if path.suffix.lower() == SUFFIX]:
        _pick_from(job, campaigns[0], alone=len(paths) == 1)
        return

    def offer(files: list[FileContents]) -> None:
        command = Import(files=tuple(files))
        try:
            if command.newcomers:
                Preview(job, command).open()
            else:
                job.bring_in(command)
        except EscarmoucheError as error:
            job.fail(error)

    if any(map(is_a_map, paths)):
        job.read(paths, lambda path, watch: read_contents(path, state, watch), offer)
        return
    try:
        offer([read_contents(path, state) for path in paths])
    except EscarmoucheError as error:
        job.fail(error)


def export(widget: QWidget, title: str, name: str, kinds: str, content: Callable[[], bytes]) -> None:
    if path := file_dialogs.place_to_save(widget.window(), title, name, kinds):
        try:
            write_output(path, content())
        except EscarmoucheError as error:
            tell(widget, word(error.reason))
        else:
            tell(widget, tr("Saved as {file}", file=path))


def export_party(widget: QWidget, document: CampaignDocument) -> None:
    hand_over_typing(widget.window())
    name, kinds = f"{document.state.name}.csv", f"{tr('Spreadsheets')} (*.csv)"
    export(widget, tr("Export the party as CSV…"), name, kinds, lambda: party_csv(document.state, language()))


def export_character(widget: QWidget, document: CampaignDocument, id: int) -> None:
    hand_over_typing(widget.window())
    character = document.state.get(BaseCharacter, id)
    portrait = document.session.picture(character.portrait) if character.portrait else None
    name, kinds = f"{character.name}.json", f"{tr('Character files')} (*.json)"
    export(
        widget, tr("Export a character…"), name, kinds, lambda: character_json(document.state, id, portrait)
    )


def export_map(widget: QWidget, document: CampaignDocument) -> None:
    from gui.exchange.map_export import map_file

    board = board_of(document.state)
    picture = document.session.picture(board.backdrop.picture) if board.backdrop else None
    name, kinds = f"{board.name or document.state.name}.uvtt", "Universal VTT (*.uvtt *.dd2vtt)"
    export(
        widget,
        tr("Export as Universal VTT…"),
        name,
        kinds,
        lambda: map_file(document.state, board.id, picture),
    )
