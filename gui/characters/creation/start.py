"""The first step: who it is, and what to start from."""

from functools import partial

from PySide6.QtWidgets import QGridLayout

from gui.characters.creation.step import Progress, Step
from gui.document.document import CampaignDocument
from gui.sheet.identity import Identity
from gui.text.language import language, tr
from gui.text.wording import word
from gui.widgets.button import Look
from gui.widgets.fields import LineField, hand_over_typing
from gui.widgets.layout import column, row
from gui.widgets.text import Heading
from gui.widgets.tile import Tile
from model.characters.creation import StartAtRandom, StartBlank, StartFromArchetype
from model.characters.templates import archetypes, at_a_glance
from model.core.command import Command
from model.core.state import BaseCharacter

ACROSS = 3


class StartStep(Step):
    def __init__(self, document: CampaignDocument) -> None:
        super().__init__(
            document,
            tr("Start"),
            tr("Choose what to start from. You can then change anything, taking the steps in any order."),
        )
        self.identity = Identity(document)
        for field in self.identity.findChildren(LineField):
            field.shares_enter = True
        self._archetypes: dict[str, Tile] = {}
        tiles = [
            Tile(tr("From nothing"), self._blank, icon="plus").detailed(tr("You spend every point yourself")),
            Tile(tr("At random"), self._random, icon="dice").detailed(tr("Click again for someone else")),
        ]
        grid = QGridLayout()
        for index, template in enumerate(archetypes(document.state.rules, language())):
            tile = Tile(
                template.sheet.name, partial(self._archetype, template.key), height=72, icon=template.icon
            )
            self._archetypes[template.sheet.name] = tile.detailed(template.sheet.concept)
            self.teach(tile, word(at_a_glance(document.state, template)))
            grid.addWidget(tile, *divmod(index, ACROSS))
        starts = row(*((tile, 1) for tile in tiles), gap=6)
        self.setLayout(
            column(
                self.identity,
                Heading(tr("Start from")),
                starts,
                Heading(tr("Archetypes")),
                grid,
                None,
                gap=10,
            )
        )

    def _restart(self, command: Command) -> None:
        hand_over_typing(self.window())
        self.document.submit(command)

    def _blank(self) -> None:
        self._restart(StartBlank(character=self.id))

    def _random(self) -> None:
        self._restart(StartAtRandom(character=self.id, placeholder=tr("Nameless")))

    def _archetype(self, key: str) -> None:
        self._restart(StartFromArchetype(character=self.id, archetype=key, language=language()))

    def refresh(self) -> None:
        self.identity.refresh()
        for name, tile in self._archetypes.items():
            tile.set_look(
                Look.INKED if name == self.document.state.get(BaseCharacter, self.id).concept else Look.PAPER
            )

    def progress(self) -> Progress:
        return Progress(tr("Name, portrait, archetype"))
