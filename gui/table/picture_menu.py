"""What the Maps menu offers for a map's picture and scale."""

from functools import partial

from gui.board.aligning import start_aligning
from gui.board.view import BoardView
from gui.exchange.import_job import ImportJob
from gui.text.language import tr
from gui.text.sizes import typed_number, written
from gui.widgets import file_dialogs
from gui.widgets.fields import ask_text, hand_over_typing
from gui.widgets.menu import Menu
from model.exchange.map_file import PICTURE_SUFFIXES, read_map_picture
from model.exchange.map_picture import MapPicture
from model.maps.rescaling import RemovePicture, RescaleMap, SetPicture

CELL_METRES = (1, 1.5, 2)


def _choose_picture(view: BoardView) -> None:
    def lay(pictures: list[MapPicture]) -> None:
        [picture] = pictures
        command = SetPicture(picture=picture.name, pixels=picture.pixels)
        drawn = bool(view.plan.walls or view.plan.fixtures)
        then = view.update if command.fits(view.board) else partial(start_aligning, view, alone=drawn)
        job.submit(command, {picture.name: picture.data}, then)

    hand_over_typing(view.window())
    job = ImportJob(view, view.document)
    if path := file_dialogs.map_picture_to_open(view.window(), PICTURE_SUFFIXES):
        job.read([path], read_map_picture, lay)


def _fill_scales(view: BoardView, menu: Menu) -> None:
    def rescale(metres: float) -> None:
        if view.document.submit(RescaleMap(cell_metres=metres)):
            view.fit()

    current = view.board.cell_metres
    for metres in sorted({*CELL_METRES, current}):
        menu.item(
            tr("{metres} m", metres=written(metres)), partial(rescale, metres), ticked=metres == current
        )
    question = tr("How many metres is one cell of the map?")
    menu.item(
        tr("Another size…"),
        lambda: ask_text(view, question, lambda text: rescale(typed_number(text) or 0), written(current)),
    )


def fill_picture(view: BoardView, menu: Menu) -> None:
    if view.board.backdrop:
        menu.item(tr("Align the grid"), partial(start_aligning, view))
        menu.item(tr("Replace the picture…"), partial(_choose_picture, view))
        menu.item(tr("Remove the picture"), partial(view.document.submit, RemovePicture()))
    else:
        menu.item(tr("Add a picture…"), partial(_choose_picture, view))
    _fill_scales(view, menu.sub(tr("One cell of the map is")))
