"""Whatever else a fighter does: what it is, what it costs, and a test if the GM wants one."""

from PySide6.QtWidgets import QWidget

from gui.document.document import CampaignDocument
from gui.garde.roll_chooser import SkillChooser
from gui.sheet.command_dialog import CommandDialog
from gui.text.language import tr
from gui.widgets.button import Look, Switch
from gui.widgets.dialog import plain_field
from gui.widgets.dots import Rating
from gui.widgets.layout import column, framed, row
from gui.widgets.modifier import ModifierButton
from gui.widgets.text import prose
from model.core.texts import NAME_LIMIT
from model.garde.commands.act import FreeAction

MOST_OFFERED = 10


class FreeActionDialog(CommandDialog):
    def __init__(self, parent: QWidget, document: CampaignDocument, id: int) -> None:
        super().__init__(parent, document, tr("Other action"))
        self.title.setText(document.scene.name(id))
        self._id, self._points, self._chooser = id, 1, SkillChooser(document)
        self._chooser.changed = self._refresh
        self._what = plain_field(tr("What is done"), tr("Cuts the rope, drinks a potion…"))
        self._what.setMaxLength(NAME_LIMIT)
        self._cost = Rating(tr("Cost in AP"), MOST_OFFERED)
        self._cost.wanted.connect(self._price)
        self._tested = Switch(tr("With a test"), self._ask_test, Look.PAPER_BARE)
        self._modifier = ModifierButton(self._modify, Look.PAPER)
        self._formula, self._dice = prose(), plain_field(tr("Dice thrown"), tr("dice or total"))
        self._test = framed(
            column(row((self._chooser.widget, 1), self._modifier), row((self._formula, 1), self._dice))
        )
        self.lay_out(
            self._what, self._cost, self._tested, self._test, action=tr("Do it"), confirm=self._act, width=440
        )
        self._ask_test(False)
        self._what.setFocus()

    def _price(self, points: int) -> None:
        self._points = max(0, min(MOST_OFFERED, points))
        self._refresh()

    def _modify(self, value: int) -> None:
        self._modifier.show_value(value)
        self._refresh()

    def _ask_test(self, on: bool) -> None:
        self._tested.setChecked(on)
        self._test.setEnabled(on)
        self._refresh()

    def _refresh(self) -> None:
        self._cost.set_value(self._points)
        self._formula.setText(
            self._chooser.formula(self._id, self._modifier.value) if self._tested.isChecked() else ""
        )

    def _act(self) -> bool:
        text = self._dice.text().strip()
        own = self._chooser.modifier_in(text)
        test = self._chooser.command(
            self._id, *(self._modifier.value, text or None) if own is None else (own, None)
        )
        what = self._what.text().strip() or tr("Other action")
        return self.submit(
            FreeAction(
                fighter=self._id,
                what=what,
                points=self._points,
                test=test if self._tested.isChecked() else None,
            )
        )
