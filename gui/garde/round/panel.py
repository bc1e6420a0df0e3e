"""The panel under the board."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QSizePolicy, QWidget

from gui.board.board_gestures import BoardGestures
from gui.document.document import CampaignDocument
from gui.garde.picks import Picks
from gui.garde.round.opening import OpeningLine, OpeningLines
from gui.garde.text.explain import points
from gui.table.fight_header import FightHeader
from gui.table.fight_panel import FightPanel
from gui.text.language import tr
from gui.text.wording import word
from gui.widgets import theme
from gui.widgets.layout import column
from gui.widgets.text import Label
from model import Command
from model.board.areas import LastingArea
from model.board.board import TERRAIN, Token
from model.campaign.autoplay import is_npc
from model.characters.joining import Leave
from model.core.messages import say
from model.core.state import CampaignSettings, Fate
from model.garde.commands import legal_actions
from model.garde.commands.act import Attack, Feint, PickUp, Prepare, Rush, Wield
from model.garde.commands.fight import EndFight, NextRound, RaiseGuards
from model.garde.commands.resolve import RollTest
from model.garde.npcs import PlayNpcs, PlayThrough, npcs_may_choose
from model.garde.rules.order import whose_turn
from model.garde.rules.wielding import weapon_name
from model.garde.state.fight import Deed, Engagement, Fight, Fighter, Phase
from model.garde.state.gear import Armoury
from model.garde.state.options import HouseRules
from model.garde.state.scene import Scene
from model.garde.state.sheet import Character
from model.garde.tactics.default_action import advice
from model.garde.tactics.giving_up import is_deadlocked
from model.maps.doors import SetFixture

if TYPE_CHECKING:
    from gui.garde.round.controls import RoundControls

MOST_REASONS = 20


def _text_for(scene: Scene, command: Command, picks: Picks) -> str:
    """None for a command that has its own button among the actions."""
    match command:
        case Attack() | Feint() if command.target != picks.target(scene, command.fighter):
            deed = word(Deed.ATTACK if isinstance(command, Attack) else Deed.FEINT)
            return tr("{deed} → {target}", deed=deed, target=scene.name(command.target))
        case Attack(sloppy=True) if not picks.sloppy:
            cost = legal_actions.attack(scene, command.fighter, command.target, sloppy=True).price.total
            return f"{tr('Sloppy attack')} · {points(cost)}"
        case Prepare():
            return f"{tr('Prepare')} · {points(command.points)}"
        case Rush():
            return tr("{who} rushes in", who=scene.name(command.fighter))
        case Wield() | PickUp():
            weapon = command.weapon if isinstance(command, Wield) else command.thing.weapon
            return tr("Take: {item}", item=word(weapon_name(scene, weapon)))
        case Leave():
            return tr("Flee") if command.retreat is Fate.FLED else tr("Surrender")
    texts = {
        RaiseGuards: tr("On guard!"),
        NextRound: tr("Next round"),
        EndFight: tr("End the fight"),
        SetFixture: tr("Open the door"),
    }
    return next((text for kind, text in texts.items() if isinstance(command, kind)), "")


class RoundHeader(FightHeader):
    ROOMY = 880

    def __init__(self, document: CampaignDocument, picks: Picks) -> None:
        super().__init__(document)
        self._picks = picks
        self.status = Label(colour=theme.MUTED)
        # It takes the room that the buttons leave, and never theirs.
        self.status.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.lay_out((self.status, 1000))

    def going_on(self) -> tuple[str, Command]:
        state = self.document.state
        command = self._picks.on_enter(Scene(state))
        through = isinstance(command, Attack | Feint | RollTest) and is_npc(state, command.fighter or 0)
        text = _text_for(Scene(state), command, self._picks)
        return text, PlayThrough(first=command) if through else command

    def ending(self) -> Command:
        return EndFight()

    def npc_command(self) -> Command | None:
        return PlayNpcs() if npcs_may_choose(Scene(self.document.state)) else None

    def heading(self) -> str:
        fight = self.document.state.get(Fight)
        if fight.phase is not Phase.OVER:
            return word(fight.phase) if fight.phase is Phase.OPENING else tr("Round {turn}", turn=fight.round)
        if fight.winner:
            return tr("Victory after {turns:# round|# rounds}: {side}", turns=fight.round, side=fight.winner)
        return tr("No winner after {turns:# round|# rounds}", turns=fight.round)

    def _status(self, scene: Scene) -> str:
        if scene.phase is Phase.OPENING:
            return tr("Guard, or act?")
        if scene.phase is not Phase.PLAY or scene.waiting:
            return ""
        if (id := whose_turn(scene)) is None:
            spent = is_deadlocked(scene)
            return tr("Nobody has the strength to go on.") if spent else tr("Everyone has acted or passed.")
        if engagement := scene.engagement(id):
            first, second = map(scene.name, engagement.pair)
            return tr("{who} and {target} are engaged", who=first, target=second)
        return tr("{who} acts at rank {rank}", who=scene.name(id), rank=scene.fighter(id).rank)

    def refresh(self) -> None:
        super().refresh()
        scene = Scene(self.document.state)
        reasons = [word(reason) for reason in scene.fight.reasons] if scene.fighting else []
        self.status.setText(self._status(scene))
        if scene.phase is Phase.PLAY and (advised := advice(self.document.state)):
            reasons.append(word(say("log.npc_reason", who=scene.name(advised.who), reason=advised.reason)))
        elif scene.phase is Phase.OPENING:
            reasons.append(tr("Points put into the guard are not there to act with."))
        self.status.explain(*reasons[-MOST_REASONS:])


class RoundPanel(FightPanel):
    def __init__(self, document: CampaignDocument, picks: Picks, gestures: BoardGestures) -> None:
        super().__init__(document, gestures, tr("Boxes dealt"), tr("Boxes taken"))
        self._opening = OpeningLines(document)
        self._picks, self._below = picks, column()
        self.controls: RoundControls | None = None
        self.lay_out(RoundHeader(document, picks), self._opening, self._below)
        self._opening.scroll_in(self._scroller)
        self._opening.focus_lost.connect(self.header.primary.setFocus)
        fight = (Fight, Fighter, Engagement, Character, Token, *TERRAIN)
        document.watch(self, self.refresh, *fight, HouseRules, Armoury, CampaignSettings, LastingArea)
        picks.changed.connect(self.refresh)
        self.refresh()

    @property
    def lines(self) -> dict[int, OpeningLine]:
        return self._opening.rows

    def lines_in_order(self) -> list[QWidget]:
        return [*self.lines.values(), *(self.controls.parts if self.controls else ())]

    def show_selection(self) -> None:
        super().show_selection()
        self._opening.reveal(self.document.selected)
        if self.controls and Scene(self.document.state).phase is Phase.PLAY:
            self.controls.buttons.refresh()

    def _show_opening(self, ids: list[int]) -> None:
        if self._opening.bands.keys() - set(ids):
            self.give_room_back()
        self._opening.show_bands(Phase.OPENING, {id: [id] for id in ids})

    def refresh(self) -> None:
        scene = Scene(self.document.state)
        self.show_between_fights()
        self._show_opening([fighter.id for fighter in scene.fighters] if scene.phase is Phase.OPENING else [])
        if scene.phase is Phase.PLAY and not self.controls:
            from gui.garde.round.controls import RoundControls

            self.controls = RoundControls(self.document, self._picks, self._gestures)
            self._below.addWidget(self.controls)
        if self.controls:
            self.controls.refresh()
        self.header.refresh()
