"""Searching bodies, prisoners and the ground."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.document.document import CampaignDocument
from gui.document.selection import times
from gui.sheet.command_dialog import CommandDialog
from gui.sheet.inventory import crowns_text, recipients
from gui.text.language import language, tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.button import Button, Look, Switch
from gui.widgets.layout import clear, column, row, scrolled
from gui.widgets.menu import Menu
from gui.widgets.text import Heading, Label, prose
from model.characters.belongings import (
    Holder,
    PassGear,
    PassItem,
    PassMoney,
    TakeEverything,
    equipment,
    has_loot,
    holder_of,
)
from model.core.command import Command
from model.core.messages import say
from model.core.state import BaseCharacter
from model.maps.ground import Heap
from model.maps.travel import party

MOST_SEARCHED = 40


class LootDialog(CommandDialog):
    def __init__(self, parent: QWidget, document: CampaignDocument, holders: Sequence[int]) -> None:
        super().__init__(parent, document, tr("Search"))
        self._holders = tuple(holders)
        self._with_gear = not any(map(has_loot, self._present))
        takers = [one.id for one in recipients(document.state) if one.id not in holders]
        standing = [id for id in takers if not document.scene.is_out(id)] or takers
        chosen = document.selected if document.selected in party(document.state) else None
        self._taker = chosen if chosen in standing else next(iter(standing), None)
        self._who = Button(look=Look.PAPER, name=tr("Who takes"), menu=self._fill_takers)
        self._gear = Switch(tr("With weapons and armour"), self._include_gear, Look.PAPER_BARE)
        self._lines = column(gap=1)
        self.lay_out(
            self._who,
            (scrolled(column(self._lines, None, margins=(0, 0, 6, 0))), 1),
            self._gear,
            action=tr("Take everything"),
            confirm=self._take_all,
            width=440,
        )
        self.resize(460, min(560, parent.window().height() - 60))
        document.watch(self, self._refresh, BaseCharacter, Heap)
        self._refresh()

    def _fill_takers(self, menu: Menu) -> None:
        for one in recipients(self.document.state):
            if one.id not in self._holders:
                menu.item(one.name, partial(self._choose, one.id), ticked=one.id == self._taker)

    def _choose(self, id: int) -> None:
        self._taker = id
        self._refresh()

    def _include_gear(self, on: bool) -> None:
        self._with_gear = on
        self._refresh()

    @property
    def _present(self) -> list[Holder]:
        state = self.document.state
        return [
            holder_of(state, id)
            for id in self._holders
            if state.find(Heap, id) or state.find(BaseCharacter, id)
        ]

    def _take_all(self) -> bool:
        ids = tuple(holder.id for holder in self._present)
        return self.submit(
            TakeEverything(holders=ids, to=self._taker or 0, with_gear=self._with_gear, language=language())
        )

    def _offer(self, text: str, note: str, command: Command, colour: str = theme.INK) -> None:
        take = Button(
            tr("Take"), partial(self.submit, command), look=Look.PAPER, name=tr("Take: {item}", item=text)
        )
        take.sized(12, 22).setEnabled(self._taker is not None)
        detail = Label(note, theme.INK_SOFT, theme.font(11))
        detail.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._lines.addLayout(row(Label(text, colour), (detail, 1), take, margins=(4, 0, 0, 0)))

    def _list(self, holder: Holder) -> None:
        id, to = holder.id, self._taker or 0
        self._lines.addLayout(
            row(
                Heading(holder.name if isinstance(holder, BaseCharacter) else tr("The ground")),
                margins=(0, 6, 0, 0),
            )
        )
        if holder.crowns:
            self._offer(crowns_text(holder.crowns), "", PassMoney(holder=id, to=to))
        for place, item in enumerate(holder.items):
            if item.count:
                self._offer(times(item.name, item.count), item.note, PassItem(holder=id, place=place, to=to))
        for gear in dict.fromkeys(equipment(self.document.state, holder)):
            taking = PassGear(holder=id, gear=gear.key, to=to, language=language())
            self._offer(word(gear.name.message), "", taking, theme.INK if self._with_gear else theme.INK_SOFT)

    def _refresh(self) -> None:
        state = self.document.state
        clear(self._lines)
        laden = [holder for holder in self._present if has_loot(holder) or equipment(state, holder)]
        for holder in laden[:MOST_SEARCHED]:
            self._list(holder)
        if not laden:
            self._lines.addWidget(prose(word(say("error.nothing_to_take"))))
        taker = state.find(BaseCharacter, self._taker)
        self._who.set_label(tr("Taken by: {who}", who=taker.name if taker else tr("Nobody")))
        self._gear.setChecked(self._with_gear)
        self.primary.setEnabled(bool(taker) and any(self._with_gear or has_loot(holder) for holder in laden))
