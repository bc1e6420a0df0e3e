"""What lies under the board when nobody is fighting: who will, or how it ended."""

from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from gui import theme
from gui.document import CampaignDocument
from gui.language import tr
from gui.widgets.button import Button, Look, Switch
from gui.widgets.layout import Flow, clear, column, framed, row
from gui.widgets.menu import Menu
from gui.widgets.text import Label
from gui.wording import word
from model.campaign import Persona, Side
from model.lineup import Encounter, Fate

# In a larger campaign, the GM picks who fights rather than who does not.
TICKED_UP_TO = 20
LISTED_A_SIDE = 40


class Muster(QWidget):
    """Ticks are not part of the game: they only become a command when the fight starts."""

    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self._document = document
        self._ticks: dict[int, bool] = {}
        self._listed: object = None
        self._switches: dict[int, Switch] = {}
        self._names: dict[int, Button] = {}
        self._sides = column(gap=6, margins=(10, 4, 10, 4))
        self.setLayout(self._sides)

    def chosen(self) -> tuple[int, ...]:
        lineup, characters = self._document.lineup, self._document.state.all(Persona)
        usual = len(characters) <= TICKED_UP_TO
        return tuple(c.id for c in characters if self._ticks.get(c.id, usual and not lineup.is_out(c.id)))

    def _tick(self, id: int, on: bool) -> None:
        self._ticks[id] = on
        self.refresh()

    def _entry(self, character: Persona) -> QWidget:
        id = character.id
        self._switches[id] = Switch("", partial(self._tick, id), name=tr("{who} fights", who=character.name))
        self._names[id] = Button(character.name, partial(self._document.select, id), look=Look.BARE)
        self._names[id].padding = 5
        return framed(row(self._switches[id], self._names[id], gap=0))

    def _list(self, characters: list[Persona]) -> None:
        clear(self._sides)
        self._switches, self._names = {}, {}
        if not characters:
            self._sides.addWidget(Label(tr("Nobody yet. Add a hero, then someone to fight."), theme.MUTED))
        for side in self._document.state.all(Side):
            if members := [character for character in characters if character.side == side.id]:
                name, flow = Label(side.name, theme.MUTED, theme.font(12, bold=True)), Flow(gap=8)
                name.setFixedSize(110, theme.CONTROL_HEIGHT)
                flow.set_widgets(
                    [self._entry(member) for member in members[:LISTED_A_SIDE]]
                    + self._overflow(members[LISTED_A_SIDE:])
                )
                self._sides.addLayout(row(column(name, None), (flow, 1)))

    def _overflow(self, others: list[Persona]) -> list[QWidget]:
        """A widget each would make a large campaign slow to open."""

        def fill(menu: Menu) -> None:
            chosen = self.chosen()
            for other in others:
                menu.item(
                    other.name,
                    partial(self._tick, other.id, other.id not in chosen),
                    ticked=other.id in chosen,
                )

        return [Button(tr("{count} more…", count=len(others)), menu=fill)] if others else []

    def refresh(self) -> None:
        characters = self._document.state.all(Persona)
        listed = [(character.id, character.name, character.side) for character in characters]
        if listed != self._listed:
            self._listed = listed
            self._list(characters)
        chosen = self.chosen()
        for id, switch in self._switches.items():
            switch.setChecked(id in chosen)
            self._names[id].set_look(Look.CHOSEN if id == self._document.selected else Look.BARE)


class Summary(QWidget):
    def __init__(self, encounter: Encounter, dealt: str, taken: str) -> None:
        super().__init__()
        self.encounter = encounter
        grid = QGridLayout(self)
        grid.setContentsMargins(12, 2, 12, 6)
        grid.setVerticalSpacing(7)
        for position, title in enumerate(("", tr("Side"), dealt, taken, tr("In the end"))):
            grid.addWidget(Label(title, theme.MUTED, theme.font(11)), 0, position)
            grid.setColumnStretch(position, 1)
        for line, tally in enumerate(encounter.tallies, start=1):
            fate = Label(
                word(tally.fate),
                {Fate.STANDING: theme.GOOD_TEXT, Fate.OUT: theme.BAD_TEXT}.get(tally.fate, theme.MUTED),
            )
            cells = (
                Label(tally.name, font=theme.font(13, bold=True)),
                Label(tally.side),
                Label(str(tally.dealt)),
                Label(str(tally.taken)),
                fate,
            )
            for position, cell in enumerate(cells):
                grid.addWidget(cell, line, position)
