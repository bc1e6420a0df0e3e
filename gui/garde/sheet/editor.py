"""A sheet to fill in freely, with no creation budget."""

from functools import partial

from gui.characters.editor import Editor
from gui.document.document import CampaignDocument
from gui.garde.sheet.carried_gear import CarriedGear
from gui.garde.sheet.skill_list import SkillList
from gui.garde.text.explain import degree, derived_lines
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.dots import Rating
from gui.widgets.layout import chain_tab_stops, column, row
from gui.widgets.text import Heading, Label
from model.core.messages import say
from model.garde.commands.traits import SetBody, SetMind
from model.garde.state.degrees import HIGHEST
from model.garde.state.gear import Armoury
from model.garde.state.scene import Scene


class SheetEditor(Editor):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__(document)
        self.body = Rating(word(say("term.body")), HIGHEST)
        self.mind = Rating(word(say("term.mind")), HIGHEST)
        self.body.wanted.connect(partial(self._set_degree, SetBody))
        self.mind.wanted.connect(partial(self._set_degree, SetMind))
        self.skills = SkillList(document)
        self.skills.listed.connect(lambda: chain_tab_stops((self.mind, *self.skills.ratings.values())))
        self._derived = [Label("", theme.INK, theme.font(13, bold=not line), wrap=True) for line in range(3)]
        self._gear = CarriedGear(document)
        degrees = column(Heading(tr("Characteristics")), row((self.body, 1), (self.mind, 1), gap=22), gap=2)
        skills = column(Heading(tr("Skills")), self.skills, gap=4)
        self.lay_out((degrees, skills), (*self._derived, *self.skills.roles.values(), self._gear), Armoury)

    def _set_degree(self, command: type[SetBody | SetMind], value: int) -> None:
        self.document.submit(command(character=self.id, degree=max(1, min(HIGHEST, value))))

    def show_character(self, id: int) -> None:
        scene = Scene(self.document.state)
        character = scene.character(id)
        for rating, value in ((self.body, character.body), (self.mind, character.mind)):
            rating.note = degree(value)
            rating.set_value(value)
        self.skills.show_character(character)
        for label, text in zip(self._derived, derived_lines(scene, id), strict=True):
            label.setText(text)
        self._gear.show_character(character)
