"""Gear and gifts, each with a menu of what can be done with it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from gui.affrontement.explain import about, gear_figures, gloss
from gui.affrontement.menus import fill_gear
from gui.affrontement.sheet.part import SheetPart
from gui.document.document import CampaignDocument
from gui.text.language import tr
from gui.text.wording import in_french, word
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.fields import ask_text
from gui.widgets.layout import clear, column, framed, row
from gui.widgets.menu import Menu
from gui.widgets.text import Heading, Label
from model.affrontement.commands.gear import RemoveItem, SetItem
from model.affrontement.rules.defence import defence_deck
from model.affrontement.rules.face_down_gifts import GIFT_AGAINST, uses_left
from model.affrontement.rules.gifts import NOTED_ONLY, REQUIREMENTS
from model.affrontement.state.gear import Arm, Carry, Piece, Slot
from model.affrontement.state.traits import Gift, NotedGift
from model.core.messages import say


def _line(button: Button, detail: str, alarming: bool = False) -> QWidget:
    button.has_chevron, button.padding = False, 4
    label = Label(detail, theme.RED_INK if alarming else theme.INK_SOFT, theme.font(11))
    return framed(row((button.sized(12, 20), 1), label, gap=2))


def _condition_of(item: Arm | Piece) -> list[str]:
    notes = [] if item.carry is Carry.DRAWN else [word(item.carry)]
    if isinstance(item, Piece):
        return notes + ([tr("{count} worn out", count=item.worn)] if item.worn else [])
    return notes + ([] if item.loaded else [tr("unloaded")])


class Belongings(SheetPart):
    """`editable` adds the gifts' own section, for the screen on which a sheet is filled in."""

    def __init__(self, document: CampaignDocument, editable: bool = False) -> None:
        super().__init__(document)
        self._editable = editable
        self._shown: object = None
        self._lines = column(gap=1)
        self.setLayout(self._lines)

    def refresh(self) -> None:
        character = self.character
        shown = (character.id, character.equipment, character.gifts, character.noted_gifts, self._uses())
        if shown == self._shown:
            return
        self._shown = shown
        clear(self._lines)
        self._open_section(tr("Gear"), tr("Add gear"), self._fill_new_gear)
        for item in character.equipment:
            name, condition = item.gear.name.message, _condition_of(item)
            button = Button(word(name), look=Look.PAPER_BARE, menu=partial(self._fill_item, item))
            button.explained(word(name), gear_figures(item.gear), in_french(name))
            figures = gear_figures(item.gear) if self._editable or not condition else ""
            detail = " · ".join(filter(None, [figures, *condition]))
            self._lines.addWidget(_line(button, detail, item.carry is Carry.DROPPED))
        if self._editable and not character.equipment:
            self._lines.addWidget(Label(tr("No weapon and no armour."), theme.INK_SOFT, theme.font(12)))
        if self._editable or character.gifts or character.noted_gifts:
            self._list_gifts()

    def _uses(self) -> dict[Gift, int]:
        scene, id = self.scene, self.character.id
        return {gift: uses_left(scene, id, gift) for gift in GIFT_AGAINST.values() if scene.in_fight(id)}

    def _open_section(self, title: str, adding: str, fill: Callable[[Menu], None]) -> None:
        text, look = (tr("Add"), Look.INKED) if self._editable else ("", Look.PAPER_QUIET)
        add = Button(text, icon="plus", look=look, name=adding, menu=fill).sized(12, 23 if text else 19)
        margins = (0, 14, 0, 3) if self._editable else 0
        self._lines.addLayout(row((Heading(title), 1), add, gap=4, margins=margins))

    def _list_gifts(self) -> None:
        self._open_section(tr("Gifts"), tr("Add a gift"), self._fill_new_gift)
        uses = self._uses()
        for gift in sorted(set(self.character.gifts)):
            name = word(self.character.gift_name(gift))
            button = Button(name, look=Look.PAPER_BARE, name=word(gift), menu=partial(self._fill_gift, gift))
            left = tr("{count:# use|# uses} left", count=uses[gift]) if gift in uses else ""
            self._lines.addWidget(_line(button.explained(*gloss(gift)), left))
        for noted in self.character.noted_gifts:
            button = Button(noted.name, look=Look.PAPER_BARE, menu=partial(self._fill_noted_gift, noted))
            self._lines.addWidget(_line(button.explained(noted.name, noted.note), noted.note[:30]))

    def _fill_new_gear(self, menu: Menu) -> None:
        fill_gear(menu, self.document, self.character.id)

    def _fill_item(self, item: Arm | Piece, menu: Menu) -> None:
        submit, id = self.document.submit, self.character.id
        change = SetItem(character=id, item=item.id)
        if isinstance(item, Arm) or item.gear.slot is Slot.SHIELD:
            for carry in Carry if isinstance(item, Arm) else (Carry.DRAWN, Carry.DROPPED):
                choose = partial(submit, change.but(carry=carry))
                menu.item(word(carry).capitalize(), choose, ticked=carry is item.carry)
            menu.addSeparator()
        if isinstance(item, Arm) and item.gear.reloads:
            menu.item(tr("Loaded"), partial(submit, change.but(loaded=not item.loaded)), ticked=item.loaded)
        if isinstance(item, Arm) and item.gear.shoots:
            toggle = partial(submit, change.but(sight=not item.sight))
            menu.item(tr("Fitted with a sight"), toggle, ticked=item.sight)
        if isinstance(item, Piece):
            share = next(
                (share for share in defence_deck(self.scene, id).shares if share.piece == item), None
            )
            menu.item(tr("Repair"), partial(submit, change.but(worn=0)), enabled=item.worn > 0)
            wear = partial(submit, change.but(worn=item.worn + 1))
            menu.item(tr("Discard one Wear card"), wear, enabled=bool(share and share.wear_left))
        menu.item(tr("Remove from the sheet"), partial(submit, RemoveItem(character=id, item=item.id)))

    def _fill_new_gift(self, menu: Menu) -> None:
        from model.affrontement.commands.sheet import NoteGift, SetGift

        submit, id = self.document.submit, self.character.id
        for gift in Gift:
            has = gift in self.character.gifts
            toggle = partial(submit, SetGift(character=id, gift=gift, rank=int(not has)))
            menu.item(word(gift), toggle, ticked=has, about=about(gift))
        noted = menu.sub(tr("Kept as a note"))
        for key in NOTED_ONLY:
            name, note = word(say(f"gift.{key}")), word(say(f"gift_note.{key}"))
            noted.item(name, partial(submit, NoteGift(character=id, name=name, note=note)), about=note)
        ask = partial(ask_text, self, tr("Name of the gift"))
        menu.item(tr("Another…"), partial(ask, lambda name: submit(NoteGift(character=id, name=name))))

    def _fill_gift(self, gift: Gift, menu: Menu) -> None:
        from model.affrontement.commands.sheet import SetGift

        command = SetGift(character=self.character.id, gift=gift, rank=0)
        held = self.character.rank(gift)
        if (most := max(held, REQUIREMENTS[gift].times)) > 1:
            for rank in range(1, most + 1):
                text = tr("Taken {count:once|# times}", count=rank)
                menu.item(text, partial(self.document.submit, command.but(rank=rank)), ticked=rank == held)
            menu.addSeparator()
        menu.item(tr("Remove from the sheet"), partial(self.document.submit, command))

    def _fill_noted_gift(self, gift: NotedGift, menu: Menu) -> None:
        from model.affrontement.commands.sheet import NoteGift

        submit, command = self.document.submit, NoteGift(character=self.character.id, name=gift.name)
        ask = partial(ask_text, self, tr("What the gift does"))
        menu.item(tr("Write a note…"), partial(ask, lambda note: submit(command.but(note=note)), gift.note))
        menu.item(tr("Remove from the sheet"), partial(submit, command.but(note=None)))
