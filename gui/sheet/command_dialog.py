"""A dialog that ends in a command."""

from PySide6.QtWidgets import QWidget

from gui.document.document import CampaignDocument
from gui.text.wording import word
from gui.widgets.dialog import Dialog
from model.campaign.apply import apply
from model.core.command import Command
from model.core.messages import InvalidCommand, RuleViolation


class CommandDialog(Dialog):
    def __init__(self, parent: QWidget, document: CampaignDocument, title: str) -> None:
        super().__init__(parent, title)
        self.document = document

    def submit(self, command: Command) -> bool:
        """Bad input is told here, with all that was typed kept. A refusal closes it, to offer Forcer."""
        try:
            apply(self.document.state, command)
        except InvalidCommand as error:
            self.tell(word(error.reason))
            return False
        except RuleViolation:
            pass
        self.document.submit(command)
        return True
