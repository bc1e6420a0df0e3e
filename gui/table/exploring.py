"""What lies under the board between fights: the party, and who waits on this map."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.board.board_gestures import BoardGestures
from gui.board.tokens import Status
from gui.document.document import CampaignDocument
from gui.document.likeness import likeness
from gui.document.selection import in_bands, times
from gui.sheet.inventory import crowns_text
from gui.sheet.roster_menus import open_search
from gui.table.fighter_line import FighterLine
from gui.text.language import percent, tr
from gui.text.wording import sentence, word
from gui.widgets import theme
from gui.widgets.avatar import Avatar, Likeness
from gui.widgets.button import Button, Look
from gui.widgets.drag import DragOut
from gui.widgets.fields import ask_text
from gui.widgets.layout import clear, column, row
from gui.widgets.menu import Menu
from gui.widgets.text import Label
from model.board.areas import LastingArea
from model.board.board import Token, board_of
from model.campaign.encounter_commands import (
    DeleteEncounter,
    NewEncounter,
    RenameEncounter,
    ResetEncounter,
    able,
    against_the_party,
    ungrouped,
)
from model.campaign.group_roll import GroupRoll, PutDiceAway
from model.characters.belongings import equipment, has_loot, holder_of
from model.characters.condition_commands import PassRound
from model.characters.joining import StartFight
from model.core.state import BaseCharacter, Side, State
from model.fight.durations import is_counting_down
from model.maps.encounters import Encounter, encounters_on
from model.maps.token_commands import Gather
from model.maps.travel import LARGEST_PARTY, BringParty, party, party_on

if TYPE_CHECKING:
    from gui.simulation.group_chances import GroupChances

MOST_GROUPS = 30


class HeroLine(FighterLine):
    def __init__(self, document: CampaignDocument, gestures: BoardGestures, id: int) -> None:
        super().__init__(document, id)
        self._gestures = gestures
        self.news = Label(font=theme.font(12))
        self.news.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.lay_out((self.news, 1))
        DragOut(
            self._name,
            lambda _at, square: document.submit(
                Gather(characters=tuple(document.along_with(id)), square=square)
            ),
        )

    def fill_menu(self, menu: Menu) -> None:
        self._gestures.fill_character(menu, self.document, self.id)

    def status(self) -> Status:
        return self._gestures.status(self.id)

    def refresh(self) -> None:
        state, status = self.document.state, self.status()
        token, roll = state.find(Token, self.id), state.find(GroupRoll)
        rolled = [sentence(result) for id, result in (roll.results if roll else ()) if id == self.id]
        away = [] if token and token.map == board_of(state).id else [tr("not on this map")]
        items = [
            times(item.name, item.count) for item in state.get(BaseCharacter, self.id).items if item.count
        ]
        self.show_fighter("")
        self.news.setText(" · ".join([*rolled, *away, *status.states] or items))
        self.news.set_colour(theme.ACCENT if rolled else theme.MUTED)


class Group(NamedTuple):
    """An encounter or, with no id, the opponents who are in none."""

    encounter: int | None
    name: str
    members: tuple[int, ...]
    able: tuple[int, ...]
    laden: bool
    about: str
    face: Likeness | None


def _described(state: State, members: Sequence[int], fit: Sequence[int]) -> str:
    if (roll := state.find(GroupRoll)) and (results := [r for id, r in roll.results if id in members]):
        return ", ".join(map(word, results))
    if fit:
        kinds = in_bands(state.get(BaseCharacter, id).name for id in fit)
        hidden = all((token := state.find(Token, id)) and token.hidden for id in fit)
        return ", ".join([kinds, *[tr("hidden")] * hidden])
    sheets = [state.get(BaseCharacter, id) for id in members]
    crowns, items = (
        sum(s.crowns or 0 for s in sheets),
        sum(item.count > 0 for s in sheets for item in s.items),
    )
    loot = [crowns_text(crowns)] * bool(crowns) + [tr("{count:# item|# items}", count=items)] * bool(items)
    return " · ".join([tr("beaten"), *loot]) if members else tr("Nobody")


def groups_of(document: CampaignDocument) -> list[Group]:
    state = document.state

    def group(id: int | None, name: str, members: Sequence[int]) -> Group:
        fit, face = able(state, members), likeness(document, members[0]) if members else None
        laden = any(has_loot(one := holder_of(state, who)) or equipment(state, one) for who in members)
        return Group(id, name, tuple(members), tuple(fit), laden, _described(state, members, fit), face)

    found = [group(e.id, e.name, e.members) for e in encounters_on(state, board_of(state).id)[:MOST_GROUPS]]
    loose = ungrouped(state)
    for side in state.all(Side):
        if members := [id for id in loose if document.scene.side(id) == side.id]:
            found.append(group(None, side.name, members))
    return found


class GroupLine(QWidget):
    chance_asked = Signal(object)

    def __init__(self, document: CampaignDocument, group: Group) -> None:
        super().__init__()
        self._document, self._group = document, group
        face = Avatar(22)
        if group.face:
            face.show_likeness(group.face, dimmed=not group.able)
        name = Button(group.name, partial(document.select_together, group.members), look=Look.BARE)
        name.left_aligned, name.padding = True, 2
        name.setFont(theme.font(12, bold=True))
        name.setFixedWidth(124)
        DragOut(name, lambda _at, square: document.submit(Gather(characters=group.members, square=square)))
        about = Label(group.about, theme.MUTED, theme.font(12))
        about.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        if group.able:
            act = Button(tr("Fight"), self._fight, name=tr("Fight: {name}", name=group.name))
        else:
            act = Button(
                tr("Search"),
                partial(open_search, self, document, group.members),
                name=tr("Search: {name}", name=group.name),
            )
        act.sized(12, 24).setEnabled(bool(group.able or group.laden))
        more = Button(
            icon="more", look=Look.QUIET, name=tr("More: {name}", name=group.name), menu=self._fill_menu
        )
        self._chance = Button(
            do=self._ask_chance,
            icon="chart",
            look=Look.QUIET,
            name=tr("Chance against: {name}", name=group.name),
        )
        self._chance.sized(12, 24).padding = 4
        self.setLayout(row(face, name, (about, 1), self._chance, act, more, gap=3, margins=(3, 0, 3, 0)))
        self._chance.setVisible(bool(group.able))
        self.show_chance(None)

    def _ask_chance(self) -> None:
        """Once it is known, a click leads on to balancing."""
        if self._is_known:
            self._balance()
        else:
            self.chance_asked.emit(self._group.able)

    def show_chance(self, chances: "GroupChances | None") -> None:
        asked = chances is not None and chances.is_asked(self._group.able)
        share = chances.chance(self._group.able) if chances else None
        # A sample of fights proves nothing certain.
        chance = "" if share is None else percent(min(0.999, max(0.001, share)))
        text = tr("heroes {chance}", chance=chance) if chance else "…" * asked
        self._is_known, self._chance.glyph = share is not None, "" if text else "chart"
        self._chance.set_label(
            text,
            tr("The heroes’ chance, if they came upon this group as they are now."),
            *[tr("Click to balance it.")] * (share is not None),
        )

    def _balance(self) -> None:
        from gui.simulation.balance_window import BalanceWindow

        BalanceWindow(self.window(), self._document, self._group.able).open()

    def _fight(self) -> None:
        fighters = against_the_party(self._document.state, self._group.able)
        self._document.submit(StartFight(characters=tuple(fighters)))

    def _fill_menu(self, menu: Menu) -> None:
        submit, group, id = self._document.submit, self._group, self._group.encounter

        def name(text: str) -> None:
            submit(
                NewEncounter(name=text, characters=group.members)
                if id is None
                else RenameEncounter(encounter=id, name=text)
            )

        title = tr("Make them a group…") if id is None else tr("Rename…")
        menu.item(title, partial(ask_text, menu.owner, tr("Name of the group"), name, group.name))
        menu.item(tr("Balance…"), self._balance, enabled=bool(group.able))
        menu.item(tr("Search them…"), partial(open_search, menu.owner, self._document, group.members))
        if id is not None:
            menu.item(tr("Back to their places, unhurt"), partial(submit, ResetEncounter(encounter=id)))
            menu.addSeparator()
            menu.item(tr("Delete, keeping its fighters"), partial(submit, DeleteEncounter(encounter=id)))
            menu.item(
                tr("Delete, with its opponents"),
                partial(submit, DeleteEncounter(encounter=id, opponents=True)),
            )


class Exploring(QWidget):
    def __init__(self, document: CampaignDocument, gestures: BoardGestures) -> None:
        super().__init__()
        self._document, self._gestures = document, gestures
        self.heroes: dict[int, HeroLine] = {}
        self._groups: list[Group] | None = None
        self._chances: GroupChances | None = None
        self._left, self._right = column(gap=0), column(gap=0)
        self._party = Button(tr("Select the party"), self._select_party, icon="party", look=Look.QUIET).sized(
            12, 24
        )
        self._party.explained(tr("Then drag any of them, and they all walk."))
        DragOut(self._party, lambda _at, square: document.submit(BringParty(square=square)))
        self._round = Button(tr("A round passes"), partial(document.submit, PassRound()), icon="redo").sized(
            12, 24
        )
        self._round.explained(tr("Conditions and areas do their harm, and count down."))
        self._dice = Button(
            do=partial(document.submit, PutDiceAway()),
            icon="close",
            look=Look.QUIET,
            name=tr("Put the dice away"),
        )
        self._empty = Label(tr("Nobody yet. Add a hero, then someone to fight."), theme.MUTED)
        self._drafts = Label("", theme.MUTED, theme.font(12), wrap=True)
        tools = row(self._party, self._round, self._dice.sized(12, 24), None, gap=4, margins=(4, 2, 0, 0))
        columns = row(
            (column(self._left, tools, None, gap=0), 1), (column(self._right, None, gap=0), 1), gap=16
        )
        self.setLayout(column(self._empty, columns, self._drafts, gap=0, margins=(6, 0, 6, 2)))
        document.playback.changed.connect(self._follow_beats)
        document.watch(self, self.refresh, Encounter, GroupRoll, LastingArea, Side)

    def _follow_beats(self) -> None:
        for line in () if self.isHidden() else self.heroes.values():
            line.show_health()

    def _ask_chance(self, members: tuple[int, ...]) -> None:
        from gui.simulation.group_chances import GroupChances

        if self._chances is None:
            self._chances = GroupChances.of(self._document)
            self._chances.changed.connect(self._show_chances)
        self._chances.ask(members)

    def _show_chances(self) -> None:
        for line in self.findChildren(GroupLine):
            line.show_chance(self._chances)

    def _select_party(self) -> None:
        scene = self._document.scene
        self._document.select_together(id for id in party_on(scene.state) if not scene.is_out(id))

    def _list_heroes(self, ids: list[int]) -> None:
        if ids != list(self.heroes):
            clear(self._left)
            self.heroes = {id: HeroLine(self._document, self._gestures, id) for id in ids}
            for line in self.heroes.values():
                self._left.addWidget(line)
        for line in self.heroes.values():
            line.refresh()

    def refresh(self) -> None:
        if self.isHidden():
            return
        state, groups = self._document.state, groups_of(self._document)
        self._list_heroes(party(state)[:LARGEST_PARTY])
        if groups != self._groups:
            self._groups = groups
            clear(self._right)
            for group in groups:
                self._right.addWidget(line := GroupLine(self._document, group))
                line.chance_asked.connect(self._ask_chance)
            self._show_chances()
        roll = state.find(GroupRoll)
        self._empty.setVisible(self._document.selected is None)
        drafts = in_bands(one.name for one in state.all(BaseCharacter) if one.drafting)
        self._drafts.setText(tr("Not in play until their creation is finished: {who}.", who=drafts))
        self._drafts.setVisible(bool(drafts))
        self._party.setVisible(bool(party_on(state)))
        self._round.setVisible(is_counting_down(state))
        self._dice.setVisible(roll is not None)
        if roll:
            self._dice.set_label(
                " · ".join([word(roll.title), *[tr("secret")] * roll.secret]), tr("Put the dice away")
            )
