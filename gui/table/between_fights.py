"""What lies under the board when nobody is fighting: who will, or how it ended."""

from functools import partial
from weakref import WeakKeyDictionary

from PySide6.QtWidgets import QBoxLayout, QGridLayout, QWidget

from gui.document.document import CampaignDocument
from gui.table.encounters import EncounterBar
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.button import Button, Look, Switch
from gui.widgets.layout import Flow, clear, column, framed, row
from gui.widgets.menu import Menu
from gui.widgets.text import Label
from model.campaign.encounter_commands import SetInEncounter, likely_fighters
from model.core.state import BaseCharacter, Side
from model.fight.scene import BaseFight, Fate
from model.maps.encounters import Encounter, open_preparation, waiting_elsewhere

LISTED_A_SIDE = 40
# Where the GM differs from who is likely to fight. A document outlives its widgets when the language changes.
_TICKS = WeakKeyDictionary[CampaignDocument, dict[int, bool]]()


class FighterPicker(QWidget):
    """In a prepared encounter a tick is a token on the board. Otherwise it is no part of the game."""

    def __init__(self, document: CampaignDocument) -> None:
        super().__init__()
        self._document = document
        self._ticks = _TICKS.setdefault(document, {})
        self._listed: object = None
        self._switches: dict[int, Switch] = {}
        self._names: dict[int, Button] = {}
        self._encounters, self._sides = EncounterBar(document), column(gap=6)
        title = self._title(tr("Encounters"))
        self.setLayout(column(row(title, (self._encounters, 1)), self._sides, gap=6, margins=(10, 0, 10, 4)))
        document.watch(self, self._follow_preparations, Encounter)

    def _follow_preparations(self) -> None:
        if not self.isHidden():
            self.refresh()

    def _title(self, text: str) -> QBoxLayout:
        label = Label(text, theme.MUTED, theme.font(12, bold=True))
        label.setFixedSize(110, theme.CONTROL_HEIGHT)
        return column(label, None)

    def chosen(self) -> tuple[int, ...]:
        state = self._document.state
        likely, ticks = likely_fighters(state), {} if open_preparation(state) else self._ticks
        return tuple(c.id for c in state.all(BaseCharacter) if ticks.get(c.id, c.id in likely))

    def _tick(self, id: int, on: bool) -> None:
        if open_preparation(self._document.state):
            self._document.submit(SetInEncounter(character=id, present=on))
        else:
            self._ticks[id] = on
            self.refresh()

    def _entry(self, character: BaseCharacter) -> QWidget:
        id = character.id
        self._switches[id] = Switch("", partial(self._tick, id), name=tr("{who} fights", who=character.name))
        self._names[id] = Button(character.name, partial(self._document.select, id), look=Look.BARE)
        self._names[id].padding = 5
        return framed(row(self._switches[id], self._names[id], gap=0))

    def _list(self, characters: list[BaseCharacter], elsewhere: set[int]) -> None:
        clear(self._sides)
        self._switches, self._names = {}, {}
        if not characters:
            self._sides.addWidget(Label(tr("Nobody yet. Add a hero, then someone to fight."), theme.MUTED))
        for side in self._document.state.all(Side):
            if members := [character for character in characters if character.side == side.id]:
                flow, listed = Flow(gap=8), [m for m in members if m.id not in elsewhere][:LISTED_A_SIDE]
                entries = list(map(self._entry, listed))
                flow.set_widgets(entries + self._overflow([m for m in members if m.id not in self._switches]))
                self._sides.addLayout(row(self._title(side.name), (flow, 1)))

    def _overflow(self, others: list[BaseCharacter]) -> list[QWidget]:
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

    def _drop_spent_ticks(self) -> None:
        """Or one would outlast a fall, or pass to whoever next gets the id of a character who was undone."""
        state = self._document.state
        if self._ticks and not open_preparation(state):
            likely = likely_fighters(state)
            for id, on in list(self._ticks.items()):
                if on == (id in likely) or not state.find(BaseCharacter, id):
                    del self._ticks[id]

    def refresh(self) -> None:
        self._drop_spent_ticks()
        characters = self._document.state.all(BaseCharacter)
        listed = [(character.id, character.name, character.side) for character in characters]
        elsewhere = waiting_elsewhere(self._document.state)
        if (listed, elsewhere) != self._listed:
            self._listed = (listed, elsewhere)
            self._list(characters, elsewhere)
        self._encounters.refresh()
        chosen, company = self.chosen(), self._document.company
        for id, switch in self._switches.items():
            switch.setChecked(id in chosen)
            self._names[id].set_look(Look.CHOSEN if id in company else Look.BARE)


class Summary(QWidget):
    def __init__(self, encounter: BaseFight, dealt: str, taken: str) -> None:
        super().__init__()
        self.encounter = encounter
        grid = QGridLayout(self)
        grid.setContentsMargins(12, 2, 12, 6)
        grid.setVerticalSpacing(7)
        for position, title in enumerate(("", tr("Side"), dealt, taken, tr("In the end"))):
            grid.addWidget(Label(title, theme.MUTED, theme.font(11)), 0, position)
            grid.setColumnStretch(position, 1 if position else 2)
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
