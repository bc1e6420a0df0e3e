"""The menu of a place on the board where nobody stands."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF

from gui.board.drawing import ask_label, line_near
from gui.document.document import CampaignDocument
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets.menu import Menu
from model.board.barriers import Fitting, Fixture
from model.board.facing import facing_toward
from model.board.geometry import Square
from model.campaign.encounter_commands import likely_fighters
from model.core.state import Side
from model.maps.editing import BlockSquares, RoughenSquares, SetFixture, WriteLabel
from model.maps.placing import Gather

if TYPE_CHECKING:
    from gui.board.view import BoardView


def _fill_fixture(menu: Menu, document: CampaignDocument, fixture: Fixture) -> None:
    change = SetFixture(bounds=fixture.bounds)
    if fixture.fitting is Fitting.DOOR:
        text = tr("Close the door") if fixture.open else tr("Open the door")
        menu.item(text, partial(document.submit, change.but(open=not fixture.open)))
    for fitting in Fitting:
        menu.item(
            word(fitting),
            partial(document.submit, change.but(fitting=fitting)),
            ticked=fitting is fixture.fitting,
        )
    menu.addSeparator()


def _fill_placing(menu: Menu, view: "BoardView", square: Square) -> None:
    document, scene, id = view.document, view.document.scene, view.document.selected
    if id in view.squares:
        who, facing = scene.name(id), facing_toward(view.squares[id], square)
        menu.item(tr("Turn {who} this way", who=who), partial(view.gestures.turn, id, facing))
        menu.item(tr("Put {who} here", who=who), partial(view.gestures.drop, id, [square], True))
    elif id is not None and not scene.fighting:
        menu.item(
            tr("Put {who} here", who=scene.name(id)),
            partial(document.submit, Gather(characters=(id,), square=square)),
        )
    fighters = set(view.squares) if scene.fighting else likely_fighters(document.state)
    for side in document.state.all(Side):
        if members := tuple(sorted(other for other in fighters if scene.side(other) == side.id)):
            gather = Gather(characters=members, square=square)
            menu.item(tr("Gather here: {side}", side=side.name), partial(document.submit, gather))


def fill_square(menu: Menu, view: "BoardView", point: QPointF) -> None:
    document, board, square = view.document, view.board, view.camera.square_at(point)
    if isinstance(fixture := line_near(view, point, walls=False), Fixture):
        _fill_fixture(menu, document, fixture)
    view.gestures.fill_pickups(menu, document, square)
    if not board.contains(square):
        return
    _fill_placing(menu, view, square)
    menu.item(tr("Ping here"), partial(document.pinged.emit, square))
    menu.addSeparator()
    free, easy, here = square not in board.blocked, square not in board.difficult, frozenset({square})
    menu.item(
        tr("Block this square") if free else tr("Clear this square"),
        partial(document.submit, BlockSquares(squares=here, blocked=free)),
    )
    menu.item(
        tr("Difficult ground"),
        partial(document.submit, RoughenSquares(squares=here, difficult=easy)),
        ticked=not easy,
    )
    menu.item(tr("Label…"), partial(ask_label, view, square))
    for label in board.labels:
        if label.square == square:
            publish = WriteLabel(square=square, text=label.text, public=not label.public)
            menu.item(
                tr("Show the label to the players"), partial(document.submit, publish), ticked=label.public
            )
