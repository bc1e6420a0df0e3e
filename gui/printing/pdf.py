"""Turns pages into a PDF file, which is written whole or not at all."""

from collections.abc import Callable, Iterable
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRectF
from PySide6.QtGui import QPageSize, QPainter, QPdfWriter

from gui.text.language import tr
from gui.widgets.art import painting
from model.core.messages import FileProblem, say
from model.exchange.files import write_output
from model.storage.campaign_file import SQLITE_MAGIC
from model.storage.problems import unwritable
from model.storage.schema import SUFFIX

# Pages are drawn in the screen's units, so that its paint functions and their sizes serve as they are.
DPI = 96
MM = DPI / 25.4
PAGE = QRectF(0, 0, 210 * MM, 297 * MM)

Page = Callable[[QPainter], None]


def a4_writer(buffer: QBuffer, title: str) -> QPdfWriter:
    writer = QPdfWriter(buffer)
    writer.setTitle(title)
    writer.setCreator("Escarmouche")
    writer.setResolution(DPI)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    return writer


def render(pages: Iterable[Page], title: str) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = a4_writer(buffer, title)
    writer.setPageMargins(QMarginsF())
    with painting(writer) as painter:
        for index, page in enumerate(pages):
            if index:
                writer.newPage()
            page(painter)
    return bytes(buffer.data().data())


def _check_replaceable(path: Path) -> None:
    """A PDF may replace another, but no other kind of file, and never takes a campaign's place."""
    try:
        if path.exists():
            if not path.is_file():
                raise FileProblem(say("file.exists", file=str(path)))
            with path.open("rb") as file:
                start = file.read(len(SQLITE_MAGIC))
            was_pdf = path.resolve().suffix.lower() == ".pdf" or start.startswith(b"%PDF") or not start
            if start == SQLITE_MAGIC or not was_pdf:
                raise FileProblem(say("file.exists", file=str(path)))
    except OSError as error:
        raise unwritable(path, error) from error
    if path.suffix.lower().startswith(SUFFIX):
        cause = tr("that name is for a campaign, and a PDF’s ends in .pdf")
        raise FileProblem(say("file.unwritable", file=str(path), cause=cause))


def save(path: Path, pages: Iterable[Page], title: str) -> None:
    _check_replaceable(path)
    write_output(path, render(pages, title))
