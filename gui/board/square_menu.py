"""The menu of a place on the board where nobody stands."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF

from gui.board.drawing import ask_label, line_near
from gui.board.furnishing import fill_decor
from gui.board.world_marks import area_text
from gui.document.document import CampaignDocument
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets.fields import ask_text
from gui.widgets.menu import Menu
from model.board.areas import areas_on
from model.board.barriers import Fitting, Fixture
from model.board.board import tokens_on
from model.board.facing import facing_toward
from model.board.geometry import Square
from model.campaign.area_commands import RemoveArea
from model.characters.belongings import AddItem, SetPurse, Spot
from model.core.state import Side
from model.maps.doors import SetFixture
from model.maps.editing import BlockSquares, RoughenSquares, WriteLabel
from model.maps.ground import heap_at
from model.maps.placing import squares_under
from model.maps.token_commands import Gather
from model.maps.travel import BringParty, travellers

if TYPE_CHECKING:
    from gui.board.view import BoardView


def _fill_fixture(menu: Menu, document: CampaignDocument, fixture: Fixture) -> None:
    def offer(text: str, ticked: bool = False, **changes: object) -> None:
        menu.item(
            text, partial(document.submit, SetFixture(bounds=fixture.bounds).but(**changes)), ticked=ticked
        )

    if fixture.fitting is Fitting.DOOR:
        offer(tr("Close the door") if fixture.open else tr("Open the door"), open=not fixture.open)
        offer(tr("Locked"), fixture.locked, locked=not fixture.locked)
        offer(tr("Secret door"), fixture.secret, secret=not fixture.secret)
        menu.addSeparator()
    for fitting in Fitting:
        offer(word(fitting), fitting is fixture.fitting, fitting=fitting)
    menu.addSeparator()


def fill_shut_door(menu: Menu, document: CampaignDocument, door: Fixture) -> None:
    found = SetFixture(bounds=door.bounds, secret=False)
    if door.secret:
        menu.item(tr("They find it"), partial(document.submit, found))
    text = tr("Unlock and open") if door.locked else tr("They find it, and open it")
    menu.item(text, partial(document.submit, found.but(open=True, locked=False)))


def _fill_placing(menu: Menu, view: "BoardView", square: Square) -> None:
    document, scene, id = view.document, view.document.scene, view.document.selected
    if id is None:
        return
    company = document.company
    who = tr("these {count}", count=len(company)) if company[1:] else scene.name(id)
    if id in view.squares:
        turn = partial(view.gestures.turn, id, facing_toward(view.squares[id], square))
        menu.item(tr("Turn {who} this way", who=who), turn)
    text = tr("Put {who} here", who=who)
    if company == [id] and id in view.squares:
        menu.item(text, partial(view.gestures.drop, id, [square], True))
    else:
        menu.item(text, partial(document.submit, Gather(characters=tuple(company), square=square)))
    if travellers(document.state):
        menu.item(tr("Bring the party here"), partial(document.submit, BringParty(square=square)))
    for side in document.state.all(Side):
        if members := tuple(
            other for other in view.squares if scene.in_fight(other) and scene.side(other) == side.id
        ):
            gather = Gather(characters=members, square=square)
            menu.item(tr("Gather here: {side}", side=side.name), partial(document.submit, gather))


def fill_what_lies(menu: Menu, view: "BoardView", square: Square) -> None:
    """Also under a token's feet."""
    state = view.document.state
    if heap := heap_at(state, view.board.id, square):
        menu.item(tr("Search the ground…"), partial(view.search_asked.emit, [heap.id]))
    for token in tokens_on(state):
        if token.id != view.token_on(square) and square in squares_under(state, token):
            name = view.document.scene.name(token.id)
            menu.item(tr("Select: {who}", who=name), partial(view.document.select_together, [token.id]))
    for area in areas_on(state, view.board.id):
        if square in area.squares:
            remove = partial(view.document.submit, RemoveArea(area=area.id))
            menu.item(tr("Remove: {item}", item=area_text(area)), remove)


def _fill_leaving(menu: Menu, document: CampaignDocument, spot: Spot) -> None:
    def add(text: str) -> None:
        document.submit(AddItem(holder=spot, text=text))

    def pay(text: str) -> None:
        document.submit(SetPurse(holder=spot, crowns=f"+{text}"))

    question = tr("Which item? For example “12 arrows”, or “potion: heals a wound”.")
    menu.item(tr("An item…"), partial(ask_text, menu.owner, question, add))
    menu.item(tr("Money…"), partial(ask_text, menu.owner, tr("How many crowns?"), pay))


def fill_square(menu: Menu, view: "BoardView", point: QPointF) -> None:
    document, board, square = view.document, view.board, view.camera.square_at(point)
    if isinstance(fixture := line_near(view, point, walls=False), Fixture):
        _fill_fixture(menu, document, fixture)
    if view.gestures.shows_the_fight:
        view.gestures.fill_pickups(menu, document, square)
    if not board.contains(square):
        return
    fill_what_lies(menu, view, square)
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
    _fill_leaving(menu.sub(tr("Leave here")), document, Spot(map=board.id, square=square))
    fill_decor(menu, view, square)
    menu.item(tr("Label…"), partial(ask_label, view, square))
    for label in board.labels:
        if label.square == square:
            publish = WriteLabel(square=square, text=label.text, public=not label.public)
            menu.item(
                tr("Show the label to the players"), partial(document.submit, publish), ticked=label.public
            )
