"""One test: its arithmetic, then a way to roll or type it, or else its dice."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from gui.garde.text.explain import shown_dice, test_details, test_formula
from gui.text.language import tr
from gui.text.wording import sentence, word
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.dice import DiceStrip
from gui.widgets.fields import LineField
from gui.widgets.layout import column, framed, row
from gui.widgets.modifier import ModifierButton
from gui.widgets.text import Label
from model.dice.typed_dice import read_modifier
from model.garde.rules.dice import SIDES, gm_modifier, score_of, total_needed
from model.garde.state.fight import Test
from model.garde.state.options import Way


class RollBox(QWidget):
    """`make` is given what was typed, or None for the app's dice, and says whether the test was made."""

    def __init__(
        self, make: Callable[[str | None], bool], modify: Callable[[int], None], on_paper: bool = False
    ) -> None:
        super().__init__()
        self._make, self._modify, self._types_margins = make, modify, False
        self.modifier = ModifierButton(modify, Look.PAPER_BARE if on_paper else Look.PLAIN)
        self._who = Label(colour=theme.MUTED, font=theme.font(12))
        self.formula = Label(
            colour=theme.INK if on_paper else theme.TEXT, font=theme.font(12, bold=on_paper), wrap=True
        )
        look = Look.INKED if on_paper else Look.PLAIN
        self.roll = Button(tr("Roll"), lambda: make(None), icon="dice", look=look, name=tr("Roll")).sized(12)
        self.typed = LineField(
            tr("Dice thrown from the sheet") if on_paper else tr("Dice thrown"), self._type
        )
        self.typed.setFont(theme.font(12))
        self.typed.commits_on_leaving = not on_paper
        self.dice = DiceStrip(tr("Dice"), None, on_paper)
        self._score = Label(colour=theme.INK if on_paper else theme.TEXT, font=theme.font(13, bold=True))
        self._entry = framed(row(self.roll, (self.typed, 1), self.modifier, gap=4))
        self.setLayout(column(self._who, self.formula, self._entry, self.dice, self._score, gap=3))

    def _type(self, text: str) -> None:
        if not self._types_margins and (modifier := read_modifier(text)) is not None:
            self.typed.clear()
            self._modify(modifier)
        elif (text.strip() or self.typed.keeps_enter) and self._make(text.strip() or None):
            self.typed.clear()

    def show_test(self, test: Test, who: str = "", thrown: Test | None = None) -> None:
        """`thrown` is an earlier test whose dice are to stay in view."""
        capped = " · " + tr("cap {cap}", cap=test.cap) if test.cap < SIDES else ""
        # On a line of its own, or a long name would push the number of dice out of sight.
        self._who.setText(who)
        self._types_margins = test.way is Way.OWN
        self.modifier.show_value(gm_modifier(test))
        self._who.setVisible(bool(who))
        has_target = test.way is Way.TWO_DICE and test.difficulty and test.margin is None
        needed = " · " + tr("needs {total}", total=max(2, total_needed(test))) if has_target else ""
        self.formula.setText(test_formula(test) + needed + capped)
        self.formula.explain(who, test_formula(test), *test_details(test))
        if test.margin is not None:
            self.typed.clear()
        self._entry.setVisible(test.margin is None)
        self.roll.setVisible(test.way is not Way.OWN)
        prompts = {Way.OWN: tr("Type the margin…"), Way.ONE_DIE: tr("the die, or =total…")}
        self.typed.setPlaceholderText(prompts.get(test.way, tr("dice or total")))
        shown = thrown or test
        self.dice.setVisible(bool(shown.faces))
        # A typed total leaves no dice to show for it.
        self._score.setText(sentence(score_of(shown)))
        self._score.setVisible(shown.margin is not None and not shown.faces)
        if shown.faces and shown.way is Way.TWO_DICE:
            self.formula.setText(f"{test_formula(shown)} · {word(score_of(shown))}{capped}")
        self.dice.set_dice(shown_dice(shown), "", *test_details(shown))
