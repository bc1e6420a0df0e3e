"""Under a pool built on the sheet: rolling it, announcing it, and its dice once they are thrown."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gui.affrontement.explain import pool_details, roll_details, roll_result
from gui.text.language import tr
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.dice import DiceStrip
from gui.widgets.fields import LineField
from gui.widgets.layout import column, framed, row
from gui.widgets.menu import Menu
from gui.widgets.modifier import ModifierButton
from gui.widgets.text import Label
from model.affrontement.state.roll import Pool, Roll
from model.dice.typed_dice import read_modifier


class PoolControls(QWidget):
    """`throw` is given the dice that were typed, if any, and says whether they were taken."""

    modifier_wanted = Signal(int)
    announcement_wanted = Signal()
    success_wanted = Signal()

    def __init__(self, throw: Callable[[str | None], bool], fill_tuning: Callable[[Menu], None]) -> None:
        super().__init__()
        self._throw = throw
        self._shown_roll: Roll | None = None
        roll = Button(tr("Roll"), self._enter, icon="dice", look=Look.INKED).sized(12, 25)
        self.typed = LineField(tr("Dice thrown from the sheet"), self._enter, tr("or type…"))
        self.typed.commits_on_leaving = False
        self.typed.setFont(theme.font(12))
        self._difficulty = Button(
            look=Look.PAPER_BARE, name=tr("Difficulty and modifiers"), menu=fill_tuning
        ).sized(12, 25)
        self._announce = Button(
            tr("Announce this pool"), self.announcement_wanted.emit, look=Look.INKED
        ).sized(12, 25)
        self._dice = DiceStrip(tr("Last roll"), self.typed.setFocus, on_paper=True)
        self._result = Label(colour=theme.INK, font=theme.font(12, bold=True))
        self._buy = Button(
            do=self.success_wanted.emit, icon="bolt", name=tr("Spend 1 Willpower for one more success")
        )
        self._modifier = ModifierButton(self.modifier_wanted.emit, Look.PAPER_BARE)
        self._outcome = framed(row((self._dice, 1), self._result, self._buy, gap=4))
        entry = row(roll, (self.typed, 1), self._modifier, self._difficulty, gap=2)
        self.setLayout(column(entry, self._announce, self._outcome, gap=4))

    def _enter(self, typed: str | None = None) -> None:
        if (modifier := read_modifier(typed or "", botches=True)) is not None:
            self.typed.clear()
            self.modifier_wanted.emit(modifier)
            self.typed.keeps_enter = True
        elif self._throw(typed or None):
            self.typed.clear()

    def show_pool(self, pool: Pool, modifier: int, roll: Roll | None, may_announce: bool) -> None:
        self._difficulty.set_label(tr("Diff. {difficulty}", difficulty=pool.difficulty), *pool_details(pool))
        self._modifier.show_value(modifier)
        self.typed.keeps_enter = roll is None  # Enter rolls once, then goes back to the turn
        self._announce.setVisible(may_announce)
        self._outcome.setVisible(roll is not None)
        if roll is not self._shown_roll:  # forced dice come in without going through `_enter`
            self._shown_roll = roll
            self.typed.clear()
        if roll:
            self._dice.set_dice(roll.shown, tr("total typed"), *roll_details(roll))
            self._result.setText(roll_result(roll, roll.successes))
            self._result.setFixedWidth(self._result.sizeHint().width())
            self._buy.set_look(Look.INKED if roll.bought else Look.PAPER_QUIET)
