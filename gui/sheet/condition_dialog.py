"""Making up a condition. It is given at once, and kept for another time."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from gui.document.document import CampaignDocument
from gui.sheet.command_dialog import CommandDialog
from gui.sheet.harm import HarmEditor
from gui.text.language import tr
from gui.text.wording import sentence, word
from gui.widgets import theme
from gui.widgets.button import Button, Look, Switch
from gui.widgets.dialog import plain_field
from gui.widgets.layout import row
from gui.widgets.menu import Menu
from gui.widgets.modifier import ModifierButton
from gui.widgets.text import Heading, Label
from model.characters.condition_commands import KeepCondition
from model.characters.conditions import duration_of
from model.core.command import Command, Together
from model.core.conditions import ICONS, Condition, Harm
from model.core.messages import Name, say
from model.core.texts import NAME_LIMIT

LONGEST_OFFERED = 10


class ConditionDialog(CommandDialog):
    def __init__(
        self,
        parent: QWidget,
        document: CampaignDocument,
        give: Callable[[Condition], Command],
        model: Condition | None,
    ) -> None:
        super().__init__(parent, document, tr("Condition"))
        self._give, self._model = give, model
        self._condition = model or Condition(name=Name(fr="-", en="-"), rounds=3)
        self.name = plain_field(tr("Name"), tr("Soaked, enraged, asleep…"))
        self.name.setMaxLength(NAME_LIMIT)
        self.name.setText(word(model.name.message) if model else "")
        self._icons = {
            name: Button(
                do=partial(self._change, icon=name), icon=name, name=tr("Icon {number}", number=number)
            )
            for number, name in enumerate(ICONS, start=1)
        }
        self._lasts = Button(look=Look.PAPER, name=tr("Duration"), menu=self._fill_durations)
        self._modifier = ModifierButton(lambda value: self._change(modifier=value), Look.PAPER)
        self._secret = Switch(
            tr("Secret from the players"), lambda on: self._change(secret=on), Look.PAPER_BARE
        )
        self.harm = HarmEditor(document.state.rules, self._condition.harm or Harm(armoured=False))
        self.lay_out(
            self.name,
            row(*self._icons.values(), None, gap=2),
            row((Label(tr("Duration"), theme.INK), 1), (self._lasts, 1)),
            row((Label(tr("Modifier to every roll"), theme.INK), 1), self._modifier),
            self._secret,
            Heading(tr("Harm each round")),
            self.harm,
            action=tr("Give it"),
            confirm=self._confirm_condition,
            width=420,
        )
        self._change()
        self.name.setFocus()

    def _fill_durations(self, menu: Menu) -> None:
        choices = [*((count, False) for count in range(1, LONGEST_OFFERED + 1)), (None, True), (None, False)]
        for rounds, for_the_fight in choices:
            lasting = self._condition.but(rounds=rounds, for_the_fight=for_the_fight)
            choose = partial(self._change, rounds=rounds, for_the_fight=for_the_fight)
            menu.item(sentence(duration_of(lasting)), choose, ticked=lasting == self._condition)

    def _change(self, **changes: object) -> None:
        condition = self._condition = self._condition.but(**changes)
        for name, button in self._icons.items():
            button.set_look(Look.INKED if name == condition.icon else Look.PAPER_QUIET)
        self._lasts.set_label(sentence(duration_of(condition)))
        self._modifier.show_value(condition.modifier)
        self._secret.setChecked(condition.secret)

    def _confirm_condition(self) -> bool:
        if not (text := " ".join(self.name.text().split())):
            self.tell(word(say("error.name", limit=NAME_LIMIT)))
            return False
        kept = self._model and text == word(self._model.name.message)
        name = self._condition.name if kept else Name(fr=text, en=text)
        condition = self._condition.but(name=name, harm=self.harm.harm if self.harm.harm.hurts else None)
        return self.submit(Together(commands=(self._give(condition), KeepCondition(condition=condition))))
