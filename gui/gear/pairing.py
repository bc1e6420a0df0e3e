"""The card on which two armours are picked. Each ruleset says what they come to."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from PySide6.QtWidgets import QFrame, QLayout, QWidget

from gui.document.document import CampaignDocument
from gui.text.language import tr
from gui.text.wording import in_french, word
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.layout import clear, column, framed, row, scrolled
from gui.widgets.menu import Menu
from gui.widgets.text import Label, prose
from model.characters.gear_tables import GearTables
from model.core.resources import G
from model.core.state import BaseCharacter


class Pairing(QFrame, Generic[G]):
    def __init__(
        self,
        document: CampaignDocument,
        figures: Callable[[G], str],
        rule: str,
        action: QWidget,
        keys: list[str],
    ) -> None:
        """`keys` are the two to start from. One that is not an armour on offer gives way to one that is."""
        super().__init__()
        self.setObjectName("paper")
        self.document, self.keys, self._figures, self._action = document, keys, figures, action
        self._pickers = [
            Button(look=Look.PAPER, name=name, menu=partial(self._fill, place)).sized(14, 33)
            for place, name in enumerate((tr("First armour"), tr("Second armour")))
        ]
        self._captions = [prose(), prose()]
        first, second = (
            framed(column(picker, row(caption, margins=(9, 0, 0, 0)), None, gap=3))
            for picker, caption in zip(self._pickers, self._captions, strict=True)
        )
        plus = column(Label("+", theme.INK, theme.title_font(22)), None)
        self._picking, self._result = framed(row((first, 1), plus, (second, 1), gap=12)), column()
        title = Label(tr("Composite armour"), theme.INK, theme.title_font(24))
        body = column(
            prose(rule), self._picking, self._result, row(action, None), None, gap=14, margins=(0, 0, 4, 0)
        )
        self.setLayout(column(title, (scrolled(body), 1), margins=(20, 16, 16, 14)))
        document.watch(self, self.refresh, GearTables, BaseCharacter)
        self.refresh()

    def armours(self) -> dict[str, G]:
        raise NotImplementedError

    def outcome(self, first: G, second: G) -> QLayout:
        raise NotImplementedError

    def can_act(self) -> bool:
        return True

    def _fill(self, place: int, menu: Menu) -> None:
        for key, gear in self.armours().items():
            text, about = f"{word(gear.name.message)}\t{self._figures(gear)}", in_french(gear.name.message)
            menu.item(text, partial(self._pick, place, key), ticked=key == self.keys[place], about=about)

    def _pick(self, place: int, key: str) -> None:
        self.keys[place] = key
        self.refresh()

    def refresh(self) -> None:
        armours = self.armours()
        clear(self._result)
        self._picking.setHidden(not armours)
        self._action.setEnabled(bool(armours) and self.can_act())
        if not armours:
            self._result.addWidget(Label(tr("This campaign has no armour. Add one first."), theme.INK))
            return
        for place, (picker, caption) in enumerate(zip(self._pickers, self._captions, strict=True)):
            if self.keys[place] not in armours:
                self.keys[place] = min(armours, key=self.keys.__contains__)
            gear = armours[self.keys[place]]
            picker.set_label(word(gear.name.message))
            caption.setText(self._figures(gear))
        self._result.addLayout(self.outcome(armours[self.keys[0]], armours[self.keys[1]]))
