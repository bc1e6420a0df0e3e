"""Takes files into the campaign without holding the window up: read, decoded, stored, then one command."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QWidget

from gui.board.picture_levels import Pictures, decode
from gui.document.document import CampaignDocument
from gui.document.notices import Notice
from gui.exchange.progress import Progress
from gui.text.language import tr
from gui.text.wording import word
from model import Command, EscarmoucheError, apply
from model.board.board import board_of
from model.core.state import BaseCharacter
from model.exchange.contents import GridSource
from model.exchange.importing import Import
from model.exchange.map_picture import Watch
from model.maps.building import maps_of

T = TypeVar("T")
# Less is written faster than a dialog opens.
QUICK_BYTES = 2_000_000
MOST_REMARKS = 12


def tell(widget: QWidget, text: str) -> None:
    if notice := widget.window().findChild(Notice):
        notice.tell(text)


class ImportJob:
    def __init__(self, widget: QWidget, document: CampaignDocument) -> None:
        self.window, self.document = widget.window(), document
        self._decoded: dict[str, list[QImage]] = {}

    def fail(self, error: Exception) -> None:
        if not isinstance(error, EscarmoucheError):
            raise error
        tell(self.window, tr("Nothing was imported. {cause}", cause=word(error.reason)))

    def read(
        self, paths: Sequence[Path], reader: Callable[[Path, Watch], T], then: Callable[[list[T]], object]
    ) -> None:
        def read_one(progress: Progress, path: Path) -> T:
            def decodes(name: str, data: bytes) -> bool:
                progress.stage(tr("Unfolding {file}…", file=path.name))
                self._decoded = {}  # only the last is laid on the table
                self._decoded = {name: decode(data, progress.follow)}
                return bool(self._decoded[name])

            progress.stage(tr("Reading {file}…", file=path.name))
            return reader(path, Watch(progress.advance, decodes))

        Progress(self.window, lambda progress: [read_one(progress, path) for path in paths], then, self.fail)

    def submit(self, command: Command, pictures: Mapping[str, bytes], then: Callable[[], object]) -> None:
        """The command is tried first, so that no picture is stored for one that fails."""
        session = self.document.session
        try:
            if pictures:
                apply(session.state, command)
        except EscarmoucheError as error:
            self.fail(error)
            return

        def write(progress: Progress) -> bool:
            progress.stage(tr("Saving in the campaign…"))
            return writer(pictures, progress.advance)

        def finish(written: bool) -> None:
            for data in () if written else pictures.values():
                session.store_picture(data)  # which goes on in memory if the file cannot take it
            for name, levels in self._decoded.items():
                Pictures.of(self.document).adopt(name, levels)
            if self.document.submit(command):
                self.document.reload_missing_pictures()  # one of them may just have been imported again
                then()

        if sum(map(len, pictures.values())) > QUICK_BYTES:
            writer = session.picture_writer()
            Progress(self.window, write, finish, self.fail, cancellable=False)
        else:
            finish(written=False)

    def bring_in(self, command: Import) -> None:
        known = {character.id for character in self.document.state.all(BaseCharacter)}
        self.submit(command, command.pictures, partial(self._show, command, known))

    def _show(self, command: Import, known: set[int]) -> None:
        state = self.document.state
        if newcomers := [character.id for character in state.all(BaseCharacter) if character.id not in known]:
            self.document.select(newcomers[0])
        campaigns = [contents.campaign for contents in command.files if contents.campaign]
        self.document.go_to("table" if command.maps or any(c.maps for c in campaigns) else "characters")
        source = command.maps[-1].grid if command.maps else GridSource.GIVEN
        aligning = source is not GridSource.GIVEN and board_of(state) is maps_of(state)[-1]
        # The aligning bar says it for the map that it shows, and the preview did for characters.
        told = [contents for contents in command.files if contents.campaign or contents.maps]
        remarks = [remark for contents in told for remark in contents.remarks]
        if remarks := [r for r in remarks if not (aligning and r in command.maps[-1].remarks)]:
            tell(self.window, "\n".join(map(word, remarks[:MOST_REMARKS])))
        if aligning:
            self.document.alignment_asked.emit(source)
