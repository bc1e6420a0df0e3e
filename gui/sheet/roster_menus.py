"""Menus about who is in the campaign and in the fight, under any ruleset."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gui.document.document import CampaignDocument
from gui.sheet.identity import fill_sides
from gui.sheet.temperaments import fill_temperaments
from gui.text.language import tr
from gui.widgets.button import Button
from gui.widgets.menu import Menu
from model.board.grid import Token
from model.characters.roster import DuplicateCharacter, Join, Leave
from model.core.state import LARGEST_TOKEN
from model.fight.names import band_of, stem_of
from model.maps.placing import HideTokens, SetSize


def fill_copies(menu: Menu, document: CampaignDocument, id: int) -> None:
    def duplicate(copies: int) -> None:
        if document.submit(DuplicateCharacter(character=id, copies=copies)):
            document.select_newest()

    for copies in (1, 2, 3, 4, 5, 10):
        menu.item(tr("{count:# copy|# copies}", count=copies), partial(duplicate, copies))


def open_bestiary(widget: QWidget, document: CampaignDocument) -> None:
    from gui.sheet.bestiary import Bestiary

    Bestiary(widget, document).open()


def bestiary_button(document: CampaignDocument) -> Button:
    button: Button = Button(tr("Bestiary"), lambda: open_bestiary(button, document), icon="book")
    return button


def _keep(document: CampaignDocument, id: int) -> None:
    from model.characters.bestiary import KeepInBestiary

    document.submit(KeepInBestiary(character=id))


def _fill_token(menu: Menu, document: CampaignDocument, id: int) -> None:
    sizes = menu.sub(tr("Size of the token"))
    for size in range(1, LARGEST_TOKEN + 1):
        change = partial(document.submit, SetSize(character=id, size=size))
        sizes.item(tr("{size} × {size} m", size=size), change, ticked=size == document.scene.size(id))
    if token := document.state.find(Token, id):
        placed = tuple(other for other in document.along_with(id) if document.state.find(Token, other))
        hide = partial(document.submit, HideTokens(characters=placed, hidden=not token.hidden))
        menu.item(tr("Hidden from the players"), hide, ticked=token.hidden)


def fill_membership(menu: Menu, document: CampaignDocument, id: int) -> None:
    fill_sides(menu.sub(tr("Side")), document, id)
    fill_copies(menu.sub(tr("Duplicate")), document, id)
    fill_temperaments(menu.sub(tr("Temperament")), document, id)
    _fill_token(menu, document, id)
    menu.item(tr("Keep in the bestiary"), partial(_keep, document, id))
    if len(band := band_of(document.state, id)) > 1:
        text = tr("Select all {count}: {who}", count=len(band), who=stem_of(document.scene.name(id)))
        menu.item(text, partial(document.select_together, band))
    if len(document.company) > 1:
        menu.item(tr("Select this one only"), partial(document.select_together, [id]))
    if document.scene.in_fight(id):
        menu.item(tr("Leave the fight"), partial(document.submit, Leave(fighter=id)))
    elif document.scene.fighting:
        menu.item(tr("Join the fight"), partial(document.submit, Join(character=id)))
