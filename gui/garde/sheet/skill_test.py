"""The test that a click on a skill sets up."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gui.document.document import CampaignDocument
from gui.document.odds_switch import fill_odds_switch
from gui.garde.roll_chooser import USUAL_DIFFICULTY
from gui.garde.text.explain import rated
from gui.garde.text.odds import skill_told
from gui.garde.widgets.roll_box import RollBox
from gui.text.language import tr
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.layout import column, framed, row
from gui.widgets.menu import Menu
from gui.widgets.odds import OddsFigure
from gui.widgets.text import Label
from model.core.state import CampaignSettings
from model.garde.commands.sheet import RollFromSheet
from model.garde.state.degrees import DEGREES
from model.garde.state.fight import FreeRoll
from model.garde.state.scene import Scene


class SkillTest(QWidget):
    """A test of the skill that was clicked. It shows at the foot of the sheet, in or out of a fight."""

    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self._document, self._id = document, 0
        self._command: RollFromSheet | None = None
        self._earlier: FreeRoll | None = None
        self.throw = RollBox(self._make, lambda modifier: self._tune(modifier=modifier), on_paper=True)
        self._difficulty = Button(
            look=Look.PAPER_BARE, name=tr("Difficulty and modifiers"), menu=self._fill_tuning
        ).sized(12, 22)
        self.result = Label(colour=theme.INK, font=theme.font(12, bold=True))
        self.odds = OddsFigure(on_paper=True)
        close = Button(
            do=partial(self.pick, None), icon="close", look=Look.PAPER_QUIET, name=tr("Put the dice away")
        ).sized(12, 22)
        top = row(self._difficulty, None, self.odds, close, gap=4)
        self.setLayout(column(framed(column(top, self.throw, self.result, gap=3, margins=6), "inset")))
        document.watch(self, lambda: self.show_character(self._id), CampaignSettings)

    def pick(self, skill: str | None) -> None:
        self._command = (
            RollFromSheet(character=self._id, skill=skill, difficulty=USUAL_DIFFICULTY) if skill else None
        )
        self._earlier = self._document.state.find(FreeRoll, self._id)
        self.show_character(self._id)
        if skill:
            self.throw.typed.setFocus()

    def _tune(self, **changes: int) -> None:
        self._command = self._command and self._command.but(**changes)
        self.show_character(self._id)

    def _fill_tuning(self, menu: Menu) -> None:
        if command := self._command:
            for level in DEGREES:
                menu.item(
                    rated(level, feminine=True),
                    partial(self._tune, difficulty=level),
                    ticked=level == command.difficulty,
                )
            fill_odds_switch(menu, self._document)

    def _make(self, typed: str | None) -> bool:
        made = self._command is not None and self._document.submit(self._command.but(typed=typed))
        if made and self._document.state.find(FreeRoll, self._id) == self._earlier:  # the same dice again
            self._earlier = None
            self.show_character(self._id)
        return made

    def show_character(self, id: int) -> None:
        if id != self._id:
            self._id, self._command = id, None
        self.setVisible(self._command is not None)
        if command := self._command:
            scene, last = Scene(self._document.state), self._document.state.find(FreeRoll, id)
            thrown = last.test if last and last != self._earlier else None
            test = command.test(scene)
            self.throw.show_test(test, thrown=thrown)
            self.odds.tell(skill_told(scene, test))
            self._difficulty.set_label(
                tr("Difficulty {difficulty}", difficulty=rated(command.difficulty, feminine=True))
            )
            margin = thrown.margin or 0 if thrown else 0
            self.throw.typed.keeps_enter = thrown is None  # Enter rolls once, then goes back to the round
            self.result.setVisible(thrown is not None)
            self.result.setText(
                tr("Success, margin {margin}", margin=margin)
                if margin >= 0
                else tr("Failure, margin {margin}", margin=margin)
            )
