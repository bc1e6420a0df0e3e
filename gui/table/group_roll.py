"""One roll for several characters. Real dice are typed, and the app rolls for the rest."""

from collections.abc import Sequence

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from gui.document.document import CampaignDocument
from gui.document.screens import screens
from gui.document.selection import times
from gui.sheet.command_dialog import CommandDialog
from gui.text.language import tr
from gui.widgets import theme
from gui.widgets.button import Look, Switch
from gui.widgets.dialog import plain_field
from gui.widgets.fields import ENTER_KEYS
from gui.widgets.layout import row
from gui.widgets.modifier import ModifierButton
from gui.widgets.text import Label
from model.campaign.group_roll import RollForGroup
from model.core.command import Command

MOST_ROLLING = 20


class GroupRollDialog(CommandDialog):
    def __init__(self, parent: QWidget, document: CampaignDocument, ids: Sequence[int]) -> None:
        ids = ids[:MOST_ROLLING]
        super().__init__(parent, document, times(tr("Group roll"), len(ids)))
        self._chooser = screens(document.state.rules).roll_chooser(document)
        self._chooser.changed = self._refresh
        self._modifier = ModifierButton(self._modify, Look.PAPER)
        self._secret: Switch = Switch(
            tr("Secret from the players"), lambda on: self._secret.setChecked(on), Look.PAPER_BARE
        )
        names = {id: document.scene.name(id) for id in ids}
        self._formulas = {id: Label(colour=theme.INK_SOFT, font=theme.font(12)) for id in ids}
        self._dice = {id: plain_field(tr("Dice: {who}", who=names[id]), tr("dice or total")) for id in ids}
        grid = QGridLayout()
        for line, id in enumerate(ids):
            name = Label(names[id], theme.INK, theme.font(13, bold=True))
            name.setMaximumWidth(150)
            self._dice[id].setFixedWidth(130)
            for place, cell in enumerate((name, self._formulas[id], self._dice[id])):
                grid.addWidget(cell, line, place)
        grid.setColumnStretch(1, 1)
        self.lay_out(
            row((self._chooser.widget, 1), self._modifier),
            grid,
            self._secret,
            action=tr("Roll"),
            confirm=self._roll,
            width=480,
        )
        self._refresh()
        self._dice[ids[0]].setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """As in a fight, Enter goes from a total to the next one. On an empty line it rolls the rest."""
        fields = list(self._dice.values())
        at = next((n for n, field in enumerate(fields) if field is self.focusWidget() and field.text()), None)
        empty = [] if at is None else [field for field in fields[at:] if not field.text()]
        if empty and event.key() in ENTER_KEYS:
            empty[0].setFocus()
        else:
            super().keyPressEvent(event)

    def _modify(self, value: int) -> None:
        self._modifier.show_value(value)
        self._refresh()

    def _refresh(self) -> None:
        for id, label in self._formulas.items():
            label.setText(self._chooser.formula(id, self._modifier.value))

    def _own_roll(self, id: int) -> Command:
        """A modifier typed in someone's line stands for theirs."""
        text = self._dice[id].text().strip()
        if (own := self._chooser.modifier_in(text)) is not None:
            return self._chooser.command(id, own, None)
        return self._chooser.command(id, self._modifier.value, text or None)

    def _roll(self) -> bool:
        rolls = tuple((id, self._own_roll(id)) for id in self._dice)
        return self.submit(
            RollForGroup(title=self._chooser.title(), rolls=rolls, secret=self._secret.isChecked())
        )
