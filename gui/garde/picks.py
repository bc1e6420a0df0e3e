"""What the GM has picked for the coming action, before any of it is paid for."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from gui.document.document import CampaignDocument
from gui.garde.menus.selection import with_selected
from model.core.command import Command
from model.garde.commands import legal_actions
from model.garde.commands.act import Attack, Feint
from model.garde.commands.legal_actions import Offer
from model.garde.commands.resolve import RollTest
from model.garde.rules.feint import likely_feint
from model.garde.rules.order import whose_turn
from model.garde.rules.reach import likely_target
from model.garde.state.fight import PendingRoll
from model.garde.state.scene import Scene
from model.garde.tactics.default_action import advice, default_action


class Picks(QObject):
    """They are kept through a move or a preparation, and forgotten at a blow or when someone else acts."""

    changed = Signal()

    def __init__(self, document: CampaignDocument, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        # The fighter in whose dice field the keyboard is.
        self.focused_roll: Callable[[], int | None] = lambda: None
        self._made_for: object = None
        self._picked: dict[str, int] = {}
        document.selection_changed.connect(self._follow_selection)

    def _current(self) -> dict[str, int]:
        scene = Scene(self._document.state)
        moment = (
            None if whose_turn(scene) is None or scene.waiting else (whose_turn(scene), scene.fight.round)
        )
        if moment != self._made_for:
            self._made_for, self._picked = moment, {}
        return self._picked

    def pick(self, **picks: int) -> None:
        """They are named as the fields of `Feint`."""
        self._current().update(picks)
        self.changed.emit()

    def _follow_selection(self) -> None:
        """Selecting an enemy makes them the target."""
        scene, selected = Scene(self._document.state), self._document.selected
        if (id := whose_turn(scene)) is not None and not scene.waiting and selected in scene.enemies(id):
            self.pick(target=selected)

    def _shown(self) -> dict[str, int]:
        """The picks, over those of the blow that the app advises. Only the GM makes a blow sloppy."""
        advised = advice(self._document.state)
        blow = advised.command if advised and "target" not in self._current() else None
        proposed = blow.model_dump(exclude={"sloppy"}) if isinstance(blow, Attack | Feint) else {}
        return proposed | self._current()

    @property
    def sloppy(self) -> bool:
        return bool(self._current().get("sloppy"))

    @property
    def ignores_cover(self) -> bool:
        return bool(self._current().get("ignores_cover"))

    def target(self, scene: Scene, actor: int) -> int | None:
        picked = self._shown().get("target") if actor == whose_turn(scene) else self._current().get("target")
        return picked if picked in scene.standing() else likely_target(scene, actor)

    def attack(self, scene: Scene, actor: int, target: int) -> Offer[Attack]:
        sloppy = self.sloppy and actor == whose_turn(scene)
        return legal_actions.attack(scene, actor, target, sloppy, self.ignores_cover)

    def feint(self, scene: Scene, actor: int, target: int) -> Offer[Feint]:
        effort, complexity = likely_feint(scene, actor, target)
        likely = Feint(fighter=actor, target=target, effort=effort, complexity=complexity)
        return legal_actions.feint(scene, likely.but(**self._shown() | {"fighter": actor, "target": target}))

    def on_enter(self, scene: Scene) -> Command:
        state, id = self._document.state, whose_turn(scene)
        aimed = id is not None and self._current().keys() - {"effort", "complexity"}
        target = self.target(scene, id) if aimed and id else None
        command = default_action(state, target, self.sloppy, self.ignores_cover)
        if isinstance(command, Feint):
            return self.feint(scene, command.fighter, command.target).command
        # For one fighter, since the other may have real dice.
        if isinstance(scene.waiting, PendingRoll) and isinstance(command, RollTest):
            due = [test.who for test in scene.waiting.tests if test.margin is None]
            return RollTest(fighter=self.focused_roll() if self.focused_roll() in due else due[0])
        return with_selected(self._document, command)
