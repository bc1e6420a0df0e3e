"""Menus about who is in the campaign and in the fight, under any ruleset."""

from collections.abc import Callable
from functools import partial

from gui.document import CampaignDocument
from gui.identity import fill_sides
from gui.language import tr
from gui.widgets.button import Button, Look
from gui.widgets.menu import Menu
from gui.wording import word
from model import Command
from model.campaign import Persona
from model.roster import DuplicateCharacter, Join, Leave
from model.shipped import Gear


def fill_copies(menu: Menu, document: CampaignDocument, id: int) -> None:
    def duplicate(copies: int) -> None:
        if document.submit(DuplicateCharacter(character=id, copies=copies)):
            document.select_newest()

    for copies in (1, 2, 3, 4, 5, 10):
        menu.item(tr("{count:# copy|# copies}", count=copies), partial(duplicate, copies))


def fill_membership(menu: Menu, document: CampaignDocument, id: int) -> None:
    fill_sides(menu.sub(tr("Side")), document, id)
    fill_copies(menu.sub(tr("Duplicate")), document, id)
    if document.lineup.in_fight(id):
        menu.item(tr("Leave the fight"), partial(document.submit, Leave(fighter=id)))
    elif document.lineup.fighting:
        menu.item(tr("Join the fight"), partial(document.submit, Join(character=id)))


def give_button(
    document: CampaignDocument, gear: Gear, giving: Callable[[int], Command], carries: Callable[[int], bool]
) -> Button:
    def fill(menu: Menu) -> None:
        for persona in document.state.all(Persona):
            menu.item(persona.name, partial(document.submit, giving(persona.id)), ticked=carries(persona.id))

    button = Button(
        tr("Give"), look=Look.QUIET, name=tr("Give: {item}", item=word(gear.name.message)), menu=fill
    )
    button.setEnabled(document.selected is not None)
    return button.sized(12, 24)
