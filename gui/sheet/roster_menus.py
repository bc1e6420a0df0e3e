"""The part of a character's menu that is the same under any ruleset. It acts on the whole selection."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from gui.document.document import CampaignDocument
from gui.document.selection import Selection
from gui.sheet.conditions import fill_conditions
from gui.sheet.identity import fill_sides
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets.button import Button
from gui.widgets.fields import ask_text
from gui.widgets.menu import Menu
from model.board.board import Token, board_of
from model.characters.joining import Join, Leave
from model.core.command import Command
from model.core.messages import say
from model.core.state import LARGEST_TOKEN, BaseCharacter, Fate
from model.fight.names import band_of, stem_of
from model.maps.encounters import encounters_on


def fill_copies(menu: Menu, selection: Selection) -> None:
    from model.characters.roster import DuplicateCharacter

    def duplicate(copies: int) -> None:
        if selection.submit(lambda id: DuplicateCharacter(character=id, copies=copies)):
            selection.document.select_newest()

    for copies in (1, 2, 3, 4, 5, 10):
        menu.item(tr("{count:# copy|# copies}", count=copies), partial(duplicate, copies))


def open_bestiary(widget: QWidget, document: CampaignDocument) -> None:
    from gui.sheet.bestiary import Bestiary

    Bestiary.open_over(widget, document)


def bestiary_button(document: CampaignDocument) -> Button:
    button: Button = Button(tr("Bestiary"), lambda: open_bestiary(button, document), icon="book")
    return button


def open_search(widget: QWidget, document: CampaignDocument, holders: Sequence[int]) -> None:
    from gui.sheet.loot import LootDialog

    LootDialog(widget, document, holders).open()


def open_harm(widget: QWidget, selection: Selection) -> None:
    from gui.sheet.harm import ask_harm

    ask_harm(widget, selection.document, selection.ids)


def _keep(id: int) -> Command:
    from model.characters.bestiary import KeepInBestiary

    return KeepInBestiary(character=id)


def fill_rests(menu: Menu, selection: Selection) -> None:
    from model.characters.recovery import Rest

    for heals, text in ((False, tr("Rest and repair")), (True, tr("Rest, repair and heal every wound"))):
        rest = partial(selection.document.submit, Rest(characters=selection.ids, heals=heals))
        menu.item(selection.label(text), rest, about=word(say("about.rest")))


def fill_improvising(menu: Menu, selection: Selection) -> None:
    fill_conditions(menu.sub(selection.label(tr("Conditions"))), selection.document, selection.ids)
    menu.item(selection.label(tr("A fall, a fire…")), partial(open_harm, menu.owner, selection))


def _fill_token(menu: Menu, selection: Selection) -> None:
    from gui.sheet.figure_picker import fill_figures
    from model.characters.roster import RemoveToken
    from model.maps.token_commands import HideTokens, SetSize

    state, id = selection.document.state, selection.ids[0]
    fill_figures(menu.sub(selection.label(tr("Figure"))), selection)
    sizes = menu.sub(selection.label(tr("Size of the token")))
    for size in range(1, LARGEST_TOKEN + 1):
        change = partial(selection.submit, partial(lambda size, id: SetSize(character=id, size=size), size))
        sizes.item(
            tr("{size} × {size} m", size=size), change, ticked=size == state.get(BaseCharacter, id).size
        )
    if token := state.find(Token, id):
        placed, hidden = selection.only(partial(state.find, Token)), token.hidden
        hide = partial(selection.document.submit, HideTokens(characters=placed.ids, hidden=not hidden))
        menu.item(placed.label(tr("Hidden from the players")), hide, ticked=hidden)
        placed.offer(menu, tr("Take off the board"), lambda id: RemoveToken(character=id))


def _fill_groups(menu: Menu, selection: Selection) -> None:
    from model.campaign.encounter_commands import JoinEncounter, NewEncounter

    document, ids = selection.document, selection.ids
    for encounter in encounters_on(document.state, board_of(document.state).id):
        placed = tuple(id for id in ids if document.state.find(Token, id))
        join = partial(document.submit, JoinEncounter(encounter=encounter.id, characters=placed))
        menu.item(encounter.name, join, ticked=ids[0] in encounter.members)

    def found(name: str) -> None:
        document.submit(NewEncounter(name=name, characters=ids))

    menu.item(tr("New group…"), partial(ask_text, menu.owner, tr("Name of the group"), found))


def _fill_fighting(menu: Menu, selection: Selection) -> None:
    scene = selection.document.scene
    if scene.fighting:
        selection.only(lambda id: not scene.in_fight(id)).offer(
            menu, tr("Join the fight"), lambda id: Join(character=id)
        )
    firm = selection.only(scene.stands_firm)
    firm.offer(menu, tr("Flee"), lambda id: Leave(fighter=id, retreat=Fate.FLED))
    firm.offer(menu, tr("Surrender"), lambda id: Leave(fighter=id, retreat=Fate.SURRENDERED))
    selection.only(scene.in_fight).offer(menu, tr("Leave the fight"), lambda id: Leave(fighter=id))


def fill_membership(menu: Menu, document: CampaignDocument, id: int) -> None:
    from gui.sheet.temperaments import fill_temperaments

    selection = Selection.around(document, id)
    menu.item(selection.label(tr("Search them…")), partial(open_search, menu.owner, document, selection.ids))
    menu.addSeparator()
    _fill_fighting(menu, selection)
    menu.addSeparator()
    fill_sides(menu.sub(selection.label(tr("Side"))), selection)
    if (opponents := selection.only(lambda id: document.scene.side(id) != document.state.heroes)).ids:
        _fill_groups(menu.sub(opponents.label(tr("Group"))), opponents)
    fill_copies(menu.sub(selection.label(tr("Duplicate"))), selection)
    fill_temperaments(menu.sub(selection.label(tr("Temperament"))), selection)
    _fill_token(menu, selection)
    selection.offer(menu, tr("Keep in the bestiary"), _keep)
    if len(band := band_of(document.state, id)) > 1:
        text = tr("Select all {count}: {who}", count=len(band), who=stem_of(document.scene.name(id)))
        menu.item(text, partial(document.select_together, band))
    if len(document.company) > 1:
        menu.item(tr("Select this one only"), partial(document.select_together, [id]))
