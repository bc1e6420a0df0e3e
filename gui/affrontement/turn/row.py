"""What every row of the turn has in common."""

from PySide6.QtWidgets import QBoxLayout, QToolTip

from gui.affrontement.menus import fill_character
from gui.affrontement.states import states_of
from gui.document.document import CampaignDocument
from gui.table.fighter_line import NAME_WIDTH, FighterLine
from gui.text.language import tr
from gui.text.wording import sentence
from gui.widgets.button import Button, Look
from gui.widgets.layout import Part
from gui.widgets.menu import Menu
from model.affrontement.rules.turn.turn_preview import TurnPreview
from model.affrontement.state.fight import Fighter, Phase
from model.affrontement.state.scene import Scene
from model.affrontement.state.sheet import Condition
from model.core.messages import Message

REASON_WIDTH = 18


class FighterRow(FighterLine):
    def __init__(self, document: CampaignDocument, id: int) -> None:
        super().__init__(document, id)
        self.reason = Button(do=self._tell_reason, icon="hint", look=Look.CHOSEN, name=tr("Why this choice"))
        self.reason.setFixedSize(REASON_WIDTH, 22)

    def lay_out(self, *parts: Part, always: Part | None = None) -> None:
        super().lay_out(*parts, always=always)
        if isinstance(line := self.layout(), QBoxLayout):
            line.insertWidget(line.indexOf(self._name) + 1, self.reason)

    def _tell_reason(self) -> None:
        QToolTip.showText(
            self.reason.mapToGlobal(self.reason.rect().bottomLeft()), self.reason.toolTip(), self.reason
        )

    def _show_reason(self, reason: Message | None) -> None:
        """Its room is taken from the name's, so that the columns stay in line."""
        text, line = sentence(reason) if reason else "", self.layout()
        self.reason.setVisible(bool(text))
        self.reason.explained(text, tr("The app chose this. You may change it.")).setAccessibleDescription(
            text
        )
        self._name.setFixedWidth(NAME_WIDTH - (REASON_WIDTH + line.spacing() if text and line else 0))

    @property
    def scene(self) -> Scene:
        return Scene(self.document.state)

    @property
    def fighter(self) -> Fighter:
        return self.scene.fighter(self.id)

    def fill_menu(self, menu: Menu) -> None:
        fill_character(menu, self.document, self.id)

    def _why_idle(self) -> str:
        scene = self.scene
        if scene.is_out(self.id):
            return tr("Out of the fight")
        return (
            tr("Dazed: no action this turn")
            if scene.has(self.id, Condition.DAZED)
            else tr("Acts from next turn")
        )

    def refresh(self, result: TurnPreview | None) -> None:
        scene = self.scene
        acts = scene.acts(self.fighter)
        self.show_fighter(
            "" if acts else self._why_idle(), *(state.name for state in states_of(scene, self.id))
        )
        self._show_reason(self.fighter.reason if acts and scene.phase is not Phase.NARRATE else None)
        if acts:
            self.show_action(result)

    def show_action(self, result: TurnPreview | None) -> None:
        raise NotImplementedError
