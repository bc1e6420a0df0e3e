"""The step for what no rule prices: a past, items and money."""

from gui.characters.creation.step import Progress, Step
from gui.document.document import CampaignDocument
from gui.sheet.inventory import Inventory
from gui.sheet.paper import backstory_field
from gui.text.language import tr
from gui.widgets import theme
from gui.widgets.layout import column, row, scrolled
from gui.widgets.text import Heading
from model.core.state import BaseCharacter


class StoryStep(Step):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__(
            document,
            tr("Story"),
            tr("Where they come from, and what is in their bag. None of it costs a point."),
        )
        self.invitation = tr("An item’s menu can make it ammunition, which each shot counts down.")
        self.backstory, self.inventory = backstory_field(document), Inventory(document)
        self.backstory.setFont(theme.font(14))
        story = column(Heading(tr("Backstory")), (self.backstory, 1))
        self.setLayout(row((story, 3), (scrolled(column(self.inventory, None)), 2), gap=24))

    def refresh(self) -> None:
        character = self.document.state.get(BaseCharacter, self.id)
        self.backstory.show_text(character.id, character.backstory)
        self.inventory.show_character(character)

    def progress(self) -> Progress:
        return Progress(
            tr("{count:# item|# items}", count=len(self.document.state.get(BaseCharacter, self.id).items))
        )
