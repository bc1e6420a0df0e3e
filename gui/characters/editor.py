"""A sheet to fill in, under any ruleset: who it is, its traits, and a margin with the notes."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QFrame, QSizePolicy

from gui.document.document import CampaignDocument, Interest
from gui.document.selection import Selection
from gui.sheet.identity import Identity
from gui.sheet.inventory import Inventory
from gui.sheet.paper import backstory_field, notes_field
from gui.sheet.temperaments import ABOUT, fill_temperaments, temperament_name
from gui.text.language import tr
from gui.widgets.button import Button, Look
from gui.widgets.layout import Part, column, row, scrolled
from gui.widgets.text import Heading, prose
from model.core.state import BaseCharacter, Side


class Editor(QFrame):
    """A ruleset's editor extends it, and hands its own parts to `lay_out`."""

    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self.setObjectName("paper")
        self.document, self.id = document, 0
        self.identity = Identity(document)

    def lay_out(self, traits: Sequence[Part], derived: Sequence[Part], *interests: Interest) -> None:
        self._notes = notes_field(self.document)
        self._backstory, self._inventory = backstory_field(self.document), Inventory(self.document)
        for field in (self._notes, self._backstory):
            field.setMinimumHeight(60)
            field.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        advice = tr("Click the dots, or type one digit after another to copy a whole sheet.")
        story = column(Heading(tr("Backstory")), (self._backstory, 1), gap=4)
        main = column(self.identity, *traits, prose(advice), (story, 1), gap=14)
        self._resume = Button(
            tr("Resume guided creation"), partial(self.document.go_to, "creation"), look=Look.INKED
        )
        self._experience = Button(
            do=partial(self.document.go_to, "experience"), look=Look.PAPER, name=tr("Experience")
        )
        self._temperament = Button(
            look=Look.PAPER,
            name=tr("Temperament"),
            menu=lambda menu: fill_temperaments(menu, Selection(self.document, [self.id])),
        )
        margin = column(
            self._resume,
            self._experience,
            Heading(tr("In a fight")),
            *derived,
            self._inventory,
            self._temperament,
            # On its own, Qt would leave its least height out of a column whose lines wrap.
            (column(Heading(tr("Notes")), (self._notes, 1)), 1),
        )
        self.setLayout(column(scrolled(row((main, 11), (margin, 4), gap=24, margins=20))))
        self.document.watch(self, self._refresh, self.document.is_selected, Side, *interests)
        self.document.selection_changed.connect(self._refresh)
        self._refresh()

    def show_character(self, id: int) -> None:
        raise NotImplementedError

    def _refresh(self) -> None:
        if character := self.document.state.find(BaseCharacter, self.document.selected):
            self.id = character.id
            self.identity.refresh()
            self._resume.setVisible(character.drafting)
            self._experience.setVisible(not character.drafting)
            self._experience.set_label(
                tr("Experience: {count:# point|# points}…", count=character.experience)
            )
            self._temperament.set_label(
                tr("Temperament: {name}", name=temperament_name(character.temperament)),
                tr("How the app plays this character."),
                tr(ABOUT[character.temperament]),
            )
            self.show_character(character.id)
            self._inventory.show_character(character)
            self._notes.show_text(character.id, character.notes)
            self._backstory.show_text(character.id, character.backstory)
