"""The selected character's sheet, as it lies beside the board."""

from typing import TYPE_CHECKING

from gui.document.document import CampaignDocument
from gui.garde.menus.character import fill_character
from gui.garde.sheet.carried_gear import CarriedGear
from gui.garde.sheet.gauges import ActionPoints, Gauges, GuardGauge
from gui.garde.sheet.skills import Skills
from gui.garde.text.explain import degree, stamps_of
from gui.sheet.paper import PaperSheet
from gui.text.language import tr
from gui.widgets.layout import column
from model.core.state import Side
from model.garde.state.fight import Engagement, Fight
from model.garde.state.gear import Armoury
from model.garde.state.options import HouseRules
from model.garde.state.scene import Scene

if TYPE_CHECKING:
    from gui.garde.sheet.skill_test import SkillTest


class SheetView(PaperSheet):
    def __init__(self, document: CampaignDocument, spread: bool = False) -> None:
        super().__init__(document, fill_character, spread)
        self.gauges, self.guard, self.points = Gauges(document), GuardGauge(document), ActionPoints(document)
        self.skills, self.gear, self._foot = Skills(), CarriedGear(document), column()
        self.test: SkillTest | None = None
        self.skills.picked.connect(self._set_up_test)
        self.lay_out((self.gauges, self.guard, self.points), self.skills, self.gear, self._foot)
        document.watch(self, self.refresh, document.is_selected, Side, HouseRules, Armoury, Fight, Engagement)

    def _set_up_test(self, skill: str) -> None:
        from gui.garde.sheet.skill_test import SkillTest

        if self.test is None:
            self.test = SkillTest(self.document)
            self._foot.addWidget(self.test)
        self.test.show_character(self.document.selected or 0)
        self.test.pick(skill)

    def show_parts(self, id: int) -> None:
        scene = Scene(self.document.state)
        character = scene.character(id)
        subtitle = tr("Body {body} · Mind {mind}", body=degree(character.body), mind=degree(character.mind))
        self.header.show_character(character, stamps_of(scene, id), subtitle)
        for part in (self.gauges, self.guard, self.skills, self.gear):
            part.show_character(character)
        self.points.show_character(scene, id)
        if self.test:
            self.test.show_character(id)
