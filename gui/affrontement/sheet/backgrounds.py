"""Historiques and the social weakness, on a sheet being filled in."""

from functools import partial

from gui.affrontement.sheet.part import SheetPart
from gui.affrontement.sheet.ratings import editable_rating
from gui.document.document import CampaignDocument
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets.button import Button, Look
from gui.widgets.layout import column
from gui.widgets.menu import Menu
from gui.widgets.text import Heading
from model.affrontement.commands.creation import SetWeakness
from model.affrontement.state.backgrounds import Background, Weakness
from model.core.messages import say


class Backgrounds(SheetPart):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__(document)
        self.ratings = {
            name: editable_rating(document, name, lambda: self.character.id) for name in Background
        }
        for rating in self.ratings.values():
            rating.setFixedHeight(21)
        self._weakness = Button(look=Look.PAPER, name=tr("Social weakness"), menu=self._fill_weaknesses)
        dots = column(Heading(word(say("term.backgrounds"))), *self.ratings.values(), gap=0)
        self.setLayout(column(dots, self._weakness.sized(12, 24), gap=4))

    def _fill_weaknesses(self, menu: Menu) -> None:
        for weakness in Weakness:
            chosen = weakness is self.character.weakness
            command = SetWeakness(character=self.character.id, weakness=None if chosen else weakness)
            menu.item(word(weakness), partial(self.document.submit, command), ticked=chosen)

    def refresh(self) -> None:
        character = self.character
        for name, rating in self.ratings.items():
            rating.set_value(character.background(name))
        weakness = word(character.weakness) if character.weakness else tr("none")
        self._weakness.set_label(tr("Weakness: {name}", name=weakness))
