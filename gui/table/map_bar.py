"""Over the board: what this map is waiting for, each in one click."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from gui.board.tools import ARRIVAL, RULER, SELECT
from gui.board.view import BoardView
from gui.document.document import CampaignDocument
from gui.text.language import tr
from gui.widgets import theme
from gui.widgets.button import Button
from gui.widgets.drag import DragOut
from gui.widgets.layout import clear, row
from model.board.board import Board, Stage, Token, board_of, stage_of, tokens_on
from model.board.geometry import Square
from model.campaign.handout import Handout
from model.characters.joining import Join
from model.core.command import Command, Together
from model.core.state import BaseCharacter
from model.fight.scene import BaseFight, BaseFighter
from model.maps.encounters import Encounter, encounters_on
from model.maps.travel import BringParty, knows_the_way, party_on, travellers

NEAREST_GROUPS = 3
WIDEST_BUTTON = 260


class Prompt(NamedTuple):
    text: str
    icon: str
    about: str
    command: Command


def _arrive(document: CampaignDocument, square: Square | None) -> None:
    if document.submit(BringParty(square=square)) and not document.scene.fighting:
        document.select_together(party_on(document.state))


def bring_party(view: BoardView) -> None:
    """On a map with walls where they have never been, a guess would lift the fog of the wrong room."""
    if not knows_the_way(view.document.state):
        view.set_tool(ARRIVAL)
    else:
        _arrive(view.document, None)


def joining(ids: list[int]) -> Command:
    return Together(commands=tuple(Join(character=id) for id in ids))


def _reinforcements(document: CampaignDocument) -> Iterator[Prompt]:
    """The selected bystanders, then the groups that stand nearest the fight."""
    state, scene = document.state, document.scene
    squares = {token.id: token.square for token in tokens_on(state)}
    fighters = [squares[fighter.id] for fighter in state.all(BaseFighter)]

    def bystanders(ids: Iterable[int]) -> list[int]:
        return [id for id in ids if id in squares and not scene.in_fight(id) and scene.can_fight(id)]

    def remoteness(group: tuple[str, list[int]]) -> float:
        return min((math.dist(squares[id], other) for id in group[1] for other in fighters), default=0)

    groups = [(e.name, ids) for e in encounters_on(state, scene.map) if (ids := bystanders(e.members))]
    groups = sorted(groups, key=remoteness)[:NEAREST_GROUPS]
    if (chosen := bystanders(document.company)) and all(sorted(chosen) != sorted(ids) for _, ids in groups):
        groups.insert(0, (scene.name(chosen[0]), chosen))
    for name, ids in groups:
        yield Prompt(f"{name} ({len(ids)})" if ids[1:] else name, "plus", tr("Join the fight"), joining(ids))


def _other_maps(document: CampaignDocument) -> Iterator[Prompt]:
    from model.maps.catalogue import ShowMap, ShowToPlayers

    state, scene, stage = document.state, document.scene, stage_of(document.state)
    if stage.shown != stage.map:
        about = tr("The players see another map: {name}", name=map_name(board_of(state, stage.shown)))
        yield Prompt(tr("Show it to the players"), "screen", about, ShowToPlayers())
    if scene.map != stage.map:
        yield Prompt(
            tr("Back to the fight"), "swords", map_name(board_of(state, scene.map)), ShowMap(map=scene.map)
        )


def _prompts(document: CampaignDocument) -> Iterator[Prompt]:
    state, scene, stage = document.state, document.scene, stage_of(document.state)
    if state.find(Handout):
        from model.campaign.handout_commands import TakeHandoutAway

        about = tr("The players see what you showed them, in place of the map.")
        yield Prompt(tr("Take it away"), "picture", about, TakeHandoutAway())
    if not stage.shown == scene.map == stage.map:
        yield from _other_maps(document)
    if travellers(state) and not party_on(state):
        yield Prompt(
            tr("Bring the party here"), "party", tr("Click, or drag it to where they come in."), BringParty()
        )
    if scene.fighting and scene.map == stage.map:
        yield from _reinforcements(document)


def map_name(board: Board) -> str:
    return board.name or tr("Blank grid")


class MapBar(QFrame):
    def __init__(self, view: BoardView) -> None:
        super().__init__(view)
        self.setObjectName("panel")
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self._view, self._row = view, row(gap=2, margins=2)
        self._shown: list[Prompt] = []
        self.setLayout(self._row)
        self.hide()
        view.document.watch(
            self,
            self._refresh,
            Stage,
            Board,
            Token,
            BaseCharacter,
            BaseFight,
            BaseFighter,
            Encounter,
            Handout,
        )
        view.document.selection_changed.connect(self._refresh)
        view.tool_changed.connect(self.place)
        self._refresh()

    def _button(self, prompt: Prompt) -> Button:
        document, arrives = self._view.document, isinstance(prompt.command, BringParty)
        do: Callable[[], object] = (
            partial(bring_party, self._view) if arrives else partial(document.submit, prompt.command)
        )
        button = Button(prompt.text, do, icon=prompt.icon).sized(12, 25).explained(prompt.about)
        button.setMaximumWidth(WIDEST_BUTTON)
        if arrives:
            DragOut(button, lambda _at, square: _arrive(document, square))
        return button

    def _refresh(self) -> None:
        if (prompts := list(_prompts(self._view.document))) != self._shown:
            self._shown = prompts
            clear(self._row)
            for button in map(self._button, prompts):
                self._row.addWidget(button)
                button.show()
            self.place()

    def place(self) -> None:
        """It makes way for a tool's palette."""
        wanted, room = self.sizeHint(), self._view.width() - 2 * theme.GAP
        self.setGeometry(theme.GAP - 2, theme.GAP - 2, min(room, wanted.width()), wanted.height())
        self.setVisible(bool(self._shown) and self._view.tool in (SELECT, RULER))
