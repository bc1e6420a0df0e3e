"""A sheet to fill in freely, with no creation budget."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from gui import theme
from gui.document import CampaignDocument
from gui.editor import Editor
from gui.garde.explain import degree, points_formula
from gui.garde.menus import all_skills, fill_role
from gui.garde.sheet.belongings import Belongings
from gui.language import tr
from gui.widgets.button import Button, Look
from gui.widgets.dots import Rating
from gui.widgets.fields import LineField
from gui.widgets.layout import clear, column, row
from gui.widgets.menu import Menu
from gui.widgets.text import Heading, Label, tip
from gui.wording import in_french, word
from model.campaign_commands import checked_name
from model.garde.commands.sheet import AddSkill, SetBody, SetMind, SetSkill
from model.garde.degrees import DEGREES, HIGHEST
from model.garde.gear import Armoury
from model.garde.scene import Scene
from model.garde.sheet import Character
from model.garde.skills import HIGHEST_SKILL, shipped_skills, skill_called, skill_term
from model.messages import say


class SheetEditor(Editor):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__(document)
        self.body, self.mind = (
            Rating(word(say("term.body")), HIGHEST),
            Rating(word(say("term.mind")), HIGHEST),
        )
        self.body.wanted.connect(partial(self._set_degree, SetBody))
        self.mind.wanted.connect(partial(self._set_degree, SetMind))
        self.ratings: dict[str, Rating] = {}
        self._skills = QGridLayout()
        self._skills.setHorizontalSpacing(22)
        self._skills.setVerticalSpacing(1)
        self._new_skill = LineField(
            tr("Another skill"), self._add_skill, tr("Another skill: type its name, then Enter")
        )
        self._new_skill.commits_on_leaving = False
        self._derived = [Label(colour=theme.INK, font=theme.font(13, bold=not line)) for line in range(3)]
        self._roles = {
            role: Button(look=Look.PAPER, name=name, menu=partial(self._fill_role, role))
            for role, name in (("analysis_skill", tr("Analysis skill")), ("guard_skill", tr("Guard skill")))
        }
        self._belongings = Belongings(document)
        degrees = column(Heading(tr("Characteristics")), row((self.body, 1), (self.mind, 1), gap=22), gap=2)
        skills = column(Heading(tr("Skills")), self._skills, self._new_skill, gap=4)
        self.lay_out((degrees, skills), (*self._derived, *self._roles.values(), self._belongings), Armoury)

    def _set_degree(self, command: type[SetBody | SetMind], value: int) -> None:
        self.document.submit(command(character=self.id, degree=max(1, min(HIGHEST, value))))

    def _set_skill(self, key: str, value: int | None) -> None:
        self.document.submit(
            SetSkill(character=self.id, skill=key, value=value and min(HIGHEST_SKILL, value))
        )

    def _add_skill(self, name: str) -> None:
        if self.document.submit(AddSkill(character=self.id, name=name)):
            self._new_skill.clear()
            skills = self.document.state.get(Character, self.id).skills
            self.ratings[skill_called(checked_name(name), skills)].setFocus()

    def _fill_role(self, role: str, menu: Menu) -> None:
        fill_role(menu, self.document, self.id, role)

    def _list_skills(self, keys: list[str]) -> None:
        clear(self._skills)
        self.ratings, lines = {}, (len(keys) + 1) // 2
        previous: QWidget = self.mind
        for index, key in enumerate(keys):
            rating = self.ratings[key] = Rating(word(skill_term(key)), HIGHEST_SKILL)
            rating.wanted.connect(partial(self._set_skill, key))
            rating.setToolTip(tip(in_french(skill_term(key))))
            line = row((rating, 1), gap=0)
            if key not in shipped_skills():
                name = tr("Remove: {item}", item=rating.label)
                line.insertWidget(
                    0,
                    Button(
                        do=partial(self._set_skill, key, None), icon="close", look=Look.PAPER_QUIET, name=name
                    ),
                )
            self._skills.addLayout(line, index % lines, index // lines)
            rating.show()
            self.setTabOrder(previous, rating)
            previous = rating

    def show_character(self, id: int) -> None:
        scene = Scene(self.document.state)
        character: Character = scene.character(id)
        for rating, value in ((self.body, character.body), (self.mind, character.mind)):
            rating.note = degree(value)
            rating.set_value(value)
        if (keys := all_skills(character)) != list(self.ratings):
            self._list_skills(keys)
        for key, rating in self.ratings.items():
            rating.note = str(character.skill(key) or "")
            rating.set_value(character.skill(key))
        lines = (
            tr("{count} AP = {formula}", count=scene.action_points(id), formula=points_formula(scene, id)),
            tr(
                "Boxes by level: {boxes}", boxes=" ".join(str(character.boxes_at(level)) for level in DEGREES)
            ),
            tr(
                "{skill}: {count:# box|# boxes}, Potential {potential}",
                skill=word(say("term.guard")),
                count=character.guard_boxes,
                potential=character.guard_potential,
            ),
        )
        for label, text in zip(self._derived, lines, strict=True):
            label.setText(text)
        self._roles["analysis_skill"].set_label(
            tr("Analysis: {skill}", skill=word(skill_term(character.analysis_skill)))
        )
        self._roles["guard_skill"].set_label(
            tr("Guard: {skill}", skill=word(skill_term(character.guard_skill)))
        )
        self._belongings.show_character(character)
