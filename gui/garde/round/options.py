"""The line under the actions: the target, Bâclée, Précipitée and the feint's two figures."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gui.document.document import CampaignDocument
from gui.document.odds_switch import fill_odds_switch
from gui.garde.picks import Picks
from gui.garde.text.explain import objection
from gui.garde.text.odds import chance_text
from gui.text.language import signed, tr
from gui.text.wording import in_french, word
from gui.widgets import theme
from gui.widgets.button import Button, Look, Switch
from gui.widgets.dots import Chip
from gui.widgets.layout import row
from gui.widgets.menu import Menu
from gui.widgets.text import Label, tip
from model.core.messages import say
from model.garde.commands import legal_actions
from model.garde.commands.act import Rush
from model.garde.commands.legal_actions import declared_test
from model.garde.rules.cover import cover_malus
from model.garde.rules.feint import MOST_COMPLEXITY, MOST_EFFORT, feint_damage
from model.garde.rules.guard import guard_of
from model.garde.rules.order import whose_turn
from model.garde.rules.reach import out_of_reach
from model.garde.state.scene import Scene


class ActionOptions(QWidget):
    def __init__(self, document: CampaignDocument, picks: Picks) -> None:
        super().__init__()
        self._document, self._picks = document, picks
        self._filled_in = False
        self.target = Button(name=tr("Target"), menu=self._fill_targets).sized(12, 25)
        self.target.setMaximumWidth(190)
        self.sloppy = Switch("", lambda on: picks.pick(sloppy=on), Look.QUIET, word(say("term.sloppy")))
        self.sloppy.sized(12, 25)
        self.cover = Switch(
            "", lambda on: picks.pick(ignores_cover=not on), Look.QUIET, word(say("term.cover"))
        )
        self.cover.sized(12, 25)
        self.rush = Chip(tr("Rushed"))
        self.effort, self.complexity = Chip(tr("Feint AP")), Chip(tr("Complexity"))
        self.rush.wanted.connect(self._bid)
        self.rush.setToolTip(tip(tr("Each AP raises the rank of this action by 1.")))
        self.effort.wanted.connect(lambda count: picks.pick(effort=max(1, min(MOST_EFFORT, count))))
        self.complexity.wanted.connect(
            lambda count: picks.pick(complexity=max(1, min(MOST_COMPLEXITY, count)))
        )
        self.forecast = Label(colour=theme.MUTED, font=theme.font(12))
        self._aimed = (self.target, self.sloppy, self.effort, self.complexity)
        parts = (self.target, self.sloppy, self.cover, self.rush, self.effort, self.complexity)
        self.setLayout(row(*parts, (self.forecast, 1), gap=6, margins=(6, 0, 6, 0)))
        self.setFixedHeight(28)
        self._show_sloppy("")

    def _hit_chance(self, scene: Scene, id: int, target: int, sloppy: bool) -> str:
        offer = legal_actions.attack(scene, id, target, sloppy, self._picks.ignores_cover)
        return chance_text(scene, declared_test(scene, offer.command))

    def _show_sloppy(self, chance: str, careful: str = "") -> None:
        self.sloppy.set_label(
            " · ".join(filter(None, (word(say("term.sloppy")), chance))),
            tr("1 AP less, but −2 on the test."),
            tr("To hit: {chance}", chance=f"{careful} → {chance}") if chance else "",
            in_french(say("term.sloppy")),
        )

    def _bid(self, extra: int) -> None:
        if (id := whose_turn(Scene(self._document.state))) is not None:
            self._document.submit(Rush(fighter=id, extra=extra))

    def _fill_targets(self, menu: Menu) -> None:
        scene = Scene(self._document.state)
        if (id := whose_turn(scene)) is None:
            return
        for group in (scene.enemies(id), scene.allies(id)):
            for other in group:
                guard = f"{word(say('term.guard'))} {guard_of(scene.character(other)).level}"
                chosen = other == self._picks.target(scene, id)
                figures = filter(None, (guard, self._hit_chance(scene, id, other, self._picks.sloppy)))
                menu.item(
                    f"{scene.name(other)}\t{' · '.join(figures)}",
                    partial(self._picks.pick, target=other),
                    ticked=chosen,
                    objection=objection(out_of_reach(scene, id, other)),
                )
            menu.addSeparator()
        fill_odds_switch(menu, self._document)

    def _engaging_note(self, scene: Scene, id: int, target: int) -> str:
        """Whether the target could pay to engage. It is not named, since that could crowd out the cost."""
        offer = legal_actions.engage(scene, target, id)
        if not offer.refusal:
            return tr("The target may engage for {cost} AP", cost=offer.price.total)
        too_dear = offer.refusal.key == "refusal.points"
        return tr("The target cannot engage ({cost} AP)", cost=offer.price.total) if too_dear else ""

    def refresh(self) -> None:
        scene = Scene(self._document.state)
        self.setEnabled(not scene.waiting)
        if not (scene.waiting and self._filled_in):
            self._fill_in(scene, whose_turn(scene))
        if scene.waiting:
            self.forecast.clear()
            self._show_sloppy("")

    def _fill_in(self, scene: Scene, id: int | None) -> None:
        self._filled_in = True
        target = None if id is None or scene.engagement(id) else self._picks.target(scene, id)
        for widget in self._aimed:
            widget.setVisible(target is not None)
        malus = cover_malus(scene, id, target, scene.weapon(id)) if id and target else 0
        self.cover.setVisible(malus > 0)
        self.cover.setChecked(not self._picks.ignores_cover)
        self.cover.set_label(f"{word(say('term.cover'))} {signed(-malus)}", word(say("about.cover_counts")))
        self.rush.setVisible(id is not None)
        self.forecast.clear()
        if id is not None:
            self.rush.show_count(scene.fighter(id).rush, scene.fighter(id).points - 1)
        if id is None or target is None:
            return
        feint, guard = self._picks.feint(scene, id, target).command, guard_of(scene.character(target))
        effort, complexity = feint.effort, feint.complexity
        self.target.set_label(f"→ {scene.name(target)}")
        self.sloppy.setChecked(self._picks.sloppy)
        if legal_actions.attack(scene, id, target, sloppy=True).command.sloppy:
            self._show_sloppy(*(self._hit_chance(scene, id, target, sloppy) for sloppy in (True, False)))
        else:
            self._show_sloppy("")
        self.effort.show_count(effort, MOST_EFFORT)
        self.complexity.show_count(complexity, MOST_COMPLEXITY)
        boxes = feint_damage(guard, complexity, effort)
        arithmetic = f"{complexity} − max(0, {guard.potential} − {effort}) = {boxes}"
        for chip in (self.effort, self.complexity):
            chip.setToolTip(
                tip(tr("Complexity, less the Potential that the feint’s AP do not pierce:"), arithmetic)
            )
        damage = tr("Feint: {count:# box|# boxes}", count=boxes)
        self.forecast.setText(" · ".join(filter(None, (damage, self._engaging_note(scene, id, target)))))
