"""Every skill as dots, a line for new ones, and the choice of the analysis and guard skills."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from gui.document.document import CampaignDocument
from gui.garde.menus.character import all_skills, fill_role
from gui.text.language import tr
from gui.text.wording import in_french, word
from gui.widgets.button import Button, Look
from gui.widgets.dots import Rating
from gui.widgets.fields import LineField
from gui.widgets.layout import chain_tab_stops, clear, column, row
from gui.widgets.menu import Menu
from gui.widgets.text import tip
from model.fight.names import checked_name
from model.garde.commands.traits import AddSkill, SetSkill
from model.garde.state.sheet import Character
from model.garde.state.skills import HIGHEST_SKILL, shipped_skills, skill_called, skill_term


class SkillList(QWidget):
    """`roles` are the buttons for the analysis and guard skills. The parent widget lays them out."""

    listed = Signal()

    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self._document, self._id = document, 0
        self.ratings: dict[str, Rating] = {}
        self._grid = QGridLayout()
        self._grid.setHorizontalSpacing(22)
        self._grid.setVerticalSpacing(1)
        self._new = LineField(tr("Another skill"), self._add, tr("Another skill: type its name, then Enter"))
        self._new.commits_on_leaving = False
        self.roles = {
            role: Button(look=Look.PAPER, name=name, menu=partial(self._fill_role, role))
            for role, name in (("analysis_skill", tr("Analysis skill")), ("guard_skill", tr("Guard skill")))
        }
        self.setLayout(column(self._grid, self._new, gap=4))

    def _set(self, key: str, value: int | None) -> None:
        self._document.submit(
            SetSkill(character=self._id, skill=key, value=value and min(HIGHEST_SKILL, value))
        )

    def _add(self, name: str) -> None:
        if self._document.submit(AddSkill(character=self._id, name=name)):
            self._new.clear()
            skills = self._document.state.get(Character, self._id).skills
            self.ratings[skill_called(checked_name(name), skills)].setFocus()

    def _fill_role(self, role: str, menu: Menu) -> None:
        fill_role(menu, self._document, self._id, role)

    def _list(self, keys: list[str]) -> None:
        clear(self._grid)
        self.ratings, lines = {}, (len(keys) + 1) // 2
        for index, key in enumerate(keys):
            rating = self.ratings[key] = Rating(word(skill_term(key)), HIGHEST_SKILL)
            rating.wanted.connect(partial(self._set, key))
            rating.setToolTip(tip(in_french(skill_term(key))))
            line = row((rating, 1), gap=0)
            if key not in shipped_skills():
                name = tr("Remove: {item}", item=rating.label)
                remove = Button(
                    do=partial(self._set, key, None), icon="close", look=Look.PAPER_QUIET, name=name
                )
                line.insertWidget(0, remove)
            self._grid.addLayout(line, index % lines, index // lines)
            rating.show()
        chain_tab_stops(self.ratings.values())
        self.listed.emit()

    def show_character(self, character: Character) -> None:
        self._id = character.id
        if (keys := all_skills(character)) != list(self.ratings):
            self._list(keys)
        for key, rating in self.ratings.items():
            rating.note = str(character.skill(key) or "")
            rating.set_value(character.skill(key))
        self.roles["analysis_skill"].set_label(
            tr("Analysis: {skill}", skill=word(skill_term(character.analysis_skill)))
        )
        self.roles["guard_skill"].set_label(
            tr("Guard: {skill}", skill=word(skill_term(character.guard_skill)))
        )
