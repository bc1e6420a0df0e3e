"""The skills of a sheet."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gui.garde.menus.character import fill_skills
from gui.garde.text.explain import degree
from gui.text.language import tr
from gui.text.wording import in_french, word
from gui.widgets import theme
from gui.widgets.button import Button, Look
from gui.widgets.layout import clear, column, row
from gui.widgets.menu import Menu
from gui.widgets.text import Heading, Label
from model.garde.state.degrees import as_degree
from model.garde.state.sheet import Character
from model.garde.state.skills import skill_term


class Skills(QWidget):
    picked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._character: Character | None = None
        self._lines = column(gap=0)
        other = Button(tr("Another…"), icon="dice", look=Look.PAPER_QUIET, menu=self._fill_others).sized(
            11, 19
        )
        self.setLayout(column(row((Heading(tr("Skills")), 1), other, gap=0), self._lines, gap=1))

    def _fill_others(self, menu: Menu) -> None:
        if self._character:
            fill_skills(menu, self._character, None, self.picked.emit)

    def show_character(self, character: Character) -> None:
        previous, self._character = self._character, character
        if previous and previous.skills == character.skills:
            return
        clear(self._lines)
        for key, value in sorted(character.skills.items(), key=lambda skill: -skill[1]):
            if value:
                button = Button(word(skill_term(key)), partial(self.picked.emit, key), look=Look.PAPER_BARE)
                button.sized(12, 19).explained(tr("Click to make a test."), in_french(skill_term(key)))
                button.left_aligned, button.padding = True, 2
                rating = Label(f"{value} · {degree(as_degree(value))}", theme.INK_SOFT, theme.font(12))
                rating.setFixedWidth(112)
                self._lines.addLayout(row((button, 1), rating))
