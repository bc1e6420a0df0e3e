"""How a fight ended, and what is usually done next."""

from PySide6.QtWidgets import QGridLayout, QWidget

from gui.document.document import CampaignDocument
from gui.document.selection import Selection
from gui.sheet.roster_menus import fill_rests, open_search
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.button import Button
from gui.widgets.fields import NumberField
from gui.widgets.layout import column, row
from gui.widgets.text import Label
from model.characters.advancement import MOST_GRANTED
from model.core.state import BaseCharacter, Fate
from model.fight.scene import BaseFight, Tally
from model.maps.travel import party

USUAL_EXPERIENCE = 5
_COLOURS = {Fate.STANDING: theme.GOOD_TEXT, Fate.OUT: theme.BAD_TEXT}


class Aftermath(QWidget):
    def __init__(self, document: CampaignDocument, fight: BaseFight) -> None:
        super().__init__()
        self._document, self._fight = document, fight
        loot = Button(tr("Search the fallen"), self._search, icon="bag").sized(12)
        loot.setEnabled(bool(self._beaten()))
        rest = Button(
            tr("Rest and repair"),
            icon="rest",
            menu=lambda menu: fill_rests(menu, Selection(document, self._heroes())),
        ).sized(12)
        self.points = NumberField(tr("Points to grant"), (1, MOST_GRANTED), lambda _: None)
        self.points.show_value(USUAL_EXPERIENCE)
        grant = Button(tr("Give experience"), self._grant, icon="star").sized(12)
        for button in (rest, grant):
            button.setEnabled(bool(self._heroes()))
        self.setLayout(row(loot, rest, grant, self.points, None, gap=6, margins=(10, 0, 10, 6)))

    def _fought(self, heroes: bool) -> list[Tally]:
        state = self._document.state
        known = ((tally, state.find(BaseCharacter, tally.character)) for tally in self._fight.tallies)
        return [
            tally for tally, character in known if character and (character.side == state.heroes) is heroes
        ]

    def _heroes(self) -> tuple[int, ...]:
        return tuple(tally.character for tally in self._fought(True) if tally.character) or tuple(
            party(self._document.state)
        )

    def _beaten(self) -> list[int]:
        return [
            t.character for t in self._fought(False) if t.character and t.fate in (Fate.OUT, Fate.SURRENDERED)
        ]

    def _search(self) -> None:
        open_search(self, self._document, self._beaten())

    def _grant(self) -> None:
        from model.characters.advancement import GrantExperience

        self.points.commit()
        self._document.submit(GrantExperience(characters=self._heroes(), points=self.points.value()))


class Summary(QWidget):
    def __init__(self, document: CampaignDocument, fight: BaseFight, dealt: str, taken: str) -> None:
        super().__init__()
        self.fight, grid = fight, QGridLayout()
        grid.setContentsMargins(12, 2, 12, 6)
        grid.setVerticalSpacing(7)
        for position, title in enumerate(("", tr("Side"), dealt, taken, tr("In the end"))):
            grid.addWidget(Label(title, theme.MUTED, theme.font(11)), 0, position)
            grid.setColumnStretch(position, 1 if position else 2)
        for line, tally in enumerate(fight.tallies, start=1):
            cells = (
                Label(tally.name, font=theme.font(13, bold=True)),
                Label(tally.side),
                Label(str(tally.dealt)),
                Label(str(tally.taken)),
                Label(word(tally.fate), _COLOURS.get(tally.fate, theme.MUTED)),
            )
            for position, cell in enumerate(cells):
                grid.addWidget(cell, line, position)
        self.setLayout(column(Aftermath(document, fight), grid, gap=0))
