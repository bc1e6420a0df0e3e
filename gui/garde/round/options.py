"""The line under the actions: the target, Bâclée, Précipitée and the feint's two figures."""

from functools import partial

from PySide6.QtWidgets import QWidget

from gui.document.document import CampaignDocument
from gui.document.odds_switch import fill_odds_switch
from gui.garde.picks import Picks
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
from model.core.state import CampaignSettings
from model.garde.commands.act import Rush
from model.garde.commands.legal_actions import could_engage
from model.garde.odds.actions import blow_test
from model.garde.rules.action_points import (
    MOST_COMPLEXITY,
    MOST_EFFORT,
    feint_damage,
    price_to_follow,
    sloppy_pays,
)
from model.garde.state.fight import Phase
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
        self.rush, self.effort, self.complexity = (
            Chip(tr("Rushed")),
            Chip(tr("Feint AP")),
            Chip(tr("Complexity")),
        )
        self.rush.wanted.connect(self._bid)
        self.rush.setToolTip(tip(tr("Each AP raises the rank of this action by 1.")))
        self.effort.wanted.connect(lambda count: picks.pick(effort=max(1, min(MOST_EFFORT, count))))
        self.complexity.wanted.connect(
            lambda count: picks.pick(complexity=max(1, min(MOST_COMPLEXITY, count)))
        )
        self.forecast = Label(colour=theme.MUTED, font=theme.font(12))
        self._aimed = (self.target, self.sloppy, self.effort, self.complexity)
        parts = (
            self.target,
            self.sloppy,
            self.cover,
            self.rush,
            self.effort,
            self.complexity,
            (self.forecast, 1),
        )
        self.setLayout(row(*parts, gap=6, margins=(6, 0, 6, 0)))
        self.setFixedHeight(28)
        self._show_sloppy("")
        document.watch(self, self._follow_switch, CampaignSettings)

    def _follow_switch(self) -> None:
        if Scene(self._document.state).phase is Phase.PLAY:
            self.refresh()

    def _hit_chance(self, scene: Scene, id: int, target: int, sloppy: bool) -> str:
        sloppy = sloppy and sloppy_pays(scene, id)
        return chance_text(scene, blow_test(scene, id, target, sloppy, self._picks.ignores_cover))

    def _show_sloppy(self, chance: str, careful: str = "") -> None:
        self.sloppy.set_label(
            " · ".join(filter(None, (word(say("term.sloppy")), chance))),
            tr("1 AP less, but −2 on the test."),
            tr("To hit: {chance}", chance=f"{careful} → {chance}") if chance else "",
            in_french(say("term.sloppy")),
        )

    def _bid(self, extra: int) -> None:
        if (id := Scene(self._document.state).actor) is not None:
            self._document.submit(Rush(fighter=id, extra=extra))

    def _fill_targets(self, menu: Menu) -> None:
        scene = Scene(self._document.state)
        if (id := scene.actor) is None:
            return
        for group in (scene.enemies(id), scene.allies(id)):
            for other in group:
                gap, guard = scene.gap(id, other), f"{word(say('term.guard'))} {scene.character(other).guard}"
                chosen = other == self._picks.target(scene, id)
                figures = filter(None, (guard, self._hit_chance(scene, id, other, self._picks.sloppy)))
                menu.item(
                    f"{scene.name(other)}\t{' · '.join(figures)}",
                    partial(self._picks.pick, target=other),
                    ticked=chosen,
                    objection=word(gap) if gap else "",
                )
            menu.addSeparator()
        fill_odds_switch(menu, self._document)

    def _engaging_note(self, scene: Scene, id: int, target: int) -> str:
        """What it would take the target to engage. Its name, on the same line, could crowd out the cost."""
        if scene.gap(target, id) or scene.engagement(target):
            return ""
        cost = price_to_follow(scene, target, scene.fighter(id).rank).total
        return (
            tr("The target may engage for {cost} AP", cost=cost)
            if could_engage(scene, target, id)
            else tr("The target cannot engage ({cost} AP)", cost=cost)
        )

    def refresh(self) -> None:
        scene = Scene(self._document.state)
        self.setEnabled(not scene.waiting)
        if not (scene.waiting and self._filled_in):
            self._fill_in(scene, scene.actor)
        if scene.waiting:
            self.forecast.clear()
            self._show_sloppy("")

    def _fill_in(self, scene: Scene, id: int | None) -> None:
        self._filled_in = True
        target = None if id is None or scene.engagement(id) else self._picks.target(scene, id)
        for widget in self._aimed:
            widget.setVisible(target is not None)
        malus = scene.cover_malus(id, target) if id and target else 0
        self.cover.setVisible(malus > 0)
        self.cover.setChecked(not self._picks.ignores_cover)
        self.cover.set_label(f"{word(say('term.cover'))} {signed(-malus)}", word(say("about.cover_counts")))
        self.rush.setVisible(id is not None)
        self.forecast.clear()
        if id is not None:
            self.rush.show_count(scene.fighter(id).rush, scene.fighter(id).points - 1)
        if id is None or target is None:
            return
        effort, complexity = self._picks.feint(scene, id, target)
        self.target.set_label(f"→ {scene.name(target)}")
        self.sloppy.setChecked(self._picks.sloppy)
        if sloppy_pays(scene, id):
            self._show_sloppy(*(self._hit_chance(scene, id, target, sloppy) for sloppy in (True, False)))
        else:
            self._show_sloppy("")
        self.effort.show_count(effort, MOST_EFFORT)
        self.complexity.show_count(complexity, MOST_COMPLEXITY)
        boxes = feint_damage(scene, target, complexity, effort)
        arithmetic = f"{complexity} − max(0, {scene.character(target).guard_potential} − {effort}) = {boxes}"
        for chip in (self.effort, self.complexity):
            chip.setToolTip(
                tip(tr("Complexity, less the Potential that the feint’s AP do not pierce:"), arithmetic)
            )
        damage = tr("Feint: {count:# box|# boxes}", count=boxes)
        self.forecast.setText(" · ".join(filter(None, (damage, self._engaging_note(scene, id, target)))))
