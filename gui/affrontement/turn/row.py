"""What the rows of the turn have in common."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QToolTip, QWidget

from gui.affrontement.menus import fill_character
from gui.affrontement.states import states_of
from gui.board.tokens import Status
from gui.document.document import CampaignDocument
from gui.table.fighter_line import NAME_WIDTH, FighterLine
from gui.table.strip import status_from
from gui.text.language import tr
from gui.text.wording import sentence
from gui.widgets.button import Button, Look
from gui.widgets.menu import Menu
from model.affrontement.rules.turn.turn_preview import TurnPreview
from model.affrontement.state.fight import Fighter, Phase, Scene
from model.affrontement.state.sheet import RuleState
from model.core.memo import by_identity
from model.core.messages import Message
from model.core.state import Campaign
from model.fight.names import band_of

REASON_WIDTH = 18


@by_identity(1)
def _attackers(state: Campaign) -> dict[int | None, list[str]]:
    scene, found = Scene(state), dict[int | None, list[str]]()
    for fighter in scene.fighters if scene.phase is not Phase.NARRATE else ():
        if scene.acts(fighter) and fighter.announcement.spec.span:
            found.setdefault(scene.target(fighter), []).append(scene.name(fighter.id))
    return found


class FighterRow(FighterLine):
    fold_asked = Signal(int)
    dice_typed = Signal()

    def __init__(self, document: CampaignDocument, id: int) -> None:
        super().__init__(document, id)
        self._reason: Button | None = None

    def _tell_reason(self) -> None:
        if button := self._reason:
            QToolTip.showText(button.mapToGlobal(button.rect().bottomLeft()), button.toolTip(), button)

    def _show_reason(self, reason: Message | None) -> None:
        """Its room is taken from the name's, so that the columns stay in line."""
        if reason and not self._reason:
            self._reason = Button(
                do=self._tell_reason, icon="hint", look=Look.CHOSEN, name=tr("Why this choice")
            )
            self._reason.setFixedSize(REASON_WIDTH, 22)
            self._line.insertWidget(self._line.indexOf(self._name) + 1, self._reason)
        if self._reason:
            text = sentence(reason) if reason else ""
            self._reason.setVisible(bool(text))
            self._reason.explained(text, tr("The app chose this. You may change it."))
            self._reason.setAccessibleDescription(text)
            self._name.setFixedWidth(NAME_WIDTH - (REASON_WIDTH + self._line.spacing()) * bool(text))

    @property
    def scene(self) -> Scene:
        return Scene(self.document.state)

    @property
    def fighter(self) -> Fighter:
        return self.scene.fighter(self.id)

    def fill_menu(self, menu: Menu) -> None:
        if self.band[1:] or len(band_of(self.document.state, self.id)) > 1:
            fold = partial(self.fold_asked.emit, self.id)
            menu.item(tr("The whole band on one row"), fold, ticked=bool(self.band[1:]))
        fill_character(menu, self.document, self.id)

    def status(self) -> Status:
        return status_from(states_of(self.scene, self.id))

    def attackers(self) -> list[str]:
        return [name for id in self.band for name in _attackers(self.document.state).get(id, ())]

    def _why_idle(self) -> str:
        scene = self.scene
        if scene.is_out(self.id):
            return tr("Out of the fight")
        dazed = scene.has(self.id, RuleState.DAZED)
        return tr("Dazed: no action this turn") if dazed else tr("Acts from next turn")

    def refresh(self, result: TurnPreview | None) -> None:
        scene = self.scene
        acts = scene.acts(self.fighter)
        self.show_fighter("" if acts else self._why_idle())
        self._show_reason(self.fighter.reason if acts and scene.phase is not Phase.NARRATE else None)
        if acts:
            self.show_action(result)

    def show_action(self, result: TurnPreview | None) -> None:
        raise NotImplementedError

    def follow_selection(self) -> None:
        """For a row that offers more to the selected fighter."""

    def follow_beats(self, gauges_move: bool) -> None:
        if gauges_move:
            self.show_health()

    def dice_field(self) -> QWidget | None:
        """Where its dice can be typed now."""
        return None
