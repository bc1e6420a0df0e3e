"""What several characters test together: a skill, against a difficulty."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from gui.document.document import CampaignDocument
from gui.garde.text.explain import rated, test_formula
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets.button import Button, Look
from gui.widgets.layout import framed, row
from gui.widgets.menu import Menu
from model.core.messages import Message
from model.dice.typed_dice import read_modifier
from model.garde.commands.sheet import RollFromSheet
from model.garde.state.degrees import DEGREES
from model.garde.state.options import Way
from model.garde.state.scene import Scene
from model.garde.state.skills import USUAL_ANALYSIS, skill_term

USUAL_DIFFICULTY = 2


class SkillChooser:
    def __init__(self, document: CampaignDocument) -> None:
        self._document = document
        self._roll = RollFromSheet(character=0, skill=USUAL_ANALYSIS, difficulty=USUAL_DIFFICULTY)
        self.changed: Callable[[], None] = lambda: None
        self._skill = Button(look=Look.PAPER, name=tr("Skill"), menu=self._fill_skills)
        self._difficulty = Button(look=Look.PAPER, name=tr("Difficulty"), menu=self._fill_difficulties)
        self.widget: QWidget = framed(row((self._skill, 1), (self._difficulty, 1), gap=4))
        self._choose()

    def _choose(self, **changes: object) -> None:
        roll = self._roll = self._roll.but(**changes)
        self._skill.set_label(word(skill_term(roll.skill)))
        self._difficulty.set_label(
            tr("Difficulty {difficulty}", difficulty=rated(roll.difficulty, feminine=True))
        )
        self.changed()

    def _fill_skills(self, menu: Menu) -> None:
        from model.garde.commands.armoury import campaign_skills

        for key in campaign_skills(self._document.state):
            menu.item(word(skill_term(key)), partial(self._choose, skill=key), ticked=key == self._roll.skill)

    def _fill_difficulties(self, menu: Menu) -> None:
        for level in DEGREES:
            choose = partial(self._choose, difficulty=level)
            menu.item(rated(level, feminine=True), choose, ticked=level == self._roll.difficulty)

    def title(self) -> Message:
        return skill_term(self._roll.skill)

    def formula(self, id: int, modifier: int) -> str:
        return test_formula(self.command(id, modifier, None).test(Scene(self._document.state)))

    def command(self, id: int, modifier: int, typed: str | None) -> RollFromSheet:
        return self._roll.but(character=id, modifier=modifier, typed=typed)

    def modifier_in(self, text: str) -> int | None:
        """Where the table types its own margin, a signed number is that margin."""
        return None if Scene(self._document.state).rules.way is Way.OWN else read_modifier(text)
