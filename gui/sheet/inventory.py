"""A character's items and purse."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.document.document import CampaignDocument
from gui.text.language import language, tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.fields import ask_text
from gui.widgets.layout import clear, column, row
from gui.widgets.menu import Menu
from gui.widgets.text import Heading, Label
from model.board.board import Token, tokens_on
from model.core.command import Command
from model.core.items import Item
from model.core.messages import say
from model.core.state import BaseCharacter, State
from model.maps.travel import party

if TYPE_CHECKING:
    from model.characters.belongings import EditItem, Spot

MOST_RECIPIENTS = 30


def crowns_text(count: int) -> str:
    return word(say("term.crowns", count=count))


def recipients(state: State, but: int = 0) -> list[BaseCharacter]:
    """The party, then the others who are on the table's map."""
    ids = dict.fromkeys((*party(state), *(token.id for token in tokens_on(state))))
    return [state.get(BaseCharacter, id) for id in ids if id != but][:MOST_RECIPIENTS]


class Inventory(QWidget):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self._document, self._id = document, 0
        self._shown: object = None
        self._lines = column(gap=0)
        self.purse = Button(icon="bag", look=Look.PAPER_QUIET, name=tr("Purse"), menu=self._fill_purse).sized(
            11, 19
        )
        add = Button(do=self._ask_item, icon="plus", look=Look.PAPER_QUIET, name=tr("Add an item")).sized(
            11, 19
        )
        self.setLayout(column(row((Heading(tr("Items")), 1), self.purse, add, gap=0), self._lines, gap=1))

    def show_character(self, character: BaseCharacter) -> None:
        self._id = character.id
        self.purse.set_label(crowns_text(character.crowns or 0))
        if character.items == self._shown:
            return
        self._shown = character.items
        clear(self._lines)
        for place, item in enumerate(character.items):
            button = Button(item.name, look=Look.PAPER_BARE, menu=partial(self._fill_item, place)).sized(
                12, 20
            )
            button.has_chevron, button.padding = False, 4
            fed = (
                tr("Counts down with each shot: {item}", item=item.ammunition_for)
                if item.ammunition_for
                else ""
            )
            note = Label(item.note or f"→ {item.ammunition_for}" * bool(fed), theme.INK_SOFT, theme.font(11))
            note.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            figure = f"× {item.count}" if item.count != 1 or fed else ""
            count = Label(figure, theme.INK if item.count else theme.RED_INK, theme.font(12, bold=True))
            self._lines.addLayout(row(button.explained(item.name, item.note, fed), (note, 1), count, gap=4))

    def _ask(self, question: str, make: Callable[[str], Command], text: str = "") -> None:
        ask_text(self, question, lambda answer: self._document.submit(make(answer)), text)

    def _ask_item(self) -> None:
        from model.characters.belongings import AddItem

        id = self._id
        self._ask(
            tr("Which item? For example “12 arrows”, or “potion: heals a wound”."),
            lambda text: AddItem(holder=id, text=text),
        )

    def _fill_receivers(self, menu: Menu, choose: "Callable[[int | Spot], object]") -> None:
        from model.characters.belongings import Spot

        for other in recipients(self._document.state, self._id):
            menu.item(other.name, partial(choose, other.id))
        if token := self._document.state.find(Token, self._id):
            menu.addSeparator()
            menu.item(tr("The ground"), partial(choose, Spot(map=token.map, square=token.square)))

    def _fill_purse(self, menu: Menu) -> None:
        from model.characters.belongings import PassMoney, SetPurse

        id, held = self._id, str(self._document.state.get(BaseCharacter, self._id).crowns or 0)
        question = tr("Crowns in the purse. Type +20 or -20 to add or spend.")
        menu.item(
            tr("Change the sum…"),
            partial(self._ask, question, lambda text: SetPurse(holder=id, crowns=text), held),
        )
        self._fill_receivers(
            menu.sub(tr("Give to")),
            lambda to: self._ask(
                tr("How many crowns?"), lambda text: PassMoney(holder=id, to=to, crowns=text), held
            ),
        )

    def _fill_ammunition(self, menu: Menu, edit: "EditItem", item: Item) -> None:
        from model.characters.belongings import equipment

        state = self._document.state
        for gear in dict.fromkeys(equipment(state, state.get(BaseCharacter, self._id))):
            if gear.takes_ammunition:
                name, feeds = word(gear.name.message), item.feeds(gear.name)
                change = edit.but(item=item.but(ammunition_for=None if feeds else name))
                menu.item(
                    tr("Ammunition for: {item}", item=name),
                    partial(self._document.submit, change),
                    ticked=feeds,
                )

    def _fill_item(self, place: int, menu: Menu) -> None:
        from model.characters.belongings import (
            EditItem,
            EquipItem,
            PassItem,
            RewriteItem,
            UseItem,
            gear_called,
        )

        state, submit, id = self._document.state, self._document.submit, self._id
        item, edit = state.get(BaseCharacter, id).items[place], EditItem(holder=id, place=place, item=None)
        menu.item(
            tr("Use one") if item.count > 1 else tr("Use it up"),
            partial(submit, UseItem(holder=id, place=place)),
            enabled=item.count > 0,
        )
        if gear_called(state, item):
            menu.item(tr("Equip"), partial(submit, EquipItem(holder=id, place=place, language=language())))
        amounts = {tr("Give one to"): 1} if item.count > 1 else {}
        for title, count in {tr("Give to"): None, **amounts}.items() if item.count else ():
            passing = PassItem(holder=id, place=place, to=id, count=count)
            self._fill_receivers(
                menu.sub(title), partial(lambda command, to: submit(command.but(to=to)), passing)
            )
        if item.count != 1 or item.ammunition_for:
            self._fill_ammunition(menu, edit, item)
        menu.addSeparator()
        question = tr("Name, count and note, as in “arrows ×12: barbed”.")
        rewrite = partial(RewriteItem, holder=id, place=place)
        menu.item(
            tr("Change it…"), partial(self._ask, question, lambda text: rewrite(text=text), item.written)
        )
        menu.item(tr("Remove from the sheet"), partial(submit, edit))
