"""A sheet to fill in, under any ruleset: who it is, its traits, and a margin with the notes."""

from collections.abc import Sequence

from PySide6.QtWidgets import QFrame

from gui import theme
from gui.document import CampaignDocument, Interest
from gui.identity import Identity
from gui.language import tr
from gui.sheet import notes_field
from gui.widgets.layout import Part, column, row, scrolled
from gui.widgets.text import Heading, Label
from model.campaign import Persona, Side


class Editor(QFrame):
    """A ruleset's editor extends it, and hands its own parts to `lay_out`."""

    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self.setObjectName("paper")
        self.document, self.id = document, 0
        self.identity = Identity(document)

    def lay_out(self, traits: Sequence[Part], derived: Sequence[Part], *interests: Interest) -> None:
        self._notes = notes_field(self.document)
        advice = tr("Click the dots, or type one digit after another to copy a whole sheet.")
        main = column(
            self.identity, *traits, Label(advice, theme.INK_SOFT, theme.font(12), wrap=True), None, gap=14
        )
        margin = column(Heading(tr("In a fight")), *derived, Heading(tr("Notes")), (self._notes, 1))
        self.setLayout(column(scrolled(row((main, 11), (margin, 4), gap=24, margins=20))))
        self.document.watch(self, self._refresh, self.document.is_selected, Side, *interests)
        self.document.selection_changed.connect(self._refresh)
        self._refresh()

    def show_character(self, id: int) -> None:
        raise NotImplementedError

    def _refresh(self) -> None:
        if persona := self.document.state.find(Persona, self.document.selected):
            self.id = persona.id
            self.identity.refresh()
            self.show_character(persona.id)
            self._notes.show_text(persona.id, persona.notes)
