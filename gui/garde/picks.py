"""What the GM has picked for the coming action, before any of it is paid for."""

from PySide6.QtCore import QObject, Signal

from gui.document.document import CampaignDocument
from model.garde.rules.action_points import likely_feint
from model.garde.state.scene import Scene


class Picks(QObject):
    """It outlasts a move or a preparation, but not a blow, nor someone else coming to act."""

    changed = Signal()

    def __init__(self, document: CampaignDocument, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._made_for: object = None
        self._picked: dict[str, int] = {}
        document.selection_changed.connect(self._follow_selection)

    def _current(self) -> dict[str, int]:
        scene = Scene(self._document.state)
        moment = None if scene.actor is None or scene.waiting else (scene.actor, scene.fight.round)
        if moment != self._made_for:
            self._made_for, self._picked = moment, {}
        return self._picked

    def pick(self, **picks: int) -> None:
        self._current().update(picks)
        self.changed.emit()

    def _follow_selection(self) -> None:
        """Looking at an enemy's sheet is aiming at them."""
        scene, selected = Scene(self._document.state), self._document.selected
        if scene.actor is not None and not scene.waiting and selected in scene.enemies(scene.actor):
            self.pick(target=selected)

    @property
    def sloppy(self) -> bool:
        return bool(self._current().get("sloppy"))

    @property
    def ignores_cover(self) -> bool:
        return bool(self._current().get("ignores_cover"))

    def target(self, scene: Scene, actor: int) -> int | None:
        picked = self._current().get("target")
        return picked if picked in scene.standing() else scene.likely_target(actor)

    def feint(self, scene: Scene, actor: int, target: int) -> tuple[int, int]:
        effort, complexity = likely_feint(scene, actor, target)
        return self._current().get("effort", effort), self._current().get("complexity", complexity)
