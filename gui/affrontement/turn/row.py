"""What every row of the turn has in common."""

from gui.affrontement.menus import fill_character
from gui.affrontement.states import states_of
from gui.fighter_line import FighterLine
from gui.language import tr
from gui.widgets.menu import Menu
from model.affrontement.fight import Fighter, Phase
from model.affrontement.forecast import Forecast
from model.affrontement.scene import Scene
from model.affrontement.sheet import Condition


class FighterRow(FighterLine):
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

    def refresh(self, result: Forecast | None) -> None:
        scene = self.scene
        acts = scene.can_act(self.id) if scene.phase is Phase.ANNOUNCE else self.fighter.acting
        self.show_fighter(
            "" if acts else self._why_idle(), *(state.name for state in states_of(scene, self.id))
        )
        if acts:
            self.show_action(result)

    def show_action(self, result: Forecast | None) -> None:
        raise NotImplementedError
