"""What the parts of a sheet have in common."""

from PySide6.QtWidgets import QWidget

from gui.document.document import CampaignDocument
from model.affrontement.state.fight import Scene
from model.affrontement.state.sheet import Character


class SheetPart(QWidget):
    """Shows one aspect of a character, and submits commands about that character."""

    character: Character

    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self.document = document

    @property
    def scene(self) -> Scene:
        return Scene(self.document.state)

    def show_character(self, character: Character) -> None:
        self.character = character
        self.refresh()

    def refresh(self) -> None:
        raise NotImplementedError
