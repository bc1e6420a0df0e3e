"""The menus of the maps and of the fog."""

from functools import partial

from PySide6.QtWidgets import QWidgetAction

from gui.board.view import BoardView
from gui.document.document import CampaignDocument
from gui.table.map_bar import bring_party, map_name
from gui.text.language import language, tr
from gui.text.wording import word
from gui.widgets.button import Button, Look
from gui.widgets.fields import NumberField, ask_text
from gui.widgets.layout import framed, row
from gui.widgets.menu import Menu
from gui.widgets.text import Label
from model.board.board import SMALLEST_BOARD, Board, board_of, stage_of
from model.board.grid import LARGEST_BOARD
from model.maps.catalogue import DeleteMap, HideBoard, NewMap, RenameMap, ResizeBoard, ShowMap, ShowToPlayers
from model.maps.editing import SetFog
from model.maps.fog import Veil, fog_of
from model.maps.travel import travellers

SIGHT_METRES = (3, 6, 10, 15, 20, 30, 50, 100)


def _size_action(menu: Menu, document: CampaignDocument) -> QWidgetAction:
    span, board = (SMALLEST_BOARD, LARGEST_BOARD), board_of(document.state)
    width, height = (NumberField(name, span, lambda _: None, "m") for name in (tr("Width"), tr("Height")))
    width.show_value(board.width)
    height.show_value(board.height)

    def resize() -> None:
        width.interpretText()
        height.interpretText()
        menu.close()
        document.submit(ResizeBoard(width=width.value(), height=height.value()))

    for field in (width, height):
        field.lineEdit().returnPressed.connect(resize)
    action = QWidgetAction(menu)
    action.setDefaultWidget(
        framed(row(width, Label("×"), height, Button(tr("Apply"), resize, look=Look.PRIMARY), margins=6))
    )
    return action


def fill_maps(view: BoardView, menu: Menu) -> None:
    from gui.exchange.actions import choose_campaign, choose_maps, export_map
    from gui.table.picture_menu import fill_picture
    from model.maps.places import StartFromPlace, place_names

    document, current, shown = view.document, view.board, stage_of(view.document.state).shown
    for board in document.state.all(Board):
        show = partial(document.submit, ShowMap(map=board.id))
        seen = f"\t{tr('the players see it')}" if board.id == shown else ""
        menu.item(map_name(board) + seen, show, ticked=board.id == current.id)
    menu.addSeparator()
    menu.item(
        tr("Show it to the players"), partial(document.submit, ShowToPlayers()), enabled=shown != current.id
    )
    menu.item(
        tr("Bring the party here"), partial(bring_party, view), enabled=bool(travellers(document.state))
    )
    menu.addSeparator()
    menu.item(tr("Import a map…"), partial(choose_maps, view, document))
    menu.item(tr("From another campaign…"), partial(choose_campaign, view, document))
    menu.item(
        tr("New empty map…"),
        partial(ask_text, menu.owner, tr("Name of the map"), lambda name: document.submit(NewMap(name=name))),
    )

    places = menu.sub(tr("Ready-made place"))
    for key, name in place_names(language()).items():
        places.item(name, partial(document.submit, StartFromPlace(place=key, language=language())))
    menu.item(tr("Export as Universal VTT…"), partial(export_map, view, document))

    def rename(name: str) -> None:
        document.submit(RenameMap(map=current.id, name=name))

    menu.item(tr("Rename…"), partial(ask_text, menu.owner, tr("Name of the map"), rename, current.name or ""))
    if current.name:
        fill_picture(view, menu.sub(tr("Picture and scale")))
    if current.id:
        menu.item(tr("Delete this map"), partial(document.submit, DeleteMap(map=current.id)))
    menu.item(tr("Play without the board"), partial(document.submit, HideBoard(hidden=True)))
    menu.heading(tr("Size of the board"))
    menu.addAction(_size_action(menu, document))


def fill_fog(document: CampaignDocument, menu: Menu) -> None:
    fog = fog_of(document.state)
    for veil in Veil:
        menu.item(word(veil), partial(document.submit, SetFog(veil=veil)), ticked=veil is fog.veil)
    menu.addSeparator()
    ranges = menu.sub(tr("How far the heroes see"))
    for metres in SIGHT_METRES:
        change = partial(document.submit, SetFog(sight_metres=metres))
        ranges.item(tr("{metres} m", metres=metres), change, ticked=metres == fog.sight_metres)
    menu.item(
        tr("Forget what was explored"),
        partial(document.submit, SetFog(forget=True)),
        enabled=bool(fog.explored),
    )
